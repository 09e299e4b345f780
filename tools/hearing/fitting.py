"""The training loop that the teacher and the network share."""

from collections.abc import Callable, Iterable

import torch
from torch import nn

from tools.hearing.examples import Example

# The share of the training over which the learning rate rises. It then falls to nothing.
WARMING = 0.04


def fit(
    model: nn.Module,
    epochs: int,
    epoch: Callable[[], Iterable[list[Example]]],
    rate: float,
    decay: float,
) -> None:
    """The `model` turns a batch into a row of scores for each player of each line."""
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=decay, fused=True)
    model.train()
    for past in range(epochs):
        batches, total = [*epoch()], 0.0
        for step, batch in enumerate(batches):
            done = (past + step / len(batches)) / epochs
            optimiser.param_groups[0]["lr"] = rate * min(done / WARMING, 1 - done)
            wanted = torch.tensor([player.chances for each in batch for player in each.players])
            optimiser.zero_grad()
            (loss := nn.functional.cross_entropy(model(batch), wanted)).backward()
            nn.utils.clip_grad_norm_(model.parameters(), 1)
            optimiser.step()
            total += loss.item()
        print(f"Epoch {past + 1} of {epochs}: loss {total / len(batches):.3f}", flush=True)
    model.eval()

"""Train the English chat reader's network, and write it into the package.

make hearing ARGS=REAL_LINES
"""

import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from msgspec import msgpack
from torch import Tensor, nn

from tools.environment import ROOT
from tools.hearing.lines import Line, real, written
from tools.hearing.model import Model
from turncoat.core.seats import Seat
from turncoat.core.talk import Vocabulary
from turncoat.hearing.english import English
from turncoat.hearing.english.network import UNKNOWN, known_form
from turncoat.hearing.names import names_of
from turncoat.registry import CATALOG

OUT = ROOT / "src/turncoat/hearing/english/network.msgpack"
WORDS, EPOCHS, BATCH, SEED = 3000, 24, 64, 0
# Real lines and those in `written/corrections.txt` are few, and matter most.
REPEATS = 5
# The chance that a label is taken to have, by its question marks.
CHANCES = {"": 1.0, "?": 0.65, "??": 0.2}
# In each epoch, these shares of lines are run together in pairs, and of words are made unknown.
JOINED, FORGOTTEN = 0.2, 0.05
NEVER_FORGOTTEN = ("<", "not", "no", "if", "?")
JOINS = ([".", "also"], [",", "and"], [",", "but"], ["."], ["."], ["."])


class Player(NamedTuple):
    mentions: list[int]
    chances: tuple[float, float, float]


class Example(NamedTuple):
    words: list[str]
    players: list[Player]


@cache
def reader(source: str) -> English:
    """A file that is named for one of our games is read with that game's words."""
    ours = {entry.game.info.id: entry.game.vocabularies["en"] for entry in CATALOG}
    return English(ours.get(source, Vocabulary()))


def example(line: Line) -> Example:
    speaker = Seat(line.names.index(line.speaker))
    words, mentions = reader(line.source).for_training(line.text, names_of(line.names, ()), speaker)

    def chances(name: str) -> tuple[float, float, float]:
        doubt, vouch = (
            sum(chance for marks, chance in CHANCES.items() if sign + name + marks in line.labels)
            for sign in "-+"
        )
        whole = max(doubt + vouch, 1)
        return 1 - (doubt + vouch) / whole, doubt / whole, vouch / whole

    return Example(words, [Player(at, chances(line.names[seat])) for seat, at in mentions.items()])


def joined(first: Example, second: Example, join: list[str]) -> Example:
    opening = first.words[:-1] + ([] if first.words[-2] in ".?!" else join)
    moved = [
        Player([at + len(opening) - 1 for at in each.mentions], each.chances)
        for each in second.players
    ]
    return Example(opening + second.words[1:], first.players + moved)


def batches(examples: list[Example], dice: Random) -> Iterator[list[Example]]:
    """One epoch, with lines of like length together so that little is padding."""
    mixed, pairs = dice.sample(examples, len(examples)), int(len(examples) * JOINED / 2)
    long = [joined(mixed.pop(), mixed.pop(), dice.choice(JOINS)) for _ in range(pairs)]
    mixed = sorted(mixed + long, key=lambda each: len(each.words) + 5 * dice.random())
    starts = range(0, len(mixed), BATCH)
    return (mixed[at : at + BATCH] for at in dice.sample(starts, len(starts)))


def loss(model: Model, batch: list[Example], numbers: dict[str, int], dice: Random) -> Tensor:
    def number(word: str) -> int:
        forgotten = dice.random() < FORGOTTEN and not word.startswith(NEVER_FORGOTTEN)
        return numbers[UNKNOWN if forgotten else word]

    words = [torch.tensor([number(word) for word in each.words]) for each in batch]
    players = [(line, player) for line, each in enumerate(batch) for player in each.players]
    most = max(len(player.mentions) for _, player in players)
    scores = model(
        nn.utils.rnn.pad_sequence(words, batch_first=True),
        torch.tensor([len(each) for each in words]),
        torch.tensor([line for line, _ in players]),
        # To repeat a mention changes nothing, so that is the padding.
        torch.tensor([(player.mentions * most)[:most] for _, player in players]),
    )
    return nn.functional.cross_entropy(scores, torch.tensor([p.chances for _, p in players]))


def train(examples: list[Example]) -> Model:
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    counts = Counter(word for each in examples for word in each.words)
    known = {UNKNOWN: 0} | {word: n for n, (word, _) in enumerate(counts.most_common(WORDS), 1)}
    numbers = known | {word: known[known_form(word, known)] for word in counts}
    model, dice = Model([*known]), Random(SEED)
    steps = EPOCHS * len([*batches(examples, dice)])
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.06, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, steps, pct_start=0.1)
    for epoch in range(1, EPOCHS + 1):
        losses = []
        for batch in batches(examples, dice):
            optimiser.zero_grad()
            (lost := loss(model, batch, numbers, dice)).backward()
            nn.utils.clip_grad_norm_(model.parameters(), 1)
            optimiser.step()
            schedule.step()
            losses.append(lost.item())
        print(f"Epoch {epoch} of {EPOCHS}: loss {sum(losses) / len(losses):.3f}", flush=True)
    return model


def main(real_lines: str) -> None:
    lines = real(Path(real_lines), "seen") * REPEATS
    for line in written():
        lines += [line] * (REPEATS if line.source == "corrections" else 1)
    model = train([each for each in map(example, lines) if each.players])
    OUT.write_bytes(msgpack.encode(model.export()))


if __name__ == "__main__":
    main(*sys.argv[1:])

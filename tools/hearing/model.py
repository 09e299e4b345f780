"""The network of `turncoat.hearing.english.network` as PyTorch learns it, and its export."""

from collections import Counter

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from tools.hearing.examples import Example
from turncoat.hearing.english.network import (
    INPUT_ONE,
    UNKNOWN,
    WEIGHT_ONE,
    Chances,
    Direction,
    Layer,
    Weights,
    known_form,
)

# More words would swell the pocket edition, and more units take longer over each word.
WORDS, VECTOR, UNITS, SIGNS = 5000, 32, 48, 64
PRETRAINED = "sentence-transformers/all-MiniLM-L12-v2"
# In training, this share of words is made unknown, and of inputs is dropped.
FORGOTTEN, DROPPED = 0.02, 0.03
NEVER_FORGOTTEN = ("<", "not", "no", "if", "?")
# The most that a weight can be once it is exported.
HEAVIEST = 127 / WEIGHT_ONE


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.word = nn.Linear(VECTOR, 2 * UNITS)
        self.state = nn.Linear(UNITS, 2 * UNITS, bias=False)

    def forward(self, pulls: Tensor) -> Tensor:
        state, states, weights = torch.zeros(pulls.shape[1], UNITS), [], self.state.weight.T
        for pull in pulls:
            gate, new = pull.addmm(state, weights).tanh().chunk(2, -1)
            state = torch.lerp(state, new, 0.5 + 0.5 * gate)
            states.append(state)
        return torch.stack(states)

    def export(self) -> Direction:
        return Direction(_layer(self.word), _layer(self.state))


class Model(nn.Module):
    def __init__(self, counts: Counter[str]) -> None:
        super().__init__()
        self.words = [UNKNOWN, *(word for word, _ in counts.most_common(WORDS))]
        self.numbers = {word: number for number, word in enumerate(self.words)}
        self.plain = torch.tensor([not word.startswith(NEVER_FORGOTTEN) for word in self.words])
        self.meanings = _meanings(self.words)
        self.projection = nn.Linear(self.meanings.shape[1], VECTOR, bias=False)
        self.own = nn.Parameter(0.1 * torch.randn(len(self.words), VECTOR))
        self.forwards, self.backwards = Reader(), Reader()
        self.bridge = nn.Linear(UNITS, 2 * UNITS, bias=False)
        self.signs = nn.Linear(2 * UNITS, SIGNS)
        self.verdict = nn.Linear(SIGNS, len(Chances._fields))
        self.dropout = nn.Dropout(DROPPED)

    def vectors(self, words: Tensor) -> Tensor:
        distinct, places = words.unique(return_inverse=True)
        vectors = self.own[distinct] + self.projection(self.meanings[distinct])
        return nn.functional.embedding(places, vectors)

    def forward(self, batch: list[Example]) -> Tensor:
        """Tensors here run by place in the line, and then by line."""
        self._keep_exportable()
        vectors = self.dropout(self.vectors(self._numbered(batch)))
        before = self.forwards(self.forwards.word(vectors))
        pulls = self.backwards.word(vectors) + self.bridge(before)
        # Each line's places from its end, with the padding still last.
        lengths, longest = torch.tensor([len(each.words) for each in batch]), len(vectors)
        mirror = (lengths - 1 - torch.arange(longest)[:, None]) % longest
        after = self.backwards(pulls.gather(0, mirror[..., None].expand_as(pulls)))

        players = [(line, p.mentions) for line, each in enumerate(batch) for p in each.players]
        most = max(len(mentions) for _, mentions in players)
        lines = torch.tensor([[line] for line, _ in players])
        # To repeat a mention changes nothing, so that is the padding.
        places = torch.tensor([(mentions * most)[:most] for _, mentions in players])
        states = torch.cat([before[places, lines], after[mirror[places, lines], lines]], -1)
        return self.verdict(self.signs(self.dropout(states)).relu().amax(1))

    def export(self) -> Weights:
        vectors = self.vectors(torch.arange(len(self.words)))
        return Weights(
            format=2,
            vectors={w: _bytes(INPUT_ONE * v) for w, v in zip(self.words, vectors, strict=True)},
            forwards=self.forwards.export(),
            backwards=self.backwards.export(),
            bridge=_layer(self.bridge),
            signs=_layer(self.signs),
            verdict=torch.column_stack([self.verdict.weight, self.verdict.bias]).tolist(),
        )

    def _numbered(self, batch: list[Example]) -> Tensor:
        known, longest = self.numbers, max(len(each.words) for each in batch)
        rows = [[known[known_form(w, known)] for w in each.words] for each in batch]
        words = torch.tensor([row + [0] * (longest - len(row)) for row in rows]).T
        forgotten = self.plain[words] & (torch.rand(words.shape) < FORGOTTEN * self.training)
        return words.masked_fill(forgotten, known[UNKNOWN])

    def _keep_exportable(self) -> None:
        for layer in (self.forwards, self.backwards, self.bridge, self.signs):
            for weights in layer.parameters():
                weights.data.clamp_(-HEAVIEST, HEAVIEST)


def _meanings(words: list[str]) -> Tensor:
    """A large model's word vectors, so that a rare word starts out near its synonyms."""
    table = AutoModel.from_pretrained(PRETRAINED).get_input_embeddings().weight.detach()
    pieces = AutoTokenizer.from_pretrained(PRETRAINED)(words, add_special_tokens=False).input_ids
    vectors = torch.stack([table[each].sum(0) / max(len(each), 1) for each in pieces])
    return 8 * nn.functional.normalize(vectors - vectors.mean(0))


def _layer(linear: nn.Linear) -> Layer:
    bias = [] if linear.bias is None else [linear.bias[None]]
    return Layer(linear.out_features, _bytes(WEIGHT_ONE * torch.cat([linear.weight.T, *bias])))


def _bytes(values: Tensor) -> bytes:
    return bytes(values.detach().round().clamp(-127, 127).to(torch.int8).numpy().tobytes())

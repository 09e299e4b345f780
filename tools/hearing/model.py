"""The network of `turncoat.hearing.english.network` as PyTorch learns it, and its export."""

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from turncoat.hearing.english.network import VECTOR_ONE, WEIGHT_ONE, Direction, Layer, Weights

# A wider network hears hardly any more, and takes longer over each word.
VECTOR, UNITS, SIGNS = 32, 32, 64
PRETRAINED = "sentence-transformers/all-MiniLM-L12-v2"


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.word = nn.Linear(VECTOR, 2 * UNITS)
        self.state = nn.Linear(UNITS, 2 * UNITS, bias=False)

    def forward(self, vectors: Tensor) -> Tensor:
        state, states = torch.zeros(len(vectors), UNITS), []
        for pull in self.word(vectors).unbind(1):
            gate, new = (pull + self.state(state)).chunk(2, -1)
            state = torch.lerp(state, new.tanh(), (2 * gate).sigmoid())
            states.append(state)
        return torch.stack(states, 1)

    def export(self) -> Direction:
        return Direction(_layer(self.word), _layer(self.state))


class Model(nn.Module):
    def __init__(self, words: list[str]) -> None:
        super().__init__()
        self.words, self.meanings = words, _meanings(words)
        self.projection = nn.Linear(self.meanings.shape[1], VECTOR, bias=False)
        self.own = nn.Parameter(0.1 * torch.randn(len(words), VECTOR))
        self.forwards, self.backwards = Reader(), Reader()
        self.signs, self.verdict = nn.Linear(2 * UNITS, SIGNS), nn.Linear(SIGNS, 3)
        self.dropout = nn.Dropout(0.05)

    def vectors(self, words: Tensor) -> Tensor:
        distinct, places = words.unique(return_inverse=True)
        return (self.own[distinct] + self.projection(self.meanings[distinct]))[places]

    def forward(self, words: Tensor, lengths: Tensor, lines: Tensor, mentions: Tensor) -> Tensor:
        """Scores for some players, each given as one of the `lines` and their `mentions` in it."""
        vectors = self.dropout(self.vectors(words))
        # Each line's places from its end, with the padding still last.
        mirror = (lengths[:, None] - 1 - torch.arange(words.shape[1])) % words.shape[1]
        rows = torch.arange(len(words))[:, None]
        after = self.backwards(vectors[rows, mirror])[rows, mirror]
        states = torch.cat([self.forwards(vectors), after], -1)[lines[:, None], mentions]
        return self.verdict(self.signs(self.dropout(states)).relu().amax(1))

    def export(self) -> Weights:
        vectors = self.vectors(torch.arange(len(self.words)))
        return Weights(
            format=1,
            vectors={w: _bytes(VECTOR_ONE * v) for w, v in zip(self.words, vectors, strict=True)},
            forwards=self.forwards.export(),
            backwards=self.backwards.export(),
            signs=_layer(self.signs),
            verdict=_layer(self.verdict),
        )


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

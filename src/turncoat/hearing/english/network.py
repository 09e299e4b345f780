"""A small recurrent network that says how likely a line is to doubt or vouch for each player.

It reads up to each name from both ends of the line, and judges a player by the strongest signs at
any of their mentions. `tools/hearing/` trains it, and writes `network.msgpack`.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import exp, floor, tanh
from typing import Literal, NamedTuple

from msgspec import Struct, msgpack

from turncoat.core.seats import Seat
from turncoat.hearing.english.matrix import Matrix, Packed

# The integers that stand for 1: in a word's vector, in a layer's weights, and in its inputs.
VECTOR_ONE, WEIGHT_ONE, _ONE = 16, 128, 1024
UNKNOWN = "<unknown>"
_ENDINGS = ("", "s", "ed", "d", "ing", "ly")


class Layer(Struct):
    """Signed bytes, with a row for each input and a last one for any bias."""

    width: int
    entries: bytes

    def matrix(self) -> Matrix:
        return Matrix(self.entries, self.width)


class Direction(Struct):
    """What a word and the state add to each unit's gate, and then to its new value."""

    word: Layer
    state: Layer


class Weights(Struct):
    format: Literal[1]
    vectors: dict[str, bytes]
    forwards: Direction
    backwards: Direction
    signs: Layer
    verdict: Layer


class Chances(NamedTuple):
    nothing: float
    doubt: float
    vouch: float


def known_form(word: str, known: Mapping[str, object]) -> str:
    return next((stem for end in _ENDINGS if (stem := word.removesuffix(end)) in known), UNKNOWN)


class Network:
    def __init__(self, weights: Weights) -> None:
        self._vectors = weights.vectors
        self._forwards = _Reader(weights.forwards, weights.vectors)
        self._backwards = _Reader(weights.backwards, weights.vectors)
        self._signs, self._verdict = weights.signs.matrix(), weights.verdict.matrix()

    def chances(
        self, words: Sequence[str], mentions: Mapping[Seat, Sequence[int]]
    ) -> dict[Seat, Chances]:
        """`mentions` are the places among the `words` at which each player is named."""
        places = {place for each in mentions.values() for place in each}
        if not places:
            return {}
        words = [known_form(word, self._vectors) for word in words]
        before = self._forwards.states(words[: max(places) + 1])
        after, last = self._backwards.states(reversed(words[min(places) :])), len(words) - 1
        signs = {
            at: self._signs.unpack(self._signs.times([*before[at], *after[last - at], _ONE]))
            for at in places
        }
        return {seat: self._judged([signs[at] for at in each]) for seat, each in mentions.items()}

    def _judged(self, signs: list[tuple[int, ...]]) -> Chances:
        strongest = [max(0, *each) // WEIGHT_ONE for each in zip(*signs, strict=True)]
        scores = self._verdict.unpack(self._verdict.times([*strongest, _ONE]))
        odds = [exp((score - max(scores)) / (_ONE * WEIGHT_ONE)) for score in scores]
        return Chances(*(each / sum(odds) for each in odds))


class _Reader:
    """One direction. At each word, a gate moves each unit of the state towards a new value."""

    def __init__(self, weights: Direction, vectors: Mapping[str, bytes]) -> None:
        self._word, self._state = weights.word.matrix(), weights.state.matrix()
        self._vectors, self._units = vectors, weights.state.width // 2
        self._pull_of = cache(self._pull)

    def states(self, words: Iterable[str]) -> list[list[int]]:
        state, states, scale = [0] * self._units, [], 1 / (_ONE * WEIGHT_ONE)
        for word in words:
            sums = self._state.unpack(self._state.times(state, self._pull_of(word)))
            state = [
                floor(old + (_ONE * tanh(new * scale) - old) * (0.5 + 0.5 * tanh(gate * scale)))
                for old, gate, new in zip(state, sums, sums[self._units :], strict=False)
            ]
            states.append(state)
        return states

    def _pull(self, word: str) -> Packed:
        vector = memoryview(self._vectors[word]).cast("b")
        return self._word.times([*(each * (_ONE // VECTOR_ONE) for each in vector), _ONE])


@cache
def trained() -> Network:
    stored = files(__package__).joinpath("network.msgpack").read_bytes()
    return Network(msgpack.decode(stored, type=Weights))

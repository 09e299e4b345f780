"""A small recurrent network that says how likely a line is to doubt or vouch for each player.

It reads the line forwards, and then backwards with that reading in hand. It judges a player by the
strongest signs at any of their mentions. `tools/hearing/` trains it, and writes `network.msgpack`.

To be quick in plain Python, it keeps to small integers and looks up whatever it can.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import exp, tanh
from operator import mul
from typing import Literal, NamedTuple

from msgspec import Struct, msgpack

from turncoat.core.seats import Seat
from turncoat.hearing.english.matrix import Matrix, Packed

# The integers that stand for 1 among a layer's inputs, and among its weights.
INPUT_ONE, WEIGHT_ONE = 16, 128
# `Matrix.coarse` gives this for a sum of 0, and so much more for a sum of 1.
_ZERO, _SUM_ONE = 128, INPUT_ONE * WEIGHT_ONE // 256
# A unit of the state runs from -1 to 1, as 0 to twice this. As an input it is rounded further.
_REST = 64
_LEVELS = [round((unit / _REST - 1) * INPUT_ONE) for unit in range(2 * _REST + 1)]

UNKNOWN = "<unknown>"
_ENDINGS = ("s", "ed", "d", "ing", "ly")


class Layer(Struct):
    """Signed bytes, with a row for each input and a last one for any bias."""

    width: int
    entries: bytes

    def matrix(self, levels: Sequence[int] = ()) -> Matrix:
        return Matrix(self.entries, self.width, levels)


class Direction(Struct):
    """What a word and the state add to each unit's gate, and then to its new value."""

    word: Layer
    state: Layer


class Weights(Struct):
    format: Literal[2]
    vectors: dict[str, bytes]
    forwards: Direction
    backwards: Direction
    # What the forward state at a word adds to the backward reading of it.
    bridge: Layer
    signs: Layer
    # A row of weights for each of the `Chances`, with a last entry for its bias.
    verdict: list[list[float]]


class Chances(NamedTuple):
    nothing: float
    doubt: float
    vouch: float


def known_form(word: str, known: Mapping[str, object]) -> str:
    if word in known:
        return word
    return next((stem for end in _ENDINGS if (stem := word.removesuffix(end)) in known), UNKNOWN)


class Network:
    def __init__(self, weights: Weights) -> None:
        self._vectors, self._verdict = weights.vectors, weights.verdict
        self._forwards = _Reader(weights.forwards, weights.vectors)
        self._backwards = _Reader(weights.backwards, weights.vectors)
        self._bridge, self._signs = weights.bridge.matrix(_LEVELS), weights.signs.matrix(_LEVELS)

    def chances(
        self, words: Sequence[str], mentions: Mapping[Seat, Sequence[int]]
    ) -> dict[Seat, Chances]:
        """`mentions` are the places among the `words` at which each player is named."""
        places = {place for each in mentions.values() for place in each}
        if not places:
            return {}
        words = [known_form(word, self._vectors) for word in words]
        before, last = self._forwards.states(map(self._forwards.pull, words)), len(words) - 1
        after = self._backwards.states(
            self._bridge.times_levels(before[at], self._backwards.pull(words[at]))
            for at in range(last, min(places) - 1, -1)
        )
        signs = {at: self._signs_in(before[at] + after[last - at]) for at in places}
        return {seat: self._judged([signs[at] for at in each]) for seat, each in mentions.items()}

    def _signs_in(self, state: list[int]) -> bytes:
        # The bias is the weight of a unit that is always 1.
        return self._signs.coarse(self._signs.times_levels([*state, 2 * _REST], 0))

    def _judged(self, signs: list[bytes]) -> Chances:
        strongest = [max(0, _sum(max(each))) for each in zip(*signs, strict=True)]
        odds = [exp(sum(map(mul, row, strongest), row[-1])) for row in self._verdict]
        return Chances(*(each / sum(odds) for each in odds))


class _Reader:
    """One direction. At each word, a gate moves each unit of the state towards a new value."""

    def __init__(self, weights: Direction, vectors: Mapping[str, bytes]) -> None:
        self._word, self._state = weights.word.matrix(), weights.state.matrix(_LEVELS)
        self._vectors, self._units = vectors, weights.state.width // 2
        self._moves, self.pull = _moves(), cache(self._pull)

    def states(self, pulls: Iterable[Packed]) -> list[list[int]]:
        state, states, moves = [_REST] * self._units, [], self._moves
        for pull in pulls:
            sums = self._state.coarse(self._state.times_levels(state, pull))
            units = zip(sums, sums[self._units :], state, strict=False)
            state = [moves[gate][new][old] for gate, new, old in units]
            states.append(state)
        return states

    def _pull(self, word: str) -> Packed:
        return self._word.times([*memoryview(self._vectors[word]).cast("b"), INPUT_ONE])


def _sum(coarse: int) -> float:
    """The middle of the sums that are rounded down to this."""
    return (coarse - _ZERO + 0.5) / _SUM_ONE


@cache
def _moves() -> list[list[bytes]]:
    """Where a unit goes, by the coarse sums for its gate and its new value, and where it was."""

    @cache
    def moved(gate: int, new: int) -> bytes:
        share = gate / (2 * _REST)
        return bytes([round(old + (new - old) * share) for old in range(2 * _REST + 1)])

    squashed = [round(_REST * (1 + tanh(_sum(coarse)))) for coarse in range(256)]
    return [[moved(gate, new) for new in squashed] for gate in squashed]


@cache
def trained() -> Network:
    stored = files(__package__).joinpath("network.msgpack").read_bytes()
    return Network(msgpack.decode(stored, type=Weights))

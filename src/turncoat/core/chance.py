"""Every draw is a hash of the seed and the draw's purpose.

So a secret draw never shifts a public one, and a game replays alike on any Python version.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

_new, _number = object.__new__, int.from_bytes
_FRACTION = 2**53 - 1
_SPELT = ["\x1f".join(["%s"] * parts) for parts in range(9)]


class Chance:
    """One key, good for one draw. Narrow it with `of`, by up to 8 words or numbers, before each.

    >>> Chance("seed").of("king", 1).pick("abc")
    """

    __slots__ = ("_key",)

    def __init__(self, seed: str | bytes) -> None:
        self._key = blake2b(seed.encode() if isinstance(seed, str) else seed).digest()

    def of(self, *purpose: str | int) -> "Chance":
        """A key for one purpose, from which this key cannot be recovered."""
        # Built by hand, since a game makes thousands.
        narrowed = _new(Chance)
        narrowed._key = blake2b(self._key + (_SPELT[len(purpose)] % purpose).encode()).digest()
        return narrowed

    def below(self, bound: int) -> int:
        # 128 bits make the bias of the remainder immeasurable.
        return _number(self._key[:16]) % bound

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * (_number(self._key[9:16]) & _FRACTION) / (_FRACTION + 1)

    def happens(self, probability: float) -> bool:
        return self.between(0, 1) < probability

    def pick(self, items: Sequence[T]) -> T:
        return items[_number(self._key[:16]) % len(items)]

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        mark = self.between(0, sum(weights))
        for item, weight in zip(items, weights, strict=True):
            mark -= weight
            if mark < 0:
                return item
        return items[-1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        return [pile.pop(self.of(left).below(left)) for left in range(len(pile), 1, -1)] + pile

    def rotated(self, items: list[T]) -> list[T]:
        """From any item round, so that a tie favours none."""
        start = self.below(len(items))
        return items[start:] + items[:start]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chance) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

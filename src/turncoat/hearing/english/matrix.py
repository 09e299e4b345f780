"""Multiplies by a matrix of small integers without NumPy, which the pocket edition lacks.

A row is held as one long integer, with 16 bits for each column. Python's own arithmetic then
scales or adds a whole row in one operation.
"""

from collections.abc import Iterable, Sequence
from operator import getitem, mul
from typing import NewType

# A vector as one long integer. Two of the same width may be added.
Packed = NewType("Packed", int)


class Matrix:
    def __init__(self, entries: bytes, width: int, levels: Sequence[int] = ()) -> None:
        """`entries` are signed bytes, row after row. Each row's multiples by `levels` are kept."""
        signed = memoryview(entries).cast("b")
        self._rows = [_packed(signed[at : at + width]) for at in range(0, len(signed), width)]
        self._size, self._lift = 2 * width, _packed([1 << 15] * width)
        self._mask = (1 << 16 * width) - 1
        self._multiples = [self._multiples_of(row, levels) for row in self._rows]

    def times(self, vector: Iterable[int]) -> Packed:
        return Packed(sum(map(mul, vector, self._rows)))

    def times_levels(self, places: Iterable[int], plus: int) -> Packed:
        """Quicker than `times`, for a vector that is given as places among the `levels`."""
        return Packed(sum(map(getitem, self._multiples, places), plus))

    def coarse(self, packed: Packed) -> bytes:
        """Each column as `column // 256 + 128`. One that outgrew its 16 bits wraps round."""
        # A negative column has borrowed from the next. Lifting each above zero pays that back.
        return ((packed + self._lift) & self._mask).to_bytes(self._size, "little")[1::2]

    def _multiples_of(self, row: int, levels: Sequence[int]) -> list[int]:
        # Python adds positive integers faster, and the mask changes no column.
        distinct = {level: level * row & self._mask for level in {*levels}}
        return [distinct[level] for level in levels]


def _packed(columns: Iterable[int]) -> int:
    return sum(value << 16 * column for column, value in enumerate(columns))

"""Multiplies by a matrix of small integers without NumPy, which the pocket edition lacks.

A row is held as one long integer, with 32 bits for each column. Python's own arithmetic then
scales or adds a whole row in one operation.
"""

from collections.abc import Iterable
from operator import mul
from struct import Struct
from typing import NewType

# A vector as one long integer. Two of the same width may be added.
Packed = NewType("Packed", int)


class Matrix:
    def __init__(self, entries: bytes, width: int) -> None:
        """`entries` are signed bytes, row after row."""
        signed = memoryview(entries).cast("b")
        self._rows = [_packed(signed[at : at + width]) for at in range(0, len(signed), width)]
        self._columns = Struct(f"<{width}i")
        self._signs = _packed([1 << 31] * width)

    def times(self, vector: Iterable[int], plus: int = 0) -> Packed:
        """No column of the result may overflow its 32 bits."""
        return Packed(sum(map(mul, vector, self._rows), plus))

    def unpack(self, packed: Packed) -> tuple[int, ...]:
        # A negative column has borrowed from the next. Lifting each above zero pays that back.
        apart = (packed + self._signs) ^ self._signs
        return self._columns.unpack(apart.to_bytes(self._columns.size, "little"))


def _packed(columns: Iterable[int]) -> int:
    return sum(value << 32 * column for column, value in enumerate(columns))

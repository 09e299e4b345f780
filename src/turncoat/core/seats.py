"""A seat is a place at the table, numbered from 0. No other number can be passed as one."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Annotated, NewType, TypeVar, cast

from msgspec import Meta

T = TypeVar("T")

# The title carries the type into the JSON Schema, and so to the client.
Seat = NewType("Seat", Annotated[int, Meta(title="Seat")])


@cache
def every_seat(players: int) -> tuple[Seat, ...]:
    return tuple(map(Seat, range(players)))


def other_seats(seat: Seat, players: int) -> list[Seat]:
    return [other for other in every_seat(players) if other != seat]


def seat_of(item: T, items: Sequence[T]) -> Seat:
    """The first seat that has this item, in something that has one for each seat."""
    return Seat(items.index(item))


def by_seat(items: Iterable[T]) -> Iterator[tuple[Seat, T]]:
    """As `enumerate`, over something that has one item for each seat."""
    return cast("Iterator[tuple[Seat, T]]", enumerate(items))

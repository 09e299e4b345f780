"""What a club remembers of a finished game. Each is stored as a bare list, since there are many."""

from msgspec import Struct

from turncoat.core.seats import Seat


class Deed(Struct, frozen=True, array_like=True):
    """One try at something that the game has a `name` for, and whether it succeeded."""

    seat: Seat
    name: str
    succeeded: bool


class Bluff(Struct, frozen=True, array_like=True):
    """How often a seat with something to hide `fooled` a `dupe`, out of so many `tries`."""

    seat: Seat
    dupe: Seat
    fooled: int
    tries: int


class Deeds(Struct, frozen=True, array_like=True):
    """`roles` succeed by winning. `feats` are whatever else the game counts."""

    roles: tuple[Deed, ...] = ()
    feats: tuple[Deed, ...] = ()
    bluffs: tuple[Bluff, ...] = ()

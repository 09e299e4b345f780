"""Secrets are kept by structure: a view is built from parts, never stripped from a whole."""

from typing import Generic, Self, TypeAlias, TypeVar

from msgspec import Struct, UnsetType
from msgspec.structs import replace

from turncoat.core.prompts import Prompts
from turncoat.core.seats import Seat

PublicT = TypeVar("PublicT")
PrivateT = TypeVar("PrivateT")
HiddenT = TypeVar("HiddenT")
T = TypeVar("T")

# Which of a room's lineups was at the table. It is unset in a match that no room is keeping.
Lineup: TypeAlias = int | UnsetType


class State(Struct, Generic[PublicT, PrivateT, HiddenT], frozen=True):
    """What everyone knows, what each seat alone knows, and what nobody does."""

    public: PublicT
    private: tuple[PrivateT, ...]
    hidden: HiddenT

    def with_public(self, public: PublicT) -> Self:
        return replace(self, public=public)

    def with_private(self, seat: Seat, private: PrivateT) -> Self:
        return replace(self, private=put(self.private, seat, private))


class View(Struct, Generic[PublicT, PrivateT], frozen=True):
    """All that one seat knows and may do."""

    seat: Seat
    public: PublicT
    private: PrivateT
    prompts: Prompts


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)

"""A session's store, over the browser's own. `web/src/pocket/storage.ts` is the other side."""

import asyncio
from collections.abc import Callable, Iterable
from typing import Literal, Protocol, TypeAlias

import msgspec
from msgspec import Struct

from turncoat.bots.catalog import Catalog
from turncoat.rooms.room import Room
from turncoat.session import journal
from turncoat.session.ports import SavedRecap, SavedRoom, StoreError, Write

# A room is `taken` once another tab has become its writer.
Outcome: TypeAlias = Literal["saved", "taken", "failed"]
Stage: TypeAlias = Literal["lobby", "playing", "over"]

_RETRY_SECONDS = 2.0


class Storage(Protocol):
    """Each call is one transaction, and takes or gives JSON."""

    async def take(self, code: str) -> str:
        """Become a room's only writer, and return its `StoredRoom`, or null."""

    async def write(self, change: str) -> Outcome:
        """Add a `Change` to a room that this tab has taken."""

    async def add(self, games: str) -> Outcome:
        """Keep these `Games`, except any whose code or link is there already."""

    async def recap(self, link: str) -> str:
        """A recap's body, or nothing."""

    async def read(self) -> str:
        """All the `Games`."""


class ClubLabel(Struct, frozen=True):
    name: str
    link: str


class Label(Struct, frozen=True, omit_defaults=True):
    """What the front page says of a room, before Python has loaded."""

    game: str
    people: list[str]
    stage: Stage
    club: ClubLabel | None = None


class StoredRoom(Struct, frozen=True):
    """A snapshot taken at `position`, and the log entries since."""

    code: str
    position: int
    snapshot: str
    entries: list[str]
    label: Label

    @property
    def saved(self) -> SavedRoom:
        entries = [entry.encode() for entry in self.entries]
        return SavedRoom(self.position, self.snapshot.encode(), entries)


class StoredRecap(Struct, frozen=True):
    link: str
    code: str
    body: str


class Games(Struct, frozen=True):
    rooms: list[StoredRoom]
    recaps: list[StoredRecap]


class Change(Struct, frozen=True, omit_defaults=True):
    """One more `entry`, or the `room` as it now stands. With neither, it only tests the storage.

    Its `recaps` are added or replaced. `erase` deletes the room, with all of its own.
    """

    code: str
    entry: str | None = None
    room: StoredRoom | None = None
    recaps: list[StoredRecap] = []
    erase: bool = False


def stored(room: Room, write: Write) -> StoredRoom:
    """A room, with the write that holds its snapshot."""
    assert write.snapshot is not None
    people = [person.name for person in room.people]
    stage: Stage = "lobby" if room.match is None else "over" if room.match.over else "playing"
    club = ClubLabel(room.club.name, room.code + room.club.secret) if room.club else None
    label = Label(room.game, people, stage, club)
    return StoredRoom(room.code, write.position, write.snapshot.decode(), [], label)


def stored_recaps(code: str, recaps: Iterable[SavedRecap]) -> list[StoredRecap]:
    return [StoredRecap(each.link, code, each.body.decode()) for each in recaps]


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class RoomStore:
    """Writes one room. `on_change` is called when `saving` or `taken` changes."""

    def __init__(self, storage: Storage, catalog: Catalog, on_change: Callable[[], None]) -> None:
        self.saving, self.taken = True, False
        self._storage, self._catalog, self._on_change = storage, catalog, on_change
        self._retrying: asyncio.Task[None] | None = None

    async def write(self, write: Write) -> None:
        recaps = stored_recaps(
            write.code, [*filter(None, [write.recap]), *(write.other_recaps or ())]
        )
        if write.snapshot is None:
            change = Change(
                write.code, (write.entry or b"").decode() or None, None, recaps, write.erase
            )
        else:
            room, _ = journal.restore(SavedRoom(write.position, write.snapshot, []), self._catalog)
            change = Change(write.code, None, stored(room, write), recaps)
        if not await self._try(change):
            if self._retrying is None or self._retrying.done():
                self._retrying = asyncio.create_task(self._retry(write.code))
            raise StoreError("The browser would not keep it.")

    async def read_recap(self, link: str) -> bytes | None:
        return (await self._storage.recap(link)).encode() or None

    async def _try(self, change: Change) -> bool:
        outcome = await self._storage.write(as_json(change))
        before = self.saving, self.taken
        self.saving, self.taken = outcome == "saved", outcome == "taken"
        if before != (self.saving, self.taken):
            self._on_change()
        return self.saving

    async def _retry(self, code: str) -> None:
        while not (self.saving or self.taken):
            await asyncio.sleep(_RETRY_SECONDS)
            await self._try(Change(code))

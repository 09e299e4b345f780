"""A session's store, over the browser's own. `web/src/pocket/storage.ts` is the other side."""

import asyncio
from collections.abc import Callable
from typing import Literal, Protocol, TypeAlias

import msgspec
from msgspec import Struct

from turncoat.bots.catalog import Catalog
from turncoat.rooms.room import Room
from turncoat.session import journal
from turncoat.session.ports import SavedRoom, StoreError, Write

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

    async def read(self) -> str:
        """All the `Games`."""


class Label(Struct, frozen=True):
    """What the front page says of a room, before Python has loaded."""

    game: str
    people: list[str]
    stage: Stage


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
    """One more `entry`, or the `room` as it now stands. With neither, it only tests the storage."""

    code: str
    entry: str | None = None
    room: StoredRoom | None = None
    recap: StoredRecap | None = None


def stored(room: Room, write: Write) -> StoredRoom:
    """A room, with the write that holds its snapshot."""
    assert write.snapshot is not None
    people = [person.name for person in room.people]
    stage: Stage = "lobby" if room.match is None else "over" if room.match.over else "playing"
    label = Label(room.game, people, stage)
    return StoredRoom(room.code, write.position, write.snapshot.decode(), [], label)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class RoomStore:
    """Writes one room. `on_change` is called when `saving` or `taken` changes."""

    def __init__(self, storage: Storage, catalog: Catalog, on_change: Callable[[], None]) -> None:
        self.saving, self.taken = True, False
        self._storage, self._catalog, self._on_change = storage, catalog, on_change
        self._retrying: asyncio.Task[None] | None = None

    async def write(self, write: Write) -> None:
        told = write.recap
        recap = StoredRecap(told.link, write.code, told.body.decode()) if told else None
        if write.snapshot is None:
            assert write.entry is not None, "a write holds one or the other"
            change = Change(write.code, entry=write.entry.decode(), recap=recap)
        else:
            room, _ = journal.restore(SavedRoom(write.position, write.snapshot, []), self._catalog)
            change = Change(write.code, room=stored(room, write), recap=recap)
        if not await self._try(change):
            if self._retrying is None or self._retrying.done():
                self._retrying = asyncio.create_task(self._retry(write.code))
            raise StoreError("The browser would not keep it.")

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

"""Rooms by code. A room is in memory at most once: from when it is asked for until it is idle."""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterable

from turncoat.core.chance import Chance
from turncoat.core.refusal import Refusal
from turncoat.rooms.codes import draw_code, is_code, tidy_code
from turncoat.rooms.log import open_room
from turncoat.rooms.shelf import Shelf
from turncoat.server import faults
from turncoat.server.limits import Limits
from turncoat.server.live_room import LiveRoom, save
from turncoat.store import journal
from turncoat.store.database import Saved
from turncoat.store.store import Store

_TRIES_FOR_A_CODE = 100
# When memory is short. No request holds an empty room for so long.
_BRIEFLY_IDLE_SECONDS = 30
_FULL = "This server has all the rooms that it can hold. Try again later."


class Directory:
    def __init__(
        self,
        shelf: Shelf,
        store: Store,
        limits: Limits | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.shelf = shelf
        self._store = store
        self._limits = limits or Limits()
        self._clock = clock
        self._rooms: dict[str, LiveRoom] = {}
        self._last_used: dict[str, float] = {}
        self._being_made: set[str] = set()
        store.on_health = self._tell_rooms

    async def create(self, game: str) -> LiveRoom:
        await self._make_space()
        if await self._store.count_rooms() >= self._limits.rooms_stored:
            raise Refusal("full", _FULL)
        for _ in range(_TRIES_FOR_A_CODE):
            code = draw_code(Chance(secrets.token_bytes()))
            if code in self._being_made:
                continue
            room = open_room(secrets.token_hex(8), code, game, self.shelf)
            self._being_made.add(code)
            try:
                if await self._read(code) is None:
                    await save(self._store, journal.snapshot(room, 0))
                    return await self.find(code)
            finally:
                self._being_made.discard(code)
        raise Refusal("full", _FULL)

    async def find(self, typed_code: str) -> LiveRoom:
        code = tidy_code(typed_code)
        if code not in self._rooms:
            saved = await self._read(code) if is_code(code) else None
            if saved is None:
                raise Refusal("no_such_room", "There is no room with that code. Check the letters.")
            await self._make_space()
            # Another request may have loaded it meanwhile.
            if code not in self._rooms:
                self._rooms[code] = self._load(code, saved)
        self._last_used[code] = self._clock()
        return self._rooms[code]

    async def sweep(self) -> None:
        """Put idle rooms out of memory, and free the codes of those that are long unused."""
        await self._put_away(self._limits.idle_seconds)
        await self._store.retire_rooms(self._limits.code_kept_seconds, self._rooms.__contains__)

    async def close(self) -> None:
        await _close(self._rooms.values())

    def _tell_rooms(self, saving: bool) -> None:
        news = (
            "Saving works again." if saving else "Nothing can be saved, so every clock is stopped."
        )
        faults.log.warning(news)
        for room in self._rooms.values():
            room.publish()

    async def _read(self, code: str) -> Saved | None:
        try:
            return await self._store.read(code)
        except Exception as error:
            raise _unreadable(code, error) from None

    def _load(self, code: str, saved: Saved) -> LiveRoom:
        try:
            room, position = journal.restore(saved, self.shelf)
            return LiveRoom(room, position, self.shelf, self._store, limits=self._limits)
        except Exception as error:
            raise _unreadable(code, error) from None

    async def _make_space(self) -> None:
        if len(self._rooms) >= self._limits.rooms_in_memory:
            await self._put_away(_BRIEFLY_IDLE_SECONDS)
        if len(self._rooms) >= self._limits.rooms_in_memory:
            raise Refusal("full", _FULL)

    async def _put_away(self, idle_seconds: float) -> None:
        now, idle = self._clock(), []
        for code, room in list(self._rooms.items()):
            if room.in_use:
                self._last_used[code] = now
            elif now - self._last_used[code] >= idle_seconds:
                idle.append(self._rooms.pop(code))
                del self._last_used[code]
        await _close(idle)


async def _close(rooms: Iterable[LiveRoom]) -> None:
    # A last snapshot that fails loses nothing, since the log has it all.
    await asyncio.gather(*(room.close() for room in rooms), return_exceptions=True)


def _unreadable(code: str, error: Exception) -> Refusal:
    faults.report(f"Room {code} cannot be loaded", error)
    return Refusal("unreadable", "That room cannot be opened. Start a new one.")

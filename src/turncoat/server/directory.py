"""Rooms by code. A room is loaded when first asked for, and only ever once."""

import asyncio
import logging
import secrets

from turncoat.core.chance import Chance
from turncoat.core.refusal import Refusal
from turncoat.rooms.codes import draw_code, tidy_code
from turncoat.rooms.log import open_room
from turncoat.rooms.shelf import Shelf
from turncoat.server.live_room import LiveRoom, save
from turncoat.store import journal
from turncoat.store.store import Store

log = logging.getLogger(__name__)

_TRIES_FOR_A_CODE = 100


class Directory:
    def __init__(self, shelf: Shelf, store: Store) -> None:
        self.shelf = shelf
        self._store = store
        self._rooms: dict[str, LiveRoom] = {}
        self._being_made: set[str] = set()

    async def create(self, game: str) -> LiveRoom:
        for _ in range(_TRIES_FOR_A_CODE):
            code = draw_code(Chance(secrets.token_bytes()))
            if code in self._being_made:
                continue
            room = open_room(secrets.token_hex(8), code, game, self.shelf)
            self._being_made.add(code)
            try:
                if await self._store.read(code) is None:
                    await save(self._store, journal.snapshot(room, 0))
                    return await self.find(code)
            finally:
                self._being_made.discard(code)
        raise Refusal("no_codes", "This server has no room codes left. Tell whoever runs it.")

    async def find(self, typed_code: str) -> LiveRoom:
        code = tidy_code(typed_code)
        if code in self._rooms:
            return self._rooms[code]
        saved = await self._store.read(code) if code.isascii() else None
        if saved is None:
            raise Refusal("no_such_room", "There is no room with that code. Check the letters.")
        # Another request may have loaded it during the read.
        if code not in self._rooms:
            try:
                room, position = journal.restore(saved, self.shelf)
                self._rooms[code] = LiveRoom(room, position, self.shelf, self._store)
            except Exception:
                log.exception("Room %s cannot be loaded", code)
                raise Refusal(
                    "unreadable", "That room cannot be opened. Start a new one."
                ) from None
        return self._rooms[code]

    async def close(self) -> None:
        # A last snapshot that fails loses nothing, since the log has it all.
        await asyncio.gather(
            *(room.close() for room in self._rooms.values()), return_exceptions=True
        )

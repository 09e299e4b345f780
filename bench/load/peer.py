"""A match on boardgame.io, spoken to as its own client would, over Socket.IO's WebSocket."""

import asyncio
from functools import partial
from typing import Any

import msgspec
from aiohttp import ClientSession

from bench.load.table import NAMES, Action, Table
from bench.load.wire import Wire

_LOBBY = "/games/templar"
_EVENT = b"42/templar,"
_MOVED = (_EVENT + b'["update"', _EVENT + b'["patch"')
# With a longer queue, an overloaded peer misses its own heartbeats and drops the sockets.
_IN_FLIGHT = asyncio.Semaphore(200)


class PeerTable(Table):
    def __init__(self, web: ClientSession, port: int) -> None:
        super().__init__(web, port)
        self._seats: list[tuple[Wire, str]] = []
        self._moves = 0

    async def open(self) -> None:
        self._match = (await self._post(f"{_LOBBY}/create", numPlayers=len(NAMES)))["matchID"]
        join = f"{_LOBBY}/{self._match}/join"
        for seat, name in enumerate(NAMES):
            joined = await self._post(join, playerID=str(seat), playerName=name)
            wire, _ = await self._sync(str(seat), joined["playerCredentials"])
            wire.listen(partial(self._hear, seat))
            self._seats.append((wire, joined["playerCredentials"]))

    async def play(self, action: Action) -> None:
        (wire, credentials), player = self._seats[action.seat], str(action.seat)
        move = {"type": action.kind, "args": [action.choice], "playerID": player}
        made = {"type": "MAKE_MOVE", "payload": move | {"credentials": credentials}}
        async with _IN_FLIGHT:
            _emit(wire, "update", made, self._moves, self._match, player)
            self._moves += 1
            await self._expect(len(self._seats))

    async def record(self) -> list[object]:
        _, synced = await self._sync(None, None)
        return list(synced["state"]["G"]["hands"][-1]["record"])

    async def _sync(self, player: str | None, credentials: str | None) -> tuple[Wire, Any]:
        wire = await Wire.open(f"ws://127.0.0.1:{self._port}/socket.io/?EIO=4&transport=websocket")
        await wire.read(b"0")
        wire.send(b"40/templar,")
        await wire.read(b"40")
        _emit(wire, "sync", self._match, player, credentials, len(NAMES))
        synced = await wire.read(_EVENT + b'["sync"')
        return wire, msgspec.json.decode(synced[len(_EVENT) :])[2]

    def _hear(self, seat: int, message: bytes) -> None:
        if message.startswith(_MOVED):
            if seat == 0:
                self.latest = message
            self._count()
        elif message == b"2":
            self._seats[seat][0].send(b"3")


def _emit(wire: Wire, *event: object) -> None:
    wire.send(_EVENT + msgspec.json.encode(event))

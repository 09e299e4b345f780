"""The rooms that one server is given."""

import asyncio
from typing import Literal

from aiohttp import ClientSession, ClientTimeout, TCPConnector
from msgspec import Struct

from bench.load import script
from bench.load.ours import OurTable
from bench.load.peer import PeerTable
from bench.load.players import Improvising, Players, Scripted
from bench.load.table import Table
from bench.load.windows import Window, run_window

_AT_ONCE = 50
_SPREAD = 30
_LINE = "I still say that the second report does not fit what we heard at first."


class Load(Struct, frozen=True):
    """`chat` is the lines said in each room before its game."""

    server: Literal["ours", "peer", "delta"] = "ours"
    rooms: int = 100
    game: str = "templar"
    people: int = 10
    bots: int = 0
    chat: int = 0


class Generator:
    def __init__(self, load: Load, port: int) -> None:
        self._load, self._port = load, port
        self._rooms: list[Players] = []

    async def warm_up(self, seconds: float) -> list[object]:
        """Let a JIT and the caches settle, in rooms that are then left. Give a hand's record."""
        async with self._session() as web:
            await run_window([await self._players(web)], seconds, paced=False)
            return await script.first_record(await self._open(web, Load(self._load.server)))

    async def open_rooms(self) -> None:
        """Each is played some way in, so that they are not in step."""
        turns = asyncio.Semaphore(_AT_ONCE)

        async def add(number: int) -> None:
            async with turns:
                room = await self._players(web)
                for _ in range(1 + number * 37 % _SPREAD):
                    await room.act()
                self._rooms.append(room)

        async with self._session() as web:
            await asyncio.gather(*map(add, range(self._load.rooms)))

    async def window(self, seconds: float, paced: bool) -> Window:
        return await run_window(self._rooms, seconds, paced)

    async def _players(self, web: ClientSession) -> Players:
        table = await self._open(web, self._load)
        if isinstance(table, OurTable) and (self._load.game != "templar" or self._load.bots):
            return Improvising(table)
        return Scripted(table)

    async def _open(self, web: ClientSession, load: Load) -> Table:
        if load.server != "ours":
            peers = PeerTable(web, self._port)
            await peers.open()
            return peers
        table = OurTable(web, self._port)
        await table.open(load.game, load.people, load.bots)
        for line in range(load.chat):
            await table.command(line % load.people, to_all=True, type="chat", text=_LINE)
        return table

    def _session(self) -> ClientSession:
        url = f"http://127.0.0.1:{self._port}"
        # A server that is seconds behind may close an idle connection just as it is used again.
        reuse = TCPConnector(force_close=self._load.server == "delta")
        return ClientSession(url, connector=reuse, raise_for_status=True, timeout=ClientTimeout())

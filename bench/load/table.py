"""What the generator asks of a room on either server."""

import asyncio
from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from aiohttp import ClientSession

from turncoat.core.prompts import RawChoice

NAMES = ("Ada", "Bram", "Cleo", "Dov", "Esme", "Finn", "Gita", "Hugo", "Ines", "Jude")


class Action(NamedTuple):
    """`kind` is a prompt's, or `start` or `reopen`."""

    seat: int
    kind: str
    choice: RawChoice = {}  # noqa: RUF012


class Table(ABC):
    def __init__(self, web: ClientSession, port: int) -> None:
        self._web, self._port = web, port
        # The latest update that the first seat heard.
        self.latest = b""
        self._unheard = 0
        self._heard: asyncio.Future[None] | None = None

    @abstractmethod
    async def play(self, action: Action) -> None:
        """Return once every seat has it."""

    @abstractmethod
    async def record(self) -> list[object]:
        """The public record of the hand of Templar Intrigue in play, fetched afresh."""

    async def _post(self, path: str, **body: object) -> Any:
        async with self._web.post(path, json=body) as response:
            return await response.json()

    def _expect(self, messages: int) -> "asyncio.Future[None]":
        self._unheard, self._heard = messages, asyncio.get_running_loop().create_future()
        return self._heard

    def _count(self) -> None:
        self._unheard -= 1
        if self._unheard == 0 and self._heard is not None:
            self._heard.set_result(None)

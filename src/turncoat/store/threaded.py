"""The server's store. It runs a `Database` on a thread of its own, off the event loop.

Writes that arrive during one commit share the next. Once a commit fails the store is not `saving`,
and it tests the disk until it is again.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from turncoat.session.ports import SavedRoom, StoreError, Write
from turncoat.store.database import Database

T = TypeVar("T")

# A commit costs as much as several moves, so a busy server lets them gather. One room never waits.
_SECONDS_BETWEEN_SHARED_COMMITS = 0.008
_SECONDS_BETWEEN_PROBES = 1.0
# More than any one move writes, so that clocks do not start again on a disk that is all but full.
_BYTES_TO_RESUME = 2**18


class ThreadedStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._committer: asyncio.Task[None] | None = None
        self._last_rooms: set[str] = set()
        self._next_shared_commit = 0.0
        self._next_probe = 0.0
        self._recovery: asyncio.Task[None] | None = None
        self.on_health: Callable[[bool], None] = lambda saving: None

    @property
    def saving(self) -> bool:
        return self._recovery is None

    async def check(self) -> bool:
        """Whether it can save now. A disk can fill while nobody is playing, so this tries it."""
        now = asyncio.get_running_loop().time()
        if self.saving and now >= self._next_probe:
            self._next_probe = now + _SECONDS_BETWEEN_PROBES
            if not await self._probe(0):
                self._stop_saving()
        return self.saving

    async def _probe(self, size: int) -> bool:
        try:
            await self._on_its_thread(self._database.probe, size)
        except StoreError:
            return False
        return True

    def _stop_saving(self) -> None:
        if self.saving:
            self._recovery = asyncio.create_task(self._recover())
            self.on_health(False)

    async def _recover(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_PROBES)
            if await self._probe(_BYTES_TO_RESUME):
                break
        self._recovery = None
        self.on_health(True)

    async def read(self, code: str) -> SavedRoom | None:
        return await self._on_its_thread(self._database.read, code)

    async def read_recap(self, link: str) -> bytes | None:
        return await self._on_its_thread(self._database.read_recap, link)

    async def count_rooms(self) -> int:
        return await self._on_its_thread(self._database.count_rooms)

    async def retire_rooms(self, unused_seconds: int, in_use: Callable[[str], bool]) -> None:
        await self._on_its_thread(self._database.retire_rooms, unused_seconds, in_use)

    async def _on_its_thread(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)

    async def write(self, write: Write) -> None:
        """Return once it is durable. If its commit fails, every write in that commit raises."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_all())
        await done

    async def _commit_all(self) -> None:
        while self._waiting:
            group = await self._gather()
            failure = None
            try:
                await self._on_its_thread(self._database.write, [write for write, _ in group])
            except Exception as error:
                failure = error
                self._stop_saving()
            for _, done in group:
                if done.cancelled():
                    continue
                if failure is None:
                    done.set_result(None)
                else:
                    done.set_exception(failure)
        self._committer = None

    async def _gather(self) -> list[tuple[Write, asyncio.Future[None]]]:
        now = asyncio.get_running_loop().time
        early = self._next_shared_commit - now()
        if early > 0 and self._last_rooms != {self._waiting[0][0].room}:
            await asyncio.sleep(early)
        group, self._waiting = self._waiting, []
        self._last_rooms = {write.room for write, _ in group}
        self._next_shared_commit = now() + _SECONDS_BETWEEN_SHARED_COMMITS
        return group

    async def close(self) -> None:
        if self._committer is not None:
            await self._committer
        if self._recovery is not None:
            self._recovery.cancel()
        self._thread.shutdown()
        self._database.close()

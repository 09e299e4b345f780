"""The database, off the event loop. Writes that arrive during one commit share the next."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from turncoat.store.database import Database, Saved, Write


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._committer: asyncio.Task[None] | None = None

    async def read(self, code: str) -> Saved | None:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._database.read, code)

    async def read_recap(self, link: str) -> bytes | None:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._database.read_recap, link)

    async def write(self, write: Write) -> None:
        """Return once it is durable. If its commit fails, every write in that commit raises."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_all())
        await done

    async def _commit_all(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting = self._waiting, []
            failure = None
            try:
                await loop.run_in_executor(
                    self._thread, self._database.write, [w for w, _ in group]
                )
            except Exception as error:
                failure = error
            for _, done in group:
                if done.cancelled():
                    continue
                if failure is None:
                    done.set_result(None)
                else:
                    done.set_exception(failure)
        self._committer = None

    async def close(self) -> None:
        if self._committer is not None:
            await self._committer
        self._thread.shutdown()
        self._database.close()

"""Which writes share a commit."""

import asyncio

from turncoat.session.ports import Write
from turncoat.store import threaded
from turncoat.store.threaded import ThreadedStore


class RecordingDatabase:
    def __init__(self):
        self.commits = []

    def write(self, writes):
        self.commits.append([write.room for write in writes])

    def close(self):
        pass


async def test_one_room_never_waits_and_several_gather(monkeypatch):
    gathering, go_on = asyncio.Event(), asyncio.Event()

    async def sleep(_):
        gathering.set()
        await go_on.wait()

    monkeypatch.setattr(threaded, "_SECONDS_BETWEEN_SHARED_COMMITS", 3600)
    monkeypatch.setattr(threaded.asyncio, "sleep", sleep)
    database = RecordingDatabase()
    store = ThreadedStore(database)
    for position in range(3):
        await store.write(Write("a", "", position))
    assert not gathering.is_set()

    first = asyncio.create_task(store.write(Write("b", "", 0)))
    await gathering.wait()
    second = asyncio.create_task(store.write(Write("c", "", 0)))
    go_on.set()
    await asyncio.gather(first, second)
    await store.close()
    assert database.commits == [["a"], ["a"], ["a"], ["b", "c"]]

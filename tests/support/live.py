"""Both ends joined with no socket: a real live room, and ears that keep the bytes sent to them."""

import json
from itertools import count

import jsonpatch
import pytest

from tests.support.shelf import SHELF
from turncoat.core.refusal import Refusal
from turncoat.rooms.audience import encode
from turncoat.rooms.log import open_room
from turncoat.rooms.messages import Hello
from turncoat.server.live_room import LiveRoom
from turncoat.server.sockets import answer
from turncoat.store import journal
from turncoat.store.database import Saved
from turncoat.store.inspection import StoreError


class MemoryStore:
    def __init__(self):
        self.writes = []
        self.broken = False
        self.saving = True

    async def write(self, write):
        if self.broken:
            raise StoreError("Cannot save: the disk is full.")
        self.writes.append(write)

    def saved(self):
        last = [write for write in self.writes if write.snapshot][-1]
        entries = [w.entry for w in self.writes if w.entry and w.position > last.position]
        return Saved(last.position, last.snapshot, entries)


class Ear:
    """A client that follows the protocol, using someone else's JSON Patch."""

    def __init__(self, token=None):
        self.token = token
        self.member = None
        self.heard = []
        self.closed = False
        self.table = self.you = self.last = None
        self.chat = []

    def send(self, message):
        self.heard.append(message)
        self.last = told = json.loads(message)
        if told["type"] == "welcome":
            self.table, self.you, self.chat = told["table"], told["you"], told["chat"]
        elif told["type"] == "update":
            self.table = jsonpatch.apply_patch(self.table, told.get("table", []), in_place=True)
            self.you = jsonpatch.apply_patch(self.you, told.get("you", []), in_place=True)
            self.chat += told.get("chat", [])

    def close(self):
        self.closed = True

    @property
    def public(self):
        return self.table["match"]["public"]

    def prompt(self, kind):
        return next((id for id, each in self.you["prompts"].items() if each["kind"] == kind), None)


class Hall:
    """A room on a clock that moves only when the test says so."""

    def __init__(self, game="templar", shelf=SHELF):
        self.now = 0.0
        self.store = MemoryStore()
        self.ears = []
        self.shelf = shelf
        self._ids = count()
        self.store.writes.append(journal.snapshot(open_room("id", "BCDF", game, shelf), 0))
        self.restart()

    @property
    def room(self):
        return self.live.room

    def restart(self):
        """As after a crash: from what was saved, with nobody connected."""
        room, position = journal.restore(self.store.saved(), self.shelf)
        self.live = LiveRoom(
            room, position, self.shelf, self.store, lambda: self.now, calendar=self.date
        )
        # The test rings the alarm itself, in `wait`.
        self.live._ring = lambda: None

    def date(self):
        """It began at 20:00 UTC."""
        return 1_800_043_200 + self.now

    def sleep(self, *ears):
        for ear in ears:
            self.live.disconnect(ear)

    def turned_away(self, ear, **hello):
        with pytest.raises(Refusal) as caught:
            self.connect(Ear(ear.token), **hello)
        return caught.value

    async def claim(self, owner):
        """A phone outside the room that has asked for the owner's seat."""
        return self.connect(Ear(await self.live.claim(owner.member)))

    async def vote(self, ear, agree=True):
        await self.do(ear, "vote", motion=ear.table["motion"]["number"], agree=agree)

    def connect(self, ear, **hello):
        ear.closed = False
        ear.member = self.live.connect(ear, Hello(ear.token, **hello), "build")
        return ear

    async def join(self, name, watching=False):
        self.ears.append(self.connect(Ear(await self.live.join(name, watching))))
        return self.ears[-1]

    async def seat(self, people, players=None):
        ears = [await self.join(f"Player {chr(65 + number)}") for number in range(people)]
        if players:
            await self.do(ears[0], "add_bots", players=players)
        return ears

    async def send(self, ear, type, id=None, **fields):
        message = {"type": type, "id": id or str(next(self._ids)), **fields}
        reply = encode(await answer(self.live, ear.member, json.dumps(message), ear))
        ear.send(reply)
        return json.loads(reply)

    async def do(self, ear, type, **fields):
        reply = await self.send(ear, type, **fields)
        assert reply["type"] == "done", reply

    async def refused(self, ear, type, **fields):
        """The reason, having checked that nothing changed and nobody else was told."""

        def all_else():
            others = [len(other.heard) for other in self.ears if other is not ear]
            return self.room, len(self.store.writes), others

        before = all_else()
        reply = await self.send(ear, type, **fields)
        assert reply["type"] == "refused"
        assert reply["error"].endswith(".")
        assert all_else() == before
        return reply["reason"]

    async def act(self, ear, kind, **choice):
        prompts = self.room.match.view(ear.you["seat"]).prompts
        prompt = next(id for id, p in prompts.items() if p.kind == kind and p.allows(choice))
        await self.do(ear, "act", match=self.room.matches_begun, prompt=prompt, choice=choice)

    async def move_on(self, host):
        await self.do(host, "move_on", match=self.room.matches_begun, step=self.room.match.step.id)

    async def wait(self, seconds):
        end = self.now + seconds
        while (due := self.live._timekeeper.next_time()) is not None and due <= end:
            self.now = max(self.now, due)
            await self.live.tick()
        self.now = end

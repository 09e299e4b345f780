"""Both ends joined with no socket: a real session, and devices that keep the bytes sent to them."""

import json
from itertools import count
from unittest.mock import patch

import jsonpatch
import pytest

from tests.support.catalog import CATALOG
from tests.support.clock import ManualClock
from turncoat.core.refusal import Refusal
from turncoat.rooms.log import open_room
from turncoat.session import journal, tokens
from turncoat.session.messages import Hello
from turncoat.session.ports import SavedRoom, StoreError
from turncoat.session.session import Session

# An L would be taken for an I.
LETTERS = "ABCDEFGHIJKM"


class MemoryStore:
    def __init__(self):
        self.writes = []
        self.broken = False
        self.saving = True

    async def write(self, write):
        if self.broken:
            raise StoreError("Cannot save: the disk is full.")
        self.writes.append(write)

    async def read_recap(self, link):
        recaps = (
            each for write in self.writes for each in (write.recap, *(write.other_recaps or ()))
        )
        return {each.link: each.body for each in recaps if each}.get(link)

    def saved(self):
        last = [write for write in self.writes if write.snapshot][-1]
        entries = [w.entry for w in self.writes if w.entry and w.position > last.position]
        return SavedRoom(last.position, last.snapshot, entries)


class FakeDevice:
    """A client that follows the protocol, using someone else's JSON Patch."""

    def __init__(self, token=None):
        self.token = token
        self.member = None
        self.received = []
        self.closed = False
        self.table = self.you = self.last = None
        self.chat, self.sharers = [], []

    def send(self, message):
        self.received.append(message)
        self.last = told = json.loads(message)
        if told["type"] == "welcome":
            self.table, self.you, self.chat = told["table"], told["you"], told["chat"]
            self.sharers = told["sharers"]
        elif told["type"] == "update":
            self.table = jsonpatch.apply_patch(self.table, told.get("table", []), in_place=True)
            self.you = jsonpatch.apply_patch(self.you, told.get("you", []), in_place=True)
            self.chat += told.get("chat", [])
            if "sharers" in told:
                self.sharers = jsonpatch.apply_patch(self.sharers, told["sharers"], in_place=True)

    def close(self):
        self.closed = True

    @property
    def public(self):
        return self.table["match"]["public"]

    def prompt(self, kind):
        return next((id for id, each in self.you["prompts"].items() if each["kind"] == kind), None)


class Sharer:
    """One of the people on a shared device. In all else it stands for that device."""

    def __init__(self, device, member):
        self.device, self.member = device, member

    def __getattr__(self, name):
        return getattr(self.device, name)

    @property
    def you(self):
        return next(v for v in (self.device.you, *self.device.sharers) if v["id"] == self.member)

    prompt = FakeDevice.prompt


class Harness:
    """A room on a clock that moves only when the test says so."""

    def __init__(self, game="templar", catalog=CATALOG):
        self.clock = ManualClock()
        self.store = MemoryStore()
        self.devices = []
        self.catalog = catalog
        self._ids = count()
        self.store.writes.append(journal.snapshot(open_room("id", "BCDF", game, catalog), 0))
        self.restart()

    @property
    def room(self):
        return self.session.room

    @property
    def now(self):
        return self.clock.time

    def restart(self):
        """As after a crash: from what was saved, with nobody connected."""
        room, position = journal.restore(self.store.saved(), self.catalog)
        self.clock.cancel()
        self.session = Session(room, position, self.catalog, self.store, self.clock, self.clock)

    def sleep(self, *devices):
        for device in devices:
            self.session.disconnect(device)

    def turned_away(self, device, **hello):
        with pytest.raises(Refusal) as caught:
            self.connect(FakeDevice(device.token), **hello)
        return caught.value

    async def claim(self, owner):
        """A phone outside the room that has asked for the owner's seat."""
        return self.connect(FakeDevice(await self.session.claim(owner.member)))

    async def vote(self, device, agree=True):
        await self.do(device, "vote", motion=device.table["motion"]["number"], agree=agree)

    def connect(self, device, **hello):
        device.closed = False
        device.member = self.session.connect(device, Hello(device.token, **hello), "build")
        return device

    async def join(self, name, watching=False):
        # Twin rooms draw the same tokens, and so have the same return codes.
        with patch.object(tokens, "new_token", lambda: f"token {len(self.devices)}"):
            token = await self.session.join(name, watching)
        self.devices.append(self.connect(FakeDevice(token)))
        return self.devices[-1]

    async def seat(self, people, players=None, wide=False):
        devices = []
        for number in range(people):
            devices.append(await self.join(f"Player {LETTERS[number]}"))
            if wide and not number:
                await self.do(devices[0], "set_rules", rules={"table": "wide"})
        if players:
            await self.do(devices[0], "add_bots", players=players)
        return devices

    async def share(self, device, people):
        """Adds so many to a device, and returns them."""
        first = len(self.room.people)
        for number in range(first, first + people):
            await self.do(device, "add_sharer", name=f"Sharer {number}")
        return [Sharer(device, view["id"]) for view in device.sharers[-people:]]

    async def send(self, device, type, id=None, **fields):
        if isinstance(device, Sharer):
            device, fields = device.device, fields | {"sharer": device.member}
        message = {"type": type, "id": id or str(next(self._ids)), **fields}
        await self.session.receive(device, json.dumps(message))
        return device.last

    async def do(self, device, type, **fields):
        reply = await self.send(device, type, **fields)
        assert reply["type"] == "done", reply

    async def refused(self, device, type, **fields):
        """The reason, having checked that nothing changed and nobody else was told."""

        sender = device.device if isinstance(device, Sharer) else device

        def all_else():
            others = [len(other.received) for other in self.devices if other is not sender]
            return self.room, len(self.store.writes), others

        before = all_else()
        reply = await self.send(device, type, **fields)
        assert reply["type"] == "refused"
        assert reply["error"].endswith(".")
        assert all_else() == before
        return reply["reason"]

    async def act(self, device, kind, **choice):
        prompts = self.room.match.view(device.you["seat"]).prompts
        prompt = next(id for id, p in prompts.items() if p.kind == kind and p.allows(choice))
        await self.do(device, "act", match=self.room.matches_begun, prompt=prompt, choice=choice)

    async def move_on(self, host):
        await self.do(host, "move_on", match=self.room.matches_begun, step=self.room.match.step.id)

    async def wait(self, seconds):
        await self.clock.advance(seconds)

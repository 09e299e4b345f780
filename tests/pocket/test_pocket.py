import json
from itertools import count
from pathlib import Path

import pytest

from tests.rooms.test_club import FILE as CLUB
from tests.support.clock import ManualClock
from tests.support.harness import FakeDevice
from turncoat.pocket.pocket import Pocket
from turncoat.session import files

FILE = (Path(__file__).parent.parent / "fixtures/games-1.json").read_bytes()


class Storage:
    """One tab's use of a browser's `rooms` and `recaps`."""

    def __init__(self, rooms, recaps, writers):
        self.rooms, self.recaps, self.writers, self.full = rooms, recaps, writers, False

    async def take(self, code):
        self.writers[code] = self
        return json.dumps(self.rooms.get(code))

    async def write(self, change):
        change = json.loads(change)
        if self.full or self.writers[code := change["code"]] is not self:
            return "failed" if self.full else "taken"
        if "entry" in change:
            self.rooms[code]["entries"].append(change["entry"])
        self.rooms[code] = change.get("room", self.rooms[code])
        new = {each["link"]: each for each in (*self.recaps, *change.get("recaps", ()))}
        self.recaps[:] = new.values()
        return "saved"

    async def recap(self, link):
        return next((each["body"] for each in self.recaps if each["link"] == link), "")

    async def add(self, games):
        if self.full:
            return "failed"
        games = json.loads(games)
        self.rooms |= {room["code"]: room for room in games["rooms"]}
        self.recaps += games["recaps"]
        return "saved"

    async def read(self):
        return json.dumps({"rooms": [*self.rooms.values()], "recaps": self.recaps})


class Tab:
    def __init__(self, beside=None):
        held = beside and beside.storage
        self.storage = Storage(*(held.rooms, held.recaps, held.writers) if held else ({}, [], {}))
        self.clock, self.page = ManualClock(), FakeDevice()
        self.pocket = Pocket(self.storage, clock=self.clock, alarm=self.clock)

    _ids = count()

    async def ask(self, call, *given):
        answer = json.loads(await getattr(self.pocket, call)(*given))
        return answer.get("value", answer.get("error"))

    async def enter(self, code):
        await self.pocket.enter(code, self.page.send)
        return self.page.table

    async def send(self, kind, **fields):
        await self.pocket.receive(json.dumps({"type": kind, "id": str(next(self._ids)), **fields}))
        return self.page.last["type"]

    async def start(self, game, players):
        await self.enter(code := await self.ask("create", game, "Ada"))
        await self.send("add_bots", players=players)
        await self.send("start")
        return code


async def test_a_room_is_refused_for_a_bad_name_or_a_full_device_and_nothing_is_kept():
    tab = Tab()
    assert "Type a name" in await tab.ask("create", "templar", " ")
    tab.storage.full = True
    assert "is full" in await tab.ask("create", "templar", "Ada")
    assert tab.storage.rooms == {}
    await tab.enter("gone")
    assert tab.page.last["error"] == "That game is not saved on this device."


async def test_only_the_last_tab_to_open_a_game_can_write_it_even_if_the_first_is_not_told():
    first = Tab()
    code = await first.start("templar", 7)
    second = Tab(beside=first)
    await second.enter(code)
    await first.send("chat", text="From the first")
    assert any('"replaced"' in message for message in first.page.received)
    assert await second.send("chat", text="From the second") == "done"

    third = Tab(beside=first)
    await third.enter(code)
    assert [line["text"] for line in third.page.chat] == ["From the second"]


async def test_nothing_happens_while_the_screen_is_locked():
    tab = Tab()
    await tab.start("traitors", 5)
    await tab.pocket.look_away()
    before = await tab.storage.read()
    await tab.clock.advance(3600)
    assert await tab.storage.read() == before
    await tab.pocket.look_back()
    await tab.clock.advance(60)
    assert await tab.storage.read() != before


@pytest.mark.parametrize("dress", [bytes, lambda file: b"\xef\xbb\xbf" + file + b"\r\n"])
async def test_a_file_of_format_1_opens_whole_and_once(dress):
    tab = Tab()
    assert await tab.ask("import_games", dress(FILE)) == 2
    assert await tab.ask("import_games", FILE) == 0
    tables = [await tab.enter(code) for code in tab.storage.rooms]
    assert [(each["game"], bool(each["match"]["step"])) for each in tables] == [
        ("templar", False),
        ("traitors", True),
    ]
    assert [line["text"] for line in tab.page.chat] == ["Shall we?"]
    assert [json.loads(recap["body"]) for recap in tab.storage.recaps] == [
        recap["recap"] for recap in json.loads(FILE)["recaps"]
    ]


async def test_an_import_never_replaces_a_game_that_has_been_played_on():
    tab = Tab()
    await tab.start("traitors", 4)
    file = (await tab.ask("export_games")).encode()
    await tab.send("chat", text="Later")
    assert [await tab.ask("import_games", file) for _ in range(2)] == [1, 0]
    chats = [await tab.enter(code) and len(tab.page.chat) for code in tab.storage.rooms]
    assert chats == [1, 0]


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (b"", "not a file that Turncoat exported"),
        (b"\x89PNG", "not a file that Turncoat exported"),
        (FILE[:-20], "cut short"),
        (FILE.replace(b'"format":1', b'"format":2', 1), "A newer Turncoat"),
        (FILE.replace(b'"game":"traitors"', b'"game":"chess"'), "damaged"),
        (b" " * (files.LARGEST_MB * 1_000_000 + 1), "too large"),
    ],
    ids=["empty", "picture", "cut", "newer", "edited", "large"],
)
async def test_a_bad_file_is_named_and_none_of_it_is_taken(file, words):
    tab = Tab()
    assert words in await tab.ask("import_games", file)
    assert (tab.storage.rooms, tab.storage.recaps) == ({}, [])


async def test_a_club_from_a_server_meets_on_one_device_and_can_be_carried_back():
    tab = Tab()
    assert await tab.ask("import_games", CLUB) == 1
    (room,) = tab.storage.rooms.values()
    link = room["label"]["club"]["link"]
    page = await tab.ask("ask_club", link, json.dumps({"type": "arrive", "who": [0, 1, 3]}))
    table = await tab.enter(page["code"])
    assert [each["name"] for each in table["seats"]] == ["Player A", "Player B", "Player D"]
    assert (await tab.ask("export_club", link))["games"] == json.loads(CLUB)["games"]

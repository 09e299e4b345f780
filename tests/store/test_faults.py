"""A full disk, a damaged file, a broken room or a broken game; and backups."""

import asyncio
import shutil
import signal
import sqlite3
import stat
import sys
from contextlib import closing

import pytest
from aiohttp import ClientSession

from tests.bell import SECONDS, Bell
from tests.session.test_time import ringing
from tests.support.process import serving
from tests.support.sockets import SocketDevice, new_room
from turncoat.bots.catalog import Catalog, GameEntry
from turncoat.registry import CATALOG
from turncoat.server.addresses import Addresses
from turncoat.server.app import make_app
from turncoat.server.client import Client
from turncoat.session.motion_clock import ANSWER_SECONDS
from turncoat.session.ports import StoreError, Write
from turncoat.store.inspection import FILE_NAME
from turncoat.store.sqlite import SqliteDatabase

# The server, with files that can be stopped from growing: as much of a full disk as needs no root.
FILLABLE = """
import resource, signal
from turncoat.cli.main import main
def limit(number, _):
    most = 1 if number == signal.SIGUSR1 else resource.RLIM_INFINITY
    resource.setrlimit(resource.RLIMIT_FSIZE, (most, resource.RLIM_INFINITY))
    print("Set", flush=True)
signal.signal(signal.SIGUSR1, limit)
signal.signal(signal.SIGUSR2, limit)
main()
"""


@pytest.mark.parametrize(("game", "players"), [("templar", 7), ("traitors", 4)])
async def test_on_a_full_disk_a_move_is_refused_and_shown_to_nobody(tmp_path, game, players):
    command = (sys.executable, "-c", FILLABLE)
    async with serving(tmp_path, command=command) as server, ClientSession(server.url) as web:
        room = await new_room(web, game)
        host, *_, other = [await SocketDevice.sit(web, room, name) for name in "ABCDEFG"[:players]]
        await host.ask("start")
        move = {"match": 1, "prompt": host.prompt("ready")}

        await server.signal(signal.SIGUSR1)
        assert (await host.ask("act", **move))["reason"] == "not_saved"
        assert (await web.post(f"{room}/watchers", json={"name": "Z"})).status == 503
        await other.catch_up()
        assert (other.public["ready"], other.table["watchers"]) == ([], [])

        assert (other.table["saving"], (await web.get("/healthz")).status) == (False, 503)

        await server.signal(signal.SIGUSR2)
        await other.until("update")
        assert (other.table["saving"], (await web.get("/healthz")).status) == (True, 200)
        assert (await host.ask("act", **move))["type"] == "done"
        await server.stop(kill=True)
        await server.start()
        assert (await other.connect(web, room)).public["ready"] == [0]


async def test_the_health_check_finds_a_full_disk_that_no_move_has_met(tmp_path):
    command = (sys.executable, "-c", FILLABLE)
    async with serving(tmp_path, command=command) as server, ClientSession(server.url) as web:
        ada = await SocketDevice.sit(web, await new_room(web), "Ada")
        await server.signal(signal.SIGUSR1)
        assert (await web.get("/healthz")).status == 503
        await ada.until("update")
        assert ada.table["saving"] is False


async def test_while_nothing_can_be_saved_every_clock_stops_and_keeps_its_time():
    harness, (host, guest, _) = await ringing()
    await harness.do(guest, "propose", kind="new_host", about=host.member)
    await harness.wait(10)
    for saving in (False, True):
        harness.store.saving, harness.store.broken = saving, not saving
        harness.session.publish()
        if not saving:
            assert host.table["match"]["deadline"] is host.table["motion"]["deadline"] is None
            await harness.wait(1000)
    assert host.table["match"]["deadline"] - harness.now == SECONDS - 10
    assert host.table["motion"]["deadline"] - harness.now == ANSWER_SECONDS - 10


@pytest.mark.parametrize("left", [b"", b"\n", None])
def test_an_emptied_database_whose_log_holds_the_games_is_refused_and_nothing_is_touched(
    tmp_path, left
):
    crashed = tmp_path / "crashed"
    with closing(SqliteDatabase(tmp_path / "live")) as database:
        database.write([Write("id", "BCDF", 0, snapshot=b"game")])
        shutil.copytree(tmp_path / "live", crashed, ignore=shutil.ignore_patterns("*.lock"))
    whole = (crashed / FILE_NAME).read_bytes()
    (crashed / FILE_NAME).unlink() if left is None else (crashed / FILE_NAME).write_bytes(left)
    before = {file.name: file.read_bytes() for file in crashed.iterdir()}
    with pytest.raises(StoreError, match=r"write-ahead log, .* holds saved games"):
        SqliteDatabase(crashed)
    assert {file.name: file.read_bytes() for file in crashed.iterdir()} == before

    (crashed / FILE_NAME).write_bytes(whole)
    with closing(SqliteDatabase(crashed)) as database:
        assert database.read("BCDF").snapshot == b"game"


def used_database(folder):
    with closing(SqliteDatabase(folder)) as database:
        database.write([Write("id", "BCDF", n, b"entry" * 200, b"snapshot") for n in range(300)])
    return (folder / FILE_NAME).read_bytes()


def someone_elses(folder):
    with closing(sqlite3.connect(folder / "other")) as database:
        database.execute("CREATE TABLE recipes (name)")
    return (folder / "other").read_bytes()


@pytest.mark.parametrize("damage", ["cut short", "a hole", "no header", "not ours"])
def test_a_damaged_database_stops_the_start_and_is_left_untouched(tmp_path, damage):
    whole = used_database(tmp_path)
    middle = len(whole) // 8192 * 4096
    damaged = {
        "cut short": whole[:middle],
        "a hole": whole[:middle] + b"\xff" * 8192 + whole[middle + 8192 :],
        "no header": bytes(100) + whole[100:],
        "not ours": someone_elses(tmp_path),
    }[damage]
    (tmp_path / FILE_NAME).write_bytes(damaged)
    with pytest.raises(StoreError, match=r"is damaged|not one of Turncoat's"):
        SqliteDatabase(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == damaged


class Cracked(Bell):
    def act(self, state, seat, move, chance):
        raise KeyError(f"the hidden bell is {state.hidden}")


async def test_a_broken_room_or_game_harms_no_other_and_logs_no_secret(
    aiohttp_client, tmp_path, caplog
):
    used_database(tmp_path)
    catalog = Catalog(*CATALOG, GameEntry(Cracked(), {}))
    web = await aiohttp_client(make_app(catalog, SqliteDatabase(tmp_path), Addresses(""), Client()))
    assert (await web.get("/api/rooms/BCDF")).status == 410
    cracked, sound = await new_room(web, "bell"), await new_room(web)
    ada, _ = [await SocketDevice.sit(web, cracked, name) for name in "AB"]
    await ada.ask("start")
    reply = await ada.ask("act", match=1, prompt="round.0", choice={"bell": 0})
    assert (reply["reason"], ada.you["private"]) == ("server_error", None)
    assert (await ada.ask("reopen", match=1))["type"] == "done"
    assert (await (await SocketDevice.sit(web, sound, "Ada")).ask("chat", text="Fine"))[
        "type"
    ] == "done"
    assert "KeyError" in caplog.text
    assert not any(f"bell is {n}" in caplog.text + reply["error"] for n in range(3))


async def backup(*arguments):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "turncoat", "backup", *arguments), stdout=-1, stderr=-1
    )
    _, said = await process.communicate()
    return process.returncode, said.decode()


async def test_a_backup_taken_in_mid_play_is_whole_and_can_be_served(tmp_path):
    data, copy = tmp_path / "données #1", tmp_path / "restored" / FILE_NAME
    copy.parent.mkdir()
    async with serving(data) as server, ClientSession(server.url) as web:
        room = await new_room(web)
        ada = await SocketDevice.sit(web, room, "Ada")
        for number in "123":
            await ada.ask("chat", text=number)
        copying = asyncio.create_task(backup(copy, "--data", data))
        while not copying.done():
            assert (await ada.ask("lock", locked=not ada.table["locked"]))["type"] == "done"
            await asyncio.sleep(0.06)
        assert await copying == (0, "")
        assert "already exists" in (await backup(data / FILE_NAME, "--data", data))[1]
        assert "Cannot write" in (await backup(tmp_path / "none/copy", "--data", data))[1]
    assert "no saved games" in (await backup(tmp_path / "copy", "--data", tmp_path))[1]
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600

    async with serving(copy.parent) as server, ClientSession(server.url) as web:
        lines = (await ada.connect(web, room)).chat
        assert [line["text"] for line in lines] == ["1", "2", "3"]

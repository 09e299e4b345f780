"""What each format version stored must open, whole, in every later release.

The fixtures are never edited. A new version of a format adds its own.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.live import Ear
from turncoat.catalog import SHELF
from turncoat.rooms.commands import Act
from turncoat.rooms.messages import Hello
from turncoat.server.directory import Directory
from turncoat.simulation import simulate
from turncoat.store.database import Database
from turncoat.store.inspection import FILE_NAME
from turncoat.store.store import Store

FIXTURES = Path(__file__).parents[1] / "fixtures"


def fixture(name):
    return json.loads((FIXTURES / name).read_bytes())


def includes(new, old):
    if isinstance(old, dict):
        return all(key in new and includes(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(includes, new, old))
    return new == old


def paths(value, path=""):
    if isinstance(value, dict):
        return {path}.union(*(paths(each, f"{path}.{key}") for key, each in value.items()))
    if isinstance(value, list):
        return {path}.union(*(paths(each, f"{path}[]") for each in value))
    return {path}


@pytest.mark.parametrize("game", ["templar", "traitors"])
async def test_database_1_opens_in_mid_game_and_play_goes_on(tmp_path, game):
    shutil.copy(FIXTURES / f"database-1-{game}.sqlite3", tmp_path / FILE_NAME)
    expected = fixture(f"database-1-{game}.json")
    store = Store(Database(tmp_path))
    rooms = Directory(SHELF, store)
    live, ear = await rooms.find("BCDF"), Ear()
    member = live.connect(ear, Hello(expected["token"]), "build")
    assert includes(ear.public, expected["public"])
    assert includes(ear.you["private"], expected["private"])
    assert (ear.table["watchers"][0]["name"], ear.chat[0]["text"]) == ("Zoë", "Trust me")

    await live.obey(member, Act("new", 2, ear.prompt(expected["kind"]), expected["choice"]))
    assert ear.prompt(expected["kind"]) is None
    await rooms.close()
    await store.close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        (recap,) = database.execute("SELECT recap FROM recaps").fetchone()
    assert json.loads(recap) == fixture(f"recap-1-{game}.json")


@pytest.mark.parametrize("game", ["templar", "traitors"])
def test_recaps_still_hold_every_field_of_format_1(game):
    old, box = fixture(f"recap-1-{game}.json"), SHELF[game]
    # Only a room knows who sat in each seat.
    del old["seats"], old["reliefs"]
    games = (
        simulate(box.game, old["players"], seed, bot) for seed in "abc" for bot in box.bots.values()
    )
    assert paths(old) <= set().union(*(paths(match.recap()) for match in games))

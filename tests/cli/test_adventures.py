import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from aiohttp import ClientSession
from typer.testing import CliRunner

from tests.support.process import serving
from tests.support.sockets import SocketDevice
from turncoat.cli.main import commands
from turncoat.games.traitors.adventure import BUILT_IN


def turncoat(*arguments):
    return CliRunner().invoke(commands, list(map(str, arguments)))


@pytest.fixture
def folder(tmp_path):
    """An edited export that kept its id, a wrong file, and things that are no adventures."""
    folder = tmp_path / "Aventures d'été"
    (folder / "old.toml").mkdir(parents=True)
    exported = turncoat("adventures", "export", "long-siege").stdout
    (folder / "Siège.TOML").write_text(exported.replace("Dunnage", "Mine"), encoding="utf-16")
    (folder / "broken.toml").write_text("title = oops")
    (folder / "._Siège.toml").write_bytes(b"\0\5")
    (folder / "notes.txt").write_text("Not TOML")
    return folder


def test_list():
    listed = json.loads(turncoat("adventures", "list", "--json").stdout)
    assert (listed[0], len(listed)) == ({"id": "drowned-abbey", "title": "The Drowned Abbey"}, 6)
    assert "long-siege" in turncoat("adventures", "list").stdout


@pytest.mark.parametrize("adventure", BUILT_IN)
def test_an_exported_file_passes_as_it_is(adventure, tmp_path):
    (tmp_path / "é.toml").write_bytes(
        turncoat("adventures", "export", adventure.upper()).stdout_bytes
    )
    result = turncoat("adventures", "check", tmp_path / "é.toml")
    assert (result.exit_code, result.stderr) == (0, "")
    assert f"({adventure}) is ready to play on screen and in the parlour" in result.stdout


def test_a_mistake_gets_one_message_with_the_file(folder):
    for arguments, message in [
        (("check", folder / "broken.toml"), f"{folder / 'broken.toml'}: line 1, column 9"),
        (("check", folder / "gone.toml"), "gone.toml: cannot be read"),
        (("export", "atlantis"), "Try drowned-abbey"),
        (("list", "--adventures", folder / "gone"), "Cannot read the adventures in"),
    ]:
        result = turncoat("adventures", *arguments)
        assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
        assert message in result.stderr


def test_a_title_that_the_terminal_cannot_spell():
    caper = Path(__file__).parents[1] / "fixtures/adventure-1.toml"
    command = [sys.executable, "-m", "turncoat", "adventures", "check", caper]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert printed.startswith(b"The Caf? Caper (kitchen-table) is ready")


def test_bots_can_try_a_hosts_adventure(folder):
    result = turncoat(
        "simulate",
        "traitors",
        "--games",
        1,
        "--json",
        "--adventures",
        folder,
        "--adventure",
        "Long-Siege-2",
    )
    assert json.loads(result.stdout)["title"] == "The Long Siege (7)"


async def test_a_wrong_file_never_stops_the_server_from_offering_the_others(folder, tmp_path):
    async with (
        serving(tmp_path, "--adventures", folder) as server,
        ClientSession(server.url) as web,
    ):
        assert server.banner.count("It is not offered") == 2
        assert "broken.toml: line 1" in server.banner
        code = (await (await web.post("/api/rooms", json={"game": "traitors"})).json())["code"]
        welcome = (await SocketDevice.sit(web, f"/api/rooms/{code}", "Ada")).last
    (game,) = (each for each in welcome["games"] if each["id"] == "traitors")
    assert game["house_rules"][0]["choices"] == [*BUILT_IN, "long-siege-2"]

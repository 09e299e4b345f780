import asyncio
import os
import signal
import socket
import subprocess
import sys

import pytest
from aiohttp import ClientSession, WSCloseCode

from tests.support.process import serving
from tests.support.sockets import SocketDevice, new_room


def failure(*arguments, **environment):
    done = subprocess.run(
        [sys.executable, "-m", "turncoat", "--no-browser", *map(str, arguments)],
        capture_output=True,
        text=True,
        env=os.environ | {"TURNCOAT_HOST": "127.0.0.1", "TURNCOAT_PORT": "0"} | environment,
        timeout=60,
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    return done.stderr


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        assert f"Port {port} is in use" in failure("--data", tmp_path, TURNCOAT_PORT=port)


def test_an_unwritable_data_folder(tmp_path):
    # Below a file, since permissions do not stop the root user.
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    assert f"Cannot write to {folder}" in failure(TURNCOAT_DATA=str(folder))


async def test_a_data_folder_that_another_server_has_open(tmp_path):
    async with serving(tmp_path):
        assert "Another Turncoat server" in failure("--data", tmp_path)


@pytest.mark.parametrize("url", ["example.org", "ftp://example.org", "https://", "http://[x"])
def test_a_public_url_that_is_not_one(tmp_path, url):
    assert "must be a whole address" in failure("--data", tmp_path, TURNCOAT_PUBLIC_URL=url)


def test_a_trusted_proxy_that_is_not_an_address(tmp_path):
    assert "must be an address" in failure("--data", tmp_path, TURNCOAT_TRUSTED_PROXY="nginx")


@pytest.mark.posix
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
async def test_ctrl_c_and_sigterm_stop_it_cleanly(tmp_path, how):
    async with serving(tmp_path) as server, ClientSession(server.url) as web:
        wire = await SocketDevice.sit(web, await new_room(web), "Ada")
        os.kill(server.pid, how)
        assert (await wire.socket.receive()).data == WSCloseCode.SERVICE_RESTART
        assert await server.ended() == (0, "")
    assert not list(tmp_path.glob("*-wal"))


async def test_it_prints_the_address_with_a_qr_code(tmp_path):
    async with serving(tmp_path, "--public-url", "https://example.org/") as server:
        assert "    https://example.org\n" in server.banner
        assert sum("█" in line for line in server.banner.splitlines()) == 15


async def test_it_opens_the_browser(tmp_path):
    browser = f"{sys.executable} -c \"import sys; print('Opened', sys.argv[1])\" %s"
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "turncoat", "serve", "--host", "127.0.0.1", "--port", "0"),
        env=os.environ | {"BROWSER": browser, "TURNCOAT_DATA": str(tmp_path)},
        stdout=subprocess.PIPE,
    )
    try:
        await asyncio.wait_for(process.stdout.readuntil(b"Opened http://127.0.0.1:"), 60)
    finally:
        process.terminate()
    assert await process.wait() == 0


@pytest.mark.posix
@pytest.mark.parametrize("kill", [False, True], ids=["stopped", "killed"])
async def test_a_game_in_progress_survives_a_restart_and_nothing_is_logged(tmp_path, kill):
    async with serving(tmp_path) as server, ClientSession(server.url) as web:
        room = await new_room(web)
        wires = [await SocketDevice.sit(web, room, name) for name in "ABCDEFG"]
        host = wires[0]
        await host.ask("start")
        await host.ask("move_on", match=1, step="0.scene")
        await host.ask("act", match=1, prompt=host.prompt("ready"))
        await host.ask("chat", text="Remember this")
        before = (host.table["match"], host.you, host.chat)

        stopping = asyncio.create_task(server.stop(kill))
        if not kill:
            assert (await host.socket.receive()).data == WSCloseCode.SERVICE_RESTART
        assert await stopping == (-9 if kill else 0, "")
        await server.start()
        await host.connect(web, room)
        assert (host.table["match"], host.you, host.chat) == before

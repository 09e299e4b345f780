import re
from typing import get_args

import pytest
from aiohttp import WSServerHandshakeError

from tests.server.test_routes import refusal
from tests.support.harness import Harness
from tests.support.sockets import SocketDevice, new_room
from turncoat.rooms.commands import Command, HostCommand
from turncoat.session.rate_limit import Rate


async def test_every_answer_carries_a_strict_policy(web, room):
    script = re.search(r'"\./(assets/[^"]*\.js)"', await (await web.get("/")).text())[1]
    for path in ("/", "/recap/x", f"/{script}", room, f"{room}/qr.svg", "/nowhere"):
        policy = (await web.get(path)).headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert not any(loose in policy for loose in ("unsafe", "*", "data:", "http"))
    assert (await web.get(f"/{script}")).headers["Content-Encoding"] == "gzip"
    assert (await web.get("/assets/..%2Findex.html")).status == 404


async def test_another_sites_page_can_neither_open_a_socket_nor_make_a_room(serve):
    web = await serve("https://games.example.org/play")
    room, own = await new_room(web), str(web.make_url("").origin())
    for origin in (own, "https://games.example.org"):
        await (await web.ws_connect(f"{room}/socket", origin=origin)).close()
    for origin in ("https://evil.example", "null", f"{own}.evil.example", "http://127.0.0.1:1", ""):
        with pytest.raises(WSServerHandshakeError, match="403"):
            await web.ws_connect(f"{room}/socket", headers={"Origin": origin})
        response = await web.post(
            "/api/rooms", json={"game": "templar"}, headers={"Origin": origin}
        )
        assert await refusal(response) == (403, "bad_origin")


@pytest.mark.parametrize(
    ("proxies", "first", "second", "apart"),
    [
        ((), "192.0.2.1", "192.0.2.2", False),
        (["198.51.100.1"], "192.0.2.1", "192.0.2.2", False),
        (["127.0.0.1"], "192.0.2.1", "192.0.2.2", True),
        (["127.0.0.1"], "203.0.113.1, 192.0.2.1", "203.0.113.2, 192.0.2.1", False),
        (["127.0.0.0/8"], "192.0.2.1, 127.0.0.9", "192.0.2.2, 127.0.0.9", True),
        (["127.0.0.1"], "junk", "other junk", False),
        (["127.0.0.1"], "2001:db8::1", "2001:db8::2", False),
        (["127.0.0.1"], "2001:db8::1", "2001:db8:0:1::1", True),
        (["127.0.0.1"], "::ffff:192.0.2.1", "::ffff:192.0.2.2", True),
    ],
)
async def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(
    serve, proxies, first, second, apart
):
    web = await serve(proxies=proxies, rooms_made=Rate(1, 3600))
    statuses = [
        (
            await web.post("/api/rooms", json={"game": "bell"}, headers={"X-Forwarded-For": hop})
        ).status
        for hop in (first, second)
    ]
    assert statuses == [201, 201 if apart else 429]


async def test_tokens_are_long_and_are_in_no_file_log_or_later_message(web, room, tmp_path, caplog):
    ada, bram = await SocketDevice.sit(web, room, "Ada"), await SocketDevice.sit(web, room, "Bram")
    await ada.socket.send_json({"type": "hello", "token": ada.token, "extra": 1})
    await ada.ask("chat", text="Hello")
    await bram.catch_up()
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"Bram" in stored
    assert len(ada.token) >= 32
    assert ada.token not in stored.decode("latin-1") + caplog.text + "".join(
        ada.received + bram.received
    )


EXAMPLES = {
    "choose_game": {"game": "traitors"},
    "set_rules": {"rules": {}},
    "set_pace": {"pace": "fast"},
    "set_level": {"level": "casual"},
    "set_controls": {},
    "pause": {"paused": True},
    "move_seat": {"member": 0, "to": 1},
    "add_bots": {"players": 7},
    "remove": {"member": 0},
    "let_back": {"member": 0},
    "mute": {"member": 0, "muted": True},
    "lock": {"locked": True},
    "hand_over": {"member": 1},
    "start": {},
    "move_on": {"match": 1, "step": "0.scene"},
    "reopen": {"match": 1},
}


async def test_only_the_host_can_use_any_of_the_hosts_controls():
    hosts = {
        kind.__struct_config__.tag for kind in get_args(Command) if issubclass(kind, HostCommand)
    }
    assert hosts == EXAMPLES.keys()
    harness = Harness()
    _, guest = await harness.seat(2)
    for device in (guest, await harness.join("Watcher", watching=True)):
        for type, fields in EXAMPLES.items():
            assert await harness.refused(device, type, **fields) == "not_host"

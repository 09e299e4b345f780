"""The host's controls, the shared screen's place in a room, and its past games."""

import json

import pytest

from tests.bell import SECONDS
from tests.games.traitors.test_rooms import run_to, started
from tests.session.test_time import ringing
from tests.support.harness import FakeDevice, Harness
from turncoat.core.refusal import Refusal
from turncoat.session.timekeeper import HOST_AWAY_SECONDS


async def test_a_pause_stops_timers_bots_and_moves_and_outlasts_a_restart():
    harness = Harness("bell")
    host, guest = await harness.seat(2, players=3)
    await harness.do(host, "start")
    await harness.wait(1)
    assert await harness.refused(guest, "pause", paused=True) == "not_host"
    await harness.do(host, "pause", paused=True)
    await harness.wait(1000)
    assert (harness.room.match.state.private[2], guest.table["match"]["deadline"]) == (None, None)
    move = {"match": 1, "prompt": "round.0", "choice": {"bell": 0}}
    assert await harness.refused(guest, "act", **move) == "paused"
    await harness.do(host, "pause", paused=False)
    assert guest.table["match"]["deadline"] - harness.now == SECONDS - 1
    await harness.do(host, "pause", paused=True)
    harness.restart()
    assert harness.connect(guest).table["paused"]


async def test_a_host_who_pauses_and_leaves_is_still_succeeded():
    harness, (host, heir, _) = await ringing()
    await harness.do(host, "pause", paused=True)
    harness.session.disconnect(host)
    await harness.wait(HOST_AWAY_SECONDS)
    await harness.do(heir, "pause", paused=False)


async def test_a_pause_stays_with_whoever_paused():
    harness, (host, heir, _) = await ringing()
    await harness.do(host, "pause", paused=True)
    await harness.do(host, "leave")
    assert (heir.table["host"], heir.table["paused_by"]) == (heir.member, "Player A")


async def test_long_timers_begin_with_the_next_step():
    harness, (host, *_) = await ringing()
    await harness.do(host, "set_controls", timers="longest")
    await harness.wait(SECONDS)
    match = host.table["match"]
    assert (match["seconds"], match["deadline"] - harness.now) == (4 * SECONDS, 4 * SECONDS)
    assert host.table["controls"]["setting"] == "together"


async def test_long_timers_slow_a_vigil_for_people_and_bots_alike():
    harness, (host,) = await started(1, 4, adventure="thirteenth-bell")
    await harness.do(host, "set_controls", timers="long")
    await run_to(harness, host, "mission")
    await harness.wait(host.table["match"]["deadline"] - harness.now + 20)
    await harness.act(host, "post", at=20_000)
    snuffs = host.public["rounds"][0]["mission"]["board"]["vigils"][0]["snuffs"]
    assert snuffs[0] == 10_000
    assert all(at is None or at <= 10_000 for at in snuffs)


async def test_muted_spectators_cannot_chat_and_players_can():
    harness, (host, *_) = await ringing()
    watcher = await harness.join("Heckler", watching=True)
    await harness.do(host, "set_controls", mute_watchers=True)
    assert await harness.refused(watcher, "chat", text="It was Ada") == "muted"
    await harness.do(harness.devices[1], "chat", text="Thank you")


@pytest.mark.parametrize("game", ["templar", "traitors"])
async def test_ending_a_game_shows_every_card_to_everyone_until_the_next(game):
    harness = Harness(game)
    (host,) = await harness.seat(1, players=harness.catalog[game].game.info.min_players)
    screen = harness.connect(FakeDevice())
    await harness.do(host, "start")
    await harness.move_on(host)
    roles = [private.role for private in harness.room.match.state.private]
    assert screen.table["unmasked"] == []
    await harness.do(host, "reopen", match=1)
    assert [each["role"] for each in screen.table["unmasked"]] == roles
    assert host.you["past"] == []
    await harness.do(host, "start")
    assert screen.table["unmasked"] == []


async def test_the_first_screen_to_offer_its_voice_speaks_until_it_leaves():
    harness, (host, *_) = await ringing()
    harness.connect(FakeDevice())
    assert host.table["speaker"] is None
    first = harness.connect(FakeDevice(), voice="first")
    harness.connect(FakeDevice(), voice="second")
    assert host.table["speaker"] == "first"
    harness.session.disconnect(first)
    assert host.table["speaker"] == "second"


async def test_only_a_screen_that_was_let_in_returns_to_a_locked_room():
    harness, (host, *_) = await ringing()
    screen_pass = harness.connect(FakeDevice()).last["screen_pass"]
    await harness.do(host, "lock", locked=True)
    harness.restart()
    assert harness.connect(FakeDevice(), screen_pass=screen_pass).table["locked"]
    for guess in (None, "0" * 16):
        with pytest.raises(Refusal, match="locked"):
            harness.connect(FakeDevice(), screen_pass=guess)


async def test_a_recaps_link_goes_to_members_alone_and_only_once_the_game_is_over():
    harness, (host, *_) = await ringing()
    screen, link = harness.connect(FakeDevice()), harness.room.match.recap_link
    await harness.wait(2 * SECONDS - 1)
    assert link.encode() not in b"".join(host.received)
    assert not any(write.recap for write in harness.store.writes)
    await harness.wait(1)
    (past,) = host.you["past"]
    (saved,) = (write.recap for write in harness.store.writes if write.recap)
    assert (past["link"], saved.link, len(link)) == (link, link, 32)
    assert past["winners"] == [seat["name"] for seat in json.loads(saved.body)["seats"]]
    assert link.encode() not in b"".join(screen.received)

"""The host's controls, the shared screen's place in a room, and its past games."""

import json

import pytest

from tests.rooms.test_time import ringing
from tests.support.bell import SECONDS
from tests.support.live import Ear, Hall
from tests.traitors.test_rooms import run_to, started
from turncoat.core.refusal import Refusal
from turncoat.rooms.timekeeper import HOST_PATIENCE


async def test_a_pause_stops_timers_bots_and_moves_and_outlasts_a_restart():
    hall = Hall("bell")
    host, guest = await hall.seat(2, players=3)
    await hall.do(host, "start")
    await hall.wait(1)
    assert await hall.refused(guest, "pause", paused=True) == "not_host"
    await hall.do(host, "pause", paused=True)
    await hall.wait(1000)
    assert (hall.room.match.state.private[2], guest.table["match"]["deadline"]) == (None, None)
    move = {"match": 1, "prompt": "round.0", "choice": {"bell": 0}}
    assert await hall.refused(guest, "act", **move) == "paused"
    await hall.do(host, "pause", paused=False)
    assert guest.table["match"]["deadline"] - hall.now == SECONDS - 1
    await hall.do(host, "pause", paused=True)
    hall.restart()
    assert hall.connect(guest).table["paused"]


async def test_a_host_who_pauses_and_leaves_is_still_succeeded():
    hall, (host, heir, _) = await ringing()
    await hall.do(host, "pause", paused=True)
    hall.live.disconnect(host)
    await hall.wait(HOST_PATIENCE)
    await hall.do(heir, "pause", paused=False)


async def test_a_pause_stays_with_whoever_paused():
    hall, (host, heir, _) = await ringing()
    await hall.do(host, "pause", paused=True)
    await hall.do(host, "leave")
    assert (heir.table["host"], heir.table["paused_by"]) == (heir.member, "Player A")


async def test_long_timers_begin_with_the_next_step():
    hall, (host, *_) = await ringing()
    await hall.do(host, "set_controls", timers="longest")
    await hall.wait(SECONDS)
    match = host.table["match"]
    assert (match["seconds"], match["deadline"] - hall.now) == (4 * SECONDS, 4 * SECONDS)
    assert host.table["controls"]["setting"] == "together"


async def test_long_timers_slow_a_vigil_for_people_and_bots_alike():
    hall, (host,) = await started(1, 4, adventure="thirteenth-bell")
    await hall.do(host, "set_controls", timers="long")
    await run_to(hall, host, "mission")
    await hall.wait(host.table["match"]["deadline"] - hall.now + 20)
    await hall.act(host, "post", at=20_000)
    snuffs = host.public["rounds"][0]["mission"]["board"]["vigils"][0]["snuffs"]
    assert snuffs[0] == 10_000
    assert all(at is None or at <= 10_000 for at in snuffs)


async def test_muted_spectators_cannot_chat_and_players_can():
    hall, (host, *_) = await ringing()
    watcher = await hall.join("Heckler", watching=True)
    await hall.do(host, "set_controls", mute_watchers=True)
    assert await hall.refused(watcher, "chat", text="It was Ada") == "muted"
    await hall.do(hall.ears[1], "chat", text="Thank you")


@pytest.mark.parametrize("game", ["templar", "traitors"])
async def test_ending_a_game_shows_every_card_to_everyone_until_the_next(game):
    hall = Hall(game)
    (host,) = await hall.seat(1, players=hall.shelf[game].game.info.min_players)
    screen = hall.connect(Ear())
    await hall.do(host, "start")
    await hall.move_on(host)
    roles = [private.role for private in hall.room.match.state.private]
    assert screen.table["unmasked"] == []
    await hall.do(host, "reopen", match=1)
    assert [each["role"] for each in screen.table["unmasked"]] == roles
    assert host.you["past"] == []
    await hall.do(host, "start")
    assert screen.table["unmasked"] == []


async def test_the_first_screen_to_offer_its_voice_speaks_until_it_leaves():
    hall, (host, *_) = await ringing()
    hall.connect(Ear())
    assert host.table["speaker"] is None
    first = hall.connect(Ear(), voice="first")
    hall.connect(Ear(), voice="second")
    assert host.table["speaker"] == "first"
    hall.live.disconnect(first)
    assert host.table["speaker"] == "second"


async def test_only_a_screen_that_was_let_in_returns_to_a_locked_room():
    hall, (host, *_) = await ringing()
    screen_pass = hall.connect(Ear()).last["screen_pass"]
    await hall.do(host, "lock", locked=True)
    hall.restart()
    assert hall.connect(Ear(), screen_pass=screen_pass).table["locked"]
    for guess in (None, "0" * 16):
        with pytest.raises(Refusal, match="locked"):
            hall.connect(Ear(), screen_pass=guess)


async def test_a_recaps_link_goes_to_members_alone_and_only_once_the_game_is_over():
    hall, (host, *_) = await ringing()
    screen, link = hall.connect(Ear()), hall.room.match.recap_link
    await hall.wait(2 * SECONDS - 1)
    assert link.encode() not in b"".join(host.heard)
    assert not any(write.recap for write in hall.store.writes)
    await hall.wait(1)
    (past,) = host.you["past"]
    (saved,) = (write.recap for write in hall.store.writes if write.recap)
    assert (past["link"], saved.link, len(link)) == (link, link, 32)
    assert past["winners"] == [seat["name"] for seat in json.loads(saved.body)["seats"]]
    assert link.encode() not in b"".join(screen.heard)

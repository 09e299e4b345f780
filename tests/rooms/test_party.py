"""Latecomers, leavers and the next game."""

import pytest

from tests.support.harness import FakeDevice, Harness
from turncoat.core.refusal import Refusal
from turncoat.session.timekeeper import HOST_AWAY_SECONDS


async def by_day(people, players):
    """The host is King."""
    harness = Harness()
    devices = await harness.seat(people, players)
    for device in devices[1:]:
        await harness.do(device, "prefer", preferences={"be_king": "no"})
    await harness.do(devices[0], "set_rules", rules={"bot_kings": "off"})
    await harness.do(devices[0], "start")
    await harness.move_on(devices[0])
    await harness.move_on(devices[0])
    return harness, devices


async def judge(harness, devices):
    hand = harness.room.match.state.public.hand
    await harness.act(
        devices[hand.king], "judge", monk=hand.seats("monk")[0], templar=hand.seats("templar")[0]
    )


async def test_a_latecomer_watches_and_chats_but_cannot_act():
    harness, (host,) = await by_day(1, 7)
    with pytest.raises(Refusal, match="can watch"):
        await harness.join("Late")
    late = await harness.join("Late", watching=True)
    assert (late.you["seat"], late.you["private"], late.you["prompts"]) == (None, None, {})
    assert await harness.refused(late, "act", match=1, prompt=host.prompt("judge")) == "watching"
    await harness.do(late, "chat", text="Hello")
    assert host.chat[-1]["name"] == "Late"


async def test_a_watcher_takes_a_bots_seat_and_score_between_hands_and_never_sooner():
    harness, devices = await by_day(1, 7)
    late, later = (
        await harness.join("Late", watching=True),
        await harness.join("Later", watching=True),
    )
    bot = harness.room.seats[3]
    await harness.do(late, "sit", bot=bot)
    assert (late.you["seat"], late.you["private"]) == (None, None)
    assert await harness.refused(later, "sit", bot=bot) == "no_seat"
    assert await harness.refused(later, "sit", bot=devices[0].member) == "no_seat"
    await judge(harness, devices)
    assert (late.you["seat"], late.public["bots"][3]) == (3, False)
    assert late.public["scores"] == late.public["hands"][0]["verdict"]["scores"]
    await harness.wait(60)
    assert late.prompt("ready")


async def test_a_person_who_leaves_in_mid_hand_is_replaced_by_a_bot_that_takes_their_prompt():
    harness, devices = await by_day(7, 7)
    hand = harness.room.match.state.public.hand
    monk, target = hand.seats("monk")[0], hand.seats("templar")[0]
    await harness.act(devices[hand.king], "order", inquisitor=monk, target=target)
    await harness.do(devices[monk], "leave")
    assert await harness.refused(devices[monk], "chat", text="Still here") == "bad_token"
    await harness.wait(10)
    assert devices[target].public["hands"][0]["inquisitions"][0]["report"] is not None
    assert devices[target].table["seats"][monk]["bot"]


async def test_someone_who_leaves_and_returns_gets_their_seat_back_and_nobody_is_renamed():
    harness, (host, leaver) = await by_day(2, 7)
    await harness.do(leaver, "leave")
    back = await harness.join("Player B", watching=True)
    assert (host.table["seats"][1]["name"], back.you["seat"]) == ("Player B", None)
    await judge(harness, [host])
    assert back.you["seat"] == 1
    assert [(each["seat"], each["step"]) for each in host.table["match"]["reliefs"]] == [
        (1, "1.verdict")
    ]


async def test_watchers_are_seated_first_next_time_and_everyone_but_the_host_takes_a_turn_out():
    harness, devices = await by_day(10, 10)
    host = devices[0]
    late = [await harness.join(f"Late {number}", watching=True) for number in range(3)]
    sat_out = set()
    for match in (1, 2, 3):
        waiting = [each["id"] for each in host.table["watchers"]]
        await harness.do(host, "reopen", match=match)
        assert set(waiting) <= set(harness.room.seats)
        sat_out |= {each["id"] for each in host.table["watchers"]}
        await harness.do(host, "start")
    assert sat_out == {device.member for device in devices[1:]}
    assert all(device.you["seat"] is not None for device in late)


async def test_a_watcher_who_has_gone_or_wants_no_seat_displaces_nobody():
    harness, devices = await by_day(10, 10)
    gone, content = (
        await harness.join("Gone", watching=True),
        await harness.join("Content", watching=True),
    )
    harness.session.disconnect(gone)
    await harness.do(content, "stand")
    await harness.do(devices[0], "reopen", match=1)
    assert harness.room.seats == tuple(device.member for device in devices)


async def test_a_move_from_the_last_game_is_refused_in_the_next():
    harness, (host,) = await by_day(1, 7)
    await harness.do(host, "reopen", match=1)
    await harness.do(host, "start")
    assert await harness.refused(host, "act", match=1, prompt=host.prompt("ready")) == "too_late"
    assert await harness.refused(host, "reopen", match=1) == "too_late"


async def test_a_new_connection_wins_and_the_old_one_is_told():
    harness, (host, old) = await by_day(2, 7)
    received = len(host.received)
    new = harness.connect(FakeDevice(old.token))
    harness.session.disconnect(old)
    assert (old.last["reason"], old.closed) == ("replaced", True)
    assert new.you == old.you
    assert len(host.received) == received


async def test_an_absent_hosts_powers_pass_to_someone_present():
    harness = Harness()
    host, away, present = await harness.seat(3)
    harness.session.disconnect(away)
    harness.session.disconnect(host)
    await harness.wait(HOST_AWAY_SECONDS - 1)
    assert present.table["host"] == host.member
    await harness.wait(2)
    assert present.table["host"] == present.member


@pytest.mark.parametrize(
    "role", ["king", "benedictine", "archivist", "grandmaster", "knight", "traitor"]
)
async def test_one_person_with_six_bots_finishes_a_match_in_any_role_and_has_a_say(role):
    harness = Harness()
    (person,) = await harness.seat(1, players=7)
    await harness.do(person, "prefer", preferences={"role": role})
    await harness.do(person, "start")
    asked = set()
    while not harness.room.match.over:
        assert harness.now < 3600
        prompts = harness.room.match.view(0).prompts
        for kind in ("ready", "report", "testify", "answer", "order", "judge"):
            if id := person.prompt(kind):
                await harness.act(
                    person, kind, **prompts[id].sample(harness.room.match.bot_chance(0))
                )
                asked.add(kind)
                break
        await harness.wait(8)
    assert {hand["verdict"]["roles"][0] for hand in person.public["hands"]} == {role}
    assert asked & {"answer", "judge"}

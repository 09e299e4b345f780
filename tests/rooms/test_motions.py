"""What the table can decide about one of its people, whoever happens to be awake."""

import pytest

from tests.rooms.test_party import by_day
from tests.support.harness import FakeDevice, Harness
from turncoat.core.refusal import Refusal
from turncoat.session.motion_clock import ANSWER_SECONDS
from turncoat.session.timekeeper import HOST_AWAY_SECONDS

GAMES = [("templar", 7, {}), ("traitors", 4, {}), ("traitors", 4, {"style": "parlour"})]


async def dealt(game, players, rules):
    harness = Harness(game)
    devices = await harness.seat(players)
    await harness.do(devices[0], "set_rules", rules=rules)
    await harness.do(devices[0], "start")
    await harness.move_on(devices[0])
    return harness, devices


@pytest.mark.parametrize(("game", "players", "rules"), GAMES)
async def test_a_bot_stands_in_by_majority_and_the_step_waits_for_just_those_who_have_not_acted(
    game, players, rules
):
    harness, (host, gone, acted, *others) = await dealt(game, players, rules)
    await harness.act(acted, "ready")
    secrets = gone.you["private"]
    for about in (gone, acted):
        await harness.do(host, "propose", kind="stand_in", about=about.member)
        for other in others:
            if host.table["motion"]:
                await harness.vote(other)
    move = {"match": 1, "prompt": gone.prompt("ready")}
    assert await harness.refused(gone, "act", **move) == "stood_in"
    await harness.wait(4)
    assert host.public["ready"] == [2, 1]

    harness.restart()
    await harness.do(harness.connect(gone), "come_back")
    assert (gone.you["private"], gone.public["bots"][1:3]) == (secrets, [False, True])


async def test_a_minority_a_watcher_or_someone_who_answers_settles_nothing():
    harness, (host, target, second, third, fourth) = await by_day(5, 7)
    watcher = await harness.join("Watcher", watching=True)
    motion = {"kind": "stand_in", "about": target.member}
    assert await harness.refused(watcher, "propose", **motion) == "not_allowed"
    await harness.do(host, "propose", **motion)
    assert await harness.refused(watcher, "vote", motion=1, agree=True) == "not_allowed"
    assert await harness.refused(second, "propose", **motion) == "busy"
    await harness.vote(second)
    await harness.vote(third, agree=False)
    assert host.table["motion"]
    await harness.vote(fourth, agree=False)
    await harness.do(host, "propose", **motion)
    await harness.vote(target, agree=False)
    assert await harness.refused(second, "vote", motion=2, agree=True) == "too_late"
    assert (host.table["motion"], host.public["bots"][1]) == (None, False)
    assert host.table["decision"]["carried"] is False


async def test_the_voters_are_fixed_when_a_motion_is_made():
    harness = Harness()
    host, second, asleep = await harness.seat(3)
    harness.sleep(asleep)
    await harness.do(second, "propose", kind="new_host", about=host.member)
    late = await harness.join("Late")
    assert (host.table["motion"]["voters"], host.table["motion"]["needed"]) == ([1, 2], 2)
    assert await harness.refused(late, "vote", motion=1, agree=True) == "not_allowed"
    await harness.vote(harness.connect(asleep))
    assert host.table["host"] == second.member


@pytest.mark.parametrize("restart", [False, True])
async def test_a_vote_that_was_cast_still_counts_when_its_phone_sleeps(restart):
    harness, (host, target, yes, no, nay, _) = await by_day(6, 7)
    await harness.do(yes, "propose", kind="stand_in", about=target.member)
    for device in (no, nay):
        await harness.vote(device, agree=False)
    harness.sleep(no, nay, target)
    if restart:
        harness.restart()
        harness.connect(yes)
        harness.connect(host)
    await harness.vote(host)
    assert (host.table["motion"]["ayes"], host.table["motion"]["noes"]) == ([0, 2], [3, 4])
    await harness.wait(ANSWER_SECONDS)
    assert (host.table["motion"], host.table["seats"][1]["stood_in"]) == (None, False)


@pytest.mark.parametrize(("answer", "new_host"), [(False, 0), (True, 1), (None, 1)])
async def test_in_a_lobby_of_two_the_host_is_asked_and_has_time_to_say_no(answer, new_host):
    harness = Harness()
    host, guest = await harness.seat(2)
    await harness.do(guest, "propose", kind="new_host", about=host.member)
    assert host.table["motion"]["deadline"] == ANSWER_SECONDS
    await harness.wait(ANSWER_SECONDS - 1)
    assert host.table["host"] == 0
    await (harness.wait(1) if answer is None else harness.vote(host, answer))
    assert (host.table["motion"], host.table["host"]) == (None, new_host)


@pytest.mark.parametrize("paused", [False, True])
async def test_one_player_moves_the_game_on_within_a_minute_when_the_rest_have_walked_off(paused):
    harness = Harness()
    host, _, third = await harness.seat(3, players=7)
    await harness.do(host, "start")
    await harness.do(host, "pause", paused=paused)
    await harness.do(third, "propose", kind="new_host", about=host.member)
    await harness.wait(59)
    await harness.do(third, "pause", paused=False)
    await harness.move_on(third)
    assert third.public["phase"] == "night"


async def test_a_motions_clock_stops_with_nobody_there_and_starts_again_after_a_restart():
    harness = Harness()
    host, guest = await harness.seat(2)
    await harness.do(guest, "propose", kind="new_host", about=host.member)
    await harness.wait(40)
    harness.sleep(host, guest)
    await harness.wait(1000)
    assert harness.connect(host).table["motion"]["deadline"] - harness.now == ANSWER_SECONDS - 40
    harness.restart()
    assert harness.connect(host).table["motion"]["deadline"] - harness.now == ANSWER_SECONDS


async def test_when_the_host_leaves_someone_present_takes_over():
    harness, (host, away, present) = await by_day(3, 7)
    harness.sleep(away)
    await harness.do(host, "leave")
    assert present.table["host"] == present.member


async def test_one_player_cannot_keep_the_table_voting():
    harness, (host, pest, _) = await by_day(3, 7)
    motion = {"kind": "new_host", "about": host.member}
    replies = [await harness.send(pest, "propose", **motion) for _ in range(13)]
    assert [reply.get("reason") for reply in replies] == [None] * 12 + ["too_many"]


async def test_a_watcher_moves_a_seat_by_the_first_releases_messages():
    harness, (host, lost, second, third) = await by_day(4, 7)
    new = await harness.join("Player B (new)", watching=True)
    motion = {"kind": "new_phone", "about": lost.member}
    harness.sleep(lost)
    assert await harness.refused(host, "propose", **motion) == "not_allowed"
    await harness.do(new, "propose", **motion)
    for voter in (host, third):
        assert not new.closed
        await harness.vote(voter)

    assert (new.closed, new.you["private"]) == (True, None)
    assert (second.table["seats"][1]["moves"], second.table["watchers"]) == (1, [])
    harness.restart()
    assert harness.connect(FakeDevice(new.token)).you == lost.you
    with pytest.raises(Refusal, match="moved to another phone"):
        harness.connect(lost)


@pytest.mark.parametrize(("game", "players", "rules"), GAMES)
async def test_the_last_person_left_can_finish_the_game_or_end_it(game, players, rules):
    harness, (*gone, last) = await dealt(game, players, rules)
    harness.sleep(*gone)
    await harness.wait(HOST_AWAY_SECONDS)
    assert last.table["host"] == last.member
    for device in gone:
        await harness.do(last, "propose", kind="stand_in", about=device.member)
        await harness.wait(ANSWER_SECONDS)
    while not harness.room.match.over:
        assert harness.now < 20_000
        prompts = harness.room.match.view(players - 1).prompts
        for id, prompt in prompts.items():
            if prompt.kind in ("ready", "report", "judge"):
                choice = prompt.sample(harness.room.match.bot_chance(0))
                await harness.do(last, "act", match=1, prompt=id, choice=choice)
                break
        await harness.wait(30)
    await harness.do(last, "reopen", match=1)
    assert not any(seat["stood_in"] or seat["bot"] for seat in last.table["seats"])

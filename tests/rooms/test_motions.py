"""What the table can decide about one of its people, whoever happens to be awake."""

import pytest

from tests.rooms.test_party import by_day
from tests.support.live import Ear, Hall
from turncoat.core.refusal import Refusal
from turncoat.rooms.motion_clock import ANSWER_SECONDS
from turncoat.rooms.timekeeper import HOST_PATIENCE

GAMES = [("templar", 7, {}), ("traitors", 4, {}), ("traitors", 4, {"style": "parlour"})]


async def dealt(game, players, rules):
    hall = Hall(game)
    ears = await hall.seat(players)
    await hall.do(ears[0], "set_rules", rules=rules)
    await hall.do(ears[0], "start")
    await hall.move_on(ears[0])
    return hall, ears


@pytest.mark.parametrize(("game", "players", "rules"), GAMES)
async def test_a_bot_stands_in_by_majority_and_the_step_waits_for_just_those_who_have_not_acted(
    game, players, rules
):
    hall, (host, gone, acted, *others) = await dealt(game, players, rules)
    await hall.act(acted, "ready")
    secrets = gone.you["private"]
    for about in (gone, acted):
        await hall.do(host, "propose", kind="stand_in", about=about.member)
        for other in others:
            if host.table["motion"]:
                await hall.vote(other)
    move = {"match": 1, "prompt": gone.prompt("ready")}
    assert await hall.refused(gone, "act", **move) == "stood_in"
    await hall.wait(4)
    assert host.public["ready"] == [2, 1]

    hall.restart()
    await hall.do(hall.connect(gone), "come_back")
    assert (gone.you["private"], gone.public["bots"][1:3]) == (secrets, [False, True])


async def test_a_minority_a_watcher_or_someone_who_answers_settles_nothing():
    hall, (host, target, second, third, fourth) = await by_day(5, 7)
    watcher = await hall.join("Watcher", watching=True)
    motion = {"kind": "stand_in", "about": target.member}
    assert await hall.refused(watcher, "propose", **motion) == "not_allowed"
    await hall.do(host, "propose", **motion)
    assert await hall.refused(watcher, "vote", motion=1, agree=True) == "not_allowed"
    assert await hall.refused(second, "propose", **motion) == "busy"
    await hall.vote(second)
    await hall.vote(third, agree=False)
    assert host.table["motion"]
    await hall.vote(fourth, agree=False)
    await hall.do(host, "propose", **motion)
    await hall.vote(target, agree=False)
    assert await hall.refused(second, "vote", motion=2, agree=True) == "too_late"
    assert (host.table["motion"], host.public["bots"][1]) == (None, False)
    assert host.table["decision"]["carried"] is False


async def test_the_voters_are_fixed_when_a_motion_is_made():
    hall = Hall()
    host, second, asleep = await hall.seat(3)
    hall.sleep(asleep)
    await hall.do(second, "propose", kind="new_host", about=host.member)
    late = await hall.join("Late")
    assert (host.table["motion"]["voters"], host.table["motion"]["needed"]) == ([1, 2], 2)
    assert await hall.refused(late, "vote", motion=1, agree=True) == "not_allowed"
    await hall.vote(hall.connect(asleep))
    assert host.table["host"] == second.member


@pytest.mark.parametrize("restart", [False, True])
async def test_a_vote_that_was_cast_still_counts_when_its_phone_sleeps(restart):
    hall, (host, target, yes, no, nay, _) = await by_day(6, 7)
    await hall.do(yes, "propose", kind="stand_in", about=target.member)
    for ear in (no, nay):
        await hall.vote(ear, agree=False)
    hall.sleep(no, nay, target)
    if restart:
        hall.restart()
        hall.connect(yes)
        hall.connect(host)
    await hall.vote(host)
    assert (host.table["motion"]["ayes"], host.table["motion"]["noes"]) == ([0, 2], [3, 4])
    await hall.wait(ANSWER_SECONDS)
    assert (host.table["motion"], host.table["seats"][1]["stood_in"]) == (None, False)


@pytest.mark.parametrize(("answer", "new_host"), [(False, 0), (True, 1), (None, 1)])
async def test_in_a_lobby_of_two_the_host_is_asked_and_has_time_to_say_no(answer, new_host):
    hall = Hall()
    host, guest = await hall.seat(2)
    await hall.do(guest, "propose", kind="new_host", about=host.member)
    assert host.table["motion"]["deadline"] == ANSWER_SECONDS
    await hall.wait(ANSWER_SECONDS - 1)
    assert host.table["host"] == 0
    await (hall.wait(1) if answer is None else hall.vote(host, answer))
    assert (host.table["motion"], host.table["host"]) == (None, new_host)


@pytest.mark.parametrize("paused", [False, True])
async def test_one_player_moves_the_game_on_within_a_minute_when_the_rest_have_walked_off(paused):
    hall = Hall()
    host, _, third = await hall.seat(3, players=7)
    await hall.do(host, "start")
    await hall.do(host, "pause", paused=paused)
    await hall.do(third, "propose", kind="new_host", about=host.member)
    await hall.wait(59)
    await hall.do(third, "pause", paused=False)
    await hall.move_on(third)
    assert third.public["phase"] == "night"


async def test_a_motions_clock_stops_with_nobody_there_and_starts_again_after_a_restart():
    hall = Hall()
    host, guest = await hall.seat(2)
    await hall.do(guest, "propose", kind="new_host", about=host.member)
    await hall.wait(40)
    hall.sleep(host, guest)
    await hall.wait(1000)
    assert hall.connect(host).table["motion"]["deadline"] - hall.now == ANSWER_SECONDS - 40
    hall.restart()
    assert hall.connect(host).table["motion"]["deadline"] - hall.now == ANSWER_SECONDS


async def test_when_the_host_leaves_someone_present_takes_over():
    hall, (host, away, present) = await by_day(3, 7)
    hall.sleep(away)
    await hall.do(host, "leave")
    assert present.table["host"] == present.member


async def test_one_player_cannot_keep_the_table_voting():
    hall, (host, pest, _) = await by_day(3, 7)
    motion = {"kind": "new_host", "about": host.member}
    replies = [await hall.send(pest, "propose", **motion) for _ in range(13)]
    assert [reply.get("reason") for reply in replies] == [None] * 12 + ["too_many"]


async def test_a_watcher_moves_a_seat_by_the_first_releases_messages():
    hall, (host, lost, second, third) = await by_day(4, 7)
    new = await hall.join("Player B (new)", watching=True)
    motion = {"kind": "new_phone", "about": lost.member}
    hall.sleep(lost)
    assert await hall.refused(host, "propose", **motion) == "not_allowed"
    await hall.do(new, "propose", **motion)
    for voter in (host, third):
        assert not new.closed
        await hall.vote(voter)

    assert (new.closed, new.you["private"]) == (True, None)
    assert (second.table["seats"][1]["moves"], second.table["watchers"]) == (1, [])
    hall.restart()
    assert hall.connect(Ear(new.token)).you == lost.you
    with pytest.raises(Refusal, match="moved to another phone"):
        hall.connect(lost)


@pytest.mark.parametrize(("game", "players", "rules"), GAMES)
async def test_the_last_person_left_can_finish_the_game_or_end_it(game, players, rules):
    hall, (*gone, last) = await dealt(game, players, rules)
    hall.sleep(*gone)
    await hall.wait(HOST_PATIENCE)
    assert last.table["host"] == last.member
    for ear in gone:
        await hall.do(last, "propose", kind="stand_in", about=ear.member)
        await hall.wait(ANSWER_SECONDS)
    while not hall.room.match.over:
        assert hall.now < 20_000
        prompts = hall.room.match.view(players - 1).prompts
        for id, prompt in prompts.items():
            if prompt.kind in ("ready", "report", "judge"):
                choice = prompt.sample(hall.room.match.bot_chance(0))
                await hall.do(last, "act", match=1, prompt=id, choice=choice)
                break
        await hall.wait(30)
    await hall.do(last, "reopen", match=1)
    assert not any(seat["stood_in"] or seat["bot"] for seat in last.table["seats"])

"""Absent people, and what the table can decide about them."""

import pytest

from tests.rooms.test_party import by_day
from tests.support.live import Ear, Hall
from turncoat.core.refusal import Refusal
from turncoat.rooms.timekeeper import HOST_PATIENCE

GAMES = [("templar", 7, {}), ("traitors", 4, {}), ("traitors", 4, {"style": "parlour"})]


async def dealt(game, players, rules):
    hall = Hall(game)
    ears = await hall.seat(players)
    await hall.do(ears[0], "set_rules", rules=rules)
    await hall.do(ears[0], "start")
    await hall.move_on(ears[0])
    return hall, ears


async def vote(hall, ear, agree=True):
    await hall.do(ear, "vote", motion=ear.table["motion"]["number"], agree=agree)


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
                await vote(hall, other)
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
    await vote(hall, second)
    await vote(hall, third, agree=False)
    assert host.table["motion"]
    await vote(hall, fourth, agree=False)
    await hall.do(host, "propose", **motion)
    await vote(hall, target, agree=False)
    assert await hall.refused(second, "vote", motion=2, agree=True) == "too_late"
    assert (host.table["motion"], host.public["bots"][1]) == (None, False)


@pytest.mark.parametrize(("game", "players", "rules"), GAMES)
async def test_a_seat_moves_to_a_new_phone_in_the_open_and_the_old_token_stops(
    game, players, rules
):
    hall, (host, lost, *others) = await dealt(game, players, rules)
    new = await hall.join("Player B (new)", watching=True)
    motion = {"kind": "new_phone", "about": lost.member}
    assert await hall.refused(new, "propose", **motion) == "not_allowed"
    hall.live.disconnect(lost)
    assert await hall.refused(host, "propose", **motion) == "not_allowed"
    await hall.do(new, "propose", **motion)
    for voter in [host, *others][: players // 2 + players % 2]:
        assert (new.you["private"], new.closed) == (None, False)
        await vote(hall, voter)

    assert new.closed
    assert new.you["private"] is None
    assert (host.table["seats"][1]["moves"], host.table["watchers"]) == (1, [])
    hall.restart()
    assert hall.connect(Ear(new.token)).you == lost.you
    with pytest.raises(Refusal, match="moved to another phone"):
        hall.connect(lost)


async def test_a_seat_stays_with_an_owner_who_is_back_before_the_vote_ends():
    hall, (host, lost) = await by_day(2, 7)
    hall.live.disconnect(lost)
    thief = await hall.join("Thief", watching=True)
    await hall.do(thief, "propose", kind="new_phone", about=lost.member)
    hall.connect(lost)
    await vote(hall, host)
    assert (host.table["motion"], thief.closed, lost.closed) == (None, False, False)


async def test_with_the_others_away_nobody_can_give_a_seat_but_a_lone_player_needs_nobody():
    for people, moved in ((2, False), (1, True)):
        hall, ears = await by_day(people, 7)
        for ear in ears:
            hall.live.disconnect(ear)
        new = await hall.join("New", watching=True)
        await hall.do(new, "propose", kind="new_phone", about=ears[0].member)
        assert new.closed == moved


async def test_the_table_can_replace_a_host_who_is_connected_but_gone():
    hall = Hall()
    host, second, third = await hall.seat(3)
    await hall.do(second, "propose", kind="new_host", about=host.member)
    assert await hall.refused(host, "vote", motion=1, agree=False) == "not_allowed"
    await vote(hall, third)
    assert host.table["host"] == second.member


@pytest.mark.parametrize(("game", "players", "rules"), GAMES)
async def test_the_last_person_left_can_finish_the_game_or_end_it(game, players, rules):
    hall, (*gone, last) = await dealt(game, players, rules)
    for ear in gone:
        hall.live.disconnect(ear)
    for ear in gone[1:]:
        await hall.do(last, "propose", kind="stand_in", about=ear.member)
    await hall.wait(HOST_PATIENCE)
    assert last.table["host"] == last.member
    await hall.do(last, "propose", kind="stand_in", about=gone[0].member)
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

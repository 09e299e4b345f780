"""Latecomers, leavers and the next game."""

import pytest

from tests.support.live import Ear, Hall
from turncoat.core.refusal import Refusal
from turncoat.rooms.timekeeper import HOST_PATIENCE


async def by_day(people, players):
    """The host is King."""
    hall = Hall()
    ears = await hall.seat(people, players)
    for ear in ears[1:]:
        await hall.do(ear, "prefer", preferences={"be_king": "no"})
    await hall.do(ears[0], "set_rules", rules={"bot_kings": "off"})
    await hall.do(ears[0], "start")
    await hall.move_on(ears[0])
    await hall.move_on(ears[0])
    return hall, ears


async def judge(hall, ears):
    hand = hall.room.match.state.public.hand
    await hall.act(
        ears[hand.king], "judge", monk=hand.seats("monk")[0], templar=hand.seats("templar")[0]
    )


async def test_a_latecomer_watches_and_chats_but_cannot_act():
    hall, (host,) = await by_day(1, 7)
    with pytest.raises(Refusal, match="can watch"):
        await hall.join("Late")
    late = await hall.join("Late", watching=True)
    assert (late.you["seat"], late.you["private"], late.you["prompts"]) == (None, None, {})
    assert await hall.refused(late, "act", match=1, prompt=host.prompt("judge")) == "watching"
    await hall.do(late, "chat", text="Hello")
    assert host.chat[-1]["name"] == "Late"


async def test_a_watcher_takes_a_bots_seat_and_score_between_hands_and_never_sooner():
    hall, ears = await by_day(1, 7)
    late, later = await hall.join("Late", watching=True), await hall.join("Later", watching=True)
    bot = hall.room.seats[3]
    await hall.do(late, "sit", bot=bot)
    assert (late.you["seat"], late.you["private"]) == (None, None)
    assert await hall.refused(later, "sit", bot=bot) == "no_seat"
    assert await hall.refused(later, "sit", bot=ears[0].member) == "no_seat"
    await judge(hall, ears)
    assert (late.you["seat"], late.public["bots"][3]) == (3, False)
    assert late.public["scores"] == late.public["hands"][0]["verdict"]["scores"]
    await hall.wait(60)
    assert late.prompt("ready")


async def test_a_person_who_leaves_in_mid_hand_is_replaced_by_a_bot_that_takes_their_prompt():
    hall, ears = await by_day(7, 7)
    hand = hall.room.match.state.public.hand
    monk, target = hand.seats("monk")[0], hand.seats("templar")[0]
    await hall.act(ears[hand.king], "order", inquisitor=monk, target=target)
    await hall.do(ears[monk], "leave")
    assert await hall.refused(ears[monk], "chat", text="Still here") == "bad_token"
    await hall.wait(10)
    assert ears[target].public["hands"][0]["inquisitions"][0]["report"] is not None
    assert ears[target].table["seats"][monk]["bot"]


async def test_someone_who_leaves_and_returns_gets_their_seat_back_and_nobody_is_renamed():
    hall, (host, leaver) = await by_day(2, 7)
    await hall.do(leaver, "leave")
    back = await hall.join("Player B", watching=True)
    assert (host.table["seats"][1]["name"], back.you["seat"]) == ("Player B", None)
    await judge(hall, [host])
    assert back.you["seat"] == 1
    assert [(each["seat"], each["step"]) for each in host.table["match"]["reliefs"]] == [
        (1, "1.verdict")
    ]


async def test_watchers_are_seated_first_next_time_and_everyone_but_the_host_takes_a_turn_out():
    hall, ears = await by_day(10, 10)
    host = ears[0]
    late = [await hall.join(f"Late {number}", watching=True) for number in range(3)]
    sat_out = set()
    for match in (1, 2, 3):
        waiting = [each["id"] for each in host.table["watchers"]]
        await hall.do(host, "reopen", match=match)
        assert set(waiting) <= set(hall.room.seats)
        sat_out |= {each["id"] for each in host.table["watchers"]}
        await hall.do(host, "start")
    assert sat_out == {ear.member for ear in ears[1:]}
    assert all(ear.you["seat"] is not None for ear in late)


async def test_a_watcher_who_has_gone_or_wants_no_seat_displaces_nobody():
    hall, ears = await by_day(10, 10)
    gone, content = (
        await hall.join("Gone", watching=True),
        await hall.join("Content", watching=True),
    )
    hall.live.disconnect(gone)
    await hall.do(content, "stand")
    await hall.do(ears[0], "reopen", match=1)
    assert hall.room.seats == tuple(ear.member for ear in ears)


async def test_a_move_from_the_last_game_is_refused_in_the_next():
    hall, (host,) = await by_day(1, 7)
    await hall.do(host, "reopen", match=1)
    await hall.do(host, "start")
    assert await hall.refused(host, "act", match=1, prompt=host.prompt("ready")) == "too_late"
    assert await hall.refused(host, "reopen", match=1) == "too_late"


async def test_a_new_connection_wins_and_the_old_one_is_told():
    hall, (host, old) = await by_day(2, 7)
    heard = len(host.heard)
    new = hall.connect(Ear(old.token))
    hall.live.disconnect(old)
    assert (old.last["reason"], old.closed) == ("replaced", True)
    assert new.you == old.you
    assert len(host.heard) == heard


async def test_an_absent_hosts_powers_pass_to_someone_present():
    hall = Hall()
    host, away, present = await hall.seat(3)
    hall.live.disconnect(away)
    hall.live.disconnect(host)
    await hall.wait(HOST_PATIENCE - 1)
    assert present.table["host"] == host.member
    await hall.wait(2)
    assert present.table["host"] == present.member


@pytest.mark.parametrize(
    "role", ["king", "benedictine", "archivist", "grandmaster", "knight", "traitor"]
)
async def test_one_person_with_six_bots_finishes_a_match_in_any_role_and_has_a_say(role):
    hall = Hall()
    (person,) = await hall.seat(1, players=7)
    await hall.do(person, "prefer", preferences={"role": role})
    await hall.do(person, "start")
    asked = set()
    while not hall.room.match.over:
        assert hall.now < 3600
        prompts = hall.room.match.view(0).prompts
        for kind in ("ready", "report", "testify", "answer", "order", "judge"):
            if id := person.prompt(kind):
                await hall.act(person, kind, **prompts[id].sample(hall.room.match.bot_chance(0)))
                asked.add(kind)
                break
        await hall.wait(8)
    assert {hand["verdict"]["roles"][0] for hand in person.public["hands"]} == {role}
    assert asked & {"answer", "judge"}

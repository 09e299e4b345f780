"""Timers and bots' turns, on a clock that the test moves."""

from tests.support.bell import SECONDS, Bell
from tests.support.live import Hall
from turncoat.bots.bot import move
from turncoat.rooms.shelf import Box, Shelf


async def ringing():
    hall = Hall("bell")
    ears = await hall.seat(3)
    await hall.do(ears[0], "start")
    return hall, ears


async def test_a_player_who_does_nothing_never_stalls_a_timed_step():
    hall, (host, *_) = await ringing()
    assert host.table["match"]["deadline"] == SECONDS
    await hall.wait(2 * SECONDS)
    assert host.table["match"]["step"] is None


async def test_a_sealed_choice_sends_nothing_to_anyone_else():
    hall, (first, *others) = await ringing()
    heard = [len(ear.heard) for ear in others]
    await hall.act(first, "seal", bell=2)
    assert first.you["private"] == 2
    assert [len(ear.heard) for ear in others] == heard


async def test_a_choice_made_as_the_timer_ends_is_refused_and_not_counted_in_the_next_step():
    hall, (host, *_) = await ringing()
    prompt = host.prompt("seal")
    await hall.wait(SECONDS)
    assert await hall.refused(host, "act", match=1, prompt=prompt, choice={"bell": 0}) == "too_late"


async def test_the_host_cannot_cut_short_a_step_that_is_not_skippable():
    hall, (host, *_) = await ringing()
    assert await hall.refused(host, "move_on", match=1, step="round.0") == "not_skippable"


async def test_a_room_with_nobody_present_pauses_and_keeps_the_time_that_was_left():
    hall, ears = await ringing()
    await hall.wait(10)
    for ear in ears:
        hall.live.disconnect(ear)
    await hall.wait(1000)
    match = hall.connect(ears[0]).table["match"]
    assert (match["step"]["id"], match["deadline"] - hall.now) == ("round.0", SECONDS - 10)


async def test_after_a_restart_sealed_choices_stand_and_the_timer_starts_again():
    hall, (host, *_) = await ringing()
    await hall.act(host, "seal", bell=1)
    await hall.wait(20)
    hall.restart()
    hall.connect(host)
    assert (host.you["private"], host.table["match"]["deadline"] - hall.now) == (1, SECONDS)


async def at_the_scene(people):
    hall = Hall()
    ears = await hall.seat(people, players=7)
    await hall.do(ears[0], "start")
    return hall, ears[0]


async def test_bots_take_a_humans_time_and_less_at_a_fast_pace():
    hall, host = await at_the_scene(1)
    await hall.wait(1)
    assert host.public["ready"] == []
    await hall.do(host, "set_pace", pace="fast")
    await hall.wait(0)
    assert len(host.public["ready"]) == 6


async def test_only_a_person_alone_with_bots_may_skip_a_wait_and_a_resend_skips_no_more():
    hall, host = await at_the_scene(1)
    for _ in range(2):
        await hall.do(host, "hurry", id="once", match=1, step="0.scene")
        await hall.wait(0)
    assert len(host.public["ready"]) == 1
    hall, host = await at_the_scene(2)
    assert await hall.refused(host, "hurry", match=1, step="0.scene") == "not_alone"


async def test_skipping_a_timed_step_lets_the_bots_choose_and_never_costs_the_person_a_choice():
    hall = Hall("bell")
    (host,) = await hall.seat(1, players=3)
    await hall.do(host, "start")
    assert await hall.refused(host, "hurry", match=1, step="round.0") == "your_turn"
    await hall.act(host, "seal", bell=0)
    await hall.do(host, "hurry", match=1, step="round.0")
    await hall.wait(0)
    assert host.table["match"]["step"]["id"] == "round.1"
    assert sum(b'"played"' in write.entry for write in hall.store.writes[1:]) == 3
    assert await hall.refused(host, "hurry", match=1, step="round.0") == "too_late"


async def test_bots_leave_room_while_people_are_talking_but_not_for_ever():
    hall = Hall()
    (host,) = await hall.seat(1, players=7)
    await hall.do(host, "prefer", preferences={"role": "knight"})
    await hall.do(host, "start")
    await hall.move_on(host)
    await hall.move_on(host)
    for seconds, spoken in ((30, False), (40, True)):
        for _ in range(seconds // 2):
            await hall.do(host, "chat", text="And another thing")
            await hall.wait(2)
        assert bool(host.public["hands"][0]["record"]) == spoken


async def test_a_bot_that_fails_neither_stalls_nor_loses_the_room(caplog):
    def broken(view, chance):
        raise KeyError(view.private or "secret".upper())

    hall = Hall("bell", Shelf(Box(Bell(), {"sharp": broken})))
    (host,) = await hall.seat(1, players=3)
    await hall.do(host, "start")
    hall.restart()
    hall.connect(host)
    await hall.wait(SECONDS - 1)
    assert None not in hall.room.match.state.private[1:]
    assert "A bot failed" in caplog.text
    assert "SECRET" not in caplog.text


async def test_the_host_picks_the_level_that_plays():
    def ringer(bell):
        return lambda view, _: move(view, "seal", bell=bell)

    hall = Hall("bell", Shelf(Box(Bell(), {"casual": ringer(1), "sharp": ringer(2)})))
    host, guest = await hall.seat(2, players=3)
    assert host.table["level"] == "sharp"
    assert await hall.refused(guest, "set_level", level="casual") == "not_host"
    assert await hall.refused(host, "set_level", level="random") == "malformed"
    await hall.do(host, "set_level", level="casual")
    await hall.do(host, "start")
    await hall.wait(SECONDS - 1)
    assert hall.room.match.state.private[2] == 1

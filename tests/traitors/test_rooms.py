"""The Traitors in a room."""

from tests.support.live import Hall


async def started(people, players=None, **rules):
    hall = Hall("traitors")
    ears = await hall.seat(people, players)
    await hall.do(ears[0], "set_rules", rules=rules)
    await hall.do(ears[0], "start")
    return hall, ears


async def run_to(hall, host, phase):
    while host.public["phase"] != phase:
        await (hall.move_on(host) if hall.room.match.step.skippable else hall.wait(1))


async def test_parlour_play_needs_people_in_every_seat_and_the_lobby_says_so():
    hall = Hall("traitors")
    host, *_ = await hall.seat(4, players=5)
    await hall.do(host, "set_rules", rules={"style": "parlour"})
    assert "a person in every seat" in host.table["objection"]
    assert await hall.refused(host, "start") == "cannot_start"
    await hall.do(host, "remove", member=hall.room.seats[-1])
    assert host.table["objection"] is None


async def test_chat_is_locked_in_a_blindfold_and_a_silent_mission():
    hall, (host,) = await started(1, 4)
    for phase in ("assignment", "mission"):
        await run_to(hall, host, phase)
        assert await hall.refused(host, "chat", text="Psst") == "silent"
    await run_to(hall, host, "mission_record")
    await hall.do(host, "chat", text="Well now")


async def test_a_late_repeated_or_impossible_choice_is_refused_with_a_reason():
    hall, (host, guest) = await started(2, 4)
    await run_to(hall, host, "vote")
    vote = {"match": 1, "prompt": host.prompt("vote")}
    ballot = {"target": 1, "dagger": False, "reason": ""}
    for wrong in ({"target": 0}, {"target": 4}, {"dagger": True}, {"reason": "x" * 121}):
        assert await hall.refused(host, "act", **vote, choice=ballot | wrong) == "not_offered"
    await hall.do(host, "act", **vote, choice=ballot)
    assert await hall.refused(host, "act", **vote, choice=ballot) == "too_late"
    await run_to(hall, host, "turning")
    assert await hall.refused(guest, "act", **vote, choice=ballot | {"target": 0}) == "too_late"


async def test_when_the_host_leaves_the_parlour_their_seat_times_out_and_another_judges():
    hall, (host, heir, *_) = await started(4, style="parlour")
    await run_to(hall, host, "mission_judging")
    await hall.do(host, "leave")
    await hall.act(heir, "judge", result=True)
    await run_to(hall, heir, "over")
    assert all(played["votes"][0] is None for played in hall.room.match.recap()["rounds"])


async def test_the_evenings_tally_adds_up_wins_and_gold_over_games_and_restarts():
    hall, (host,) = await started(1, 4)
    wins, gold = [0] * 4, [0] * 4
    for match in (1, 2):
        await run_to(hall, host, "over")
        await hall.do(host, "chat", text="Again!")
        recap = hall.room.match.recap()
        wins = [won + (seat in recap["winners"]) for seat, won in enumerate(wins)]
        gold = [had + paid for had, paid in zip(gold, recap["payout"], strict=True)]
        await hall.do(host, "reopen", match=match)
        hall.restart()
        await hall.do(hall.connect(host), "start")
    assert [(seat["wins"], seat["gold"]) for seat in host.table["seats"]] == list(
        zip(wins, gold, strict=True)
    )
    assert sum(gold) > 0


async def in_a_vigil(people):
    hall, ears = await started(people, 4, adventure="thirteenth-bell")
    await hall.do(ears[0], "set_pace", pace="fast")
    await run_to(hall, ears[0], "mission")
    await hall.wait(hall.room.match.step.seconds)
    return (
        hall,
        ears,
        lambda: ears[0].public["rounds"][0]["mission"]["board"]["vigils"][0]["snuffs"],
    )


async def test_a_time_taken_on_a_phone_is_bounded_by_the_server():
    hall, ears, snuffs = await in_a_vigil(4)
    await hall.wait(ears[0].table["match"]["deadline"] - hall.now - 10)
    for ear, claimed in zip(ears, (9800, 1000, 19_000), strict=False):
        await hall.act(ear, "post", at=claimed)
    assert snuffs() == [9800, 8500, 10_000, None]


async def test_a_bot_snuffs_when_it_says_it_did_whatever_the_pace():
    hall, (host,), snuffs = await in_a_vigil(1)
    began = host.table["match"]["deadline"] - 20
    seen = {}
    while hall.now < began + 20:
        await hall.wait(0.1)
        seen = {s: hall.now - began for s, at in enumerate(snuffs()) if at} | seen
    assert len(seen) == 3
    assert all(0 <= when - snuffs()[seat] / 1000 < 0.11 for seat, when in seen.items())

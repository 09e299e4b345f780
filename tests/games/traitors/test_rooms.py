"""The Traitors in a room."""

import pytest

from tests.games.traitors.table import GAME
from tests.support.harness import Harness
from turncoat.core.chance import Chance
from turncoat.games.traitors.adventure import BUILT_IN
from turncoat.games.traitors.armoury import ARMOURY_GAMES
from turncoat.games.traitors.missions import MISSIONS
from turncoat.session import tokens


async def started(people, players=None, **rules):
    harness = Harness("traitors")
    devices = await harness.seat(people, players)
    await harness.do(devices[0], "set_rules", rules=rules)
    await harness.do(devices[0], "start")
    return harness, devices


async def run_to(harness, host, phase):
    while host.public["phase"] != phase:
        if host.prompt("judge") and not harness.room.match.step.skippable:
            await harness.act(
                host, "judge", result=True if "mission" in host.public["phase"] else 0
            )
        await (harness.move_on(host) if harness.room.match.step.skippable else harness.wait(1))


async def test_parlour_play_needs_people_in_every_seat_and_the_lobby_says_so():
    harness = Harness("traitors")
    host, *_ = await harness.seat(4, players=5)
    await harness.do(host, "set_rules", rules={"style": "parlour"})
    assert "a person in every seat" in host.table["objection"]
    assert await harness.refused(host, "start") == "cannot_start"
    await harness.do(host, "remove", member=harness.room.seats[-1])
    assert host.table["objection"] is None


async def test_chat_is_locked_in_a_blindfold_and_a_silent_mission():
    harness, (host,) = await started(1, 4)
    for phase in ("assignment", "mission"):
        await run_to(harness, host, phase)
        assert await harness.refused(host, "chat", text="Psst") == "silent"
    await run_to(harness, host, "mission_record")
    await harness.do(host, "chat", text="Well now")


async def test_a_late_repeated_or_impossible_choice_is_refused_with_a_reason():
    harness, (host, guest) = await started(2, 4)
    await run_to(harness, host, "vote")
    vote = {"match": 1, "prompt": host.prompt("vote")}
    ballot = {"target": 1, "dagger": False, "reason": ""}
    for wrong in ({"target": 0}, {"target": 4}, {"dagger": True}, {"reason": "x" * 121}):
        assert await harness.refused(host, "act", **vote, choice=ballot | wrong) == "not_offered"
    await harness.do(host, "act", **vote, choice=ballot)
    assert await harness.refused(host, "act", **vote, choice=ballot) == "too_late"
    await run_to(harness, host, "turning")
    assert await harness.refused(guest, "act", **vote, choice=ballot | {"target": 0}) == "too_late"


async def test_when_the_host_leaves_the_parlour_their_seat_times_out_and_another_judges():
    harness, (host, heir, *_) = await started(4, style="parlour")
    await run_to(harness, host, "mission_judging")
    await harness.do(host, "leave")
    await harness.act(heir, "judge", result=True)
    await run_to(harness, heir, "over")
    assert all(played["votes"][0] is None for played in harness.room.match.recap()["rounds"])


async def test_the_evenings_tally_adds_up_wins_and_gold_over_games_and_restarts():
    harness, (host,) = await started(1, 4)
    wins, gold = [0] * 4, [0] * 4
    for match in (1, 2):
        await run_to(harness, host, "over")
        await harness.do(host, "chat", text="Again!")
        recap = harness.room.match.recap()
        wins = [won + (seat in recap["winners"]) for seat, won in enumerate(wins)]
        gold = [had + paid for had, paid in zip(gold, recap["payout"], strict=True)]
        await harness.do(host, "reopen", match=match)
        harness.restart()
        await harness.do(harness.connect(host), "start")
    assert all(seat["gold"] == seat["tally"].get("gold", 0) for seat in host.table["seats"])
    assert [(seat["wins"], seat["gold"]) for seat in host.table["seats"]] == list(
        zip(wins, gold, strict=True)
    )
    assert sum(gold) > 0


async def in_a_vigil(people):
    harness, devices = await started(people, 4, adventure="thirteenth-bell")
    await harness.do(devices[0], "set_pace", pace="fast")
    await run_to(harness, devices[0], "mission")
    await harness.wait(harness.room.match.step.seconds)
    return (
        harness,
        devices,
        lambda: devices[0].public["rounds"][0]["mission"]["board"]["vigils"][0]["snuffs"],
    )


async def test_a_time_taken_on_a_phone_is_bounded_by_the_server():
    harness, devices, snuffs = await in_a_vigil(4)
    await harness.wait(devices[0].table["match"]["deadline"] - harness.now - 10)
    for device, claimed in zip(devices, (9800, 1000, 19_000), strict=False):
        await harness.act(device, "post", at=claimed)
    assert snuffs() == [9800, 8500, 10_000, None]


async def test_a_bot_snuffs_when_it_says_it_did_whatever_the_pace():
    harness, (host,), snuffs = await in_a_vigil(1)
    began = host.table["match"]["deadline"] - 20
    seen = {}
    while harness.now < began + 20:
        await harness.wait(0.1)
        seen = {s: harness.now - began for s, at in enumerate(snuffs()) if at} | seen
    assert len(seen) == 3
    assert all(0 <= when - snuffs()[seat] / 1000 < 0.11 for seat, when in seen.items())


@pytest.mark.parametrize("phase", ["mission_judging", "armoury_judging"])
async def test_in_the_parlour_the_table_cannot_go_on_without_a_result(phase):
    harness, (host, *_) = await started(4, style="parlour")
    await run_to(harness, host, phase)
    step = host.table["match"]["step"]
    assert not step["skippable"]
    assert await harness.refused(host, "move_on", match=1, step=step["id"]) == "not_skippable"
    await harness.act(host, "judge", result=True if phase == "mission_judging" else 2)
    await harness.move_on(host)
    assert host.public["phase"] != phase


async def played_alone(adventure, skipping):
    """The person answers at once, and then waits or skips."""
    harness, (host,) = await started(1, 5, adventure=adventure)
    while step := harness.room.match.step:
        prompts = harness.room.match.view(0).prompts
        if step.skippable:
            await harness.move_on(host)
        elif prompts:
            id = next(iter(prompts))
            choice = prompts[id].sample(Chance(id)) | ({"at": 0} if prompts[id].stopwatch else {})
            await harness.do(host, "act", match=1, prompt=id, choice=choice)
        elif skipping:
            await harness.do(host, "hurry", match=1, step=step.id)
            await harness.wait(0)
            assert harness.now == 0
        else:
            while harness.room.match.step == step:
                await harness.wait(harness.clock.due - harness.now)
    return harness.room.match.recap()


async def test_skipping_a_wait_gives_the_result_that_waiting_gives_in_every_challenge(monkeypatch):
    monkeypatch.setattr(tokens, "new_seed", lambda: "seed")
    played = set()
    for adventure in BUILT_IN:
        skipped = await played_alone(adventure, skipping=True)
        assert skipped == await played_alone(adventure, skipping=False)
        played |= {each[part] for each in skipped["rounds"] for part in ("mission", "armoury")}
    assert played == {*MISSIONS, *ARMOURY_GAMES}


async def stand_in_for(harness, host, device):
    await harness.do(host, "propose", kind="stand_in", about=device.member)
    await harness.vote(device)


def holder(device, line):
    return device.table["match"]["lineups"][line["lineup"]][line["seat"]]


async def test_a_vote_is_its_sealers_and_a_remark_its_speakers_whoever_sits_there_later(
    monkeypatch,
):
    # In this game the guest is not the first victim, and so has a second vote.
    monkeypatch.setattr(tokens, "new_seed", lambda: "spared")
    harness, (host, guest) = await started(2, 4)
    await run_to(harness, host, "discussion")
    await harness.act(guest, "accuse", about=0)
    await run_to(harness, host, "vote")
    await harness.act(guest, "vote", target=0, dagger=False, reason="Mine")
    await stand_in_for(harness, host, guest)
    await run_to(harness, host, "morning")
    await run_to(harness, host, "banished")
    await harness.do(guest, "come_back")
    first, second = host.public["rounds"]
    votes = [next(v for v in each["votes"] if v["seat"] == 1) for each in (first, second)]
    assert [holder(host, line)["stand_in"] for line in (first["remarks"][0], *votes)] == [
        False, False, True
    ]  # fmt: skip
    await run_to(harness, host, "over")
    nights = [{t["seat"] for t in each["tapped"]} for each in harness.room.match.recap()["rounds"]]
    assert nights == [{1, 2, 3}] + [{2, 3}] * 3


@pytest.mark.parametrize(("lineups", "blamed"), [((0, 0), True), ((0, 1), False), ((1, 0), False)])
def test_only_a_promise_that_a_person_both_made_and_broke_is_held_against_them(lineups, blamed):
    recap = {"podium": [0, 1, 2], "end_game": ["traitor", "faithful"]}
    recap["promises"] = [{"seat": 0, "word": "faithful", "lineup": lineups[0]}]
    recap["wrote"] = [{"seat": 0, "lineup": lineups[1]}]
    assert bool(GAME.repute(recap, 0, own={0})) == blamed

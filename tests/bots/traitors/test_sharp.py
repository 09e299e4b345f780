from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from tests.games.traitors.table import Table
from tests.support.harness import Harness
from turncoat import api
from turncoat.bots.traitors import sharp
from turncoat.core.chance import Chance
from turncoat.games.traitors.adventure import BUILT_IN
from turncoat.games.traitors.changes import with_each, with_table
from turncoat.session import tokens

GAMES = 180


@cache
def recaps(traitor):
    opponents = api.bot("traitors", traitor)
    return [
        api.simulate("traitors", 5, n, None, opponents, {"adventure": BUILT_IN[n % 6]}).recap()
        for n in range(GAMES)
    ]


def right(recap, played):
    votes = (vote for seat, vote in enumerate(played["votes"]) if seat != recap["traitor"])
    return [vote == recap["traitor"] for vote in votes if vote is not None]


def in_the_end_game(traitor):
    return sum(recap["traitor"] in recap["podium"][:2] for recap in recaps(traitor)) / GAMES


def test_the_faithful_and_the_traitor_are_within_their_bands():
    reference = [played for recap in recaps("casual") for played in recap["rounds"]]
    assert all(bool(played["murder"]) == played["assignment_done"] for played in reference)
    votes = [vote for recap in recaps("casual") for vote in right(recap, recap["rounds"][3])]
    assert 0.65 <= sum(votes) / len(votes) <= 0.85
    assert max(0.25, in_the_end_game("casual")) <= in_the_end_game("sharp") <= 0.55


def test_the_traitor_sometimes_lies_low_spares_everyone_or_picks_itself():
    nights = Counter(
        (played["assignment_done"], played["murder"] and played["murder"]["target"] == r["traitor"])
        for r in recaps("sharp")
        for played in r["rounds"]
    )
    assert nights[True, None] > 0
    assert nights[True, True] > 0
    reference = sum(played["assignment_done"] for r in recaps("casual") for played in r["rounds"])
    assert 0.55 * 4 * GAMES < nights.total() - nights[False, None] < 0.97 * reference


def test_daggers_wait_for_a_likely_suspect():
    early = [
        (seat in played["daggers"], vote == recap["traitor"])
        for recap in recaps("sharp")
        for played in recap["rounds"][1:3]
        for seat, vote in enumerate(played["votes"])
        if seat != recap["traitor"] and vote is not None
    ]
    with_one = [hit for dagger, hit in early if dagger]
    # A bot that played its Dagger at once would be right no more often with one than without.
    assert sum(with_one) / len(with_one) > 0.1 + sum(hit for _, hit in early) / len(early)


def is_true(point, seat, speaker, number, rounds):
    def ticks(who, played):
        return sum(who in rumour["matched"] for rumour in played["rumours"])

    that, murders = rounds[number], [played for played in rounds[:-1] if played["murder"]]
    victim = that["murder"] and that["murder"]["target"]
    others = set(range(5)) - {seat, speaker}
    return {
        "a_rumour": ticks(seat, that) > 0,
        "many_rumours": ticks(seat, rounds[-1]) > 1,
        "every_round": all(ticks(seat, played) for played in rounds),
        "before_a_murder": that in murders and ticks(seat, that) > 0,
        "before_every_murder": len(murders) > 1 and all(ticks(seat, each) for each in murders),
        "last_standing": all(any(not ticks(o, each) for each in murders) for o in others),
        "silenced_an_accuser": that in murders and that["votes"][victim] == seat,
        "hunch": True,
        "alibi": that in murders and not ticks(seat, that),
        "clean": not ticks(seat, rounds[-1]),
        "quiet_night": victim is None and ticks(seat, that) > 0,
        "was_the_victim": that in murders and victim == seat,
    }[point]


def test_every_reason_is_true_of_the_record_and_none_is_given_twice_in_a_round():
    received = set()
    for recap in recaps("sharp"):
        for number, played in enumerate(recap["rounds"], 1):
            said = [each for each in played["remarks"] if each["point"]]
            assert len({(each["point"], each["about"]) for each in said}) == len(said)
            for each in said:
                about = each["point"], each["about"], each["seat"], each["round"]
                assert is_true(*about, recap["rounds"][:number]), each
                received.add(each["point"])
    assert len(received) >= 10


def test_a_bot_answers_a_persons_accusation_in_the_same_time_whatever_its_role():
    table = Table().skip_to("discussion")
    table.rig(with_table, bots=(False, True, True, True, True))
    table.do(0, "accuse", about=1)
    replies = set()
    for role in ("faithful", "traitor"):
        table.rig(with_each, lambda _, private, role=role: replace(private, role=role))
        move = sharp(table.match.view(1), Chance("key"))
        replies.add((move.prompt, str(move.choice), move.think, move.quiet))
    ((prompt, *_),) = replies
    assert "defend" in prompt or "excuse" in prompt


@pytest.mark.parametrize(("broke", "least", "most"), [(False, 0.5, 0.8), (True, 0.05, 0.3)])
def test_a_finalist_mixes_its_word_and_distrusts_an_oathbreaker(broke, least, most):
    table = Table().skip_to("last_words")
    first, second, _ = table.public.end.podium
    table.rig(with_table, oathbreakers=(second,) * broke)
    words = [sharp(table.match.view(first), Chance(str(key))).choice["word"] for key in range(200)]
    assert least < words.count("faithful") / 200 < most


async def test_the_room_remembers_a_broken_promise_through_a_restart(monkeypatch):
    monkeypatch.setattr(tokens, "new_seed", lambda: "seed")
    harness = Harness("traitors")
    host, *_ = devices = await harness.seat(4)
    await harness.do(host, "start")
    while host.public["phase"] != "parley":
        await (harness.move_on(host) if harness.room.match.step.skippable else harness.wait(5))
    first, second, _ = host.public["ending"]["podium"]
    for seat in (first, second):
        await harness.act(devices[seat], "promise", word="faithful")
    await harness.move_on(host)
    await harness.act(devices[first], "write", word="faithful")
    await harness.act(devices[second], "write", word="traitor")
    await harness.do(host, "reopen", match=1)
    harness.restart()
    await harness.do(harness.connect(host), "start")
    assert host.public["oathbreakers"] == [second]

from collections import Counter
from itertools import permutations

import pytest

from tests.games.templar.table import BOT, SIZES, by_day, possible_deals
from turncoat.bots.random import random_bot
from turncoat.bots.templar import casual, sharp
from turncoat.bots.templar.beliefs import suspects, weigh
from turncoat.core.chance import Chance
from turncoat.core.game import Player
from turncoat.games.templar import TemplarIntrigue
from turncoat.games.templar.cards import FACES
from turncoat.games.templar.deductions import deductions_of
from turncoat.simulation import simulate

either_level = pytest.mark.parametrize("bot", [casual, sharp])


def decide(table, seat, key="key", bot=casual):
    view = table.match.view(seat)
    move = bot(view, Chance(str(key)))
    return view.prompts[move.prompt].kind, move


def hands(players, games, bot=casual, opponent=None, **rules):
    for seed in range(games):
        yield from simulate(TemplarIntrigue(), players, str(seed), bot, opponent, rules).recap()[
            "hands"
        ]


@pytest.mark.parametrize(("players", "deals"), [(7, 24), (8, 36), (9, 60), (10, 180)])
def test_it_counts_every_deal_that_fits_the_backs(players, deals):
    table = by_day(players)
    possible = possible_deals(table.hand.backs)
    assert len(set(possible)) == deals
    assert tuple(table.roles) in possible


def test_a_report_makes_the_deals_in_which_an_ally_lied_unlikely():
    table = by_day()
    monk, knight = table.the("benedictine"), table.the("knight")
    table.send(monk, knight, "grandmaster")
    deductions = deductions_of(table.hand.backs, table.hand.record)
    reds = suspects(
        weigh(deductions, deductions.seating.with_cards({monk: "benedictine"})), "grandmaster"
    )
    assert reds[knight] > 0.95 * sum(reds.values())


@pytest.mark.parametrize("players", SIZES)
def test_allies_tell_the_truth_and_templars_lie(players):
    archivist_was = Counter()
    for hand in hands(players, 6):
        roles = hand["roles"]
        for each in hand["inquisitions"]:
            true = each["report"] == roles[each["target"]]
            if roles[each["inquisitor"]] == "benedictine":
                assert true
            else:
                archivist_was[true] += 1
        (testimony,) = (event for event in hand["record"] if event["type"] == "testimony")
        for witness in testimony["witnesses"]:
            assert (roles[witness["named"]] == "grandmaster") == (
                roles[witness["seat"]] == "traitor"
            )
    assert archivist_was[True] > 0
    assert archivist_was[False] > 0


def test_the_archivist_hides_the_grandmaster_until_he_is_past_saving():
    table = by_day(10)
    archivist, grandmaster = table.the("archivist"), table.the("grandmaster")
    table.send(archivist, grandmaster)
    assert {decide(table, archivist, key)[1].choice["role"] for key in range(20)} == {
        "knight",
        "traitor",
    }
    table = by_day(10)
    for monk in set(table.hand.seats("monk")) - {archivist}:
        table.send(monk, grandmaster, "grandmaster")
    table.send(archivist, grandmaster)
    assert decide(table, archivist)[1].choice["role"] == "grandmaster"


def test_with_no_testimony_every_red_back_is_heard_and_keeps_one_story():
    for hand in hands(9, 4, testimony="off"):
        named = {
            (event["seat"], event["about"])
            for event in hand["record"]
            if event["type"] == "claim" and event["role"] == "grandmaster"
        }
        reds = [
            s
            for s, role in enumerate(hand["roles"])
            if role in ("grandmaster", "knight", "traitor")
        ]
        assert sorted(seat for seat, _ in named) == reds


@pytest.mark.parametrize("topic", ["self", "grandmaster", "archivist"])
@either_level
def test_every_role_answers_every_question_in_the_same_time(topic, bot):
    waits = set()
    for role in ("benedictine", "archivist", "grandmaster", "knight", "traitor"):
        for key in range(10):
            table = by_day(8)
            table.do(table.king, "ask", to=table.the(role), topic=topic)
            kind, move = decide(table, table.the(role), key, bot)
            assert kind == "answer"
            waits.add((move.think, move.quiet))
            if topic == "self":
                assert move.choice["role"] in ("benedictine", "traitor")
            elif topic == "archivist" and role in ("grandmaster", "archivist"):
                assert move.choice["about"] != table.the("archivist")
            elif topic == "grandmaster" and role == "archivist":
                assert move.choice["about"] != table.the("grandmaster")
    assert len(waits) == 1


@either_level
def test_every_role_protests_alike_when_a_person_doubts_it(bot):
    replies = set()
    for role in ("benedictine", "archivist", "grandmaster", "knight", "traitor"):
        table = by_day([Player(preferences={"role": "king"})] + [BOT] * 7)
        table.do(0, "stance", about=table.the(role), stance="doubt")
        _, move = decide(table, table.the(role), bot=bot)
        replies.add((move.choice["point"], *move.choice["about"], move.think, move.quiet))
    assert [reply[:2] for reply in replies] == [("protest", 0)]


@either_level
def test_a_bot_king_asks_a_person_and_waits_before_he_judges(bot):
    table = by_day([Player(preferences={"role": "knight"})] + [BOT] * 6)
    table.do(table.king, "call_testimony")
    table.do(table.king, "close_testimony")
    for red in table.hand.seats("templar"):
        table.do(red, "claim", about=table.the("traitor"), role="grandmaster")
    for monk in table.hand.seats("monk"):
        table.send(monk, 0, "knight")
    kind, move = decide(table, table.king, bot=bot)
    assert (kind, move.choice) == ("ask", {"to": 0, "topic": "archivist"})
    table.do(table.king, kind, **move.choice)
    kind, move = decide(table, table.king, bot=bot)
    assert (kind, move.think >= 30) == ("argue", True)
    table.do(table.king, kind, **move.choice)
    assert decide(table, table.king, bot=bot)[0] == "judge"


@pytest.mark.parametrize("players", [7, 8])
@either_level
def test_a_bot_can_take_over_from_a_monk_whatever_they_reported(players, bot):
    backs = by_day(players).hand
    for monk, target in permutations(backs.seats("monk", "templar"), 2):
        for report in FACES[backs.backs[target]] if monk in backs.seats("monk") else ():
            for topic in ("self", "grandmaster", "archivist"):
                table = by_day(players)
                table.send(monk, target, report)
                table.do(table.king, "ask", to=monk, topic=topic)
                assert decide(table, monk, bot=bot)[0] == "answer"


def test_casual_bots_beat_random_ones_on_either_side():
    def kings_share(**bots):
        winners = [hand["winner"] for hand in hands(7, 40, points_to_win=1, **bots)]
        return winners.count("king") / len(winners)

    even = kings_share(bot=casual)
    assert kings_share(bot=random_bot, opponent=casual) < even < kings_share(opponent=random_bot)
    assert 0.25 < even < 0.6

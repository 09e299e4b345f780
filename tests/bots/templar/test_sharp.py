from collections import Counter
from math import sqrt
from random import Random

import pytest

from tests.bots.templar import best_response as search
from tests.bots.templar.test_solver import WITH_TESTIMONY, WORST
from tests.games.templar.table import BOT, SIZES, by_day
from turncoat import api
from turncoat.bots.templar import sharp
from turncoat.bots.templar.patterns import pattern_of
from turncoat.bots.templar.strategy import Strategy
from turncoat.core.chance import Chance
from turncoat.games.templar.cards import FACES, SIDE

HANDS = 400
MARGIN = 2.5 * sqrt(0.25 / HANDS)


def king_moves(table, key):
    view = table.match.view(table.king)
    move = sharp(view, Chance(str(key)))
    kind = view.prompts[move.prompt].kind
    table.do(table.king, kind, **move.choice)
    return kind


def finish(table, key, report):
    while not table.hand.verdict:
        if king_moves(table, key) == "order":
            sent = table.hand.inquisitions[-1]
            table.do(sent.inquisitor, "report", role=report(sent.inquisitor, sent.target))
    return table.hand.verdict.winner == "king"


def against_one_who_sees_all(players, seed, testimony):
    """It arranges the worst testimony for the deal, and then the worst report for the table."""
    table, dice = by_day([BOT] * players, seed, testimony=testimony), Random(seed)
    roles, monks, reds = table.roles, table.hand.seats("monk"), list(table.hand.seats("templar"))
    while not search.fits((*(roles[s] for s in monks), *(roles[s] for s in reds)), WORST[players]):
        dice.shuffle(reds)
    named = {red: reds[WORST[players][place]] for place, red in enumerate(reds)}
    reds.sort()
    if testimony == "on":
        assert king_moves(table, seed) == "call_testimony"
    for red in reds:
        if testimony == "on":
            table.do(red, "testify", named=named[red])
        else:
            table.do(red, "claim", about=named[red], role="grandmaster")
    pattern, order = pattern_of(tuple(reds.index(named[r]) for r in reds), roles.count("traitor"))
    deals = [deal for deal in search.every_deal(players) if search.fits(deal, pattern)]

    def report(monk, target):
        if roles[monk] != "archivist":
            return roles[target]
        sent = table.hand.inquisitions
        met = dict.fromkeys([*(s for each in sent for s in (each.inquisitor, each.target)), *monks])
        seats = [*(seat for seat in met if seat in monks), *(reds[red] for red in order)]
        deal = tuple(roles[seat] for seat in seats)

        def left(lie):
            received = [
                (seats.index(e.inquisitor), seats.index(e.target), e.report or lie) for e in sent
            ]
            moves = Strategy(players, pattern).moves
            return search.least_won(moves, deals, [deal], search.sees_all, tuple(received))

        return min(FACES[table.hand.backs[target]], key=left)

    return finish(table, seed, report)


@pytest.mark.parametrize(("players", "testimony"), [*((n, "on") for n in SIZES), (8, "off")])
def test_the_king_wins_his_floor_against_an_opponent_who_sees_all_the_cards(players, testimony):
    won = sum(against_one_who_sees_all(players, seed, testimony) for seed in range(HANDS))
    assert won / HANDS == pytest.approx(WITH_TESTIMONY[players], abs=MARGIN)


def hands(players, count, **rules):
    rules |= {"points_to_win": 1}
    return [
        api.simulate("templar", players, n, rules=rules).recap()["hands"][0] for n in range(count)
    ]


@pytest.mark.parametrize("players", SIZES)
def test_templars_keep_one_story_cover_the_grandmaster_and_hold_the_king_near_his_floor(players):
    played = hands(players, HANDS)
    won = sum(hand["winner"] == "king" for hand in played)
    assert won / HANDS == pytest.approx(WITH_TESTIMONY[players], abs=MARGIN)
    for hand in played:
        roles, record = hand["roles"], hand["record"]
        claimed = {e["seat"]: e["about"] for e in record if e["type"] == "claim"}
        (testimony,) = (event for event in record if event["type"] == "testimony")
        assert {each["seat"]: each["named"] for each in testimony["witnesses"]} == claimed
        assert all(
            (roles[n] == "grandmaster") == (roles[s] == "traitor") for s, n in claimed.items()
        )


def is_true(point, about, roles):
    loyal, (first, *_, last) = [SIDE[roles[seat]] == "king" for seat in about], about * 2
    archivist, grandmaster = roles.index("archivist"), roles.index("grandmaster")
    return {
        **dict.fromkeys(["slander", "false_report", "other_monk"], first == archivist),
        **dict.fromkeys(["names_me", "names_me_back", "false_witness"], not loyal[0]),
        **dict.fromkeys(["clash", "one_of_you"], not all(loyal)),
        "only_archivist": first == archivist,
        "only_grandmaster": first == grandmaster,
        "true_witness": last == grandmaster,
        "too_few_names": first != grandmaster,
        "two_left": grandmaster in about,
        "cleared": loyal[0],
        "if_honest": last == grandmaster or not loyal[0],
        "proven": (first, last) == (archivist, grandmaster),
    }.get(point)


def test_every_argument_from_the_kings_side_is_true_and_none_is_made_twice():
    checked = Counter()
    for hand in (hand for players in SIZES for hand in hands(players, 100)):
        arguments = [event for event in hand["record"] if event["type"] == "argument"]
        assert len({(each["point"], *each["about"]) for each in arguments}) == len(arguments)
        for each in arguments:
            true = is_true(each["point"], each["about"], hand["roles"])
            if SIDE[hand["roles"][each["seat"]]] == "king" and true is not None:
                assert true, each
                checked[each["point"]] += 1
    assert len(checked) == 16


def test_a_templar_who_declines_gains_nothing():
    won = 0
    for seed in range(200):
        table = by_day([BOT] * 8, seed)
        table.do(table.king, "call_testimony")
        for red in table.hand.seats("templar"):
            loyal = table.roles[red] == "traitor"
            table.do(red, "testify", named=table.the("grandmaster") if loyal else None)
        won += finish(table, seed, lambda _, target, table=table: table.roles[target])
    assert won / 200 > WITH_TESTIMONY[8]


def test_when_no_deal_fits_he_judges_by_the_weight_of_what_he_heard():
    for key in range(10):
        table = by_day([BOT] * 10, key)
        grandmaster, archivist = table.the("grandmaster"), table.the("archivist")
        table.do(table.king, "call_testimony")
        # Only one Traitor names him, and no other red back is named twice either.
        reds = table.hand.seats("templar")
        for place, red in enumerate(reds):
            table.do(red, "testify", named=reds[place - 1])
        for monk in table.hand.seats("monk"):
            table.send(monk, grandmaster, "knight" if monk == archivist else "grandmaster")
        assert finish(table, key, None)
        assert table.hand.record[-1].point == "betrayed"


def test_he_does_not_judge_someone_whom_later_talk_has_ruled_out():
    for key in range(20):
        table = by_day([BOT] * 7, key)
        table.do(table.king, "call_testimony")
        reds = table.hand.seats("templar")
        for place, red in enumerate(reds):
            table.do(red, "testify", named=reds[place - 1])
        table.do(table.the("archivist"), "claim", about=table.the("archivist"), role="archivist")
        finish(table, key, lambda _, target, table=table: table.roles[target])
        assert table.hand.verdict.monk == table.the("archivist")

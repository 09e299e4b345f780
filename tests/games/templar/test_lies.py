"""A statement is a lie if its speaker knew it to be false, from all that their seat was shown."""

from itertools import permutations
from typing import get_args

import pytest

from tests.games.templar.table import BOT, PERSON, SIZES, Table, by_day, possible_deals
from tests.rooms.test_party import by_day as room_by_day
from tests.rooms.test_party import judge
from turncoat import api
from turncoat.games.templar.cards import FACES, SIDE
from turncoat.games.templar.record import Argument, Claim, Point
from turncoat.games.templar.statements import falsehoods


def verdicts(table):
    table.judge()
    (hand,) = table.match.recap()["hands"]
    return [(each["seat"], each["knew"]) for each in hand["falsehoods"]]


@pytest.mark.parametrize(
    ("speaker", "about", "role"),
    [("knight", "grandmaster", "knight"), ("grandmaster", "archivist", "benedictine")],
)
def test_to_misname_a_card_that_night_showed_is_a_lie(speaker, about, role):
    table = by_day(points_to_win=1)
    table.do(table.the(speaker), "claim", about=table.the(about), role=role)
    assert verdicts(table) == [(table.the(speaker), True)]


def test_naming_another_grandmaster_is_a_guess_before_seeing_him_and_a_lie_after():
    table = by_day(points_to_win=1)
    monk, claim = table.the("benedictine"), {"about": table.the("knight"), "role": "grandmaster"}
    table.do(monk, "claim", **claim)
    table.send(monk, table.the("grandmaster"), "grandmaster")
    table.do(monk, "claim", **claim)
    assert verdicts(table) == [(monk, False), (monk, True)]


def test_a_bot_archivist_who_argues_that_the_other_monk_is_the_archivist_has_lied():
    lies = 0
    for seed in "abc":
        for hand in api.simulate("templar", 7, seed).recap()["hands"]:
            known = {each["at"] for each in hand["falsehoods"] if each["knew"]}
            for at, event in enumerate(hand["record"]):
                if event.get("point") == "other_monk":
                    assert (at in known) == (hand["roles"][event["seat"]] == "archivist")
                    lies += at in known
    assert lies


def loyal(deal, seat):
    return SIDE[deal[seat]] == "king"


def is_(role):
    return lambda deal, me, report, about: deal[about[-1]] == role


def both_leaders(deal, me, report, about):
    return (deal[about[0]], deal[about[1]]) == ("archivist", "grandmaster")


def not_all_loyal(deal, me, report, about):
    return not all(loyal(deal, seat) for seat in about)


# What each point's words say, written apart from the code: its number of seats, and its test.
MEANINGS = {
    "bears_me_out": (1, lambda deal, me, report, about: deal[report.target] == report.role),
    "betrayed": (2, both_leaders),
    "clash": (2, not_all_loyal),
    "cleared": (2, lambda deal, me, report, about: deal[about[0]] == "benedictine"),
    "false_report": (2, lambda deal, me, report, about: deal[report.target] != report.role),
    "false_witness": (2, lambda deal, me, report, about: deal[about[1]] != "grandmaster"),
    "gamble": (2, both_leaders),
    "if_honest": (2, lambda deal, me, _, a: not loyal(deal, a[0]) or deal[a[1]] == "grandmaster"),
    "names_me": (1, lambda deal, me, report, about: deal[me] != "grandmaster"),
    "names_me_back": (1, is_("grandmaster")),
    "one_of_you": (3, not_all_loyal),
    "only_archivist": (1, is_("archivist")),
    "only_grandmaster": (1, is_("grandmaster")),
    "other_monk": (1, is_("archivist")),
    "protest": (1, lambda deal, me, report, about: loyal(deal, me)),
    "proven": (2, both_leaders),
    "slander": (1, lambda deal, me, r, a: deal[r.target] != r.role and deal[a[0]] == "archivist"),
    "too_few_names": (1, lambda deal, me, report, about: deal[about[0]] != "grandmaster"),
    "true_witness": (2, is_("grandmaster")),
    "two_left": (2, lambda deal, me, report, about: "grandmaster" in (deal[s] for s in about)),
}
OF_A_REPORT = ("bears_me_out", "false_report", "slander")


def statements(table, me):
    """Everything that this seat could say, with a test of whether it holds in a deal."""
    hand, seats = table.hand, range(len(table.roles))
    reports = {event.inquisitor: event for event in hand.record if hasattr(event, "role")}
    for about in hand.seats("monk", "templar"):
        for role in FACES[hand.backs[about]]:
            yield Claim(me, about, role), lambda deal, a=about, r=role: deal[a] == r
    for point, (count, holds) in MEANINGS.items():
        for about in permutations(hand.seats("monk", "king") if count == 3 else seats, count):
            report = reports.get(about[0])
            if report or point not in OF_A_REPORT:
                yield (
                    Argument(me, point, about),
                    lambda d, h=holds, r=report, a=about: h(d, me, r, a),
                )


@pytest.mark.parametrize("players", SIZES)
def test_every_statement_by_every_role_is_judged_by_what_that_seat_was_shown(players):
    assert MEANINGS.keys() == set(get_args(Point))
    table = by_day(players)
    table.send(table.the("benedictine"), table.the("grandmaster"), "grandmaster")
    table.send(table.the("archivist"), table.the("knight"), "traitor")
    hand, roles, kinds = table.hand, tuple(table.roles), set()
    for me, role in enumerate(roles):
        mine = table.private(me)
        shown = {me: role} | {each.seat: each.role for each in (mine.night, mine.seen) if each}
        possible = [d for d in possible_deals(hand.backs) if all(d[s] == shown[s] for s in shown)]
        said = list(statements(table, me))
        record = (*hand.record, *(event for event, _ in said))
        found = {each.at: each.knew for each in falsehoods(record, hand.backs, roles)}
        for at, (event, holds) in enumerate(said, len(hand.record)):
            # "I know better" is itself known to be false, by anyone who is wrong.
            sure = getattr(event, "point", None) == "false_report"
            expected = None if holds(roles) else sure or not any(map(holds, possible))
            assert found.get(at) == expected, (role, event)
            kinds.add(expected)
    assert kinds == {None, False, True}


def test_a_witness_who_never_answered_is_told_from_one_who_named_nobody():
    table = by_day(points_to_win=1)
    table.do(table.king, "call_testimony")
    table.do(table.the("traitor"), "testify", named=None)
    table.do(table.king, "close_testimony")
    assert verdicts(table) == []
    assert table.match.recap()["hands"][0]["sealed"] == [table.the("traitor")]


async def test_each_line_stays_with_whoever_said_it():
    harness, (king, guest) = await room_by_day(2, 7)
    late = await harness.join("Late", watching=True)
    await harness.do(late, "sit", bot=harness.room.seats[3])
    relieved, monk = (
        king.table["seats"][3]["name"],
        harness.room.match.state.public.hand.seats("monk")[0],
    )
    await harness.act(guest, "claim", about=monk, role="archivist")
    await harness.do(guest, "leave")
    await harness.act(king, "ask", to=1, topic="self")
    await harness.wait(10)
    await judge(harness, [king])

    lineups = king.table["match"]["lineups"]
    before, after = king.public["hands"][0]["stints"]
    assert (before["at"], after["at"]) == (0, 1)
    speakers = [lineups[stint["lineup"]][1] for stint in (before, after)]
    assert [(each["name"], each["bot"], each["stand_in"]) for each in speakers] == [
        ("Player B", False, False),
        ("Player B", True, True),
    ]
    assert [lineups[n][3]["name"] for n in (after["lineup"], king.public["lineup"])] == [
        relieved,
        "Late",
    ]


def test_a_bot_can_take_over_a_knight_who_has_named_the_real_grandmaster():
    table = Table([PERSON] * 7).skip_to("day")
    knight, grandmaster = table.the("knight"), table.the("grandmaster")
    for red in table.hand.seats("templar"):
        about = knight if red == grandmaster else grandmaster
        table.do(red, "claim", about=about, role="grandmaster")
    table.do(table.king, "ask", to=knight, topic="self")
    match = table.match.reseat(knight, BOT)
    assert (
        api.bot("templar")(match.view(knight), match.bot_chance(knight)).choice["role"] == "traitor"
    )

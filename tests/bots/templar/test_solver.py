import json
import subprocess
import sys
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from typer.testing import CliRunner

from tests.bots.templar import best_response as search
from tests.games.templar.table import SIZES
from turncoat.bots.templar.patterns import pattern_of
from turncoat.bots.templar.solver.chances import pages
from turncoat.bots.templar.solver.inquisitions import Inquisitions
from turncoat.bots.templar.strategy import Strategy, spell_history, spell_pattern
from turncoat.cli.main import commands
from turncoat.games.templar.deals import deals_for

REPORTS_ONLY = {7: 1 / 4, 8: 13 / 36, 9: 279 / 1000, 10: 997 / 4320}
WITH_TESTIMONY = {7: 3 / 8, 8: 7 / 12, 9: 7 / 15, 10: 2 / 3}
# Every red back is named by as many as there are Traitors, or by none.
WORST = {7: (1, 0, 3, 2), 8: (1, 0, 3, 2), 9: (1, 0, 3, 4, 2), 10: (1, 2, 0, 0, 1, 2)}


@pytest.mark.parametrize(("players", "floor"), [(5, 1 / 2), (6, 1 / 2)])
def test_a_wide_deck_is_solved_only_when_asked_for(players, floor):
    assert solve("--players", str(players)).exit_code != 0
    solved = json.loads(solve("--players", str(players), "--wide", "--json").stdout)
    assert solved["with_testimony"] == floor


def solve(*arguments):
    return CliRunner().invoke(commands, ["solve", *arguments])


@pytest.mark.parametrize(("players", "blind"), [(7, 1 / 8), (8, 1 / 12)])
def test_solve_gives_the_known_values(players, blind):
    assert json.loads(solve("--players", str(players), "--json").stdout) == {
        "players": players,
        "blind": blind,
        "reports_only": REPORTS_ONLY[players],
        "with_testimony": WITH_TESTIMONY[players],
    }


def test_solve_prints_fractions_and_explains_mistakes(tmp_path):
    assert all(str(Fraction(n, 8)) in solve().stdout for n in (1, 2, 3))
    for arguments, message in (
        (["--players", "6"], "takes 7 to 10 players, not 6"),
        (["--table", str(tmp_path / "none/table.json")], "a folder that exists"),
    ):
        result = solve(*arguments)
        assert (result.exit_code, result.stdout, message in result.stderr) == (1, "", True)


def test_nothing_but_solve_loads_scipy():
    imports = "import sys, turncoat.api, turncoat.cli.main, turncoat.server.app"
    game = "turncoat.api.simulate('templar', 7, 'seed')"
    subprocess.run(
        [sys.executable, "-c", f"{imports}; {game}; assert 'scipy' not in sys.modules"], check=True
    )


def conversation_of(players, moves_after):
    """The least that a King wins over every testimony, every deal and every lie."""
    deals, traitors = search.every_deal(players), search.CAST[players][2]
    monks = search.monks_in(deals[0])
    reds = range(players - 1 - monks)
    testimonies = product(*([other for other in reds if other != red] for red in reds))
    worst, seen = 1, set()
    for testimony in testimonies:
        pattern, order = pattern_of(testimony, traitors)
        if pattern in seen:
            continue
        seen.add(pattern)
        fitting = [
            deal[:monks] + tuple(deal[monks + red] for red in order)
            for deal in deals
            if search.fits(deal, testimony)
        ]
        for cards in {deal[monks:] for deal in fitting}:
            alike = [deal for deal in fitting if deal[monks:] == cards]
            won = search.least_won(moves_after(pattern), fitting, alike, search.sees_all)
            worst = min(worst, won / monks)
    return worst


@pytest.mark.parametrize("players", SIZES)
def test_no_opponent_holds_the_shipped_table_below_the_floor(players):
    conversation = conversation_of(players, lambda pattern: Strategy(players, pattern).moves)
    assert conversation == pytest.approx(WITH_TESTIMONY[players], abs=1e-9)


def test_the_solver_regenerates_a_table_as_good():
    table = pages(7)

    def moves_after(pattern):
        page = table[spell_pattern(pattern)]
        return lambda history: {(a, b): w for a, b, w in page.get(spell_history(history), ())}

    assert conversation_of(7, moves_after) == pytest.approx(3 / 8, abs=1e-9)


def test_the_search_finds_the_flaw_in_a_king_who_always_asks_the_same():
    def moves_after(pattern):
        return lambda history: dict([*Strategy(7, pattern).moves(history).items()][:1])

    assert conversation_of(7, moves_after) < 0.3


@cache
def solved(players, pattern):
    return Inquisitions(deals_for(players), pattern).solve()


@pytest.mark.parametrize("players", SIZES)
def test_no_archivist_holds_a_king_with_only_reports_below_his_value(players):
    king, deals = solved(players, None).king, search.every_deal(players)
    won = search.least_won(king.get, deals, deals, search.knows_the_grandmaster)
    assert won / len(deals) == pytest.approx(REPORTS_ONLY[players])


def archivist_of(players, pattern):
    """The solver's Archivist, for a King who names the seats in any order."""
    deals, dilemmas = deals_for(players), solved(players, pattern).archivist
    monks, everyone = deals.monks, range(players - 1)

    @cache
    def renumbered(history, monk, target):
        named = dict.fromkeys([*(s for each in history for s in each[:2]), monk, target, *everyone])
        reds = everyone[monks:] if pattern else [seat for seat in named if seat >= monks]
        seats = [*(seat for seat in named if seat < monks), *reds]
        past = tuple((seats.index(m), seats.index(t), report) for m, t, report in history)
        return seats, past, (seats.index(monk), seats.index(target))

    def reports(deal, history, monk, target):
        seats, past, order = renumbered(history, monk, target)
        deal = tuple(deal[seat] for seat in seats)
        grandmaster = search.knows_the_grandmaster(deal, past, order[1])
        knowledge = deal[order[1]], None if grandmaster == "not yet named" else grandmaster
        weights = dilemmas[past, order, deals.each.index(deal) if pattern else knowledge]
        return {report: weight / sum(weights.values()) for report, weight in weights.items()}

    return reports


@pytest.mark.parametrize("players", SIZES)
def test_no_king_beats_the_solved_opponent(players):
    deals = search.every_deal(players)
    even = dict.fromkeys(deals, 1 / len(deals))
    assert search.most_won(even, archivist_of(players, None)) == pytest.approx(
        REPORTS_ONLY[players]
    )

    spread = solved(players, WORST[players]).spread
    used = {deals_for(players).each[n]: w / sum(spread.values()) for n, w in spread.items() if w}
    assert all(search.fits(deal, WORST[players]) for deal in used)
    won = search.most_won(used, archivist_of(players, WORST[players]))
    assert won == pytest.approx(WITH_TESTIMONY[players])

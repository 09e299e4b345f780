"""The King's best guaranteed chance of winning a hand, and the table that a bot plays it from."""

from fractions import Fraction
from math import lcm

from msgspec import Struct

from turncoat.bots.templar.patterns import every_pattern
from turncoat.bots.templar.solver.inquisitions import Inquisitions, Solution
from turncoat.bots.templar.strategy import Page, Pair, spell_history, spell_pattern
from turncoat.games.templar.deals import Deals, deals_for


class Chances(Struct, frozen=True):
    players: int
    blind: Fraction
    reports_only: Fraction
    with_testimony: Fraction


def chances(players: int) -> Chances:
    return chances_with(deals_for(players))


def chances_with(deals: Deals) -> Chances:
    # Whatever the deal, the opponent can bring about the testimony that suits it best.
    worst = min(Inquisitions(deals, pattern).solve().value for pattern in every_pattern(deals))
    return Chances(
        len(deals.loyal) + 1,
        Fraction(1, len(deals.leaders(deals.all))),
        _exact(Inquisitions(deals, None).solve().value),
        _exact(worst),
    )


def pages(players: int) -> dict[str, Page]:
    deals = deals_for(players)
    return {
        spell_pattern(pattern): _page(Inquisitions(deals, pattern).solve_to_punish_mistakes())
        for pattern in every_pattern(deals)
    }


def _page(solution: Solution) -> Page:
    return {spell_history(history): _weighted(moves) for history, moves in solution.king.items()}


def _weighted(moves: dict[Pair, float]) -> list[tuple[int, int, int]]:
    shares = {move: _exact(weight / sum(moves.values())) for move, weight in moves.items()}
    whole = lcm(*(share.denominator for share in shares.values()))
    return [(*move, int(share * whole)) for move, share in shares.items() if share]


def _exact(value: float) -> Fraction:
    """A programme with whole coefficients has an answer in fractions, which HiGHS rounds."""
    return Fraction(value).limit_denominator(20_000)

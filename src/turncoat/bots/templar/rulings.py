"""Whom the King sends to whom, and whom he judges, at each level."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, TypeAlias

from turncoat.bots.templar.beliefs import likeliest, suspects, weigh
from turncoat.bots.templar.solved import SolvedHand
from turncoat.core.chance import Chance
from turncoat.core.seats import Seat
from turncoat.games.templar.deductions import Deductions

Ruling: TypeAlias = tuple[Literal["order", "judge"], tuple[Seat, Seat]]
# The flag says whether there are people at the table.
Ruler: TypeAlias = Callable[[Deductions, bool, Chance], Ruling]

_SURE_ENOUGH = 0.9


@lru_cache(maxsize=8)
def casual(deductions: Deductions, people: bool, chance: Chance) -> Ruling:
    return _by_weight(deductions, deductions.seating.deals.all, chance)


@lru_cache(maxsize=8)
def sharp(deductions: Deductions, people: bool, chance: Chance) -> Ruling:
    """The solved strategy. He leaves it only for a judgement that cannot be right, or with none."""
    seating = deductions.seating
    arbitrary = {
        red: chance.of("silent", red).pick([other for other in seating.reds if other != red])
        for red in seating.reds
        if red not in deductions.named
    }
    solved = SolvedHand(deductions, chance.of("monks").shuffled(seating.monks), arbitrary)
    served = len(deductions.reports)
    if solved.fitting and (moves := solved.moves()):
        pair = chance.of("move", served).weighted(list(moves), list(moves.values()))
        if served < len(seating.monks):
            return "order", pair
        if solved.fitting & seating.with_cards({pair[0]: "archivist", pair[1]: "grandmaster"}):
            return "judge", pair
    # People may have lied or mis-tapped, so with any at the table he checks all that he can.
    among = solved.fitting or deductions.fitting or seating.deals.all
    return _by_weight(deductions, among, chance, thorough=people)


def _by_weight(
    deductions: Deductions, among: int, chance: Chance, thorough: bool = False
) -> Ruling:
    """Until he is sure, any Monk goes to a red back, in proportion to the suspicion on it."""
    beliefs, served = weigh(deductions, among), [each.inquisitor for each in deductions.reports]
    sure = max(beliefs.values()) >= _SURE_ENOUGH * sum(beliefs.values())
    unsent = [monk for monk in deductions.seating.monks if monk not in served]
    if not unsent or (sure and not thorough):
        return "judge", likeliest(beliefs, chance.of("judge"))
    chance, reds = chance.of("order", len(served)), suspects(beliefs, "grandmaster")
    target = chance.of("target").weighted(list(reds), list(reds.values()))
    return "order", (chance.of("monk").pick(unsent), target)

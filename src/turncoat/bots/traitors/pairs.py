"""Which two seats are likely to be the Traitors, from the public record alone.

A murder proves only that one of a pair matched the real rumour, so no seat is cleared on its own.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from turncoat.bots.traitors.evidence import Clues, Evidence
from turncoat.bots.traitors.suspicion import MURDERS_SELF, MURDERS_WHEN_ABLE, match_odds
from turncoat.core.seats import Seat, every_seat

Weights: TypeAlias = dict[tuple[Seat, Seat], float]

_VOTES_FOR_A_PARTNER = 0.3
_TRIES = 0.6


@lru_cache(maxsize=64)
def at_a_glance(evidence: Evidence, players: int) -> Weights:
    """Counts the rumours that each pair matched, and what a murder proves."""
    weights = dict.fromkeys(combinations(every_seat(players), 2), 1.0)
    for clues in evidence:
        for one, other in weights:
            matches = clues.matches[one] + clues.matches[other]
            weights[one, other] *= (
                1.6**matches if matches or not (clues.murdered and clues.rumours) else 0
            )
    return weights


@lru_cache(maxsize=64)
def with_care(evidence: Evidence, players: int) -> Weights:
    """Bayes' rule over every round's rumours, votes and murder."""
    if not evidence:
        return dict.fromkeys(combinations(every_seat(players), 2), 1.0)
    clues, before = evidence[-1], with_care(evidence[:-1], players)
    explains = _by_the_rumours(clues)
    weights = {
        pair: weight and weight * explains(*pair) * (MURDERS_SELF if clues.victim in pair else 1)
        for pair, weight in before.items()
    }
    for vote in clues.votes:
        weights[min(vote.seat, vote.target), max(vote.seat, vote.target)] *= _VOTES_FOR_A_PARTNER
    return weights


def by_seat(weights: Weights, players: int, but: Seat | None = None) -> tuple[float, ...]:
    """Each seat's weight, over the pairs that do not hold the seat `but`."""
    summed = [0.0] * players
    for pair, weight in weights.items():
        if but not in pair:
            summed[pair[0]] += weight
            summed[pair[1]] += weight
    return tuple(summed)


def _by_the_rumours(clues: Clues) -> Callable[[Seat, Seat], float]:
    did, did_not = match_odds(clues.mission, _TRIES)
    able = 1 - MURDERS_WHEN_ABLE if clues.murdered is False else 1
    # By how many of the pair matched a rumour, if it was the real one.
    odds = (0 if clues.murdered else did_not**2, able * did * did_not, able * did**2)
    return lambda one, other: (
        sum([odds[(one in seats) + (other in seats)] for seats in clues.matched])
        if clues.rumours
        else 1
    )

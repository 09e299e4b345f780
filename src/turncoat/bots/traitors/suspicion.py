"""Who the Traitor is likely to be, from the public record alone.

Each function gives a weight for each seat, which is 0 for a seat that the record clears.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from turncoat.bots.traitors.evidence import Clues, Evidence
from turncoat.core.seats import Seat, by_seat
from turncoat.games.traitors.state import SMALLEST

Reader: TypeAlias = Callable[[Evidence, int], tuple[float, ...]]

HONEST_MATCHES = 0.29
# How often a Traitor who tries does an assignment, from `make tuning`.
_SUCCEEDS = {"cauldrons": 0.68, "ferry": 0.7, "kindred": 0.77, "crypt": 0.83, "watch": 0.9}
_SUCCEEDS_ELSEWHERE = 0.97
_TRIES = 0.85
# Where someone else's match would do as well.
TRIES_WITH_COVER = 0.3
MURDERS_WHEN_ABLE = 0.85
MURDERS_SELF = 0.3
_SILENCES_AN_ACCUSER = 1.15
_VOTES_FOR_THE_CLEARED = 1.6


def succeeds(mission: str) -> float:
    return _SUCCEEDS.get(mission, _SUCCEEDS_ELSEWHERE)


def match_odds(mission: str, tries: float = _TRIES) -> tuple[float, float]:
    """How much likelier than an honest seat a Traitor is to match the real rumour, and not to."""
    does = tries * succeeds(mission) + (1 - tries) * HONEST_MATCHES
    return does / HONEST_MATCHES, (1 - does) / (1 - HONEST_MATCHES)


def at_a_glance(evidence: Evidence, players: int) -> tuple[float, ...]:
    """Counts the rumours that each seat matched, and what a murder proves."""
    weights = [1.0] * players
    for clues in evidence:
        for seat, matches in by_seat(clues.matches):
            weights[seat] *= 1.6**matches if matches or not clues.clears else 0
    return tuple(weights)


@lru_cache(maxsize=64)
def with_care(evidence: Evidence, players: int) -> tuple[float, ...]:
    """Bayes' rule over every round's rumours, votes and murder."""
    if not evidence:
        return (1.0,) * players
    before, clues = with_care(evidence[:-1], players), evidence[-1]
    weights = _updated(before, clues)
    for vote in clues.votes:
        if not before[vote.target]:
            weights[vote.seat] *= _VOTES_FOR_THE_CLEARED
        if vote.seat == clues.victim:
            weights[vote.target] *= _SILENCES_AN_ACCUSER
    if clues.victim is not None:
        weights[clues.victim] *= MURDERS_SELF
    return tuple(weights)


def _updated(weights: tuple[float, ...], clues: Clues) -> list[float]:
    """By how well each seat, as the Traitor, explains a round's rumours and its night."""
    if not clues.rumours:
        return list(weights)
    if len(weights) == SMALLEST:
        return [weight * _explains_at_three(seat, clues) for seat, weight in by_seat(weights)]
    did, did_not = match_odds(clues.mission)
    if clues.murdered:
        did_not = 0
    elif clues.murdered is not None:
        did *= 1 - MURDERS_WHEN_ABLE
    return [
        weight * (did * matches + did_not * (clues.rumours - matches))
        for weight, matches in zip(weights, clues.matches, strict=True)
    ]


def _explains_at_three(seat: Seat, clues: Clues) -> float:
    """There anyone's match allows a murder."""
    did, did_not = match_odds(clues.mission, TRIES_WITH_COVER)
    able = 1 - MURDERS_WHEN_ABLE if clues.murdered is False else 1
    return sum(
        (did if seat in seats else did_not) * (able if seats else not clues.murdered)
        for seats in clues.matched
    )

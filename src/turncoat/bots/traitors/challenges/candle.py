"""Wait in proportion to the candle's height, with a person's error of timing."""

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView, error
from turncoat.core.chance import Chance
from turncoat.games.traitors.missions.candle import (
    EARLY_MS,
    LATE_MS,
    TALLEST,
    VIGIL_MS,
    CandleBoard,
    CandleHand,
    Snuff,
    neighbours_snuffs,
)

TIMING_ERROR_MS = 1600
_REACTION_MS = 700
_FIRST_MS, _LAST_MS = 1500, VIGIL_MS - 1200


def play(view: ChallengeView[CandleBoard, CandleHand], chance: Chance) -> Answer:
    number = len(view.board.vigils) - 1
    fair = _FIRST_MS + (_LAST_MS - _FIRST_MS) * view.hand.height / TALLEST
    at = fair + TIMING_ERROR_MS * error(chance.of(number))
    # Folded back at the ends, or several bots would snuff in the same instant.
    at = _LAST_MS - abs(_LAST_MS - _FIRST_MS / 2 - abs(at - _FIRST_MS / 2))
    times = list(view.board.vigils[-1].times.values())
    if view.kind and number == view.k:
        at = _for_assignment(view, at, times, chance.of("nerve").between(0, 1))
    soonest = max(times, default=0)
    return Answer(Snuff(int(min(max(at, soonest), VIGIL_MS - 100))), firm=False)


def _for_assignment(
    view: ChallengeView[CandleBoard, CandleHand], honest: float, times: list[int], nerve: float
) -> float:
    """`nerve`, from 0 to 1, spreads each time: a round figure would stand out in the record."""
    latest = max(times, default=0)
    all_out = len(times) == view.players - 1
    reacting = latest + _REACTION_MS * (1 + nerve)
    after_the_rest = reacting if all_out else _LAST_MS - 1000 * nerve
    if view.kind == "snuff-early":
        return min(honest, EARLY_MS - 300 - 3000 * nerve)
    if view.kind in LATE_MS:
        return max(honest, LATE_MS[view.kind] + 300 + 3000 * nerve)
    if view.kind == "out-of-order":
        return _FIRST_MS + 2000 * nerve if view.hand.height > TALLEST / 2 else after_the_rest
    if view.kind == "after-a-neighbour":
        beside = neighbours_snuffs(view.board.vigils[-1], view.me)
        follows = len(beside) == 2 or (beside and max(beside) > honest - 8000)
        return max(beside) + _REACTION_MS * (1 + nerve) if follows else _LAST_MS - 1000 * nerve
    near_enough = times and (all_out or latest > honest - 4000)
    return reacting if near_enough else after_the_rest

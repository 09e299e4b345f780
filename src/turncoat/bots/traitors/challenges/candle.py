"""Wait in proportion to the candle's height, with a person's error of timing."""

from turncoat.bots.traitors.challenges.policy import Answer, Seat, error
from turncoat.core.chance import Chance
from turncoat.games.traitors.missions.candle import (
    EARLY_MS,
    LATE_MS,
    TALLEST,
    VIGIL_MS,
    CandleBoard,
    CandleHand,
)

TIMING_ERROR_MS = 1600
_REACTION_MS = 700
_FIRST_MS, _LAST_MS = 1500, VIGIL_MS - 1200


def play(seat: Seat[CandleBoard, CandleHand], chance: Chance) -> Answer:
    number = len(seat.board.vigils) - 1
    fair = _FIRST_MS + (_LAST_MS - _FIRST_MS) * seat.hand.height / TALLEST
    at = min(max(fair + TIMING_ERROR_MS * error(chance.of(number)), _FIRST_MS / 2), _LAST_MS)
    times = list(seat.board.vigils[-1].times.values())
    if seat.kind and number == seat.k:
        at = _for_assignment(seat, at, times)
    soonest = max(times, default=0)
    return Answer({"at": int(min(max(at, soonest), VIGIL_MS - 100))}, kind="post")


def _for_assignment(seat: Seat[CandleBoard, CandleHand], honest: float, times: list[int]) -> float:
    latest = max(times, default=0)
    all_out = len(times) == seat.players - 1
    after_the_rest = latest + 2 * _REACTION_MS if all_out else VIGIL_MS - 400
    if seat.kind == "snuff-early":
        return min(honest, EARLY_MS - 1000)
    if seat.kind == "snuff-late":
        return max(honest, LATE_MS + 1000)
    if seat.kind == "out-of-order":
        return _FIRST_MS / 2 if seat.hand.height > TALLEST / 2 else after_the_rest
    near_enough = times and (all_out or latest > honest - 4000)
    return latest + _REACTION_MS if near_enough else after_the_rest

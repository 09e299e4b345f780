"""Aim a little short of the end, with a person's error of timing."""

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView, error
from turncoat.core.chance import Chance
from turncoat.games.traitors.armoury.fuse import FuseBoard, Hold

TIMING_ERROR = 0.1
_AIMS_AT = 0.9


def play(view: ChallengeView[FuseBoard, None], chance: Chance) -> Answer:
    attempts = view.board.attempts
    share = _AIMS_AT + TIMING_ERROR * error(chance.of(len(attempts)))
    return Answer(Hold(int(attempts[-1].length * share)), 9)

"""Guess the heap with a person's error, which grows with its size."""

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView, error
from turncoat.core.chance import Chance
from turncoat.games.traitors.armoury.appraiser import JEWELS, AppraiserBoard, Estimate

MISJUDGES_BY = 0.2


def play(view: ChallengeView[AppraiserBoard, None], chance: Chance) -> Answer:
    heaps = view.board.heaps
    guess = round(heaps[-1].jewels * (1 + MISJUDGES_BY * error(chance.of(len(heaps)))))
    return Answer(Estimate(min(max(guess, JEWELS.least), JEWELS.most)), 5)

"""Poison the rich goblets, drink a middling one, and take the richest once with the antidote."""

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView
from turncoat.core.chance import Chance
from turncoat.games.traitors.armoury.goblets import GOBLETS, TOASTS, GobletsBoard, Pour


def play(view: ChallengeView[GobletsBoard, None], chance: Chance) -> Answer:
    toast = len(view.board.toasts)
    antidote = view.board.has_antidote(view.me) and toast >= chance.of("antidote").below(TOASTS)
    drink = (
        max(GOBLETS) if antidote else chance.of("drink", toast).weighted(GOBLETS, (1, 3, 4, 3, 2))
    )
    rest = [goblet for goblet in GOBLETS if goblet != drink]
    poison = chance.of("poison", toast).weighted(rest, rest)
    return Answer(Pour([drink, poison], antidote), 5)

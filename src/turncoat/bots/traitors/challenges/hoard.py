"""Stay while the dragon sleeps. Once it has stirred, flee the more readily the larger the pile."""

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView
from turncoat.core.chance import Chance
from turncoat.games.traitors.armoury.hoard import STIRRING, Dare, HoardBoard, deck_for


def play(view: ChallengeView[HoardBoard, None], chance: Chance) -> Answer:
    cards = view.board.raids[-1].cards
    flees = sum(cards) / sum(deck_for(view.players)) * (1.8 if STIRRING in cards else 0.3)
    stay = not chance.of(len(view.board.raids), len(cards)).happens(flees)
    return Answer(Dare(stay), 2.5)

"""Mix the low keys, which win often, with the higher ones, which win more."""

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView
from turncoat.core.chance import Chance
from turncoat.games.traitors.armoury.lonely_key import KEYS, LonelyKeyBoard, PickKey


def play(view: ChallengeView[LonelyKeyBoard, None], chance: Chance) -> Answer:
    keys = view.board.numbers
    weights = (
        (3, 5, 5, 4, 2, 1)
        if keys == KEYS
        else [1 + len(keys) / 2 - abs(key - len(keys) / 2) for key in keys]
    )
    return Answer(PickKey(chance.of(len(view.board.turns)).weighted(keys, weights)))

"""Try runes that fit the clues, though like a person it sometimes overlooks one."""

from itertools import permutations

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView
from turncoat.core.chance import Chance
from turncoat.games.traitors.armoury.locksmith import (
    RUNES,
    TUMBLERS,
    LocksmithBoard,
    TryRunes,
    tried,
)

OVERLOOKS = 0.25


def play(view: ChallengeView[LocksmithBoard, None], chance: Chance) -> Answer:
    guesses = view.board.guesses(view.me)
    chance = chance.of(len(view.board.turns))
    clues = [
        each for n, each in enumerate(guesses) if not chance.of("overlook", n).happens(OVERLOOKS)
    ]
    failed = {guess.runes for guess in guesses}
    locks = [
        lock
        for lock in permutations(RUNES, TUMBLERS)
        if lock not in failed and all(tried(clue.runes, lock) == clue for clue in clues)
    ]
    return Answer(TryRunes(list(chance.pick(locks))), 7)

"""Throw nearly everything at two towers, and leave a scout or two at the rest."""

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView
from turncoat.core.chance import Chance
from turncoat.games.traitors.armoury.towers import SOLDIERS, Muster, TowersBoard


def play(view: ChallengeView[TowersBoard, None], chance: Chance) -> Answer:
    towers = range(len(view.board.towers))
    main = chance.of("main").weighted(towers, view.board.towers)
    second = chance.of("second").pick([tower for tower in towers if tower != main])
    soldiers = [chance.of("scouts", tower).below(2) for tower in towers]
    soldiers[second] += 3 + chance.of("share").below(4)
    soldiers[main] += SOLDIERS - sum(soldiers)
    return Answer(Muster(soldiers), 10)

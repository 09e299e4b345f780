"""Describe the glimpse as a person would, forgetting a little. The Traitor errs on purpose."""

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView
from turncoat.core.chance import Chance
from turncoat.games.traitors.missions.witnesses import (
    FEATURES,
    VARIANTS,
    Describe,
    WitnessesBoard,
    WitnessesHand,
    mistakes,
)

# How often a feature that was seen is forgotten, and so guessed.
FORGETS = 0.2


def play(view: ChallengeView[WitnessesBoard, WitnessesHand], chance: Chance) -> Answer:
    chance = chance.of(len(view.board.intruders))
    portrait = [
        chance.of("guess", f).pick(VARIANTS)
        if seen is None or chance.of("forget", f).happens(FORGETS)
        else seen
        for f, seen in enumerate(view.hand.glimpses[-1])
    ]
    if truth := view.peek:
        slips = {f for f, true in enumerate(truth) if portrait[f] != true}
        wrong = _planned(view, slips, chance)
        portrait = [
            chance.of("lie", f).pick([v for v in VARIANTS if v != true]) if f in wrong else true
            for f, true in enumerate(truth)
        ]
    return Answer(Describe(*portrait), 11)


def _planned(
    view: ChallengeView[WitnessesBoard, WitnessesHand], slips: set[int], chance: Chance
) -> set[int]:
    """The features to get wrong: its honest slips, bent as little as the assignment allows."""
    earlier = [mistakes(intruder, view.me) for intruder in view.board.intruders]
    features = sorted(
        chance.of("which").shuffled(range(len(FEATURES))), key=lambda f: f not in slips
    )
    if view.kind == "exactly-three-wrong":
        return set(features[: max(0, 3 - len(earlier[0])) if earlier else min(len(slips), 3)])
    if view.kind == "same-feature-wrong-twice":
        return slips | set([f for f in features if not earlier or f in earlier[0]][:1])
    return slips | {view.k} if bool(earlier) == (view.kind == "wrong-on-second") else slips

"""Lean toward the obvious answer. The Traitor takes the oddest or the plainest, as needed."""

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView
from turncoat.core.chance import Chance
from turncoat.games.traitors.missions.kindred import (
    KindredBoard,
    KindredHand,
    PickAnswer,
    riddles,
    times_alone,
    times_with_neighbour,
)

# How strongly people are assumed to be drawn to each answer, the most obvious first.
APPEAL = (8, 4, 2, 1)


def play(view: ChallengeView[KindredBoard, KindredHand], chance: Chance) -> Answer:
    *past, riddle = view.board.riddles
    ranked = riddles().get(riddle.question, list(riddle.answers))
    shown = sorted(view.hand.shown[-1], key=ranked.index)
    plainest, *_, oddest = shown
    answer = chance.of(len(past)).weighted(shown, [APPEAL[ranked.index(each)] for each in shown])
    wants_tag = {
        "two-tagged": sum(each.picks[view.me] == each.tagged for each in past) < 2,
        "tagged-on-question": len(past) == view.k,
    }.get(view.kind or "", False)
    if wants_tag and riddle.tagged in shown:
        answer = riddle.tagged
    elif view.kind == "alone-exactly-twice":
        answer = oddest if times_alone(view.board, view.me) < 2 else plainest
    elif view.kind == "never-tagged" and answer == riddle.tagged:
        answer = next(each for each in shown if each != riddle.tagged)
    elif view.kind == "seldom-with-the-crowd" and answer == plainest:
        answer = shown[1]
    elif view.kind == "neighbour-exactly-once":
        # A match made late leaves fewer chances for a second.
        answer = (
            plainest if len(past) >= 2 and not times_with_neighbour(view.board, view.me) else oddest
        )
    return Answer(PickAnswer(answer), 4)

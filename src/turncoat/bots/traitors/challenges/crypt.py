"""Report the omen, unless an assignment wants otherwise. As keyholder, go with the reports."""

from itertools import pairwise

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView
from turncoat.core.chance import Chance
from turncoat.games.traitors.missions.crypt import (
    CHESTS,
    OPPOSITE,
    CryptBoard,
    CryptHand,
    DecideChest,
    ReportOmen,
    mistakes,
)


def play(view: ChallengeView[CryptBoard, CryptHand], chance: Chance) -> Answer:
    at, omen = len(view.board.chests) - 1, view.hand.omens[-1]
    if view.board.stage == "decide":
        reports = view.board.chests[-1].reports
        lead = reports.count("safe") - reports.count("trap")
        return Answer(DecideChest(lead > 0 if lead else reports[view.me] == "safe"), 2.5)

    wrong = mistakes(view.board, view.me)
    start = chance.of("start").below(3)
    if view.kind == "three-traps-running" and start <= at < start + 3:
        return Answer(ReportOmen("trap"))
    lie = {
        "wrong-on-chest": at == view.k,
        "wrong-twice-running": at >= start and not any(map(all, pairwise(wrong))),
        # Omens may supply the mistakes, so it waits before it makes its own.
        "wrong-exactly-twice": sum(wrong) < 2 and CHESTS - at <= 3 - sum(wrong),
    }.get(view.kind or "", False)
    return Answer(ReportOmen(OPPOSITE[omen] if lie else omen))

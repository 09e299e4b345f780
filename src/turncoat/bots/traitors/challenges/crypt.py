"""Report the omen, unless an assignment wants otherwise. As keyholder, go with the reports."""

from itertools import pairwise

from turncoat.bots.traitors.challenges.policy import Answer, Seat
from turncoat.core.chance import Chance
from turncoat.games.traitors.missions.crypt import CHESTS, OPPOSITE, CryptBoard, CryptHand, mistakes


def play(seat: Seat[CryptBoard, CryptHand], chance: Chance) -> Answer:
    at, omen = len(seat.board.chests) - 1, seat.hand.omens[-1]
    if seat.board.stage == "decide":
        reports = seat.board.chests[-1].reports
        lead = reports.count("safe") - reports.count("trap")
        return Answer({"open": lead > 0 if lead else reports[seat.me] == "safe"}, 2.5)

    wrong = mistakes(seat.board, seat.me)
    start = chance.of("start").below(3)
    if seat.kind == "three-traps-running" and start <= at < start + 3:
        return Answer({"report": "trap"})
    lie = {
        "wrong-on-chest": at == seat.k,
        "wrong-twice-running": at >= start and not any(map(all, pairwise(wrong))),
        # Omens may supply the mistakes, so it waits before it makes its own.
        "wrong-exactly-twice": sum(wrong) < 2 and CHESTS - at <= 3 - sum(wrong),
    }.get(seat.kind or "", False)
    return Answer({"report": OPPOSITE[omen] if lie else omen})

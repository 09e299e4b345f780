"""Redraw the seal as a person would, with a slip or two. The Traitor slips on purpose."""

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView
from turncoat.core.chance import Chance
from turncoat.games.traitors.missions.copyists import (
    CELLS,
    LIT,
    PASSES,
    TOP_CORNERS,
    CopyistsBoard,
    CopyistsHand,
    DrawCopy,
)

# How often a lit cell is forgotten, and a dark one lit in its place.
FORGETS = 0.16


def play(view: ChallengeView[CopyistsBoard, CopyistsHand], chance: Chance) -> Answer:
    at, seal, copies = view.board.passes, view.hand.seal, view.hand.copies
    slips = sum(chance.of("forget", at, cell).happens(FORGETS) for cell in seal)
    dark = chance.of("dark", at).shuffled(cell for cell in CELLS if cell not in seal)
    if view.kind == "one-cell-twice" and at != chance.of("spare").below(PASSES):
        slips = 1
    elif view.kind == "worst-on-pass":
        slips = 2 if at == view.k else min(slips, 1)
    elif view.kind == "four-cells-in-all":
        slips = max(slips, (4 - sum(copy.moved for copy in copies)) // (PASSES - at))
    elif view.kind == "light-a-top-corner" and not any(c.lit_a_top_corner for c in copies):
        dark.sort(key=lambda cell: cell not in TOP_CORNERS)
        slips = max(slips, 1)
    kept = chance.of("kept", at).shuffled(seal)[slips:]
    return Answer(DrawCopy([*kept, *dark][:LIT]), 8)

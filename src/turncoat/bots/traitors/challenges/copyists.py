"""Redraw the seal as a person would, with a slip or two. The Traitor slips on purpose."""

from turncoat.bots.traitors.challenges.policy import Answer, Seat
from turncoat.core.chance import Chance
from turncoat.games.traitors.missions.copyists import (
    CELLS,
    LIT,
    PASSES,
    TOP_CORNERS,
    CopyistsBoard,
    CopyistsHand,
)

# How often a lit cell is forgotten, and a dark one lit in its place.
FORGETS = 0.16


def play(seat: Seat[CopyistsBoard, CopyistsHand], chance: Chance) -> Answer:
    at, seal, copies = seat.board.passes, seat.hand.seal, seat.hand.copies
    slips = sum(chance.of("forget", at, cell).happens(FORGETS) for cell in seal)
    dark = chance.of("dark", at).shuffled(cell for cell in CELLS if cell not in seal)
    if seat.kind == "one-cell-twice" and at != chance.of("spare").below(PASSES):
        slips = 1
    elif seat.kind == "worst-on-pass":
        slips = 2 if at == seat.k else min(slips, 1)
    elif seat.kind == "four-cells-in-all":
        slips = max(slips, (4 - sum(copy.moved for copy in copies)) // (PASSES - at))
    elif seat.kind == "light-a-top-corner" and not any(c.lit_a_top_corner for c in copies):
        dark.sort(key=lambda cell: cell not in TOP_CORNERS)
        slips = max(slips, 1)
    kept = chance.of("kept", at).shuffled(seal)[slips:]
    return Answer({"cells": [*kept, *dark][:LIT]}, 8)

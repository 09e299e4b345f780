"""Claim and add the herb that best suits the others' claims. The Traitor may add another."""

from turncoat.bots.traitors.challenges.policy import Answer, Seat
from turncoat.core.chance import Chance
from turncoat.games.traitors.missions.cauldrons import (
    HERBS,
    NIGHTSHADE,
    CauldronsBoard,
    CauldronsHand,
)

# What a brewer who has not said is taken to add.
_USUAL_HERB = 1.5


def play(seat: Seat[CauldronsBoard, CauldronsHand], chance: Chance) -> Answer:
    step, herbs = seat.board.step, seat.hand.herbs[-1]
    cauldron = seat.board.cauldrons[seat.board.place_of(seat.me, step)]
    others = [
        _USUAL_HERB if claim is None else claim
        for s, claim in enumerate(cauldron.claims)
        if s != step
    ]
    # Nightshade is a last resort, since it gets people talked about.
    honest = min(herbs, key=lambda herb: (herb < 0, abs(sum(others) + herb - cauldron.target)))
    spoil = {
        "nightshade-in-two": NIGHTSHADE in herbs and seat.hand.added.count(NIGHTSHADE) < 2,
        "nightshade-in-yours": NIGHTSHADE in herbs and step == seat.k,
        "two-short": True,
        "yours-short": step == seat.k,
    }.get(seat.kind or "", False)
    if cauldron.claims[step] is None:
        # A large claim gets the others to add less.
        return Answer({"claim": max(HERBS) if spoil else honest}, 5, "post")
    return Answer({"herb": min(herbs) if spoil else honest}, 2)

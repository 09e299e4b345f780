"""Claim and add the herb that best suits the others' claims.

The Traitor adds worse ones, and claims those: the contents would show up a false claim.
"""

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView
from turncoat.core.chance import Chance
from turncoat.games.traitors.missions.cauldrons import (
    CLAIMED,
    HERBS,
    NIGHTSHADE,
    AddHerb,
    CauldronsBoard,
    CauldronsHand,
    ClaimHerb,
)

# What a brewer who has not said is taken to add.
_USUAL_HERB = 1.5


def play(view: ChallengeView[CauldronsBoard, CauldronsHand], chance: Chance) -> Answer:
    step, herbs = view.board.step, view.hand.herbs[-1]
    cauldron = view.board.cauldrons[view.board.place_of(view.me, step)]
    others = [
        _USUAL_HERB if claim is None else claim
        for s, claim in enumerate(cauldron.claims)
        if s != step
    ]

    def miss(herb: int) -> float:
        return abs(sum(others) + herb - cauldron.target)

    # Nightshade is a last resort, since it gets people talked about.
    herb = min(herbs, key=lambda herb: (herb < 0, miss(herb)))
    wants_nightshade = {
        "nightshade-in-two": view.hand.added.count(NIGHTSHADE) < 2,
        "nightshade-in-yours": step == view.k,
        "own-up-to-nightshade": NIGHTSHADE not in view.hand.added,
    }.get(view.kind or "", False)
    if wants_nightshade and NIGHTSHADE in herbs:
        herb = NIGHTSHADE
    elif view.kind == "miss-by-six":
        herb = max(herbs, key=miss)
    claim = herb
    if wanted := _wanted_claims(view):
        claim = min(wanted, key=lambda each: (each not in herbs, each < 0, miss(each)))
        herb = claim if claim in herbs else herb
    if cauldron.claims[step] is None:
        return Answer(ClaimHerb(claim), 5, firm=False)
    return Answer(AddHerb(herb), 2, firm=False)


def _wanted_claims(view: ChallengeView[CauldronsBoard, CauldronsHand]) -> list[int]:
    """At a table of three an assignment may need a claim, even of a herb that it does not hold."""
    step = view.board.step
    if view.kind == "claim-three-different":
        return [herb for herb in HERBS if herb not in view.board.claims_of(view.me)[:step]]
    return [CLAIMED[view.kind]] if view.kind in CLAIMED and step == view.k else []

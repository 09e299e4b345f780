"""A policy for each on-screen challenge."""

from turncoat.bots.bot import Move, move
from turncoat.bots.traitors.challenges import (
    appraiser,
    auction,
    candle,
    cauldrons,
    copyists,
    crypt,
    ferry,
    fuse,
    goblets,
    hoard,
    kindred,
    locksmith,
    lonely_key,
    towers,
    watch,
    witnesses,
)
from turncoat.bots.traitors.challenges.policy import Policy, Seat
from turncoat.core.chance import Chance
from turncoat.games.traitors.state import TraitorsView

POLICIES: dict[str, Policy] = {
    "appraiser": appraiser.play,
    "auction": auction.play,
    "candle": candle.play,
    "cauldrons": cauldrons.play,
    "copyists": copyists.play,
    "crypt": crypt.play,
    "ferry": ferry.play,
    "fuse": fuse.play,
    "goblets": goblets.play,
    "hoard": hoard.play,
    "kindred": kindred.play,
    "locksmith": locksmith.play,
    "lonely-key": lonely_key.play,
    "towers": towers.play,
    "watch": watch.play,
    "witnesses": witnesses.play,
}


def play(view: TraitorsView, chance: Chance) -> Move | None:
    public, private = view.public, view.private
    assignment = private.assignment if public.phase == "mission" else None
    kind, k = (assignment.kind, assignment.k or 0) if assignment else (None, 0)
    seat = Seat(view.seat, public.players, public.trial.board, private.hand, kind, k, private.peek)
    answer = POLICIES[public.trial.id](seat, chance)
    return move(view, answer.kind, answer.think, **answer.choice) if answer else None

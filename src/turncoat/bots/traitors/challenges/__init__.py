"""A policy for each on-screen challenge."""

from turncoat.bots.bot import Move, move
from turncoat.bots.traitors.challenges import (
    crypt,
    ferry,
    goblets,
    hoard,
    lonely_key,
    towers,
    watch,
    witnesses,
)
from turncoat.bots.traitors.challenges.policy import Policy, Seat
from turncoat.core.chance import Chance
from turncoat.games.traitors.state import TraitorsView

POLICIES: dict[str, Policy] = {
    "crypt": crypt.play,
    "ferry": ferry.play,
    "goblets": goblets.play,
    "hoard": hoard.play,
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

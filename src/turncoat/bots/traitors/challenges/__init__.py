"""A policy for each on-screen challenge."""

from turncoat.bots.bot import Move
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


def play(view: TraitorsView, trying: bool, chance: Chance) -> Move | None:
    """A Traitor who is not `trying` plays just as an honest seat would."""
    public, private, trial = view.public, view.private, view.public.trial
    assignment = private.assignment if trying else None
    part = (assignment.kind, assignment.k or 0, private.peek) if assignment else (None, 0, None)
    answer = POLICIES[trial.id](
        Seat(view.seat, public.players, trial.board, private.hand, *part), chance
    )
    for prompt_id, prompt in view.prompts.items():
        if answer and prompt.kind == answer.kind:
            return Move(prompt_id, answer.choice, answer.think, firm=answer.firm)
    return None

"""A policy for each on-screen challenge."""

from msgspec.structs import replace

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
from turncoat.bots.traitors.challenges.policy import ChallengeView, Policy
from turncoat.core.chance import Chance
from turncoat.core.moves import raw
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
    private, trial = view.private, view.public.trial
    seen = ChallengeView(view.seat, view.public.players, trial.board, private.hand)
    if trying and (task := private.assignment):
        seen = replace(seen, kind=task.kind, k=task.k or 0, peek=private.peek)
    answer = POLICIES[trial.id](seen, chance)
    for prompt_id, prompt in view.prompts.items():
        if answer and prompt.kind == answer.choice.kind:
            return Move(prompt_id, raw(answer.choice), answer.think, 0.0, answer.firm)
    return None

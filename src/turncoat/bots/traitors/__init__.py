"""The `casual` bot of The Traitors. It takes the same time over each move whatever its role."""

from turncoat.bots.bot import Move, move, offered
from turncoat.bots.traitors import challenges, table
from turncoat.core.chance import Chance
from turncoat.games.traitors.state import TraitorsView


def casual(view: TraitorsView, chance: Chance) -> Move | None:
    public = view.public
    if not view.prompts:
        return None
    if public.parlour:
        # It sits here only because a person left, and it cannot hear the room: its seat times out.
        return move(view, "ready", 1)
    if public.phase in ("mission", "armoury"):
        return challenges.play(view, chance.of("challenge", len(public.rounds), public.phase))
    # One key for the whole round, so that it votes for the seat that it accused.
    decide = table.DECISIONS.get(public.phase)
    decision = decide(view, chance.of("table", len(public.rounds))) if decide else None
    return decision or (move(view, "ready", 2.5) if offered(view, "ready") else None)

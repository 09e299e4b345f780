"""What a bot does at the table, by phase. The Traitor votes by the same code as the Faithful."""

from collections.abc import Callable

from turncoat.bots.bot import Move, move
from turncoat.bots.traitors.evidence import evidence_in
from turncoat.bots.traitors.grounds import against
from turncoat.bots.traitors.scheming import the_richest
from turncoat.bots.traitors.talk import settled_suspect, talk
from turncoat.bots.traitors.wits import Wits
from turncoat.core.chance import Chance
from turncoat.games.traitors.adventure import ROUNDS
from turncoat.games.traitors.state import PhaseName, TraitorsView


def _vote(view: TraitorsView, wits: Wits, chance: Chance) -> Move | None:
    public, evidence = view.public, evidence_in(view.public)
    suspect, share = settled_suspect(view, evidence, wits, chance)
    daggers, number = view.private.cards.count("dagger"), len(public.rounds)
    sure = share >= wits.dagger_odds[number - 1] or daggers > ROUNDS - number
    # By seat, so that bots who agree do not all give the same reason.
    *grounds, hunch = against(evidence, view.seat, suspect)
    point, about = grounds[view.seat % len(grounds)] if grounds else hunch
    ballot = {"target": suspect, "dagger": daggers > 0 and sure, "reason": ""}
    why = {"point": point, "round": about} if public.bots[view.seat] else {}
    return move(view, "vote", 5, 0, True, **ballot, **why)


def _murder(view: TraitorsView, wits: Wits, chance: Chance) -> Move | None:
    (prompt,) = view.prompts.values()
    victims = [seat for seat in range(view.public.players) if prompt.fields["target"].allows(seat)]
    victims = chance.of("victim", len(view.public.rounds)).rotated(victims)
    pick = wits.victim if view.private.done else the_richest
    return move(view, "murder", 6, firm=True, target=pick(view, victims))


def _promise(view: TraitorsView, wits: Wits, chance: Chance) -> Move | None:
    promised = any(pledge.seat == view.seat for pledge in view.public.end.pledges)
    return None if promised else move(view, "promise", 4, word="faithful")


def _write(view: TraitorsView, wits: Wits, chance: Chance) -> Move | None:
    """Mixed, or a person could count on it. Writing Traitor at a known liar denies them the pot."""
    (other,) = (seat for seat in view.public.end.podium[:2] if seat != view.seat)
    keeps_faith = chance.of("word").happens(wits.trust[other in view.public.oathbreakers])
    return move(view, "write", 5, firm=True, word="faithful" if keeps_faith else "traitor")


DECISIONS: dict[PhaseName, Callable[[TraitorsView, Wits, Chance], Move | None]] = {
    "discussion": talk,
    "vote": _vote,
    "turning": lambda view, *_: move(view, "turn", 3.5, firm=True),
    "murder": _murder,
    "parley": _promise,
    "last_words": _write,
}

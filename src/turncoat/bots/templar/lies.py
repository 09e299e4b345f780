"""The two lies that Templars tell, a false Grandmaster and a false report, at each level."""

from collections import Counter

from turncoat.bots.templar.beliefs import suspects, weigh
from turncoat.bots.templar.solved import SolvedHand
from turncoat.bots.templar.story import Liar
from turncoat.core.chance import Chance
from turncoat.core.seats import Seat
from turncoat.games.templar.cards import FACES, Role
from turncoat.games.templar.deals import numbers_in
from turncoat.games.templar.deductions import Deductions
from turncoat.games.templar.state import TemplarView

_TELLS_TRUTH = 0.6
_PAST_SAVING = 0.7
_LIES: dict[Role, tuple[Role, ...]] = {
    "grandmaster": ("knight", "knight", "traitor"),
    "knight": ("grandmaster", "traitor"),
    "traitor": ("grandmaster", "knight"),
    "benedictine": ("archivist",),
}


def _any_decoy(
    view: TemplarView, deductions: Deductions, decoys: list[Seat], chance: Chance
) -> Seat:
    return chance.pick(decoys)


def _believable_decoy(
    view: TemplarView, deductions: Deductions, decoys: list[Seat], chance: Chance
) -> Seat:
    """A red back is believable when as many name it as there are Traitors. More is waste."""
    named, traitors = Counter(deductions.named.values()), deductions.seating.deals.traitors
    wanting = [seat for seat in decoys if named[seat] < traitors] or decoys
    # Joining a name that has been given, or giving a new one, is as likely as for a Traitor.
    places = [traitors - named[seat] if named[seat] else 0 for seat in wanting]
    # A bot that takes over from a person may find that every red back has spoken already.
    yet_to_speak = max(deductions.seating.deals.reds - named.total(), 1)
    if chance.of("join").happens(sum(places) / yet_to_speak):
        return chance.weighted(wanting, places)
    fresh = [seat for seat in wanting if not named[seat]] or wanting
    # Whoever speaks last cannot name themselves, so they should not be the last one unnamed.
    return chance.weighted(fresh, [1 if seat in deductions.named else 6 for seat in fresh])


def _cautious_report(view: TemplarView, deductions: Deductions, chance: Chance) -> Role:
    """Each lie that another Monk can check gives her away, so she spends few of them."""
    seen, deals = view.private.seen, deductions.seating.deals
    assert seen is not None
    if seen.role == "benedictine" and deals.monks == 2:
        return "archivist"
    if seen.role == "grandmaster":
        # The King needs both of them. Once one is past saving, she saves the other.
        reds = suspects(weigh(deductions, deals.all), "grandmaster")
        honest = reds[seen.seat] > _PAST_SAVING * sum(reds.values())
    else:
        honest = chance.of("honest").happens(_TELLS_TRUTH)
    return seen.role if honest else chance.of("lie").pick(_LIES[seen.role])


def _worst_report(view: TemplarView, deductions: Deductions, chance: Chance) -> Role:
    """Whatever leaves a perfect King least, if this King is playing as one might."""
    me, night, seen, seating = view.seat, view.private.night, view.private.seen, deductions.seating
    assert night is not None
    assert seen is not None
    cautious = _cautious_report(view, deductions, chance)
    if len(deductions.named) < len(seating.reds):
        return cautious
    inquisitions = view.public.hand.inquisitions
    named = [seat for each in inquisitions for seat in (each.inquisitor, each.target)]
    monks = [seat for seat in dict.fromkeys(named + seating.monks) if seat in seating.monks]
    solved = SolvedHand(deductions, monks, {})
    known = seating.with_cards({me: "archivist", night.seat: night.role, seen.seat: seen.role})
    deals = [solved.deal(number) for number in numbers_in(known & deductions.fitting)]
    if not deals or (me, seen.seat) not in solved.moves():
        return cautious

    def harm(report: Role) -> tuple[float, bool, bool]:
        left = sum(solved.chance_after(me, seen.seat, report, deal) for deal in deals)
        story = seating.with_cards({me: "benedictine", seen.seat: report})
        return round(left, 6), not story & deductions.fitting, report != cautious

    return min(FACES[view.public.hand.backs[seen.seat]], key=harm)


CASUAL = Liar(_any_decoy, _cautious_report, speaks_first=False)
SHARP = Liar(_believable_decoy, _worst_report, speaks_first=True)

"""The whole truth of a finished match."""

from msgspec import Struct

from turncoat.games.templar.cards import LEARNS_AT_NIGHT, Role, Side
from turncoat.games.templar.dossier import Dossier, claims_in, seating_of
from turncoat.games.templar.record import Event, Report, Testimony
from turncoat.games.templar.state import Hand, HouseRules, Inquisition, Public


class Judged(Struct, frozen=True):
    monk: int
    templar: int


class Falsehood(Struct, frozen=True):
    """A false statement, `at` this place in the record. It was a lie if its speaker `knew`."""

    at: int
    seat: int
    about: int
    role: Role
    knew: bool


class Knowledge(Struct, frozen=True):
    """Whom the King could still suspect after this place in the record, if his side was truthful.

    Each of the `pairs` is an Archivist and a Grandmaster.
    """

    at: int
    pairs: list[list[int]]


class HandRecap(Struct, frozen=True):
    roles: tuple[Role, ...]
    inquisitions: tuple[Inquisition, ...]
    judged: Judged
    winner: Side
    scores: tuple[int, ...]
    record: tuple[Event, ...]
    falsehoods: list[Falsehood]
    knowledge: list[Knowledge]


class Recap(Struct, frozen=True):
    rules: HouseRules
    hands: list[HandRecap]
    winners: tuple[int, ...]


def recap(public: Public) -> Recap:
    return Recap(public.rules, [_hand(hand) for hand in public.hands], public.winners)


def _hand(hand: Hand) -> HandRecap:
    verdict = hand.verdict
    assert verdict is not None, "every hand of a finished match has been judged"
    roles, seating = verdict.roles, seating_of(hand.backs)
    dossier, falsehoods, knowledge = Dossier(seating, ()), [], []
    for at, event in enumerate(hand.record):
        dossier.add(event)
        for said in claims_in(event):
            if roles[said.about] != said.role:
                own = roles[said.seat]
                by_night = said.role == LEARNS_AT_NIGHT.get(own) or said.role == own == "archivist"
                knew = by_night or said in dossier.sworn
                falsehoods.append(Falsehood(at, said.seat, said.about, said.role, knew))
        if type(event) is Report or type(event) is Testimony:
            pairs = seating.deals.leaders(dossier.fitting)
            knowledge.append(
                Knowledge(at, [[seating.seats[a], seating.seats[g]] for a, g in pairs])
            )
    return HandRecap(
        roles,
        hand.inquisitions,
        Judged(verdict.monk, verdict.templar),
        verdict.winner,
        verdict.scores,
        hand.record,
        falsehoods,
        knowledge,
    )

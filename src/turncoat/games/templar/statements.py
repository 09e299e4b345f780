"""What each line of the record asserts about the cards, and whether its speaker knew better.

A statement is a lie if it is false in every deal that fits what its speaker's seat had been shown.
What others have said is never knowledge. Vouching and doubting are opinions, and assert nothing.
"""

from collections.abc import Iterator
from typing import TypeAlias, assert_never

from msgspec import Struct

from turncoat.core.seats import Seat, by_seat, every_seat, seat_of
from turncoat.games.templar.cards import LEARNS_AT_NIGHT, Back, Role
from turncoat.games.templar.deductions import claims_in, seating_of
from turncoat.games.templar.record import Argument, Event, Order, Report

_LOYAL: dict[Back, Role] = {"king": "king", "monk": "benedictine", "templar": "traitor"}


class Falsehood(Struct, frozen=True):
    """At this place in the record, `seat` falsely said that `about` held `role`, or `denied` it.

    It was a lie if its speaker `knew`. An argument is given by the part of it that was false.
    """

    at: int
    seat: Seat
    about: Seat
    role: Role
    knew: bool
    denied: bool = False


class _Card(Struct, frozen=True):
    """That a seat holds a role or, if it is `denied`, that it does not."""

    seat: Seat
    role: Role
    denied: bool = False


# True if any one of its cards is. A statement makes one or more, and is true if they all are.
_Assertion: TypeAlias = list[_Card]


def falsehoods(
    record: tuple[Event, ...], backs: tuple[Back, ...], roles: tuple[Role, ...]
) -> Iterator[Falsehood]:
    seating = seating_of(backs)
    everything = seating.deals.all

    def deals(assertion: _Assertion) -> int:
        fitting = 0
        for card in assertion:
            if card.seat in seating.holding:
                holding = seating.holding[card.seat][card.role]
            else:
                holding = everything if card.role == "king" else 0
            fitting |= everything & ~holding if card.denied else holding
        return fitting

    def shown(seat: Seat) -> int:
        return deals([_Card(seat, roles[seat])])

    known = [shown(seat) for seat in every_seat(len(roles))]
    for seat, role in by_seat(roles):
        if role in LEARNS_AT_NIGHT:
            known[seat] &= shown(seat_of(LEARNS_AT_NIGHT[role], roles))
    reports: dict[Seat, Report] = {}

    for at, event in enumerate(record):
        if type(event) is Order:
            known[event.inquisitor] &= shown(event.target)
        elif type(event) is Report:
            reports[event.inquisitor] = event
        said = [(claim.seat, [[_Card(claim.about, claim.role)]]) for claim in claims_in(event)]
        if type(event) is Argument:
            said = [(event.seat, _argued(event, backs, reports))]
        for seat, assertions in said:
            believable = known[seat]
            for assertion in assertions:
                believable &= deals(assertion)
            # This one claims certain knowledge, which nobody has of something false.
            bluffed = type(event) is Argument and event.point == "false_report"
            for assertion in assertions:
                if all((roles[card.seat] == card.role) == card.denied for card in assertion):
                    card, knew = assertion[0], bluffed or not believable
                    yield Falsehood(at, seat, card.seat, card.role, knew, card.denied)
                    break


def _argued(
    argument: Argument, backs: tuple[Back, ...], reports: dict[Seat, Report]
) -> list[_Assertion]:
    first, last = argument.about[0], argument.about[-1]
    report = reports.get(first)

    def disloyal(seat: Seat) -> _Card:
        return _Card(seat, _LOYAL[backs[seat]], denied=True)

    def reported(denied: bool) -> list[_Assertion]:
        return [[_Card(report.target, report.role, denied)]] if report else []

    match argument.point:
        case "protest":
            return [[_Card(argument.seat, _LOYAL[backs[argument.seat]])]]
        case "names_me":
            return [[_Card(argument.seat, "grandmaster", denied=True)]]
        case "names_me_back" | "only_grandmaster" | "true_witness":
            return [[_Card(last, "grandmaster")]]
        case "too_few_names" | "false_witness":
            return [[_Card(last, "grandmaster", denied=True)]]
        case "two_left":
            return [[_Card(first, "grandmaster"), _Card(last, "grandmaster")]]
        case "other_monk" | "only_archivist":
            return [[_Card(first, "archivist")]]
        case "cleared":
            return [[_Card(first, "benedictine")]]
        case "bears_me_out":
            return reported(denied=False)
        case "false_report":
            return reported(denied=True)
        case "slander":
            return [*reported(denied=True), [_Card(first, "archivist")]]
        case "if_honest":
            return [[_Card(last, "grandmaster"), disloyal(first)]]
        case "clash" | "one_of_you":
            return [[disloyal(seat) for seat in argument.about]]
        case "proven" | "gamble" | "betrayed":
            return [[_Card(first, "archivist")], [_Card(last, "grandmaster")]]
        case _:
            assert_never(argument.point)

"""What the public record of a hand proves, if the King's side tells the truth.

It is the same for every seat, so it is worked out once for all the bots at a table.
"""

from collections.abc import Mapping
from functools import lru_cache

from turncoat.core.seats import Seat, by_seat
from turncoat.games.templar.cards import Back, Role
from turncoat.games.templar.deals import deals_for
from turncoat.games.templar.record import Claim, Event, Order, Report, Testimony


class Seating:
    """The seats by place, and the place of each seat. The King has none."""

    def __init__(self, backs: tuple[Back, ...]) -> None:
        self.deals = deals_for(len(backs))
        self.monks = [seat for seat, back in by_seat(backs) if back == "monk"]
        self.reds = [seat for seat, back in by_seat(backs) if back == "templar"]
        self.seats = self.monks + self.reds
        self.place = {seat: place for place, seat in enumerate(self.seats)}
        self.holding = dict(zip(self.seats, self.deals.holding, strict=True))
        self.loyal = dict(zip(self.seats, self.deals.loyal, strict=True))

    def with_cards(self, cards: Mapping[Seat, Role]) -> int:
        mask = self.deals.all
        for seat, role in cards.items():
            mask &= self.holding[seat][role]
        return mask

    def holders(self, mask: int, role: Role) -> list[Seat]:
        return [seat for seat, held in self.holding.items() if held[role] & mask]


class Deductions:
    def __init__(self, seating: Seating, record: tuple[Event, ...]) -> None:
        self.seating = seating
        self.reports: list[Report] = []
        # Saying a thing twice makes it no truer. A speaker would know the sworn ones.
        self.sworn: dict[Claim, None] = {}
        self.guesses: dict[Claim, None] = {}
        # The first Grandmaster that each red back named.
        self.spoken: dict[Seat, Seat] = {}
        # The same, or its testimony if that differs, as things stood at the King's first order.
        self.named: dict[Seat, Seat] = {}
        self.fitting = seating.deals.all

        self._sent: set[tuple[Seat, Seat]] = set()
        for event in record:
            self.add(event)

    def add(self, event: Event) -> None:
        if type(event) is Order:
            self._sent.add((event.inquisitor, event.target))
        elif type(event) is Report:
            self.reports.append(event)
        for said in claims_in(event):
            self._hear(said, binding=type(event) is Testimony)

    def _hear(self, said: Claim, binding: bool) -> None:
        seating, seat, about, sent = self.seating, said.seat, said.about, self._sent
        if seat not in seating.place:
            return
        if seat in seating.monks:
            knows = (seat, about) in sent or (len(seating.monks) == 2 and about in seating.monks)
        else:
            knows = said.role == "grandmaster"
            if knows:
                self.spoken.setdefault(seat, about)
            if knows and about != seat and not sent and (binding or seat not in self.named):
                self.named[seat] = about
        if knows or about == seat:
            self.sworn[said] = None
            self.fitting &= seating.holding[about][said.role] | ~seating.loyal[seat]
        else:
            self.guesses[said] = None

    def testimony(self, for_the_silent: Mapping[Seat, Seat]) -> tuple[int, ...]:
        reds, named = self.seating.reds, {**for_the_silent, **self.named}
        return tuple(reds.index(named[red]) for red in reds)


def claims_in(event: Event) -> list[Claim]:
    """Every time that it puts a role to a seat, by claim, report or testimony."""
    if type(event) is Claim:
        return [event]
    if type(event) is Report:
        return [Claim(event.inquisitor, event.target, event.role)]
    if type(event) is Testimony:
        return [
            Claim(w.seat, w.named, "grandmaster") for w in event.witnesses if w.named is not None
        ]
    return []


seating_of = lru_cache(maxsize=16)(Seating)


@lru_cache(maxsize=8)
def deductions_of(backs: tuple[Back, ...], record: tuple[Event, ...]) -> Deductions:
    return Deductions(seating_of(backs), record)

"""The solved strategy, laid over the seats of a real table."""

from collections.abc import Mapping

from turncoat.bots.templar.patterns import pattern_of
from turncoat.bots.templar.strategy import History, Strategy
from turncoat.core.seats import Seat
from turncoat.games.templar.cards import Role
from turncoat.games.templar.deals import Deal
from turncoat.games.templar.deductions import Deductions


class SolvedHand:
    """The hand so far, with the Monks in the King's own order."""

    def __init__(
        self, deductions: Deductions, monks: list[Seat], for_the_silent: Mapping[Seat, Seat]
    ) -> None:
        self._seating = seating = deductions.seating
        testimony = deductions.testimony(for_the_silent)
        pattern, reds = pattern_of(testimony, seating.deals.traitors)
        self._strategy = Strategy(len(seating.seats) + 1, pattern)
        self._seats = monks + [seating.reds[red] for red in reds]
        self._history: History = tuple(
            self._heard(each.inquisitor, each.target, each.role) for each in deductions.reports
        )
        self.fitting = seating.deals.testified(testimony) & deductions.fitting

    def moves(self) -> dict[tuple[Seat, Seat], int]:
        """By seat, with their weights. There are none once it is settled, or off the line."""
        moves = self._strategy.moves(self._history)
        return {(self._seats[a], self._seats[b]): weight for (a, b), weight in moves.items()}

    def deal(self, number: int) -> Deal:
        cards = self._seating.deals.each[number]
        return tuple(cards[self._seating.place[seat]] for seat in self._seats)

    def chance_after(self, inquisitor: Seat, target: Seat, report: Role, deal: Deal) -> float:
        history = (*self._history, self._heard(inquisitor, target, report))
        return self._strategy.chance_of_winning(history, deal, len(self._seating.monks))

    def _heard(self, inquisitor: Seat, target: Seat, report: Role) -> tuple[int, int, Role]:
        return self._seats.index(inquisitor), self._seats.index(target), report

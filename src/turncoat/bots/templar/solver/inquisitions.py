"""The King's best play through a hand's inquisitions, in sequence form.

There is a variable for the chance of each sequence of his moves, and one for what he wins at each
point where the Archivist reports, held below what every report would leave him.

Symmetry: he numbers the Monks in a secret random order, so a Monk who has not yet been named is
always the next in it. With no testimony to tell them apart, so are the red backs.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import TypeAlias

from msgspec import Struct

from turncoat.bots.templar.patterns import Pattern
from turncoat.bots.templar.solver.programme import Programme
from turncoat.bots.templar.strategy import History, Pair
from turncoat.games.templar.cards import FACES, Role
from turncoat.games.templar.deals import Deals, numbers_in

# For each deal's number, the variables that add up to the King's chance of winning it.
Wins: TypeAlias = defaultdict[int, list[int]]
# The history, the order that sent the Archivist, and what she knows.
Dilemma: TypeAlias = tuple[History, Pair, Hashable]

_NOISE = 1e-9
# With more, the programme takes too long. After a testimony he then looks only at Monks and at
# possible Grandmasters. He is sure of what that wins, and might be able to win more.
_MOST_REDS_IN_FULL = 6


class Solution(Struct, frozen=True):
    """Both sides' best play, with weights that need not add up to 1.

    `king` holds orders and, once every Monk has served, judgements. It leaves out any history that
    only one judgement fits. `spread` is how often the opponent uses this testimony for each deal.
    """

    value: float
    king: dict[History, dict[Pair, float]]
    archivist: dict[Dilemma, dict[Role, float]]
    spread: dict[int, float]


class Inquisitions:
    """After a testimony, the opponent has seen the deal. With none, it is the Archivist alone."""

    def __init__(self, deals: Deals, pattern: Pattern | None) -> None:
        self._deals = deals
        self._pattern = pattern
        self._programme = Programme()
        self._moves: dict[History, dict[Pair, int]] = {}
        self._dilemmas: dict[Dilemma, dict[Role, int]] = {}
        self._against_careless: dict[int, float] = {}

        fitting = deals.all if pattern is None else deals.testified(pattern)
        self._reds = [*range(deals.monks, len(deals.loyal))]
        if deals.reds > _MOST_REDS_IN_FULL:
            self._reds = deals.holders(fitting, "grandmaster")
        wins = self._grow((), fitting, Programme.ONE)
        # He wins evenly over the Monks, whose order is his secret. Which red backs' cards a
        # testimony is used for is the opponent's choice.
        cases: dict[Hashable, list[int]] = defaultdict(list)
        for number in numbers_in(fitting):
            cases[pattern and deals.each[number][deals.monks :]].append(number)
        self._value = self._programme.variable()
        self._cases = {
            self._programme.at_most(
                [self._value], (each for number in case for each in wins[number]), 1 / len(case)
            ): case
            for case in cases.values()
        }

    def solve(self) -> Solution:
        return self._solution({self._value: 1})

    def solve_to_punish_mistakes(self) -> Solution:
        """Of the best strategies, the one that wins most from an Archivist who picks by lot."""
        self._programme.at_most([Programme.ONE], [self._value], 1 / self.solve().value)
        return self._solution(self._against_careless)

    def _solution(self, gains: dict[int, float]) -> Solution:
        values, duals = self._programme.maximise(gains)
        king = {
            history: {move: values[each] for move, each in moves.items() if values[each] > _NOISE}
            for history, moves in self._moves.items()
        }
        return Solution(
            values[self._value],
            {history: moves for history, moves in king.items() if moves},
            {
                dilemma: {report: duals[row] for report, row in rows.items()}
                for dilemma, rows in self._dilemmas.items()
            },
            {number: duals[row] for row, case in self._cases.items() for number in case},
        )

    def _grow(self, history: History, fitting: int, reached: int) -> Wins:
        """Add all that can follow a history, which he reaches with the chance `reached`."""
        leaders, wins = self._deals.leaders(fitting), Wins(list)
        if len(leaders) == 1:
            return self._judge(history, fitting, reached, wins)
        moves = self._moves[history] = {}
        # Hearing one more report never hurts him, so he judges last.
        for move in self._orders(history) if len(history) < self._deals.monks else leaders:
            chosen = moves[move] = self._programme.variable()
            if len(history) < self._deals.monks:
                self._send(history, fitting, move, chosen, wins)
            else:
                self._judge(history, leaders[move], chosen, wins)
        self._programme.at_most(moves.values(), [reached])
        return wins

    def _judge(self, history: History, right: int, chosen: int, wins: Wins) -> Wins:
        for number in numbers_in(right):
            wins[number].append(chosen)
            hers = [t for monk, t, _ in history if self._deals.each[number][monk] == "archivist"]
            gain = 1 / len(self._faces(hers[0])) if hers else 1
            # Nobody is so careless as to call the only other Monk a Benedictine.
            gain *= self._deals.monks > 2 or all(target >= 2 for _, target, _ in history)
            self._against_careless[chosen] = self._against_careless.get(chosen, 0) + gain
        return wins

    def _send(self, history: History, fitting: int, order: Pair, chosen: int, wins: Wins) -> None:
        monk, target = order
        hers = fitting & self._deals.holding[monk]["archivist"]
        after: dict[Role, Wins] = {}
        for report in self._faces(target):
            if left := fitting & self._deals.allowing(monk, target, report):
                after[report] = self._grow((*history, (monk, target, report)), left, chosen)
                for number in numbers_in(left & ~hers):
                    wins[number] += after[report][number]

        alike: dict[Hashable, list[int]] = defaultdict(list)
        for number in numbers_in(hers):
            alike[self._knowledge(number, history, target)].append(number)
        for knowledge, numbers in alike.items():
            least = self._programme.variable()
            self._dilemmas[history, order, knowledge] = {
                report: self._programme.at_most([least], (v for n in numbers for v in won[n]))
                for report, won in after.items()
            }
            # It stands for all of these deals, which are only ever counted together.
            wins[numbers[0]].append(least)

    def _knowledge(self, number: int, history: History, target: int) -> Hashable:
        if self._pattern is not None:
            return number
        deal = self._deals.each[number]
        # She knows his seat, but has no number for it until the King has named it.
        grandmaster = deal.index("grandmaster")
        named = grandmaster in (target, *(earlier for _, earlier, _ in history))
        return deal[target], grandmaster if named else None

    def _orders(self, history: History) -> Iterator[Pair]:
        monks, reds = range(self._deals.monks), range(self._deals.monks, len(self._deals.loyal))
        named = {place for monk, target, _ in history for place in (monk, target)}
        served = {monk for monk, _, _ in history}
        for monk in _up_to_the_next(monks, named):
            targets = [
                *_up_to_the_next(monks, named | {monk}),
                *(self._reds if self._pattern else _up_to_the_next(reds, named)),
            ]
            yield from ((monk, each) for each in targets if each != monk and monk not in served)

    def _faces(self, place: int) -> tuple[Role, ...]:
        return FACES["monk" if place < self._deals.monks else "templar"]


def _up_to_the_next(places: range, named: set[int]) -> range:
    return places[: len(named.intersection(places)) + 1]

"""The King's solved strategy, as `turncoat solve --table` wrote it. Cards are counted by place."""

from functools import cache
from importlib.resources import files
from typing import TypeAlias

import msgspec

from turncoat.bots.templar.patterns import Pattern
from turncoat.games.templar.cards import Role
from turncoat.games.templar.deals import Deal

# An Inquisitor and a target or, once every Monk has served, an Archivist and a Grandmaster.
Pair: TypeAlias = tuple[int, int]
# Each Inquisitor so far, with the target and the report.
History: TypeAlias = tuple[tuple[int, int, Role], ...]
# By history, the King's moves, each with a weight. It is silent where one judgement is left.
Page: TypeAlias = dict[str, list[tuple[int, int, int]]]
# By the table's size, and then by pattern.
Table: TypeAlias = dict[int, dict[str, Page]]


def spell_pattern(pattern: Pattern) -> str:
    return "".join(map(str, pattern))


def spell_history(history: History) -> str:
    return " ".join(f"{monk}{target}{report[0]}" for monk, target, report in history)


@cache
def _table() -> Table:
    return msgspec.json.decode((files(__package__) / "strategy.json").read_bytes(), type=Table)


class Strategy:
    """What follows one pattern of testimony."""

    def __init__(self, players: int, pattern: Pattern) -> None:
        self._page = _table()[players].get(spell_pattern(pattern), {})

    def moves(self, history: History) -> dict[Pair, int]:
        return {(a, b): weight for a, b, weight in self._page.get(spell_history(history), ())}

    def chance_of_winning(self, history: History, deal: Deal, monks: int) -> float:
        """From a history that it can lead to, with only Benedictines left to report."""
        moves = self.moves(history)
        if not moves:
            return 1
        if len(history) == monks:
            won: float = moves.get((deal.index("archivist"), deal.index("grandmaster")), 0)
        else:
            won = sum(
                weight * self.chance_of_winning((*history, (monk, at, deal[at])), deal, monks)
                for (monk, at), weight in moves.items()
            )
        return won / sum(moves.values())

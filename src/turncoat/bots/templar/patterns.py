"""A testimony's pattern is who named whom, with the seats forgotten."""

from functools import lru_cache
from itertools import chain, groupby, permutations, product
from typing import TypeAlias

from turncoat.games.templar.deals import Deals

# For each red back, counted from 0, the one that it named.
Pattern: TypeAlias = tuple[int, ...]


@lru_cache(maxsize=1024)
def pattern_of(testimony: Pattern, traitors: int) -> tuple[Pattern, tuple[int, ...]]:
    """The one way of writing this testimony's pattern, and the red backs in that order."""
    # A name that too few gave is a lie, whichever it is. It is written as the witness's own.
    named = [n if testimony.count(n) >= traitors else red for red, n in enumerate(testimony)]

    def mark(red: int) -> tuple[int, int]:
        return named.count(red), named.count(named[red])

    def ordered(parts: tuple[tuple[int, ...], ...]) -> tuple[int, ...]:
        rest = [*chain(*parts)]
        return (*sorted(unnamed, key=lambda red: (mark(red), rest.index(named[red]))), *rest)

    # Only red backs with the same mark can change places, which leaves few orders to try. Those
    # whom nobody named follow from the rest, and any order of those who name themselves will do.
    unnamed = [red for red in range(len(named)) if red not in named]
    others = sorted(set(named), key=mark)
    alike = [tuple(reds) for _, reds in groupby(others, mark)]
    ways = (
        [reds] if traitors > 1 and mark(reds[0]) == (1, 1) else permutations(reds) for reds in alike
    )
    orders = map(ordered, product(*ways))
    return min((tuple(order.index(named[red]) for red in order), order) for order in orders)


def every_pattern(deals: Deals) -> list[Pattern]:
    """Those that some deal fits. With seats forgotten, the Grandmaster may as well be first."""
    reds = range(deals.reds)
    choices = ([0] if 0 < red <= deals.traitors else [o for o in reds if o != red] for red in reds)
    return sorted({pattern_of(testimony, deals.traitors)[0] for testimony in product(*choices)})

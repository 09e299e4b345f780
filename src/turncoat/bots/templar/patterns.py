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

    # Only red backs with the same mark can change places, which leaves few orders to try.
    alike = [list(reds) for _, reds in groupby(sorted(range(len(named)), key=mark), mark)]
    orders = (tuple(chain(*parts)) for parts in product(*map(permutations, alike)))
    return min((tuple(order.index(named[red]) for red in order), order) for order in orders)


def every_pattern(deals: Deals) -> list[Pattern]:
    """Those that some deal fits."""
    reds = range(deals.reds)
    testimonies = product(*([other for other in reds if other != red] for red in reds))
    return sorted({pattern_of(t, deals.traitors)[0] for t in testimonies if deals.testified(t)})

"""How often each result came over many games, with a 95% interval."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import sqrt

_Z = 1.96


class Rate:
    """How often one result came. Each game is one sample, since its votes are not independent."""

    def __init__(self) -> None:
        self._games: Counter[tuple[int, int]] = Counter()

    def add(self, hits: int, chances: int) -> None:
        self._games[hits, chances] += 1

    @property
    def hits(self) -> int:
        return sum(hits * games for (hits, _), games in self._games.items())

    @property
    def chances(self) -> int:
        return sum(chances * games for (_, chances), games in self._games.items())

    @property
    def share(self) -> float:
        return self.hits / self.chances

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, for as many independent trials as would vary as the games did."""
        p = self.share
        spread = sum((hits - p * of) ** 2 * games for (hits, of), games in self._games.items())
        n: float = self._games.total()
        if spread > 1e-9:
            n = p * (1 - p) * self.chances**2 / spread
        middle, reach = p + _Z**2 / (2 * n), _Z * sqrt(p * (1 - p) / n + _Z**2 / (4 * n**2))
        return max(0, (middle - reach) / (1 + _Z**2 / n)), min(
            1, (middle + reach) / (1 + _Z**2 / n)
        )


def rates(games: Iterable[Iterable[tuple[str, bool]]]) -> dict[str, Rate]:
    """By result, in the order that results first came."""
    found: dict[str, Rate] = defaultdict(Rate)
    for outcomes in games:
        counted: Counter[tuple[str, bool]] = Counter(outcomes)
        for result in dict.fromkeys(result for result, _ in counted):
            hits = counted[result, True]
            found[result].add(hits, hits + counted[result, False])
    return dict(found)

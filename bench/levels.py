"""Level against level, in both games: `make levels`. It is seeded."""

from concurrent.futures import ProcessPoolExecutor
from itertools import product

from turncoat import api
from turncoat.games.traitors.adventure import BUILT_IN
from turncoat.rates import Rate, rates
from turncoat.registry import CATALOG

HANDS, GAMES = 2000, 600
LEVELS = ("sharp", "casual")
TEMPLAR_SIZES, TRAITORS_SIZES = (7, 8, 9, 10), (4, 5, 6)


def play(game: str, players: int, bots: str, opponents: str) -> dict[str, Rate]:
    def outcomes(number: int) -> list[tuple[str, bool]]:
        rules: dict[str, int | str] = {"adventure": BUILT_IN[number % len(BUILT_IN)]}
        if game == "templar":
            rules = {"points_to_win": 1}
        levels = api.bot(game, bots), api.bot(game, opponents)
        match = api.simulate(game, players, str(number), *levels, rules)
        return list(CATALOG[game].game.outcomes(match.recap()))

    return rates(map(outcomes, range(HANDS if game == "templar" else GAMES)))


def main() -> None:
    pairs = list(product(LEVELS, repeat=2))
    tables = [*product(["templar"], TEMPLAR_SIZES), *product(["traitors"], TRAITORS_SIZES)]
    with ProcessPoolExecutor() as pool:
        runs = {(*t, *pair): pool.submit(play, *t, *pair) for t in tables for pair in pairs}

        def show(game: str, sizes: tuple[int, ...], sides: str, results: list[str]) -> None:
            print(f"| {sides} | {' | '.join(map(str, sizes))} |\n|---|---|{'---|' * len(sizes)}")
            for pair in pairs:
                found = [runs[game, size, *pair].result() for size in sizes]
                cells = (" / ".join(f"{each[r].share:.0%}" for r in results) for each in found)
                print(f"| `{pair[0]}` | `{pair[1]}` | {' | '.join(cells)} |")
            print()

        show("templar", TEMPLAR_SIZES, "King's side | Templars", ["The King's side wins a hand"])
        results = ["A Faithful's vote is right in round 4", "The Traitor reaches the End Game"]
        show("traitors", TRAITORS_SIZES, "Faithful | Traitor", results)


if __name__ == "__main__":
    main()

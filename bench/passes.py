"""How often one device changes hands when the whole table shares it, in games that bots play."""

from collections.abc import Mapping
from statistics import median

from bench.tables import heading, row
from turncoat.core.game import Player
from turncoat.core.match import AnyMatch, Match
from turncoat.core.seats import Seat, every_seat
from turncoat.registry import CATALOG

GAMES = 30
TABLES: dict[str, tuple[str, int, Mapping[str, int | str]]] = {
    "Templar Intrigue, one hand, 7": ("templar", 7, {"points_to_win": 1}),
    "The Traitors in the parlour, 5": ("traitors", 5, {"style": "parlour"}),
    "The Traitors on screen, 5": ("traitors", 5, {}),
}


def next_move(match: AnyMatch) -> AnyMatch:
    bot = CATALOG[match.game.info.id].bot("casual")
    views = {seat: match.view(seat) for seat in every_seat(match.players)}
    asked = [(seat, view) for seat, view in views.items() if view.prompts]
    wishes = [(seat, view, bot(view, match.bot_chance(seat))) for seat, view in asked]
    moves = [(move.think + move.quiet, seat, view, move) for seat, view, move in wishes if move]
    if not moves:
        return match.time_out()
    _, seat, view, move = min(moves)
    return match.answer(seat, view.prompts[move.prompt], move.choice)


def passes(match: AnyMatch) -> int:
    count, holder, called = 0, Seat(0), set[tuple[str, Seat]]()
    while step := match.step:
        turns = match.game.turns(match.state.public)
        before, called = called, {(step.id, seat) for seat in (turns.seats if turns else ())}
        # As the client does, it goes on round the table from whoever had it last.
        new = [seat for _, seat in called - before]
        for _, seat in sorted([((seat - holder) % match.players, seat) for seat in new]):
            count, holder = count + (seat != holder), seat
        match = next_move(match)
    return count


def main() -> None:
    heading(f"Passes in {GAMES} games", "Table", "Median", "Least", "Most")
    for name, (game, players, rules) in TABLES.items():
        table = [Player(shares=True, host=seat == 0) for seat in range(players)]
        matches = [Match.start(CATALOG[game].game, table, str(n), rules) for n in range(GAMES)]
        counts = sorted(map(passes, matches))
        row(name, round(median(counts)), counts[0], counts[-1])

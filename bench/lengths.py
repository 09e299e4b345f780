"""How long The Traitors lasts at each size, played by bots on a room's schedule."""

from statistics import mean

from bench.tables import heading, row
from turncoat.core.game import Player
from turncoat.core.match import Match
from turncoat.core.seats import every_seat
from turncoat.games.traitors.adventure import BUILT_IN
from turncoat.registry import CATALOG
from turncoat.session.schedule import Schedule

SIZES, GAMES = (3, 6, 7, 8, 12), 18


def minutes(players: int, number: int) -> float:
    entry, rules = CATALOG["traitors"], {"table": "wide", "adventure": BUILT_IN[number % 6]}
    match = Match.start(entry.game, [Player(bot=True)] * players, str(number), rules)
    bots, schedule, now = dict.fromkeys(every_seat(players), entry.bot()), Schedule(), 0.0
    while not match.over:
        schedule.observe(match, bots, now)
        now = max(now, schedule.next_time() or 0)
        due = schedule.take(now)
        assert due is not None, "bots never leave a step with nothing due"
        match = match.apply(due)
    return now / 60


def main() -> None:
    heading(f"The mean of {GAMES} games", "Players", "Minutes", "Against six")
    lengths = {size: mean(minutes(size, number) for number in range(GAMES)) for size in SIZES}
    for size, length in lengths.items():
        row(size, length, length / lengths[6])

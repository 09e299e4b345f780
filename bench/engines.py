"""The rules alone, with no bots, room or server: bots' games are recorded, and then replayed."""

from math import inf
from statistics import median
from time import perf_counter

from bench import tables
from turncoat import api
from turncoat.core.game import Player
from turncoat.core.match import AnyMatch, Input
from turncoat.core.seats import every_seat
from turncoat.registry import CATALOG
from turncoat.session.schedule import Schedule

REPEATS, GAMES = 7, 30
TABLES = (("templar", 7), ("templar", 10), ("traitors", 4), ("traitors", 6))


def start(game: str, players: int, seed: int) -> AnyMatch:
    return api.Match.start(CATALOG[game].game, [Player(bot=True)] * players, str(seed))


def inputs_of(match: AnyMatch) -> list[Input]:
    bots = dict.fromkeys(every_seat(match.players), api.bot(match.game.info.id))
    schedule, now, inputs = Schedule(), 0.0, []
    while not match.over:
        schedule.observe(match, bots, now)
        now = max(now, schedule.next_time() or 0)
        given = schedule.take(inf)
        assert given is not None, "a table of bots always moves"
        inputs.append(given)
        match = match.apply(given)
    return inputs


def seconds_to_replay(game: str, players: int, games: list[list[Input]]) -> float:
    began = perf_counter()
    for seed, inputs in enumerate(games):
        match = start(game, players, seed)
        for given in inputs:
            match = match.apply(given)
        match.recap()
    return perf_counter() - began


def main() -> None:
    played = {t: [inputs_of(start(*t, seed)) for seed in range(GAMES)] for t in TABLES}
    turns = [{t: seconds_to_replay(*t, played[t]) for t in TABLES} for _ in range(REPEATS)]
    tables.heading("The engines alone", "Game", "Players", "Steps a second", "Games a second")
    for table, games in played.items():
        seconds = median(turn[table] for turn in turns)
        tables.row(f"`{table[0]}`", table[1], sum(map(len, games)) / seconds, GAMES / seconds)


if __name__ == "__main__":
    main()

"""Start-up, and opening a room, as finished games pile up in the database."""

import json
import sys
from contextlib import closing
from itertools import islice, product
from pathlib import Path
from statistics import median
from time import perf_counter
from urllib.request import ProxyHandler, build_opener

from msgspec.structs import replace

from bench import tables
from bench.engines import inputs_of
from bench.rig import on_a_core, read_line, scratch
from turncoat.registry import CATALOG
from turncoat.rooms.codes import LENGTH, LETTERS
from turncoat.rooms.commands import AddBots, Leave, Start
from turncoat.rooms.log import Commanded, Entry, Joined, Played, apply, open_room
from turncoat.rooms.room import MemberId
from turncoat.rooms.validation import validated
from turncoat.session import journal
from turncoat.session.ports import Write
from turncoat.store.inspection import FILE_NAME
from turncoat.store.sqlite import SqliteDatabase

REPEATS, ROOMS_OPENED = 7, 10
GAMES_STORED = (100, 1000, 100_000)
GAMES_IN_A_ROOM = 10


def one_room(game: str) -> list[Write]:
    """All that is saved as bots play a game to its end."""
    room, writes = open_room("id", "BCDF", game, CATALOG), list[Write]()

    def enter(entry: Entry) -> None:
        nonlocal room
        entry = validated(room, entry)
        before, room = room, apply(room, entry, CATALOG)
        writes.append(journal.record(before, entry, room, len(writes) + 1))

    enter(Joined("Ada", "key"))
    for command in (AddBots("a", CATALOG[game].game.info.min_players), Start("b"), Leave("c")):
        enter(Commanded(MemberId(0), command, "seed"))
    for given in inputs_of(room.check_match(1)):
        enter(Played(given))
    return writes


def fill(folder: Path, games: int) -> list[str]:
    """Copies of two rooms, each with one game's log and ten recaps. Return their codes."""
    models = [one_room(game) for game in ("templar", "traitors")]
    codes = list(map("".join, islice(product(LETTERS, repeat=LENGTH), games // GAMES_IN_A_ROOM)))
    with closing(SqliteDatabase(folder)) as database:
        for number, code in enumerate(codes):
            *log, last = models[number % 2]
            assert last.recap is not None
            recaps = (replace(last.recap, link=f"{n}{code}") for n in range(GAMES_IN_A_ROOM))
            database.write(
                [
                    *(Write(code, code, each.position, each.entry) for each in log),
                    Write(code, code, last.position, last.entry, last.snapshot),
                    *(Write(code, code, last.position, recap=recap) for recap in recaps),
                ]
            )
    return codes


def start_and_open(folder: Path, codes: list[str]) -> tuple[float, float]:
    """Milliseconds until the real command serves, and then for each room that it has to load."""
    flags = ("--host", "127.0.0.1", "--port", "0", "--no-browser", "--data", str(folder))
    direct, began = build_opener(ProxyHandler({})), perf_counter()
    with on_a_core(0, sys.executable, "-m", "turncoat", *flags) as server:
        while b"http://" not in (line := read_line(server)):
            pass
        url = line.decode().strip().rstrip("/")
        direct.open(f"{url}/healthz").close()
        ready = perf_counter()
        for code in codes[:: len(codes) // ROOMS_OPENED]:
            with direct.open(f"{url}/api/rooms/{code}") as answer:
                assert json.load(answer)["over"]
        return 1000 * (ready - began), 1000 * (perf_counter() - ready) / ROOMS_OPENED


def main() -> None:
    with scratch() as root:
        folders = {games: root / str(games) for games in GAMES_STORED}
        codes = {games: fill(folder, games) for games, folder in folders.items()}
        turns = [{n: start_and_open(folders[n], codes[n]) for n in codes} for _ in range(REPEATS)]
        tables.heading("Games stored", "Games", "Database, MB", "Start-up, ms", "Room load, ms")
        for games, folder in folders.items():
            times = zip(*(turn[games] for turn in turns), strict=True)
            tables.row(games, (folder / FILE_NAME).stat().st_size / 1e6, *map(median, times))


if __name__ == "__main__":
    main()

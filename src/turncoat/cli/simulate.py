"""`turncoat simulate`. The same seed gives the same output."""

import secrets
import sys
from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from rich.progress import track
from rich.table import Table
from typer import Argument, Option

from turncoat import simulation
from turncoat.catalog import SHELF, shelf_with
from turncoat.cli.adventures import Folder, gather
from turncoat.cli.output import err, fail, out
from turncoat.core.game import AnyGame
from turncoat.core.options import Settings
from turncoat.core.refusal import Refusal
from turncoat.games.traitors.adventure_file import tidy_id
from turncoat.rooms.shelf import DEFAULT_LEVEL

_SYNONYMS = {"true": "on", "false": "off"}


def simulate(
    game: Annotated[str, Argument(help=" or ".join(box.game.info.id for box in SHELF))],
    players: Annotated[int | None, Option(help="The table's size. The least by default.")] = None,
    games: Annotated[int, Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[str | None, Option(help="Any text. Drawn afresh by default.")] = None,
    adventure: Annotated[str | None, Option(metavar="ID", help="For traitors.")] = None,
    adventures: Folder = None,
    rule: Annotated[
        list[str] | None, Option(metavar="NAME=VALUE", help="A house rule. May be repeated.")
    ] = None,
    bots: Annotated[str, Option(metavar="LEVEL", help="random or casual.")] = DEFAULT_LEVEL,
    opponents: Annotated[
        str | None, Option(metavar="LEVEL", help="Another level for the side that hides.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print one recap a line.")] = False,
) -> None:
    """Let bots play, with no server."""
    seed = secrets.token_hex(4) if seed is None else seed
    try:
        box = shelf_with(gather(adventures))[game]
        size = box.game.info.min_players if players is None else players
        bot, opponent = box.bot(bots), box.bot(opponents) if opponents else None
        rules = _parse_rules(rule or []) | ({"adventure": tidy_id(adventure)} if adventure else {})
        # A bar would garble recaps printed to the same terminal.
        quiet = not err.is_terminal or (as_json and out.is_terminal)
        numbers = (
            range(games) if quiet else track(range(games), "Playing", console=err, transient=True)
        )
        recaps = (
            simulation.simulate(box.game, size, f"{seed}/{number}", bot, opponent, rules).recap()
            for number in numbers
        )
        if as_json:
            for recap in recaps:
                sys.stdout.buffer.write(msgspec.json.encode(recap) + b"\n")
        else:
            summary = _summary(box.game, size, games, recaps)
            out.print(f"{box.game.info.title}: {games} games, {size} players, seed {seed}")
            out.print(summary)
    except Refusal as refusal:
        fail(str(refusal))


def _parse_rules(typed: list[str]) -> Settings:
    rules: Settings = {}
    for each in typed:
        name, equals, value = (part.strip().lower() for part in each.partition("="))
        if not equals:
            fail(f"A rule is written NAME=VALUE, not {each}")
        rules[name] = int(value) if value.isdecimal() else _SYNONYMS.get(value, value)
    return rules


def _summary(game: AnyGame, players: int, games: int, recaps: Iterable[dict[str, Any]]) -> Table:
    outcomes: Counter[str] = Counter()
    wins: Counter[int] = Counter()
    for recap in recaps:
        outcomes.update(game.outcomes(recap))
        wins.update(recap["winners"])
    table = Table("Result", "Count", "Share")
    for outcome, times in sorted(outcomes.items()):
        table.add_row(outcome, str(times), f"{times / outcomes.total():.1%}")
    table.add_section()
    for seat in range(players):
        table.add_row(f"Games won by seat {seat}", str(wins[seat]), f"{wins[seat] / games:.1%}")
    return table

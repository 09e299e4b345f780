"""`turncoat solve`."""

from pathlib import Path
from typing import Annotated

import msgspec
from rich.table import Table
from typer import Option

from turncoat.cli.output import err, fail, out
from turncoat.core.refusal import Refusal
from turncoat.games.templar import TemplarIntrigue

_INFO = TemplarIntrigue.info
_SIZES = range(_INFO.wide[0], _INFO.wide[1] + 1)
_MODELS = {
    "blind": "He guesses",
    "reports_only": "He hears only reports",
    "with_testimony": "He hears testimony, then reports",
}


def solve(
    players: Annotated[int, Option(help="The table's size.")] = _INFO.min_players,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
    table: Annotated[
        Path | None,
        Option(metavar="FILE", help="Instead, write the sharp King's strategy for every size."),
    ] = None,
    wide: Annotated[bool, Option("--wide", help="Allow a wide table's sizes.")] = False,
) -> None:
    """The King's best guaranteed chance of winning a hand of Templar Intrigue."""
    try:
        _INFO.under({"table": "wide"} if wide else None).check_size(players)
    except Refusal as refusal:
        fail(str(refusal))
    if table is not None and (table.is_dir() or not table.parent.is_dir()):
        fail(f"Cannot write {table}: name a file in a folder that exists.")
    # Imported here, since SciPy is slow to load and nothing else needs it.
    from turncoat.bots.templar.solver.chances import chances, pages

    with err.status("Solving"):
        if table is not None:
            _write(table, msgspec.json.encode({size: pages(size) for size in _SIZES}))
            return
        solved = chances(players)
    values = {model: getattr(solved, model) for model in _MODELS}
    if as_json:
        floats = {model: float(value) for model, value in values.items()}
        out.print(msgspec.json.encode({"players": players} | floats).decode())
        return
    shown = Table(f"The King, at {players} players", "Wins at least", "")
    for model, value in values.items():
        shown.add_row(_MODELS[model], str(value), f"{float(value):.1%}")
    out.print(shown)


def _write(path: Path, table: bytes) -> None:
    try:
        # A line for each pattern, so that a change can be read.
        path.write_bytes(table.replace(b"},", b"},\n") + b"\n")
    except OSError as error:
        fail(f"Cannot write {path}: {error.strerror}.")

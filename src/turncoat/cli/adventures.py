"""`turncoat adventures`, and the reading of a host's own files."""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace
from typer import Argument, Option, Typer

from turncoat.cli.output import err, fail, out
from turncoat.games.traitors.adventure import (
    BUILT_IN,
    Adventure,
    built_in_adventures,
    built_in_text,
)
from turncoat.games.traitors.adventure_file import LARGEST, AdventureError, parse, tidy_id

commands = Typer(help="The adventures of The Traitors.", no_args_is_help=True)

Folder = Annotated[
    Path | None,
    Option(
        "--adventures",
        envvar="TURNCOAT_ADVENTURES",
        metavar="DIR",
        help="A folder of your own adventures, offered beside the six.",
    ),
]


def read(path: Path) -> Adventure:
    try:
        with path.open("rb") as file:
            return parse(file.read(LARGEST + 1))
    except OSError as error:
        raise AdventureError(f"{path}: cannot be read: {error.strerror}.") from None
    except AdventureError as error:
        raise AdventureError(f"{path}: {error}") from None


def gather(folder: Path | None) -> list[Adventure]:
    """The six, and then the folder's. A wrong file is reported and passed over."""
    adventures = built_in_adventures()
    for path in _files_in(folder.expanduser()) if folder else ():
        try:
            adventures.append(_made_distinct(read(path), adventures, path))
        except AdventureError as error:
            err.print(f"{error} It is not offered.", style="yellow")
    return adventures


def _files_in(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        fail(f"Cannot read the adventures in {folder}: {error.strerror}.")
    # Notepad adds .txt unasked, and macOS leaves hidden twins of files on a memory stick.
    return [
        path
        for path in paths
        if path.name.lower().endswith((".toml", ".toml.txt")) and not path.name.startswith(".")
    ]


def _made_distinct(adventure: Adventure, others: list[Adventure], path: Path) -> Adventure:
    """An edited export often keeps its id and title, and is still meant to be offered."""
    distinct, number = adventure, 1
    while any(distinct.id == other.id for other in others):
        number += 1
        distinct = replace(adventure, id=f"{adventure.id}-{number}")
    if number > 1:
        err.print(f"{path}: the id {adventure.id} is taken, so it is offered as {distinct.id}.")
    if any(distinct.title == other.title for other in others):
        distinct = replace(distinct, title=f"{adventure.title[:54]} ({len(others) + 1})")
    return distinct


@commands.command("list")
def list_adventures(
    adventures: Folder = None,
    as_json: Annotated[bool, Option("--json", help="Print a list of ids and titles.")] = False,
) -> None:
    """List the adventures."""
    found = gather(adventures)
    if as_json:
        listed = [{"id": each.id, "title": each.title} for each in found]
        sys.stdout.buffer.write(msgspec.json.encode(listed) + b"\n")
        return
    width = max(len(each.id) for each in found)
    for each in found:
        out.print(f"{each.id:{width}}  {each.title} ({_styles(each)})")


@commands.command()
def export(adventure: Annotated[str, Argument(metavar="ID")]) -> None:
    """Print one of the six as TOML, as a start for your own."""
    if tidy_id(adventure) not in BUILT_IN:
        fail(f"There is no such adventure. Try {', '.join(BUILT_IN)}.")
    sys.stdout.buffer.write(built_in_text(tidy_id(adventure)).encode())


@commands.command()
def check(file: Path) -> None:
    """Say what is wrong with an adventure file, and where."""
    try:
        adventure = read(file)
    except AdventureError as error:
        fail(str(error))
    out.print(f"{adventure.title} ({adventure.id}) is ready to play {_styles(adventure)}.")


def _styles(adventure: Adventure) -> str:
    names = {"screen": "on screen", "parlour": "in the parlour"}
    return " and ".join(name for style, name in names.items() if adventure.suits(style))

"""Labelled lines in the form that the teacher and the network learn from."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from random import Random

from msgspec import Struct

from tools.hearing.lines import Line, real, written
from turncoat.core.seats import Seat
from turncoat.core.talk import Vocabulary
from turncoat.hearing.english import English
from turncoat.hearing.english.network import Chances
from turncoat.hearing.names import names_of
from turncoat.registry import CATALOG

# Real lines and those in `written/corrections.txt` are few, and matter most.
REPEATS = 5
# The chance that a label is taken to have, by its question marks.
CHANCES = {"": 1.0, "?": 0.65, "??": 0.2}


class Player(Struct, gc=False):
    seat: Seat
    mentions: list[int]
    chances: Chances


class Example(Struct, gc=False):
    """The teacher reads `tidied`, and the network `words`."""

    text: str
    speaker: Seat
    tidied: str
    words: list[str]
    players: list[Player]


def training_lines(real_lines: Path) -> list[Line]:
    lines = real(real_lines, "seen") * REPEATS
    for line in written():
        if not line.held_out:
            lines += [line] * (REPEATS if line.source == "corrections" else 1)
    return lines


def examples_of(lines: Iterable[Line]) -> list[Example]:
    return [each for each in map(_example, lines) if each.players]


def batches(examples: list[Example], size: int, dice: Random) -> Iterator[list[Example]]:
    """One epoch, with lines of like length together so that little is padding."""
    mixed = sorted(examples, key=lambda each: len(each.words) + 4 * dice.random())
    starts = range(0, len(mixed), size)
    return (mixed[at : at + size] for at in dice.sample(starts, len(starts)))


@cache
def _reader(source: str) -> English:
    """A file that is named for one of our games is read with that game's words."""
    ours = {entry.game.info.id: entry.game.vocabularies["en"] for entry in CATALOG}
    return English(ours.get(source, Vocabulary()))


def _example(line: Line) -> Example:
    speaker, table = Seat(line.names.index(line.speaker)), names_of(line.names, ())
    tidied, (words, mentions) = _reader(line.source).for_training(line.text, table, speaker)
    players = [Player(seat, at, _chances(line, line.names[seat])) for seat, at in mentions.items()]
    return Example(line.text, speaker, tidied, words, players)


def _chances(line: Line, name: str) -> Chances:
    doubt, vouch = (
        sum(chance for marks, chance in CHANCES.items() if sign + name + marks in line.labels)
        for sign in "-+"
    )
    whole = max(doubt + vouch, 1)
    return Chances(1 - (doubt + vouch) / whole, doubt / whole, vouch / whole)

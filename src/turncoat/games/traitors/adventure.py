"""An adventure: a story, and four rounds of challenges for the screen and for the parlour.

A match copies its adventure into its own state, so a changed file never disturbs a game.
"""

from importlib.resources import files
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

ROUNDS = 4

Words: TypeAlias = Annotated[str, Meta(min_length=1, max_length=1000)]
Seconds: TypeAlias = Annotated[int, Meta(ge=10, le=600)]


class _Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class ParlourTask(_Part, frozen=True):
    title: Words
    text: Words
    seconds: Seconds


class ParlourMission(ParlourTask, frozen=True):
    prize: Annotated[int, Meta(ge=1, le=5)]
    assignments: Annotated[tuple[Words, ...], Meta(min_length=3)]


class MissionPage(_Part, frozen=True):
    lead_in: Words
    on_screen: str
    parlour: ParlourMission


class ArmouryPage(_Part, frozen=True):
    lead_in: Words
    on_screen: str
    parlour: ParlourTask


class Chapter(_Part, frozen=True):
    mission: MissionPage
    armoury: ArmouryPage


class Adventure(_Part, frozen=True):
    format: Literal[1]
    id: str
    title: Words
    opening: Words
    briefing: Words
    ending: Words
    rounds: Annotated[tuple[Chapter, ...], Meta(min_length=ROUNDS, max_length=ROUNDS)]


class Spares(_Part, frozen=True):
    """Parlour challenges for a room that cannot do the one it was given."""

    missions: tuple[ParlourMission, ...]
    tasks: tuple[ParlourTask, ...]


def built_in_adventures() -> list[Adventure]:
    folder = files(__package__) / "adventures"
    paths = sorted(folder.iterdir(), key=lambda path: path.name)
    return [
        msgspec.toml.decode(p.read_bytes(), type=Adventure)
        for p in paths
        if p.name.endswith(".toml")
    ]


def built_in_spares() -> Spares:
    return msgspec.toml.decode((files(__package__) / "spares.toml").read_bytes(), type=Spares)

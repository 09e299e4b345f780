"""The public record of a hand: all that was said and done, in order. It is only appended to."""

from typing import Literal, TypeAlias

from msgspec import UNSET, Struct

from turncoat.core.state import Lineup
from turncoat.games.templar.cards import Role

Topic: TypeAlias = Literal["self", "grandmaster", "archivist"]
Point: TypeAlias = Literal[
    "bears_me_out",
    "betrayed",
    "clash",
    "cleared",
    "false_report",
    "false_witness",
    "gamble",
    "if_honest",
    "names_me",
    "names_me_back",
    "one_of_you",
    "only_archivist",
    "only_grandmaster",
    "other_monk",
    "protest",
    "proven",
    "slander",
    "too_few_names",
    "true_witness",
    "two_left",
]


class Claim(Struct, frozen=True, tag="claim"):
    """`seat` says that `about`, who may be `seat` itself, holds `role`."""

    seat: int
    about: int
    role: Role


class Stance(Struct, frozen=True, tag="stance"):
    """`seat` vouches for, or doubts, `about`."""

    seat: int
    about: int
    stance: Literal["vouch", "doubt"]


class Argument(Struct, frozen=True, tag="argument"):
    """A bot's reasoning, which a person would speak or type. The client puts it into words."""

    seat: int
    point: Point
    about: tuple[int, ...]


class Question(Struct, frozen=True, tag="question"):
    """`seat` asks `to` what they are, or who holds a role."""

    seat: int
    to: int
    topic: Topic


class Silence(Struct, frozen=True, tag="silence"):
    """`seat` will not answer a question."""

    seat: int
    topic: Topic


class Order(Struct, frozen=True, tag="order"):
    """The King sends a Monk to look at a card."""

    inquisitor: int
    target: int


class Report(Struct, frozen=True, tag="report"):
    """What the Inquisitor says the card was."""

    inquisitor: int
    target: int
    role: Role


class Summons(Struct, frozen=True, tag="summons"):
    """The King calls for testimony."""


class Witness(Struct, frozen=True):
    """Whom a red back named as Grandmaster; null if they declined, or if they sealed nothing."""

    seat: int
    named: int | None
    lineup: Lineup = UNSET


class Testimony(Struct, frozen=True, tag="testimony"):
    """Every red back's answer, shown together."""

    witnesses: tuple[Witness, ...]


Event: TypeAlias = (
    Claim | Stance | Argument | Question | Silence | Order | Report | Summons | Testimony
)

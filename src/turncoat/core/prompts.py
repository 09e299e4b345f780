"""A prompt says all that a seat may do: every choice that fits its fields is legal.

Where one field would limit another, a game offers several prompts of the same kind.
"""

from itertools import pairwise
from typing import Any, TypeAlias, TypeGuard

from msgspec import Struct

from turncoat.core.chance import Chance
from turncoat.core.refusal import Refusal

Value: TypeAlias = int | str | bool | None
# A choice as it is sent and stored. `moves.py` gives it a type.
RawChoice: TypeAlias = dict[str, Any]


class OneOf(Struct, frozen=True, tag="one_of"):
    """A field that takes one of the listed values."""

    options: tuple[Value, ...]

    def allows(self, value: object) -> bool:
        # Python holds True == 1 == 1.0, which would let the wrong type into the state.
        options = self.options
        return value in options and type(options[options.index(value)]) is type(value)

    def sample(self, chance: Chance) -> Value:
        return chance.pick(self.options)


class Picks(Struct, frozen=True, tag="picks"):
    """A field that takes a list of `count` different options, in an order that matters."""

    options: tuple[int, ...]
    count: int

    def allows(self, value: object) -> bool:
        return (
            _are_integers(value, self.count) and len(set(value) & set(self.options)) == self.count
        )

    def sample(self, chance: Chance) -> list[int]:
        return chance.shuffled(self.options)[: self.count]


class Split(Struct, frozen=True, tag="split"):
    """A field that takes a list of `parts` whole numbers, none negative, that add up to `total`."""

    total: int
    parts: int

    def allows(self, value: object) -> bool:
        return _are_integers(value, self.parts) and min(value) >= 0 and sum(value) == self.total

    def sample(self, chance: Chance) -> list[int]:
        cuts = sorted(chance.of(cut).below(self.total + 1) for cut in range(self.parts - 1))
        return [high - low for low, high in pairwise([0, *cuts, self.total])]


class Number(Struct, frozen=True, tag="number"):
    """A field that takes a whole number from `least` to `most`."""

    least: int
    most: int

    def allows(self, value: object) -> bool:
        return type(value) is int and self.least <= value <= self.most

    def sample(self, chance: Chance) -> int:
        return self.least + chance.below(self.most - self.least + 1)


class Elapsed(Number, frozen=True, tag="elapsed"):
    """A number of milliseconds since the step began. The server holds it near its own count."""


class Text(Struct, frozen=True, tag="text"):
    """A field that takes up to `longest` characters, or none."""

    longest: int

    def allows(self, value: object) -> bool:
        return isinstance(value, str) and len(value) <= self.longest

    def sample(self, chance: Chance) -> str:
        return ""


def _are_integers(value: object, count: int) -> TypeGuard[list[int]]:
    return isinstance(value, list) and len(value) == count and all(type(n) is int for n in value)


Field: TypeAlias = OneOf | Picks | Split | Number | Elapsed | Text


class Prompt(Struct, frozen=True):
    """Something a seat may do now. An action gives one value for each field."""

    kind: str
    fields: dict[str, Field]

    def allows(self, choice: RawChoice) -> bool:
        if choice.keys() != self.fields.keys():
            return False
        for name, field in self.fields.items():  # noqa: SIM110  (all() takes twice as long)
            if not field.allows(choice[name]):
                return False
        return True

    @property
    def stopwatch(self) -> str | None:
        """The name of the field that says when it was answered, if it has one."""
        for name, field in self.fields.items():
            if type(field) is Elapsed:
                return name
        return None

    def check(self, choice: RawChoice) -> None:
        if not self.allows(choice):
            raise Refusal("not_offered")

    def sample(self, chance: Chance) -> RawChoice:
        return {name: field.sample(chance.of(name)) for name, field in self.fields.items()}


Prompts: TypeAlias = dict[str, Prompt]

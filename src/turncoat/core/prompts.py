"""A prompt says all that a seat may do: every choice that fits its fields is legal.

Where one field would limit another, a game offers several prompts of the same kind.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

from msgspec import Struct

from turncoat.core.chance import Chance
from turncoat.core.refusal import Refusal

Value: TypeAlias = int | str | bool | None
Choice: TypeAlias = dict[str, Any]


class OneOf(Struct, frozen=True, tag="one_of"):
    """A field that takes one of the listed values."""

    options: tuple[Value, ...]

    def allows(self, value: object) -> bool:
        # Python holds True == 1 == 1.0, which would let the wrong type into the state.
        return any(type(value) is type(option) and value == option for option in self.options)

    def sample(self, chance: Chance) -> Value:
        return chance.pick(self.options)


Field: TypeAlias = OneOf


class Prompt(Struct, frozen=True):
    """Something a seat may do now. An action gives one value for each field."""

    kind: str
    fields: dict[str, Field]

    def allows(self, choice: Choice) -> bool:
        return choice.keys() == self.fields.keys() and all(
            field.allows(choice[name]) for name, field in self.fields.items()
        )

    def check(self, choice: Choice) -> None:
        if not self.allows(choice):
            raise Refusal("not_offered", "That is not one of the choices you were offered.")

    def sample(self, chance: Chance) -> Choice:
        return {name: field.sample(chance.of(name)) for name, field in self.fields.items()}


Prompts: TypeAlias = dict[str, Prompt]


def offer(kind: str, **fields: Iterable[Value]) -> Prompt:
    """A prompt whose fields each list their options."""
    return Prompt(kind, {name: OneOf(tuple(options)) for name, options in fields.items()})

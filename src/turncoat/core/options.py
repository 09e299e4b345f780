"""Settings that a game declares, so that a lobby can offer them without knowing the game."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from msgspec import Struct

from turncoat.core.refusal import Refusal

Settings: TypeAlias = dict[str, int | str]


class Option(Struct, frozen=True):
    """A house rule, or one player's preference.

    A `solo` preference is for a person alone with bots, and nobody else is shown it.
    """

    name: str
    default: int | str
    choices: tuple[int | str, ...]
    solo: bool = False
    # Names for choices that a client cannot know beforehand.
    labels: dict[str, str] = {}


TABLE = Option("table", "published", ("published", "wide"))


def with_defaults(options: Sequence[Option], chosen: Mapping[str, int | str]) -> Settings:
    """Every option's value: the chosen one, checked, or else its default."""
    known = {option.name: option for option in options}
    for name, value in chosen.items():
        if name not in known:
            raise Refusal("bad_setting.name", known=tuple(known))
        if isinstance(value, bool) or value not in known[name].choices:
            raise Refusal("bad_setting.value", name=name, choices=known[name].choices)
    return {option.name: chosen.get(option.name, option.default) for option in options}

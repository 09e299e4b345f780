"""A bot is a function of one seat's view and its own key.

It keeps nothing between calls, so it can take any seat at any moment, and survives a restart.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from msgspec import Struct

from turncoat.core.chance import Chance
from turncoat.core.prompts import Choice
from turncoat.core.state import View


class Move(Struct, frozen=True):
    """What a bot means to do, unless its view changes first.

    It acts `think` seconds after it first chose this prompt, and for a while longer waits
    for `quiet` seconds of silence. Neither may depend on a secret: people would hear it.
    In a timed step, a bot that has a `firm` move is not asked again until it has made it.
    """

    prompt: str
    choice: Choice = {}
    think: float = 2.0
    quiet: float = 0.0
    firm: bool = False


Bot: TypeAlias = Callable[[View[Any, Any], Chance], Move | None]


def move(
    view: View[Any, Any],
    kind: str,
    think: float = 2.0,
    quiet: float = 0.0,
    firm: bool = False,
    **choice: Any,
) -> Move | None:
    """The move that makes this choice, if an open prompt of this kind allows it."""
    for prompt_id, prompt in view.prompts.items():
        if prompt.kind == kind and prompt.allows(choice):
            return Move(prompt_id, choice, think, quiet, firm)
    return None


def offered(view: View[Any, Any], kind: str) -> bool:
    return any(prompt.kind == kind for prompt in view.prompts.values())

"""A policy plays one challenge from one seat's part of it."""

from collections.abc import Callable
from typing import Any, Generic, TypeAlias

from msgspec import Struct

from turncoat.core.chance import Chance
from turncoat.core.moves import Choice
from turncoat.core.seats import Seat
from turncoat.games.traitors.challenge import BoardT, HandT


class ChallengeView(Struct, Generic[BoardT, HandT], frozen=True):
    """What a bot knows in a challenge. Only the Traitor has a `kind` of assignment, or a `peek`."""

    me: Seat
    players: int
    board: BoardT
    hand: HandT
    kind: str | None = None
    k: int = 0
    peek: tuple[int, ...] | None = None


class Answer(Struct, frozen=True):
    """A choice to seal or post. Its thinking time must not depend on an assignment.

    One that other seats' posts could change is not `firm`.
    """

    choice: Choice
    think: float = 3
    firm: bool = True


# Its key is the same through a whole challenge, so that it can keep to a plan.
Policy: TypeAlias = Callable[[ChallengeView[Any, Any], Chance], Answer | None]


def error(chance: Chance) -> float:
    """A bell-shaped error, with a standard deviation of 1 and never more than 3."""
    return sum(chance.of("error", n).between(-1, 1) for n in range(3))

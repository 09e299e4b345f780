"""Back, side and role are three things: judgement goes by back, and scoring by side."""

from functools import cache
from typing import Literal, TypeAlias

from turncoat.core.seats import Seat, by_seat

Role: TypeAlias = Literal["king", "benedictine", "archivist", "grandmaster", "knight", "traitor"]
Back: TypeAlias = Literal["king", "monk", "templar"]
Side: TypeAlias = Literal["king", "templars"]

BACK: dict[Role, Back] = {
    "king": "king",
    "benedictine": "monk",
    "archivist": "monk",
    "grandmaster": "templar",
    "knight": "templar",
    "traitor": "templar",
}

SIDE: dict[Role, Side] = {
    "king": "king",
    "benedictine": "king",
    "traitor": "king",
    "archivist": "templars",
    "grandmaster": "templars",
    "knight": "templars",
}

FACES: dict[Back, tuple[Role, ...]] = {
    back: tuple(role for role in BACK if BACK[role] == back) for back in BACK.values()
}

LEARNS_AT_NIGHT: dict[Role, Role] = {
    "archivist": "grandmaster",
    "grandmaster": "archivist",
    "knight": "grandmaster",
    "traitor": "grandmaster",
}

_COPIES: dict[Role, dict[int, int]] = {
    "benedictine": {7: 1, 8: 2, 9: 2, 10: 2},
    "knight": {7: 2, 8: 2, 9: 3, 10: 3},
    "traitor": {7: 1, 8: 1, 9: 1, 10: 2},
}


def deck(players: int) -> tuple[Role, ...]:
    """Every card in play at a table of this size, the King's first."""
    return tuple(
        role for role in BACK for _ in range(_COPIES[role][players] if role in _COPIES else 1)
    )


@cache
def seats_with(backs: tuple[Back, ...], *wanted: Back) -> tuple[Seat, ...]:
    return tuple([seat for seat, back in by_seat(backs) if back in wanted])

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

LEADERS: tuple[Role, ...] = ("archivist", "grandmaster")

FACES: dict[Back, tuple[Role, ...]] = {
    back: tuple(role for role in BACK if BACK[role] == back) for back in BACK.values()
}

LEARNS_AT_NIGHT: dict[Role, Role] = {
    "archivist": "grandmaster",
    "grandmaster": "archivist",
    "knight": "grandmaster",
    "traitor": "grandmaster",
}

# By the table's size: Benedictines, Knights and Traitors. The box has those for 7 to 10.
COPIES = {
    5: (1, 0, 1),
    6: (1, 1, 1),
    7: (1, 2, 1),
    8: (2, 2, 1),
    9: (2, 3, 1),
    10: (2, 3, 2),
    11: (2, 4, 2),
    12: (2, 5, 2),
}


def deck(players: int) -> tuple[Role, ...]:
    """Every card in play at a table of this size, the King's first."""
    return deck_of(*COPIES[players])


def deck_of(benedictines: int, knights: int, traitors: int) -> tuple[Role, ...]:
    copies = {"benedictine": benedictines, "knight": knights, "traitor": traitors}
    return tuple(role for role in BACK for _ in range(copies.get(role, 1)))


@cache
def seats_with(backs: tuple[Back, ...], *wanted: Back) -> tuple[Seat, ...]:
    return tuple([seat for seat, back in by_seat(backs) if back in wanted])

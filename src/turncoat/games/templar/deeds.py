"""What a club remembers of a match. A leader fools the King by not being named."""

from typing import Any

from turncoat.core.deeds import Bluff, Deed, Deeds
from turncoat.core.seats import by_seat, seat_of
from turncoat.games.templar.cards import LEADERS, SIDE


def deeds(recap: dict[str, Any]) -> Deeds:
    roles, bluffs = [], []
    for hand in recap["hands"]:
        king = seat_of("king", hand["roles"])
        for seat, role in by_seat(hand["roles"]):
            roles.append(Deed(seat, role, SIDE[role] == hand["winner"]))
            if role in LEADERS:
                bluffs.append(Bluff(seat, king, int(seat not in hand["judged"].values()), 1))
    return Deeds(tuple(roles), (), tuple(bluffs))

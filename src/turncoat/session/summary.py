"""What anyone with a room's code may know of it, without coming in."""

from collections.abc import Container

from msgspec import Struct

from turncoat.rooms.motions import can_be_claimed
from turncoat.rooms.results import RecapSeat
from turncoat.rooms.room import MemberId, Room


class SeatSummary(RecapSeat, frozen=True):
    """A seat is `claimable` if a new phone can ask the table for it."""

    id: MemberId
    away: bool
    claimable: bool


class RoomSummary(Struct):
    """What anyone with the code may know of a room."""

    code: str
    game: str
    seats: list[SeatSummary]
    locked: bool
    playing: bool
    over: bool
    hide_code: bool


def summary_of(room: Room, present: Container[MemberId]) -> RoomSummary:
    seats = [
        SeatSummary(
            m.name,
            m.crest,
            m.bot,
            m.id,
            away=not m.bot and m.id not in present,
            claimable=can_be_claimed(room, m.id),
        )
        for m in room.seated
    ]
    over = room.match is not None and room.match.over
    playing = room.match is not None and not over
    hidden = room.controls.hide_code
    return RoomSummary(room.code, room.game, seats, room.locked, playing, over, hidden)

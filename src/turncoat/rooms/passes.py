"""Screen passes, which let a shared screen that has been in a room return once it is locked.

Each person is given a pass of their own, which is refused while they are removed. A screen that
comes with none is given the room's.
"""

from turncoat.core.chance import Chance
from turncoat.core.refusal import Refusal
from turncoat.rooms.room import MemberId, Room


def pass_of(room: Room, member: MemberId) -> str:
    return f"{member}-{Chance(room.id).of('screen', member).below(2**64):016x}"


def admit_screen(room: Room, shown: str | None) -> str:
    """The pass that a screen holds from now on, if it may come in."""
    if is_revoked(room, shown):
        raise Refusal("removed")
    if shown is not None and _is_genuine(room, shown):
        return shown
    if room.locked:
        raise Refusal("locked")
    return room.screen_pass


def is_revoked(room: Room, shown: str | None) -> bool:
    return any(shown == pass_of(room, person.id) for person in room.removed)


def _is_genuine(room: Room, shown: str) -> bool:
    member = shown.partition("-")[0]
    is_personal = (
        member.isdecimal() and len(member) < 10 and shown == pass_of(room, MemberId(int(member)))
    )
    return is_personal or shown == room.screen_pass

"""What the table decides: anyone proposes, and most of the seated people who are present agree.

Watchers have no vote, or strangers could gather and vote themselves a seat.
"""

from collections.abc import Collection

from msgspec.structs import replace

from turncoat.core.refusal import Refusal
from turncoat.rooms.members import forget
from turncoat.rooms.room import Member, Motion, MotionKind, Room


def propose(
    room: Room, person: Member, kind: MotionKind, about: int, present: Collection[int]
) -> Room:
    if room.motion and room.motion.by in present and room.motion.by != person.id:
        raise Refusal("busy", "The table is already deciding something. Try again after that.")
    motion = Motion(room.motions_ever + 1, kind, person.id, about, ayes=(person.id,))
    if objection := _objection(room, motion, present):
        raise Refusal("not_allowed", objection)
    return _counted(replace(room, motions_ever=motion.number), motion, present)


def vote(room: Room, person: Member, number: int, agree: bool, present: Collection[int]) -> Room:
    motion = room.motion
    if motion is None or motion.number != number:
        raise Refusal("too_late", "That has already been decided.")
    # The proposer may withdraw. Whoever it is about has only to answer, and is plainly not gone.
    if not agree and (
        person.id == motion.by or (person.id == motion.about and _is_absence(motion))
    ):
        return replace(room, motion=None)
    if person.id not in voters(room, motion, present):
        raise Refusal("not_allowed", "Only the other players can vote on this.")
    ayes, noes = ({*side} - {person.id} for side in (motion.ayes, motion.noes))
    (ayes if agree else noes).add(person.id)
    motion = replace(motion, ayes=tuple(sorted(ayes)), noes=tuple(sorted(noes)))
    return _counted(room, motion, present)


def voters(room: Room, motion: Motion, present: Collection[int]) -> list[int]:
    others = [m for m in room.seated if not m.bot and m.id != motion.about]
    return [member.id for member in others if member.id in present and not member.stood_in]


def drop_if_moot(room: Room) -> Room:
    return replace(room, motion=None) if room.motion and _objection(room, room.motion, ()) else room


def _is_absence(motion: Motion) -> bool:
    return motion.kind != "new_host"


def _objection(room: Room, motion: Motion, present: Collection[int]) -> str | None:
    by, about = room.members.get(motion.by), room.members.get(motion.about)
    if by is None or about is None or by.bot or about.bot or by is about:
        return "Choose another person in this room."
    if motion.kind == "new_phone":
        if by.id in room.seats or about.id not in room.seats:
            return "Only someone with no seat can ask for a player's seat."
        return f"{about.name} is still connected." if about.id in present else None
    if by.id not in room.seats or by.stood_in:
        return "Only a player can propose that."
    if motion.kind == "new_host":
        return None if about.id == room.host else f"{about.name} is not the host."
    if room.match is None or room.match.over or about.id not in room.seats or about.stood_in:
        return "A bot can only stand in for someone who is playing."
    return None


def _counted(room: Room, motion: Motion, present: Collection[int]) -> Room:
    if _objection(room, motion, present):
        return replace(room, motion=None)
    electors = {*voters(room, motion, present)}
    # With nobody but bots at the table, there is nobody to ask and no secret to keep from them.
    unopposed = room.alone_with_bots(motion.about)
    if unopposed or 2 * len(electors.intersection(motion.ayes)) > len(electors):
        return _carried(replace(room, motion=None), motion)
    lost = electors and 2 * len(electors.intersection(motion.noes)) >= len(electors)
    return replace(room, motion=None if lost else motion)


def _carried(room: Room, motion: Motion) -> Room:
    about, by = room.members[motion.about], room.members[motion.by]
    if motion.kind == "new_phone":
        moved = replace(about, key=by.key, recent=by.recent, stood_in=False, moves=about.moves + 1)
        host = about.id if room.host == by.id else room.host
        return replace(forget(room.with_member(moved), by.id), host=host)
    if motion.kind == "stand_in":
        room = room.with_member(replace(about, stood_in=True))
    return replace(room, host=by.id) if room.host == about.id else room

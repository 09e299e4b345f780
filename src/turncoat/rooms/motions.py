"""What the table decides about one of its people, who is called the motion's subject.

The voters are fixed when a motion is made, so a phone that sleeps changes no count. Watchers have
no vote, or strangers could gather and vote themselves a seat. Moving a seat hands over its secrets,
so it needs more than half of the voters. The other motions also carry when nobody objects in time.
"""

from collections.abc import Collection

from msgspec.structs import replace

from turncoat.core.refusal import Refusal
from turncoat.rooms import departures, transfers
from turncoat.rooms.commands import Propose
from turncoat.rooms.room import (
    Context,
    Decision,
    Farewell,
    Member,
    MemberId,
    Motion,
    MotionKind,
    Room,
)


def propose(room: Room, person: Member, asked: Propose, context: Context) -> Room:
    kind, share = asked.kind, asked.share and asked.kind == "new_phone"
    motion = Motion(room.motions_ever + 1, kind, person.id, asked.about, (person.id,), share=share)
    room = _open(room, motion, context)
    if kind == "new_phone" and not share:
        # They want their own seat back, so they must not be given a second one.
        return room.with_member(replace(person, waiting=False, relieves=None))
    return room


def claim(room: Room, about: MemberId, key: str, context: Context) -> Room:
    """A phone outside the room asks for a seat. It is never a member, so it sees nothing."""
    return _open(room, Motion(room.motions_ever + 1, "new_phone", None, about, key=key), context)


def vote(room: Room, person: Member, number: int, agree: bool, context: Context) -> Room:
    motion = _numbered(room, number)
    if person.id == motion.about:
        # An owner who can answer can also move the seat by a link, which cannot go astray.
        return _decide(room, motion, agree and not motion.hands_over_secrets, context)
    if person.id == motion.by and not agree:
        return _decide(room, motion, False, context)
    if person.id not in motion.voters:
        raise Refusal("not_allowed.vote")
    ayes, noes = ({*side} - {person.id} for side in (motion.ayes, motion.noes))
    (ayes if agree else noes).add(person.id)
    return _count(
        room, replace(motion, ayes=tuple(sorted(ayes)), noes=tuple(sorted(noes))), context
    )


def time_up(room: Room, number: int, context: Context) -> Room:
    """The subject has had their time to answer."""
    return _count(room, replace(_numbered(room, number), overdue=True), context)


def drop(room: Room, number: int, context: Context) -> Room:
    return _decide(room, _numbered(room, number), False, context)


def drop_if_moot(room: Room, context: Context) -> Room:
    motion = room.motion
    return _decide(room, motion, False, context) if motion and _objection(room, motion) else room


def voters(room: Room, kind: MotionKind, about: MemberId) -> tuple[MemberId, ...]:
    """Whoever was removed from this game still counts, or a host could remove a majority."""
    if kind != "new_phone":
        return tuple(member.id for member in room.seated if not member.bot and member.id != about)
    # Those who share the subject's phone could not answer once it had died.
    phone = room.members[about].key if about in room.members else None
    counted = (m for m in room.seated if (m.vacated == "removed" if m.bot else m.key != phone))
    return tuple(member.id for member in counted if member.id != about)


def can_be_claimed(room: Room, about: MemberId) -> bool:
    """Whether this is a seated person, with enough others there to agree to moving their seat."""
    if about not in room.seats or room.members[about].bot:
        return False
    counted = voters(room, "new_phone", about)
    return 2 * sum(not room.members[voter].bot for voter in counted) > len(counted)


def _numbered(room: Room, number: int) -> Motion:
    if room.motion is None or room.motion.number != number:
        raise Refusal("too_late.motion")
    return room.motion


def _open(room: Room, motion: Motion, context: Context) -> Room:
    motion = replace(motion, voters=voters(room, motion.kind, motion.about))
    if objection := _objection(room, motion):
        raise objection
    if motion.hands_over_secrets and not can_be_claimed(room, motion.about):
        raise Refusal("not_allowed.owner_only", name=room.members[motion.about].name)
    if (earlier := room.motion) is not None:
        if not _gives_way(earlier, motion, context):
            raise Refusal("busy")
        room = _decide(room, earlier, False, context)
    return replace(room, motion=motion, motions_ever=motion.number)


def _gives_way(earlier: Motion, later: Motion, context: Context) -> bool:
    """No motion holds up the next for longer than its subject has to answer."""
    if earlier.overdue or (earlier.by is not None and earlier.by == later.by):
        return True
    asker_is_there = context.claimant if earlier.by is None else earlier.by in context.present
    return earlier.hands_over_secrets and not asker_is_there


def _objection(room: Room, motion: Motion) -> Refusal | None:
    about = room.members.get(motion.about)
    by = None if motion.by is None else room.members.get(motion.by)
    if about is None or about.bot or by is about or (motion.by is not None and (not by or by.bot)):
        return Refusal("not_allowed.subject")
    if motion.kind == "new_phone":
        if by is not None and by.key == about.key:
            return Refusal("not_allowed.sharing", name=about.name)
        if (motion.by in room.seats and not motion.share) or about.id not in room.seats:
            return Refusal("not_allowed.seated")
        # A few who were early in the lobby cannot give away a secret of the whole table's game.
        if room.match and not {*voters(room, motion.kind, about.id)} <= {*motion.voters}:
            return Refusal("not_allowed.table_grew")
        return None
    if by is None or by.id not in room.seats or by.stood_in:
        return Refusal("not_allowed.proposer")
    if motion.kind == "new_host":
        return None if about.id == room.host else Refusal("not_allowed.not_host", name=about.name)
    if room.match is None or room.match.over or about.id not in room.seats or about.stood_in:
        return Refusal("not_allowed.stand_in")
    return None


def _count(room: Room, motion: Motion, context: Context) -> Room:
    if motion.has_majority and (motion.overdue or _need_not_wait(motion, context.present)):
        return _decide(room, motion, True, context)
    if 2 * len(motion.noes) >= len(motion.voters):
        return _decide(room, motion, False, context)
    if motion.overdue and not motion.hands_over_secrets:
        return _decide(room, motion, motion.carries_in_silence, context)
    return replace(room, motion=motion)


def _need_not_wait(motion: Motion, present: Collection[MemberId]) -> bool:
    """Whether a majority can act before the subject has had their time to answer."""
    if motion.hands_over_secrets:
        return motion.about not in present
    return len(motion.agreed) > 1


def _decide(room: Room, motion: Motion, carried: bool, context: Context) -> Room:
    decision = Decision(motion.number, motion.kind, motion.by, motion.about, carried)
    room = replace(room, motion=None, decision=decision)
    if motion.hands_over_secrets:
        return _move_seat(room, motion, context) if carried else _turn_away(room, motion, context)
    if not carried:
        return room
    if motion.kind == "stand_in":
        room = room.with_member(replace(room.members[motion.about], stood_in=True))
    return replace(room, host=motion.by) if room.host == motion.about else room


def _move_seat(room: Room, motion: Motion, context: Context) -> Room:
    owner = room.members[motion.about]
    agreed = tuple(room.members[voter].name for voter in motion.agreed if voter in room.members)
    room = departures.note_move(room, owner, Farewell("voted", owner.name, context.at, agreed))
    if motion.by is None:
        return transfers.transfer(room, owner, motion.key)
    if motion.share:
        return transfers.transfer(room, owner, room.members[motion.by].key)
    return transfers.transfer_to_watcher(room, owner, room.members[motion.by])


def _turn_away(room: Room, motion: Motion, context: Context) -> Room:
    subject = room.members.get(motion.about)
    farewell = Farewell("refused", subject.name if subject else "", context.at)
    if motion.by is None:
        return departures.note_farewell(room, motion.key, farewell)
    asker = room.members.get(motion.by)
    if asker is None or motion.share or asker.id in room.seats or asker.id in context.present:
        return room
    # A watcher who came only to ask, and has gone, is not left behind in the room.
    room = departures.note_farewell(room, asker.key, farewell)
    return departures.leave(room, asker, context.present)

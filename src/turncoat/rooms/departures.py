"""Leaving, being removed and being let back, and what a token that has lost its place is told."""

from collections.abc import Collection

from msgspec.structs import replace

from turncoat.core.game import GameInfo
from turncoat.core.refusal import Refusal
from turncoat.rooms import members, seating
from turncoat.rooms.room import Farewell, Member, MemberId, Room

# Each list is in every snapshot, so it is bounded. This is far above an evening's use.
_MOST_REMEMBERED = 100


class PlaceLost(Refusal):
    """Refuses a token that once had a place here, or had asked for one, and says what happened."""

    def __init__(self, farewell: Farewell) -> None:
        hour, minute = divmod(farewell.at // 60 % (24 * 60), 60)
        time = f"{hour:02}:{minute:02}"
        super().__init__(f"bad_token.{farewell.cause}", time=time, agreed=farewell.agreed)
        self.farewell = farewell


def leave(room: Room, person: Member, present: Collection[MemberId]) -> Room:
    return members.dismiss(room, person.id, present, "left")


def remove(room: Room, member: MemberId, present: Collection[MemberId]) -> Room:
    """A person is kept aside with their token, so that they can be let back as themselves."""
    leaving = room.member(member)
    if leaving.bot or member == room.host:
        return leave(room, leaving, present)
    removed = (*room.removed[1 - _MOST_REMEMBERED :], replace(leaving, ticket=None))
    return replace(members.dismiss(room, member, present, "removed"), removed=removed)


def let_back(room: Room, member: MemberId, info: GameInfo) -> Room:
    """They take their own seat if a bot is still keeping it, and otherwise join as anyone would."""
    person = next((each for each in room.removed if each.id == member), None)
    if person is None:
        raise Refusal("no_such_member.removed")
    room = replace(room, removed=tuple(each for each in room.removed if each is not person))
    person = replace(person, stood_in=False, relieves=None, preferences={})
    if member in room.members and room.members[member].vacated:
        for watcher in room.watchers:
            if watcher.relieves == member:
                room = room.with_member(replace(watcher, relieves=None))
        return room.with_member(person)
    members.check_space(room)
    person = replace(
        person, id=MemberId(room.members_ever), crest=members.free_crest(room, person.crest)
    )
    room = seating.watch(replace(room, members_ever=person.id + 1), person)
    return room if room.match else seating.fit_table(room, info)


def note_farewell(room: Room, key: str | None, farewell: Farewell) -> Room:
    assert key is not None, "only a person has a place to lose"
    kept = list(room.farewells.items())[1 - _MOST_REMEMBERED :]
    return replace(room, farewells=dict([*kept, (key, farewell)]))


def note_move(room: Room, owner: Member, farewell: Farewell) -> Room:
    """A device that has others on it keeps its place, and needs no farewell."""
    return room if len(room.on_device(owner.key)) > 1 else note_farewell(room, owner.key, farewell)


def farewell_for(room: Room, key: str | None) -> Farewell | None:
    for person in room.removed:
        if person.key == key:
            return Farewell("removed", person.name)
    return room.farewells.get(key or "")

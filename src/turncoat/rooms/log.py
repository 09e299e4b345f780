"""The entries of a room's log, and the one function that applies them.

An entry holds all that the server knew and a room cannot, so a log always replays alike.
"""

from typing import TypeAlias, assert_never

from msgspec import Struct
from msgspec.structs import replace

from turncoat.core.match import Input
from turncoat.core.options import settle
from turncoat.rooms import evening, members, motions, seating
from turncoat.rooms.commands import Command
from turncoat.rooms.obey import obey
from turncoat.rooms.room import Room
from turncoat.rooms.shelf import Shelf

_COMMANDS_REMEMBERED = 32


class Joined(Struct, frozen=True, tag="joined"):
    name: str
    key: str
    watching: bool = False


class Commanded(Struct, frozen=True, omit_defaults=True, tag="commanded"):
    member: int
    command: Command
    seed: str = ""
    present: tuple[int, ...] = ()


class Played(Struct, frozen=True, tag="played"):
    """A bot's action, or a timer running out."""

    input: Input


class HostPassed(Struct, frozen=True, tag="host_passed"):
    """The host stayed away, and their powers went to someone present."""

    to: int


Entry: TypeAlias = Joined | Commanded | Played | HostPassed


def open_room(room_id: str, code: str, game: str, shelf: Shelf) -> Room:
    return Room(room_id, code, game, settle(shelf[game].game.info.house_rules, {}))


def apply(room: Room, entry: Entry, shelf: Shelf) -> Room:
    """The room after this entry. A resent command gives back the very same room."""
    before = room
    match entry:
        case Joined(name, key, watching):
            room, person = members.admit_person(room, name, key)
            if watching:
                room = seating.watch(room, person)
            else:
                room = seating.sit(room, person, shelf[room.game].game.info)
        case Commanded(member, command, seed, present):
            person = room.member(member)
            if command.id in person.recent:
                return room
            recent = (*person.recent[1 - _COMMANDS_REMEMBERED :], command.id)
            person = replace(person, recent=recent)
            # Remembering the id is no change of members, so `_reseat` can pass over a move.
            before = room.with_member(person)
            room = obey(before, person, command, shelf, seed, present)
        case Played(given):
            room = replace(room, match=room.check_match(room.matches_begun).apply(given))
        case HostPassed(to):
            room = members.hand_over(room, to)
        case _:
            assert_never(entry)
    room = motions.drop_if_moot(room)
    if room.match is None:
        return members.yield_names(room) if before.match or isinstance(entry, Joined) else room
    room = seating.relieve_bots(room)
    if before.match is None:
        return room
    just_ended = not before.match.over and room.check_match(room.matches_begun).over
    room = _reseat(before, room)
    return evening.finish(room) if just_ended else room


def _reseat(before: Room, room: Room) -> Room:
    """Tell the game of each seat whose holder changed."""
    match = room.match
    if match is None or (before.members is room.members and before.host == room.host):
        return room
    for seat, (old, new) in enumerate(zip(before.players, room.players, strict=True)):
        if old != new:
            match = match.reseat(seat, new)
    return replace(room, match=match)

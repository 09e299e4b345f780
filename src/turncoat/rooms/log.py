"""The entries of a room's log, and the one function that applies them.

An entry holds all that the server knew and a room cannot, so a log always replays alike.
"""

from typing import TypeAlias, assert_never

from msgspec import Struct
from msgspec.structs import replace

from turncoat.core.match import Input
from turncoat.core.options import settle
from turncoat.rooms import members, seating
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
    match entry:
        case Joined(name, key, watching):
            room, person = members.admit_person(room, name, key)
            if watching:
                return room.with_member(replace(person, waiting=True))
            return seating.sit(room, person, shelf[room.game].game.info)
        case Commanded(member, command, seed, present):
            person = room.member(member)
            if command.id in person.recent:
                return room
            recent = (*person.recent[1 - _COMMANDS_REMEMBERED :], command.id)
            person = replace(person, recent=recent)
            room = obey(room.with_member(person), person, command, shelf, seed, present)
        case Played(given):
            room = replace(room, match=room.check_match(room.matches_begun).apply(given))
        case HostPassed(to):
            room = members.hand_over(room, to)
        case _:
            assert_never(entry)
    return seating.relieve_bots(room)

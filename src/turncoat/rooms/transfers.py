"""Moving a seat to another phone. The seat gets a new token, and the old one stops working."""

from msgspec.structs import replace

from turncoat.core.chance import Chance
from turncoat.core.refusal import Refusal
from turncoat.rooms import departures, members
from turncoat.rooms.codes import LETTERS, plain_capitals
from turncoat.rooms.room import Farewell, Member, MemberId, Room, Ticket

TICKET_SECONDS = 600
RETURN_CODE_LENGTH = 8


def issue_ticket(room: Room, member: MemberId, key: str, at: int, alone: bool) -> Room:
    """Let whoever shows this ticket take the member's place. Any earlier one stops working."""
    ticket = Ticket(key, at + TICKET_SECONDS, alone)
    return room.with_member(replace(room.member(member), ticket=ticket))


def redeem_ticket(room: Room, ticket: str, key: str, at: int) -> Room:
    for owner in room.people:
        if owner.ticket and owner.ticket.key == ticket and at < owner.ticket.expires:
            return (move_own_seat if owner.ticket.alone else move_device)(room, owner, key, at)
    raise Refusal("bad_ticket")


def return_code(room: Room, key: str) -> str:
    """Letters that move a place to a page at another address, where the browser hides its token.

    They come from the token's key, so they outlast a restart and work once.
    """
    chance = Chance(room.id).of("return", key)
    return "".join(chance.of(place).pick(LETTERS) for place in range(RETURN_CODE_LENGTH))


def owner_of_return_code(room: Room, typed: str) -> Member:
    letters = "".join(filter(str.isalnum, plain_capitals(typed)))
    for owner in room.people:
        if owner.key and return_code(room, owner.key) == letters:
            return owner
    raise Refusal("bad_ticket.return_code")


def move_device(room: Room, owner: Member, key: str, at: int) -> Room:
    """Move the owner, and everyone who shares their device."""
    for sharer in room.on_device(owner.key):
        room = move_own_seat(room, sharer, key, at)
    return room


def move_own_seat(room: Room, owner: Member, key: str, at: int) -> Room:
    room = departures.note_move(room, owner, Farewell("moved", owner.name, at))
    return transfer(room, owner, key)


def transfer(room: Room, owner: Member, key: str | None, recent: tuple[str, ...] = ()) -> Room:
    moves = owner.moves + 1
    moved = replace(owner, key=key, recent=recent, ticket=None, stood_in=False, moves=moves)
    return room.with_member(moved)


def transfer_to_watcher(room: Room, owner: Member, watcher: Member) -> Room:
    room = members.forget(transfer(room, owner, watcher.key, watcher.recent), watcher.id)
    return replace(room, host=owner.id) if room.host == watcher.id else room

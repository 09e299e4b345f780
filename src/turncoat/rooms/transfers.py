"""Moving a seat to another phone. The seat gets a new token, and the old one stops working."""

from msgspec.structs import replace

from turncoat.core.refusal import Refusal
from turncoat.rooms import departures, members
from turncoat.rooms.room import Farewell, Member, MemberId, Room, Ticket

TICKET_SECONDS = 600


def issue_ticket(room: Room, member: MemberId, key: str, at: int) -> Room:
    """Let whoever shows this ticket take the member's place. Any earlier one stops working."""
    return room.with_member(replace(room.member(member), ticket=Ticket(key, at + TICKET_SECONDS)))


def redeem_ticket(room: Room, ticket: str, key: str, at: int) -> Room:
    for owner in room.people:
        if owner.ticket and owner.ticket.key == ticket and at < owner.ticket.expires:
            room = departures.note_farewell(room, owner.key, Farewell("moved", owner.name, at))
            return transfer(room, owner, key)
    raise Refusal("bad_ticket")


def transfer(room: Room, owner: Member, key: str | None, recent: tuple[str, ...] = ()) -> Room:
    moves = owner.moves + 1
    moved = replace(owner, key=key, recent=recent, ticket=None, stood_in=False, moves=moves)
    return room.with_member(moved)


def transfer_to_watcher(room: Room, owner: Member, watcher: Member) -> Room:
    room = members.forget(transfer(room, owner, watcher.key, watcher.recent), watcher.id)
    return replace(room, host=owner.id) if room.host == watcher.id else room

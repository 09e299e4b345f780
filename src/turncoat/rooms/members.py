"""Coming and going. Whoever stays keeps their own id, name, token and crest."""

from itertools import count

from msgspec.structs import replace

from turncoat.core.chance import Chance
from turncoat.core.refusal import Refusal
from turncoat.rooms.room import Member, Room
from turncoat.rooms.words import look_alike, tidy_name

MOST_PEOPLE = 40

_BOT_NAMES = (
    *("Aldous", "Beatrix", "Conrad", "Delphine", "Edmund", "Fleur", "Godfrey", "Hilda"),
    *("Isolde", "Jasper", "Leofric", "Maud", "Nestor", "Odile", "Percy", "Rohese"),
)


def admit_person(room: Room, typed_name: str, key: str) -> tuple[Room, Member]:
    name = tidy_name(typed_name)
    if room.locked:
        raise Refusal("locked", "This room is locked. Ask the host to unlock it.")
    if any(look_alike(name, person.name) for person in room.people):
        raise Refusal("name_taken", "Someone here has that name, or one like it. Try another.")
    if len(room.people) >= MOST_PEOPLE:
        raise Refusal("room_full", f"This room is full: it holds {MOST_PEOPLE} people.")
    room, person = _admit(room, name, key)
    return replace(room, host=person.id if room.host is None else room.host), person


def yield_names(room: Room) -> Room:
    """Between games, rename any bot that has a person's name. In a game it would confuse."""
    for bot in room.seated:
        if bot.bot and any(look_alike(bot.name, person.name) for person in room.people):
            room = room.with_member(replace(bot, name=_bot_name(room)))
    return room


def admit_bot(room: Room) -> tuple[Room, Member]:
    return _admit(room, _bot_name(room), None)


def dismiss(room: Room, member: int) -> Room:
    """Take a member out. A game cannot lose a seat, so there a person becomes a bot."""
    leaving, seat = room.member(member), room.seat_of(member)
    if room.match is None or seat is None:
        room = forget(replace(room, seats=tuple(m for m in room.seats if m != member)), member)
    elif leaving.bot:
        raise Refusal("in_play", "A bot can only be removed between games.")
    else:
        # The name stays, so that the record of the game still reads true.
        room = room.with_member(Member(leaving.id, leaving.name, leaving.crest))
    if room.host != member:
        return room
    heirs = [person.id for person in (*room.seated, *room.watchers) if not person.bot]
    return replace(room, host=heirs[0]) if heirs else replace(room, host=None, locked=False)


def hand_over(room: Room, member: int) -> Room:
    if room.member(member).bot:
        raise Refusal("not_a_person", "A bot cannot be the host.")
    return replace(room, host=member)


def forget(room: Room, member: int) -> Room:
    return replace(room, members={key: m for key, m in room.members.items() if key != member})


def _admit(room: Room, name: str, key: str | None) -> tuple[Room, Member]:
    worn = {member.crest for member in room.members.values()}
    crest = next(crest for crest in count() if crest not in worn)
    member = Member(room.members_ever, name, crest, key)
    return replace(room.with_member(member), members_ever=member.id + 1), member


def _bot_name(room: Room) -> str:
    names = Chance(room.code).shuffled(_BOT_NAMES)
    candidates = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in names)
    taken = [member.name for member in room.members.values()]
    return next(name for name in candidates if not any(look_alike(name, each) for each in taken))

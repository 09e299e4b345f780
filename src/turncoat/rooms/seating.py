"""Who sits where. In a game, a seat passes to a person only in an interval, so nobody can peek."""

from collections.abc import Collection

from msgspec.structs import replace

from turncoat.core.game import GameInfo
from turncoat.core.refusal import Refusal
from turncoat.core.seats import Seat, by_seat, seat_of
from turncoat.core.state import put
from turncoat.rooms.members import admit_bot, forget
from turncoat.rooms.room import Member, MemberId, ReplacedBot, Room


def sit(room: Room, person: Member, info: GameInfo) -> Room:
    """Seat a person in the lobby: in an empty seat, or else in a bot's."""
    if room.match is not None:
        raise Refusal("no_seat.in_play")
    seat = _free_seat(room, info)
    if seat is None:
        raise Refusal("no_seat.all_taken")
    return _put_in(room, person, seat)


def watch(room: Room, person: Member) -> Room:
    """Someone who returns to find a bot playing under their name gets that seat back next."""
    asked = {watcher.relieves for watcher in room.watchers}
    namesakes = (m.id for m in room.seated if m.bot and m.name == person.name and m.id not in asked)
    relieves = next(namesakes, None) if room.match else None
    return room.with_member(replace(person, waiting=True, relieves=relieves))


def ask_for_seat(room: Room, person: Member, bot: MemberId | None, info: GameInfo) -> Room:
    if person.id in room.seats:
        raise Refusal("seated")
    if room.match is None:
        return sit(room, person, info)
    if bot is not None and not room.member(bot).bot:
        raise Refusal("no_seat.not_a_bot")
    if bot is not None and any(w.relieves == bot and w.id != person.id for w in room.watchers):
        raise Refusal("no_seat.asked_for")
    return room.with_member(replace(person, waiting=True, relieves=bot))


def stand(room: Room, person: Member, waiting: bool = False) -> Room:
    if person.id in room.seats:
        room.check_lobby()
    room = room.with_member(replace(person, waiting=waiting, relieves=None, games_in_a_row=0))
    return replace(room, seats=tuple(member for member in room.seats if member != person.id))


def replace_bots(room: Room) -> Room:
    """In an interval, give each bot's seat, and so its score, to the watcher who asked for it."""
    match = room.match
    if match is None or match.step is None or not match.step.interval:
        return room
    for watcher in room.watchers:
        if watcher.relieves is not None:
            bot, seat = room.members[watcher.relieves], seat_of(watcher.relieves, room.seats)
            replaced = ReplacedBot(seat, match.step.id, bot.name, bot.crest)
            room = replace(_put_in(room, watcher, seat), reliefs=(*room.reliefs, replaced))
    return room


def seat_the_waiting(room: Room, present: Collection[MemberId], info: GameInfo) -> Room:
    """Between games watchers come first, before bots and then those who have played longest."""
    for watcher in room.watchers:
        room = room.with_member(replace(watcher, relieves=None))
        if not watcher.waiting or watcher.id not in present:
            continue
        seat = _free_seat(room, info)
        played = [each for each in room.seated if each.games_in_a_row and each.id != room.host]
        if seat is None and played:
            leaving = max(reversed(played), key=lambda m: (m.id not in present, m.games_in_a_row))
            seat = seat_of(leaving.id, room.seats)
        if seat is not None:
            room = _put_in(room, watcher, seat)
    return room


def fit_table(room: Room, info: GameInfo) -> Room:
    """Suit the table to another game's size: bots leave first, then the last people seated."""
    while len(room.seats) > info.max_players:
        last = max(reversed(room.seated), key=lambda member: (member.bot, member.id != room.host))
        room = stand(room, last, waiting=True)
        if last.bot:
            room = forget(room, last.id)
    for watcher in room.watchers:
        if watcher.waiting and (seat := _free_seat(room, info)) is not None:
            room = _put_in(room, watcher, seat)
    return room


def add_bots(room: Room, players: int, info: GameInfo) -> Room:
    if players > info.max_players:
        raise Refusal("no_seat.table_size", game=info.title, most=info.max_players)
    while len(room.seats) < players:
        room, bot = admit_bot(room)
        room = replace(room, seats=(*room.seats, bot.id))
    return room


def move_seat(room: Room, member: MemberId, to: Seat) -> Room:
    if member not in room.seats or not 0 <= to < len(room.seats):
        raise Refusal("no_such_seat")
    seats = [each for each in room.seats if each != member]
    seats.insert(to, member)
    return replace(room, seats=tuple(seats))


def _free_seat(room: Room, info: GameInfo) -> Seat | None:
    if len(room.seats) < info.max_players:
        return Seat(len(room.seats))
    return max((seat for seat, member in by_seat(room.seated) if member.bot), default=None)


def _put_in(room: Room, person: Member, seat: Seat) -> Room:
    room = room.with_member(replace(person, waiting=False, relieves=None))
    if seat == len(room.seats):
        return replace(room, seats=(*room.seats, person.id))
    leaving = room.seated[seat]
    room = replace(room, seats=put(room.seats, seat, person.id))
    return forget(room, leaving.id) if leaving.bot else stand(room, leaving, waiting=True)

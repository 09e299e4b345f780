"""The file that carries a device's games to another. It is taken whole, or not at all."""

from hashlib import sha256
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from turncoat.bots.catalog import Catalog
from turncoat.pocket.store import Games, StoredRecap, StoredRoom, as_json, stored
from turncoat.rooms.results import RecapPlayers
from turncoat.rooms.room import Room
from turncoat.session import journal
from turncoat.session.files import Heading, reading
from turncoat.session.ports import SavedRoom

FORMAT = 1

Name = Annotated[str, Meta(pattern=r"^[0-9A-Za-z]{1,64}$")]


class _Room(Struct):
    position: Annotated[int, Meta(ge=0)]
    snapshot: dict[str, Any]
    entries: list[dict[str, Any]]


class _Recap(Struct):
    link: Name
    code: Name
    recap: dict[str, Any]


class _File(Heading):
    rooms: list[_Room]
    recaps: list[_Recap]


def write(games: Games) -> str:
    parse = msgspec.json.decode
    rooms = [_Room(r.position, parse(r.snapshot), [*map(parse, r.entries)]) for r in games.rooms]
    recaps = [_Recap(recap.link, recap.code, parse(recap.body)) for recap in games.recaps]
    return as_json(_File("games", FORMAT, rooms, recaps))


def read(data: bytes, held: Games, catalog: Catalog) -> Games:
    """What is in the file and not `held` already."""
    with reading(data, Heading("games", FORMAT), _File) as file:
        return _new_in(file, held, catalog)


def _new_in(file: _File, held: Games, catalog: Catalog) -> Games:
    ours, links = {room.code: room for room in held.rooms}, {recap.link for recap in held.recaps}
    rooms = []
    for each in file.rooms:
        snapshot, *entries = map(msgspec.json.encode, [each.snapshot, *each.entries])
        room, position = journal.restore(SavedRoom(each.position, snapshot, entries), catalog)
        msgspec.convert(room.code, Name)
        kept = _as_stored(room, position)
        if room.code in ours and kept != _current(ours[room.code], catalog):
            # It has been played on in one place or the other, so both are kept.
            copy = sha256(kept.snapshot.encode()).hexdigest()[:16]
            kept = _as_stored(replace(room, id=copy, code=copy), position)
        if ours.setdefault(kept.code, kept) is kept:
            rooms.append(kept)
    for told in file.recaps:
        catalog[msgspec.convert(told.recap, RecapPlayers).game]
    new = [told for told in file.recaps if told.link not in links]
    return Games(rooms, [StoredRecap(told.link, told.code, as_json(told.recap)) for told in new])


def _current(room: StoredRoom, catalog: Catalog) -> StoredRoom:
    return _as_stored(*journal.restore(room.saved, catalog))


def _as_stored(room: Room, position: int) -> StoredRoom:
    return stored(room, journal.snapshot(room, position))

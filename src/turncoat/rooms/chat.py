"""Typed chat. A room keeps its latest lines, and no one writer can push out everyone else's."""

from msgspec.structs import replace

from turncoat.core.refusal import Refusal
from turncoat.core.text import tidy
from turncoat.rooms.room import ChatLine, Member, Room

CHAT_KEPT = 300


def say(room: Room, person: Member, text: str) -> Room:
    if room.match and room.match.step and room.match.step.silent:
        raise Refusal("silent")
    if room.controls.mute_watchers and person.id not in (*room.seats, room.host):
        raise Refusal("muted.watchers")
    number = room.chat[-1].number + 1 if room.chat else 1
    lines = [*room.chat, ChatLine(number, person.id, person.name, person.crest, tidy(text))]
    if len(lines) > CHAT_KEPT:
        own = [at for at, line in enumerate(lines) if line.member == person.id]
        has_most = room.format > 1 and 2 * len(own) > CHAT_KEPT
        del lines[own[0] if has_most else 0]
    return replace(room, chat=tuple(lines))

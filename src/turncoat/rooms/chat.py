"""Typed chat. A room keeps its latest lines. No one writer, nor a crowd, can push out the rest."""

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
        del lines[_first_to_go(room, lines) if room.format > 1 else 0]
    return replace(room, chat=tuple(lines))


def _first_to_go(room: Room, lines: list[ChatLine]) -> int:
    own = [at for at, line in enumerate(lines) if line.member == lines[-1].member]
    watchers = [at for at, line in enumerate(lines) if line.member not in room.seats]
    return next((some[0] for some in (own, watchers) if 2 * len(some) > CHAT_KEPT), 0)

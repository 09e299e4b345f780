"""Everyone connected to a room, and what each was last shown.

A listener is sent a message only when its own view changed, so a secret act sends it nothing.
"""

from typing import Any, Protocol, cast

import msgspec

from turncoat.rooms.messages import PROTOCOL, Goodbye, Update, Welcome
from turncoat.rooms.patch import diff
from turncoat.rooms.room import Room
from turncoat.rooms.shelf import Shelf
from turncoat.rooms.views import OwnView, Timer, own_view, table_view

encode = msgspec.json.Encoder().encode


class Listener(Protocol):
    def send(self, message: bytes) -> None:
        """Queue a message without waiting for it to be read."""

    def close(self) -> None:
        """Close once all that is queued has gone."""


def dismiss(listener: Listener, reason: str, error: str) -> None:
    listener.send(encode(Goodbye(reason, error)))
    listener.close()


class Audience:
    def __init__(self, room: Room, shelf: Shelf) -> None:
        self._shelf = shelf
        self._room = room
        self._table = table_view(room, shelf[room.game].game, (), None, None)
        # A listener's member, or None for a screen that shows only what is public.
        self._members: dict[Listener, int | None] = {}
        self._shown: dict[Listener, OwnView | None] = {}
        # The screens that have offered to make the room's sounds, the first foremost.
        self._voices: dict[Listener, str] = {}

    @property
    def present(self) -> set[int]:
        return {member for member in self._members.values() if member is not None}

    @property
    def screens(self) -> int:
        return sum(member is None for member in self._members.values())

    def __len__(self) -> int:
        return len(self._members)

    def __contains__(self, listener: Listener) -> bool:
        return listener in self._members

    def add(self, listener: Listener, member: int | None, voice: str | None = None) -> None:
        """Count a listener as present. It is sent nothing until it is welcomed."""
        for old, owner in list(self._members.items()):
            if member is not None and owner == member:
                self.discard(old)
                dismiss(old, "replaced", "You opened this room somewhere else.")
        self._members[listener] = member
        if voice is not None:
            self._voices[listener] = voice

    def discard(self, listener: Listener) -> None:
        self._members.pop(listener, None)
        self._shown.pop(listener, None)
        self._voices.pop(listener, None)

    def discard_departed(self, room: Room) -> None:
        """Let go of whoever's token no longer owns the place that they connected to."""
        if room.members is self._room.members:
            return
        for listener, member in list(self._members.items()):
            key = None if member is None else self._room.members[member].key
            if member is None or (member in room.members and room.members[member].key == key):
                continue
            self.discard(listener)
            if any(each.key == key for each in room.members.values()):
                # It owns a seat now, which it is given when it reconnects.
                listener.close()
            else:
                dismiss(listener, "removed", "You are no longer in this room.")

    def welcome(self, listener: Listener, build: str, now: float) -> None:
        you = self._shown[listener] = self._own_view(listener)
        games = tuple(box.game.info for box in self._shelf)
        room = self._room
        welcome = Welcome(
            PROTOCOL, build, now, games, self._table, you, room.chat, room.screen_pass
        )
        listener.send(encode(welcome))

    def show(self, room: Room, timer: Timer | None) -> None:
        speaker = next(iter(self._voices.values()), None)
        table = table_view(room, self._shelf[room.game].game, self.present, timer, speaker)
        last_line = self._room.chat[-1].number if self._room.chat else 0
        new_lines = room.chat[-1].number - last_line if room.chat else 0
        # The public change is encoded once, and spliced into each listener's message.
        public = {
            name: cast(Any, msgspec.Raw(encode(part)))
            for name, part in (
                ("table", diff(self._table, table)),
                ("chat", room.chat[-new_lines:] if new_lines else ()),
            )
            if part
        }
        self._room, self._table = room, table
        for_all = encode(Update(**public)) if public else None
        for listener, before in self._shown.items():
            you = self._shown[listener] = self._own_view(listener)
            if changes := diff(before, you):
                listener.send(encode(Update(you=tuple(changes), **public)))
            elif for_all:
                listener.send(for_all)

    def _own_view(self, listener: Listener) -> OwnView | None:
        member, room = self._members[listener], self._room
        return None if member is None else own_view(room, self._shelf[room.game].game.info, member)

"""Everyone connected to a room, and what each was last shown.

A listener is sent a message only when its own view changed, so a secret act sends it nothing.
"""

from typing import Any, Protocol

import msgspec

from turncoat.rooms.messages import PROTOCOL, Goodbye, Update, Welcome
from turncoat.rooms.patch import diff
from turncoat.rooms.room import Room
from turncoat.rooms.shelf import Shelf
from turncoat.rooms.views import OwnView, Timer, in_play, member_views, own_view, table_view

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
        self.present: frozenset[int] = frozenset()
        self._shelf = shelf
        self._room = room
        game = shelf[room.game].game
        self._table = table_view(room, game, member_views(room, game.info, ()), None, None)
        self._shown_present = self.present
        # A listener's member, or None for a screen that shows only what is public.
        self._members: dict[Listener, int | None] = {}
        self._shown: dict[Listener, OwnView | None] = {}
        # The screens that have offered to make the room's sounds, the first foremost.
        self._voices: dict[Listener, str] = {}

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
        if member is not None:
            self.present |= {member}
        if voice is not None:
            self._voices[listener] = voice

    def discard(self, listener: Listener) -> None:
        if (member := self._members.pop(listener, None)) is not None:
            self.present -= {member}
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
        before, self._room = self._room, room
        # Most inputs are moves, which change nothing that is shown of the members.
        same_company = room.has_the_company_of(before) and room.past is before.past
        public = self._public_change(before, timer, same_company)
        for_all = encode(Update(**public)) if public else None
        match = room.match
        for listener, old in self._shown.items():
            you = (
                in_play(old, match) if same_company and old and match else self._own_view(listener)
            )
            self._shown[listener] = you
            if you is not old and (changes := diff(old, you)):
                listener.send(encode(Update(you=tuple(changes), **public)))
            elif for_all:
                listener.send(for_all)

    def _public_change(self, before: Room, timer: Timer | None, same: bool) -> dict[str, Any]:
        """The parts of an update that everyone gets, encoded once to be spliced into each."""
        room, old = self._room, self._table
        game, members = self._shelf[room.game].game, (old.seats, old.watchers)
        if not same or self._shown_present is not self.present:
            members = member_views(room, game.info, self.present)
        speaker = next(iter(self._voices.values()), None)
        self._table = table_view(room, game, members, timer, speaker)
        self._shown_present = self.present
        public = {}
        if changes := diff(old, self._table):
            public["table"] = msgspec.Raw(encode(changes))
        if new_lines := _last_line(room) - _last_line(before):
            public["chat"] = msgspec.Raw(encode(room.chat[-new_lines:]))
        return public

    def _own_view(self, listener: Listener) -> OwnView | None:
        member, room = self._members[listener], self._room
        return None if member is None else own_view(room, self._shelf[room.game].game.info, member)


def _last_line(room: Room) -> int:
    return room.chat[-1].number if room.chat else 0

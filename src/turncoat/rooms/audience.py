"""Everyone connected to a room, and what each was last shown.

A listener is sent a message only when its own view changed, so a secret act sends it nothing.
"""

from typing import Any, Protocol

import msgspec
from msgspec.structs import replace

from turncoat.core.refusal import Refusal
from turncoat.rooms import passes
from turncoat.rooms.departures import REMOVED, TurnedAway, farewell_for
from turncoat.rooms.messages import PROTOCOL, Claiming, Goodbye, Update, Welcome
from turncoat.rooms.patch import diff
from turncoat.rooms.room import Room
from turncoat.rooms.shelf import Shelf
from turncoat.rooms.views import Clocks, OwnView, in_play, member_views, own_view, table_view

encode = msgspec.json.Encoder().encode


class Listener(Protocol):
    def send(self, message: bytes) -> None:
        """Queue a message without waiting for it to be read."""

    def close(self) -> None:
        """Close once all that is queued has gone."""


def dismiss(listener: Listener, refusal: Refusal, reason: str | None = None) -> None:
    farewell = refusal.farewell if isinstance(refusal, TurnedAway) else msgspec.UNSET
    listener.send(encode(Goodbye(reason or refusal.reason, str(refusal), farewell)))
    listener.close()


class Audience:
    def __init__(self, room: Room, shelf: Shelf) -> None:
        self.present: frozenset[int] = frozenset()
        self._shelf = shelf
        self._room = room
        game = shelf[room.game].game
        self._table = table_view(room, game, member_views(room, game.info, ()), Clocks(), None)
        self._shown_present = self.present
        # A listener's member, or None for a screen that shows only what is public.
        self._members: dict[Listener, int | None] = {}
        self._shown: dict[Listener, OwnView | None] = {}
        # The screens that have offered to make the room's sounds, the first foremost.
        self._voices: dict[Listener, str] = {}
        self._passes: dict[Listener, str] = {}
        # The phone that has asked for a seat from outside, which is shown nothing but the count.
        self.claimant: Listener | None = None
        self._claim: Claiming | None = None

    @property
    def screens(self) -> int:
        return sum(member is None for member in self._members.values())

    def __len__(self) -> int:
        return len(self._members) + (self.claimant is not None)

    def __contains__(self, listener: Listener) -> bool:
        return listener in self._members or listener is self.claimant

    def add(
        self, listener: Listener, member: int | None, voice: str | None, screen_pass: str
    ) -> None:
        """Count a listener as present. It is sent nothing until it is welcomed."""
        for old, owner in list(self._members.items()):
            if member is not None and owner == member:
                self.discard(old)
                dismiss(old, _replaced())
        self._members[listener] = member
        self._passes[listener] = screen_pass
        if member is not None:
            self.present |= {member}
        if voice is not None:
            self._voices[listener] = voice

    def add_claimant(self, listener: Listener) -> None:
        if self.claimant is not None:
            dismiss(self.claimant, _replaced())
        self.claimant, self._claim = listener, None

    def discard(self, listener: Listener) -> None:
        if listener is self.claimant:
            self.claimant = None
        if (member := self._members.pop(listener, None)) is not None:
            self.present -= {member}
        self._shown.pop(listener, None)
        self._voices.pop(listener, None)
        self._passes.pop(listener, None)

    def discard_departed(self, room: Room) -> None:
        """Let go of whoever's token or pass has stopped giving them their place."""
        before = self._room
        if self.claimant is not None and before.claim_key != room.claim_key:
            self._let_go(self.claimant, before.claim_key, room)
        if room.members is before.members:
            return
        for listener, member in list(self._members.items()):
            if member is not None:
                key = before.members[member].key
                if member not in room.members or room.members[member].key != key:
                    self._let_go(listener, key, room)
            elif passes.is_revoked(room, self._passes[listener]):
                self.discard(listener)
                dismiss(listener, Refusal("removed", REMOVED))

    def _let_go(self, listener: Listener, key: str | None, room: Room) -> None:
        self.discard(listener)
        if any(each.key == key for each in room.people):
            # It owns a seat now, which it is given when it reconnects.
            listener.close()
        elif farewell := farewell_for(room, key):
            dismiss(listener, TurnedAway(farewell), "removed")
        else:
            dismiss(listener, Refusal("removed", "You are no longer in this room."))

    def welcome(self, listener: Listener, build: str, now: float) -> None:
        you = self._shown[listener] = self._own_view(listener)
        games = tuple(box.game.info for box in self._shelf)
        room = self._room
        welcome = Welcome(
            PROTOCOL, build, now, games, self._table, you, room.chat, self._passes[listener]
        )
        listener.send(encode(welcome))

    def show(self, room: Room, clocks: Clocks, now: float) -> None:
        before, self._room = self._room, room
        # Most inputs are moves, which change nothing that is shown of the members.
        same_company = room.has_the_company_of(before) and room.past is before.past
        public = self._public_change(before, clocks, same_company)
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
        if self.claimant is not None:
            self._show_claim(self.claimant, now)

    def _show_claim(self, claimant: Listener, now: float) -> None:
        motion = self._table.motion
        assert motion is not None, "a claimant is let go when its motion ends"
        name = self._room.members[motion.about].name
        claim = Claiming(name, motion.mark, motion.agreed, motion.needed, motion.deadline, 0)
        if claim != self._claim:
            self._claim = claim
            claimant.send(encode(replace(claim, now=now)))

    def _public_change(self, before: Room, clocks: Clocks, same: bool) -> dict[str, Any]:
        """The parts of an update that everyone gets, encoded once to be spliced into each."""
        room, old = self._room, self._table
        game, members = self._shelf[room.game].game, (old.seats, old.watchers)
        if not same or self._shown_present is not self.present:
            members = member_views(room, game.info, self.present)
        speaker = next(iter(self._voices.values()), None)
        self._table = table_view(room, game, members, clocks, speaker)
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


def _replaced() -> Refusal:
    return Refusal("replaced", "You opened this room somewhere else.")


def _last_line(room: Room) -> int:
    return room.chat[-1].number if room.chat else 0

"""The devices that are connected to a room, and what each was last shown.

A device is sent a message only when its own view changed, so a secret act sends it nothing.
"""

from typing import Any

import msgspec
from msgspec.structs import replace

from turncoat.bots.catalog import Catalog
from turncoat.core.refusal import Refusal
from turncoat.rooms import passes, transfers
from turncoat.rooms.departures import PlaceLost, farewell_for
from turncoat.rooms.room import MemberId, Room
from turncoat.session.messages import PROTOCOL, Claiming, Goodbye, Update, Welcome, encode
from turncoat.session.patch import diff
from turncoat.session.ports import Device
from turncoat.session.views import Clocks, OwnView, in_play, member_views, own_view, table_view


def dismiss(device: Device, refusal: Refusal, reason: str | None = None) -> None:
    farewell = refusal.farewell if isinstance(refusal, PlaceLost) else msgspec.UNSET
    device.send(encode(Goodbye(reason or refusal.reason, str(refusal), farewell)))
    device.close()


class Devices:
    def __init__(self, room: Room, catalog: Catalog) -> None:
        self.present: frozenset[MemberId] = frozenset()
        self._catalog = catalog
        self._room = room
        game = catalog[room.game].game
        self._table = table_view(room, game, member_views(room, game.info, ()), Clocks(), None)
        self._shown_present = self.present
        # A device's member, or None for a screen that shows only what is public.
        self._members: dict[Device, MemberId | None] = {}
        self._shown: dict[Device, OwnView | None] = {}
        # The screens that have offered to make the room's sounds, the first foremost.
        self._voices: dict[Device, str] = {}
        self._passes: dict[Device, str] = {}
        # The phone that has asked for a seat from outside, which is shown nothing but the count.
        self.claimant: Device | None = None
        self._claim: Claiming | None = None

    @property
    def screens(self) -> int:
        return sum(member is None for member in self._members.values())

    def __len__(self) -> int:
        return len(self._members) + (self.claimant is not None)

    def __contains__(self, device: Device) -> bool:
        return device in self._members or device is self.claimant

    def member_of(self, device: Device) -> MemberId | None:
        return self._members.get(device)

    def add(
        self, device: Device, member: MemberId | None, voice: str | None, screen_pass: str
    ) -> None:
        """Count a device as present. It is sent nothing until it is welcomed."""
        for old, owner in list(self._members.items()):
            if member is not None and owner == member:
                self.discard(old)
                dismiss(old, Refusal("replaced"))
        self._members[device] = member
        self._passes[device] = screen_pass
        if member is not None:
            self.present |= {member}
        if voice is not None:
            self._voices[device] = voice

    def add_claimant(self, device: Device) -> None:
        if self.claimant is not None:
            dismiss(self.claimant, Refusal("replaced"))
        self.claimant, self._claim = device, None

    def discard(self, device: Device) -> None:
        if device is self.claimant:
            self.claimant = None
        if (member := self._members.pop(device, None)) is not None:
            self.present -= {member}
        self._shown.pop(device, None)
        self._voices.pop(device, None)
        self._passes.pop(device, None)

    def discard_departed(self, room: Room) -> None:
        """Disconnect each device whose token or pass no longer gives it a place."""
        before = self._room
        if self.claimant is not None and before.claim_key != room.claim_key:
            self._remove(self.claimant, before.claim_key, room)
        if room.members is before.members:
            return
        for device, member in list(self._members.items()):
            if member is not None:
                key = before.members[member].key
                if member not in room.members or room.members[member].key != key:
                    self._remove(device, key, room)
            elif passes.is_revoked(room, self._passes[device]):
                self.discard(device)
                dismiss(device, Refusal("removed"))

    def _remove(self, device: Device, key: str | None, room: Room) -> None:
        self.discard(device)
        if any(each.key == key for each in room.people):
            # It owns a seat now, which it is given when it reconnects.
            device.close()
        elif farewell := farewell_for(room, key):
            dismiss(device, PlaceLost(farewell), "removed")
        else:
            dismiss(device, Refusal("removed.gone"))

    def welcome(self, device: Device, build: str, now: float) -> None:
        you = self._shown[device] = self._own_view(device)
        games = tuple(entry.game.info for entry in self._catalog)
        room = self._room
        key = room.members[you.id].key if you else None
        way_back = transfers.return_code(room, key) if key else None
        welcome = Welcome(
            PROTOCOL, build, now, games, self._table, you, room.chat, self._passes[device], way_back
        )
        device.send(encode(welcome))

    def show(self, room: Room, clocks: Clocks, now: float) -> None:
        before, self._room = self._room, room
        # Most inputs are moves, which change nothing that is shown of the members.
        same_members = room.has_same_members(before) and room.past is before.past
        public = self._public_change(before, clocks, same_members)
        for_all = encode(Update(**public)) if public else None
        match = room.match
        for device, old in self._shown.items():
            you = in_play(old, match) if same_members and old and match else self._own_view(device)
            self._shown[device] = you
            if you is not old and (changes := diff(old, you)):
                device.send(encode(Update(you=tuple(changes), **public)))
            elif for_all:
                device.send(for_all)
        if self.claimant is not None:
            self._show_claim(self.claimant, now)

    def _show_claim(self, claimant: Device, now: float) -> None:
        motion = self._table.motion
        assert motion is not None, "a claimant is disconnected when its motion ends"
        name = self._room.members[motion.about].name
        claim = Claiming(name, motion.mark, motion.agreed, motion.needed, motion.deadline, 0)
        if claim != self._claim:
            self._claim = claim
            claimant.send(encode(replace(claim, now=now)))

    def _public_change(self, before: Room, clocks: Clocks, same: bool) -> dict[str, Any]:
        """The parts of an update that everyone gets, encoded once to be spliced into each."""
        room, old = self._room, self._table
        game, members = self._catalog[room.game].game, (old.seats, old.watchers)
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

    def _own_view(self, device: Device) -> OwnView | None:
        member, room = self._members[device], self._room
        return (
            None if member is None else own_view(room, self._catalog[room.game].game.info, member)
        )


def _last_line(room: Room) -> int:
    return room.chat[-1].number if room.chat else 0

"""All that happens in a room unasked: bots, timers, and an absent host's powers passing on.

With no person present, or at the host's word, the room is paused and no move is due.
"""

from collections.abc import Callable, Collection
from typing import Any, cast

from msgspec.structs import replace

from turncoat.bots.bot import Move
from turncoat.bots.random import random_bot
from turncoat.core.chance import Chance
from turncoat.core.state import View
from turncoat.rooms.commands import Act
from turncoat.rooms.log import Entry, HostPassed, Played
from turncoat.rooms.room import Pace, Room, Timers
from turncoat.rooms.schedule import Schedule
from turncoat.rooms.shelf import Shelf
from turncoat.rooms.views import Timer

# Long enough for a phone to lock during talk and come back.
HOST_PATIENCE = 120.0

LONGEST_LAG_MS = 1500

_PACES: dict[Pace, float] = {"steady": 1.0, "fast": 0.3}
_STRETCHES: dict[Timers, float] = {"usual": 1.0, "long": 2.0, "longest": 4.0}


class Timekeeper:
    def __init__(
        self, room: Room, shelf: Shelf, now: float, on_fault: Callable[[Exception], None]
    ) -> None:
        self._on_fault = on_fault
        self.schedule = Schedule()
        self._room = room
        self._shelf = shelf
        self._paused_at: float | None = now
        self._heir: int | None = None
        self._host_left_at: float | None = None
        self._consult_bots(now)

    def observe(self, room: Room, present: Collection[int], now: float) -> None:
        if self._paused_at is not None:
            self.schedule.postpone(now - self._paused_at)
        self._paused_at = None if present and not room.paused else now

        before, self._room = self._room, room
        if room.match is None or room.matches_begun != before.matches_begun:
            self.schedule = Schedule()
        if room.match is not before.match:
            self._consult_bots(now)
        if room.chat is not before.chat:
            self.schedule.hear(now)

        if room.host in present or not present:
            self._host_left_at = None
            return
        heirs = [m for m in (*room.seated, *room.watchers) if m.id in present]
        self._heir = min(heirs, key=lambda member: member.stood_in).id if heirs else None
        if self._host_left_at is None or room.host != before.host:
            self._host_left_at = now

    @property
    def timer(self) -> Timer | None:
        schedule = self.schedule
        if schedule.deadline is None or self._room.paused:
            return None
        return Timer(schedule.deadline, round(schedule.deadline - schedule.step_began, 3))

    def next_time(self) -> float | None:
        running = self._paused_at is None
        move = self.schedule.next_time(_PACES[self._room.pace]) if running else None
        if (passes_at := self._host_passes_at()) is None:
            return move
        return passes_at if move is None else min(move, passes_at)

    def take(self, now: float) -> Entry | None:
        """The entry that is due, if any is."""
        passes_at = self._host_passes_at()
        if passes_at is not None and passes_at <= now and self._heir is not None:
            return HostPassed(self._heir)
        if self._paused_at is not None:
            return None
        given = self.schedule.take(now, _PACES[self._room.pace])
        return None if given is None else Played(given)

    def bounded(self, member: int, act: Act, now: float) -> Act:
        """A phone may say that it acted a little before its message came, and never after."""
        match, seat = self._room.match, self._room.seat_of(member)
        if match is None or seat is None or self.schedule.deadline is None:
            return act
        prompt = match.view(seat).prompts.get(act.prompt)
        if not (prompt and (stopwatch := prompt.stopwatch) and prompt.allows(act.choice)):
            return act
        arrived = round((now - self.schedule.step_began) * 1000 / self.schedule.stretch)
        held = min(max(cast(int, act.choice[stopwatch]), arrived - LONGEST_LAG_MS), arrived)
        choice = act.choice | {stopwatch: held}
        return replace(act, choice=choice) if prompt.allows(choice) else act

    def retry(self, now: float) -> None:
        """What was taken could not be saved, so the bots must offer it again."""
        self._consult_bots(now)

    def _host_passes_at(self) -> float | None:
        return None if self._host_left_at is None else self._host_left_at + HOST_PATIENCE

    def _consult_bots(self, now: float) -> None:
        room = self._room
        if room.match is not None:
            bots = {
                seat: self._bot for seat, member in enumerate(room.seated) if member.played_by_bot
            }
            self.schedule.observe(room.match, bots, now, _STRETCHES[room.controls.timers])

    def _bot(self, view: View[Any, Any], chance: Chance) -> Move | None:
        """A bot that fails must not stall the table, so chance moves for it."""
        try:
            return self._shelf[self._room.game].bot(self._room.level)(view, chance)
        except Exception as error:
            self._on_fault(error)
            return random_bot(view, chance)

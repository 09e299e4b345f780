"""A timed step is made longer for a device that must go round its sharers.

Only public things move its deadline: whose turns there are, and a device saying that it has been
round, which in a blindfold it does after a fixed time with each.
"""

from turncoat.core.game import Step
from turncoat.rooms.room import Room
from turncoat.session.schedule import Schedule

# The most that handing a device over may take.
PASS_SECONDS = 15
# To put it down where all can see, before a result that is shown only briefly.
LAY_FLAT_SECONDS = 3
# When a step is cut short, those with phones of their own have this long to notice.
WARNING_SECONDS = 10


class Passing:
    def __init__(self) -> None:
        self._step: tuple[int, Step | None] | None = None
        self._had_turns = False
        # By key. None once the step needs no more extra time.
        self._going_round: set[str] | None = None

    def observe(self, room: Room, schedule: Schedule, now: float) -> None:
        step = room.match.step if room.match else None
        if self._step != (room.matches_begun, step):
            self._step = room.matches_begun, step
            self._begin(room, schedule)
        if self._going_round is None or not (step and step.seconds and schedule.deadline):
            return
        shared = room.shared_devices
        if self._going_round.isdisjoint(shared):
            self._going_round = None
            alone = any(not m.played_by_bot and m.key not in shared for m in room.seated)
            usual = schedule.step_began + step.seconds * schedule.stretch
            soonest = max(usual, now + (WARNING_SECONDS if alone else 1))
            schedule.deadline = min(schedule.deadline, soonest)

    def finish(self, key: str | None) -> None:
        if self._going_round:
            self._going_round.discard(key)

    def _begin(self, room: Room, schedule: Schedule) -> None:
        match, shared = room.match, room.shared_devices
        schedule.patience = max(map(len, shared.values()), default=1)
        turns = match.game.turns(match.state.public) if match and shared else None
        called = {room.seats[seat] for seat in turns.seats} if turns else set()
        visits = {
            key: count
            for key, sharers in shared.items()
            if (count := sum(each.id in called and not each.stood_in for each in sharers))
        }
        had_turns, self._had_turns, self._going_round = self._had_turns, bool(visits), None
        if schedule.deadline is None:
            return
        if visits and turns and turns.seconds:
            each = turns.seconds * schedule.stretch + PASS_SECONDS
            longest = schedule.step_began + max(visits.values()) * each
            schedule.deadline, self._going_round = max(schedule.deadline, longest), {*visits}
        elif had_turns:
            schedule.deadline += LAY_FLAT_SECONDS

"""How long the open motion has left. It runs through a pause, and starts again on a restart."""

from collections.abc import Collection

from turncoat.rooms.log import MotionDropped, MotionOverdue
from turncoat.rooms.room import MemberId, Motion

ANSWER_SECONDS = 45.0
# A request for a seat that the table has neither granted nor refused.
LAPSE_SECONDS = 600.0
# A subject whose connection has gone cannot answer, but may only be reloading.
_RECONNECT_SECONDS = 5.0


class MotionClock:
    def __init__(self) -> None:
        self._motion: Motion | None = None
        self._opened_at = 0.0
        self._stopped_at: float | None = None
        self._subject_left_at: float | None = None

    def observe(
        self, motion: Motion | None, present: Collection[MemberId], running: bool, now: float
    ) -> None:
        before, self._motion = self._motion, motion
        if motion is None:
            return
        if before is None or before.number != motion.number:
            self._opened_at, self._subject_left_at = now, None
        elif self._stopped_at is not None:
            self._opened_at += now - self._stopped_at
        self._stopped_at = None if running else now
        if motion.about in present or not running:
            self._subject_left_at = None
        elif self._subject_left_at is None:
            self._subject_left_at = now

    @property
    def deadline(self) -> float | None:
        """When the subject's time to answer ends, while it is running."""
        if self._motion is None or self._motion.overdue or self._stopped_at is not None:
            return None
        deadline = self._opened_at + ANSWER_SECONDS
        agreed_to_move = self._motion.hands_over_secrets and self._motion.has_majority
        if agreed_to_move and self._subject_left_at is not None:
            return min(deadline, self._subject_left_at + _RECONNECT_SECONDS)
        return deadline

    def next_time(self) -> float | None:
        if self._motion is not None and self._motion.overdue and self._stopped_at is None:
            return self._opened_at + LAPSE_SECONDS
        return self.deadline

    def take(self, now: float) -> MotionOverdue | MotionDropped | None:
        due, motion = self.next_time(), self._motion
        if motion is None or due is None or due > now:
            return None
        return MotionDropped(motion.number) if motion.overdue else MotionOverdue(motion.number)

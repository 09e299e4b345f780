"""An alarm for a session that runs on an event loop."""

import asyncio

from turncoat.session.ports import Clock, Ring

# The event loop keeps only a weak reference to a task.
_ringing: set[asyncio.Task[None]] = set()


class LoopAlarm:
    __slots__ = ("_clock", "_timer")

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._timer: asyncio.TimerHandle | None = None

    def set(self, at: float, ring: Ring) -> None:
        self.cancel()
        self._timer = asyncio.get_running_loop().call_later(at - self._clock.now(), _start, ring)

    def cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()


def _start(ring: Ring) -> None:
    task = asyncio.create_task(ring())
    _ringing.add(task)
    task.add_done_callback(_ringing.discard)

"""How much one address, socket or room may ask. Each is far above an evening's real use.

docs/hosting.md lists them.
"""

import time
from collections.abc import Callable

from msgspec import Struct

from turncoat.core.refusal import Refusal


class Rate(Struct, frozen=True):
    """So many at once, and after that one in each `every` seconds."""

    burst: int
    every: float


class Limits(Struct, frozen=True):
    messages: Rate = Rate(60, 0.05)
    # These are for each address, which a whole class may share.
    rooms_made: Rate = Rate(200, 30)
    joins: Rate = Rate(400, 1)
    wrong_codes: Rate = Rate(200, 30)
    connections: Rate = Rate(400, 0.2)
    open_sockets: int = 200
    # People have one socket each, and a room has its own limit on people.
    screens_in_a_room: int = 20
    rooms_in_memory: int = 5000
    # Well below the 47,000 codes, so that a free one is quickly found.
    rooms_stored: int = 30_000
    idle_seconds: float = 600
    code_kept_seconds: int = 30 * 24 * 3600
    # These are for each member of a room, since each interrupts everyone else.
    chat: Rate = Rate(20, 1)
    motions: Rate = Rate(12, 20)


class Allowance:
    """A rate for each key, kept as the time at which that key's allowance will be whole again."""

    def __init__(self, rate: Rate, refusal: str, clock: Callable[[], float] = time.monotonic):
        self._rate = rate
        self._refusal = refusal
        self._clock = clock
        self._whole_at: dict[object, float] = {}

    def check(self, key: object) -> float:
        """Refuse if none is left."""
        now = self._clock()
        whole_at = max(self._whole_at.get(key, now), now)
        if whole_at - now > (self._rate.burst - 1) * self._rate.every + 1e-6:
            raise Refusal("too_many", self._refusal)
        return whole_at

    def spend(self, key: object) -> None:
        self._whole_at[key] = self.check(key) + self._rate.every

    def forget(self, key: object) -> None:
        self._whole_at.pop(key, None)

    def forget_the_idle(self) -> None:
        now = self._clock()
        self._whole_at = {key: at for key, at in self._whole_at.items() if at > now}


class Allowances:
    def __init__(self, limits: Limits) -> None:
        wait = "Wait a minute, and try again."
        self.messages = Allowance(limits.messages, "That was too fast. Try again.")
        self.rooms_made = Allowance(limits.rooms_made, f"You have made a lot of rooms. {wait}")
        self.joins = Allowance(limits.joins, f"Too many have joined from your network. {wait}")
        self.wrong_codes = Allowance(limits.wrong_codes, f"Too many wrong codes were tried. {wait}")
        self.connections = Allowance(limits.connections, f"Too many connections. {wait}")

    def forget_the_idle(self) -> None:
        for allowance in vars(self).values():
            allowance.forget_the_idle()

"""How often one address, socket or member may do a thing."""

from msgspec import Struct

from turncoat.core.refusal import Refusal
from turncoat.session.ports import Clock


class Rate(Struct, frozen=True):
    """So many at once, and after that one in each `every` seconds."""

    burst: int
    every: float


class RateLimit:
    """A token bucket for each key, kept as the time at which that bucket will be full again."""

    def __init__(self, rate: Rate, refusal_key: str, clock: Clock) -> None:
        self._rate = rate
        self._refusal_key = refusal_key
        self._clock = clock
        self._full_at: dict[object, float] = {}

    def check(self, key: object) -> float:
        """Refuse if the key's bucket is empty."""
        now = self._clock.now()
        full_at = max(self._full_at.get(key, now), now)
        if full_at - now > (self._rate.burst - 1) * self._rate.every + 1e-6:
            raise Refusal(self._refusal_key)
        return full_at

    def spend(self, key: object) -> None:
        self._full_at[key] = self.check(key) + self._rate.every

    def forget(self, key: object) -> None:
        self._full_at.pop(key, None)

    def forget_idle(self) -> None:
        now = self._clock.now()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}


class MemberRates(Struct, frozen=True):
    """For each member of a room, since each of these interrupts everyone else."""

    chat: Rate = Rate(20, 1)
    motions: Rate = Rate(12, 20)
    guesses: Rate = Rate(20, 2)
    # For all of a room's watchers together.
    crowd_chat: Rate = Rate(60, 0.5)

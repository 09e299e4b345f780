"""How much one address, socket or room may ask. Each is far above an evening's real use.

docs/hosting.md lists them.
"""

from msgspec import Struct

from turncoat.session.ports import Clock
from turncoat.session.rate_limit import MemberRates, Rate, RateLimit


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
    members: MemberRates = MemberRates()
    # Of clubs, for each address.
    imports: Rate = Rate(10, 600)


class RateLimits:
    """What each socket and address has used of its limits."""

    def __init__(self, limits: Limits, clock: Clock) -> None:
        self.messages = RateLimit(limits.messages, "too_many.messages", clock)
        self.rooms_made = RateLimit(limits.rooms_made, "too_many.rooms", clock)
        self.imports = RateLimit(limits.imports, "too_many.imports", clock)
        self.joins = RateLimit(limits.joins, "too_many.joins", clock)
        self.wrong_codes = RateLimit(limits.wrong_codes, "too_many.wrong_codes", clock)
        self.connections = RateLimit(limits.connections, "too_many.connections", clock)

    def forget_idle(self) -> None:
        for limit in vars(self).values():
            limit.forget_idle()

"""A clock that moves only when a test says so."""


class ManualClock:
    """It is one session's alarm too."""

    def __init__(self):
        self.time = 0.0
        self.due = self._ring = None

    def now(self):
        return self.time

    def date(self):
        """It began at 20:00 UTC."""
        return 1_800_043_200 + self.time

    def set(self, at, ring):
        self.due, self._ring = at, ring

    def cancel(self):
        self.due = None

    async def ring(self):
        """Go on to when the alarm is due, and wait for what it sets off."""
        self.time, self.due = max(self.time, self.due), None
        await self._ring()

    async def advance(self, seconds):
        end = self.time + seconds
        while self.due is not None and self.due <= end:
            await self.ring()
        self.time = end

"""The real time, for a session."""

import time


class SystemClock:
    now = staticmethod(time.monotonic)
    date = staticmethod(time.time)

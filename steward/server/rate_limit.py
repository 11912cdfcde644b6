"""A rate limit: a minute's worth of requests may come at once, and the allowance then returns evenly."""

from __future__ import annotations

import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable

from steward.server.requests import Refused

MINUTE = 60


class RateLimit:
    def __init__(self, a_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        """Allow that many requests a minute, or any number with 0."""
        self._a_minute = a_minute
        self._clock = clock
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()  # requests, and as of when; oldest first
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._left)

    def count(self, who: str) -> None:
        """Count a request, or refuse it with 429. A refused one is not counted."""
        if not self._a_minute:
            return
        with self._lock:
            now, a_second = self._clock(), self._a_minute / MINUTE
            left, then = self._left.get(who, (self._a_minute, now))
            left = min(self._a_minute, left + (now - then) * a_second)
            if left < 1:
                wait = math.ceil((1 - left) / a_second)
                raise Refused(429, "rate_limited", f"Too many requests. Try again in {wait} s.", retry_after=wait)
            self._left[who] = (left - 1, now)
            self._left.move_to_end(who)
            while next(iter(self._left.values()))[1] < now - MINUTE:  # its allowance is whole again
                self._left.popitem(last=False)

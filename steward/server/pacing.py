"""Lets a few turns work at a time. Many threads at once spend their time passing the interpreter's lock around."""

from __future__ import annotations

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

AT_ONCE = 2  # enough to work while one is in an encoder or waits for the disk; three were a tenth slower
LOOK_SECONDS, LONGEST_SECONDS = 0.03, 0.5
BUSY = 0.5  # of one core


class Pacer:
    """Limits how many turns work at once.

    A turn gives up its place once the process has time to spare, so one that waits for a server holds up nobody.
    """

    def __init__(self, cpu_seconds: Callable[[], float] = time.process_time) -> None:
        self._places = asyncio.Semaphore(AT_ONCE)
        self._cpu_seconds = cpu_seconds

    @asynccontextmanager
    async def place(self) -> AsyncIterator[None]:
        await self._places.acquire()
        holding = asyncio.ensure_future(self._while_busy())
        holding.add_done_callback(lambda _: self._places.release())
        try:
            yield
        finally:
            holding.cancel()

    async def _while_busy(self) -> None:
        for _ in range(round(LONGEST_SECONDS / LOOK_SECONDS)):
            before = self._cpu_seconds()
            await asyncio.sleep(LOOK_SECONDS)
            if self._cpu_seconds() - before < BUSY * LOOK_SECONDS:
                return

"""SQLite's own waiters sleep and try again, so in a crowd the earliest writer can lose until its time is up."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager


class Line:
    """First come, first served, which a `threading.Lock` is not. It only orders; the database's lock protects."""

    def __init__(self) -> None:
        self._waiting: deque[threading.Event] = deque()
        self._changing = threading.Lock()

    def __len__(self) -> int:
        return len(self._waiting)

    @contextmanager
    def at_the_front(self, patience: float) -> Iterator[None]:
        """After `patience` seconds it goes ahead out of turn."""
        called = threading.Event()
        try:
            with self._changing:
                self._waiting.append(called)
                self._waiting[0].set()
            called.wait(patience)
            yield
        finally:
            with self._changing:
                self._waiting.remove(called)
                if self._waiting:
                    self._waiting[0].set()

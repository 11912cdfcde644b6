"""A prompt that can print news while it waits, without losing what has been typed."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

import click

SIGN = "> "
BELL, CLEAR_LINE = "\a", "\r\033[K"
logger = logging.getLogger(__name__)


class Prompt:
    def __init__(self, news: Callable[[], Sequence[str]], every: float) -> None:
        self._news, self._every = news, every
        self._typed: Callable[[], str] = str
        with suppress(ImportError):
            import readline  # gives `input` editing and history

            self._typed = readline.get_line_buffer

    def read(self) -> str:
        entered = threading.Event()
        watcher = threading.Thread(target=self._watch, args=(entered,), name="news")
        click.echo()
        watcher.start()
        try:
            return input(SIGN)
        finally:
            entered.set()
            watcher.join()  # news that it has taken is printed, even on the way out

    def _watch(self, entered: threading.Event) -> None:
        while not entered.wait(self._every):
            try:
                lines = self._news()
            except Exception:
                logger.info("Could not look for news", exc_info=True)  # it stays due, and a turn would report this
                continue
            if lines:
                again = "" if entered.is_set() else f"\n{SIGN}{self._typed()}"
                click.echo(CLEAR_LINE + BELL + "".join(f"{line}\n" for line in lines) + again, nl=False)

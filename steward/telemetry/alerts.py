"""Posts system errors to a webhook, from a thread of its own."""

from __future__ import annotations

import atexit
import logging
import queue
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timezone
from typing import Any

from steward.kernel.remote.http import post_webhook
from steward.kernel.remote.network import RemoteError

FLUSH_SECONDS = 2
PAUSES = (1.0, 5.0)  # before each new try
MOST_WAITING = 100
logger = logging.getLogger(__name__)


class Alerts:
    def __init__(self, url: str, pauses: Sequence[float] = PAUSES) -> None:
        self._url, self._pauses = url, pauses
        self._waiting: queue.Queue[dict[str, Any]] = queue.Queue(MOST_WAITING)
        threading.Thread(target=self._keep_posting, name="alerts", daemon=True).start()
        atexit.register(self.flush)

    def send(self, kind: str, trace_id: str | None, tool: str | None = None) -> None:
        """Queue an alert and return at once.

        If `MOST_WAITING` are queued, only the log and the metrics get the error.
        """
        text = f"Steward: {kind} error" + (f" in {tool}" if tool else "") + (f", trace {trace_id}" if trace_id else "")
        at = datetime.now(timezone.utc).isoformat(timespec="seconds")
        with suppress(queue.Full):
            self._waiting.put_nowait({"text": text, "kind": kind, "trace_id": trace_id, "tool": tool, "at": at})

    def flush(self) -> None:
        give_up = time.monotonic() + FLUSH_SECONDS
        while self._waiting.unfinished_tasks and time.monotonic() < give_up:
            time.sleep(0.01)

    def _keep_posting(self) -> None:
        while True:
            alert = self._waiting.get()
            if reason := self._post(alert):
                logger.error("The alert webhook did not take trace %s: %s", alert["trace_id"], reason)
            self._waiting.task_done()

    def _post(self, alert: dict[str, Any]) -> str | None:
        """Post the alert, retrying what may pass, and return why it failed, if it did."""
        for pause in (0, *self._pauses):
            time.sleep(pause)
            try:
                status = post_webhook(self._url, alert, alert["trace_id"])
            except RemoteError as error:
                reason: str | None = str(error)
                continue
            reason = None if 200 <= status < 300 else f"HTTP {status}"
            if status < 500 and status != 429:
                break
        return reason

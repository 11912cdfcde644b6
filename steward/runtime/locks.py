"""One turn at a time in each conversation. Should a lock be lost, the version check in the database still holds."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from typing import Any
from weakref import WeakValueDictionary

from rasa.core.lock_store import InMemoryLockStore

from steward.assistant import current
from steward.server.redis_locks import Leases


class TurnLockStore(InMemoryLockStore):
    """Lets one turn at a time run in each conversation.

    Rasa's own locks are polled once a second, and lapse after a minute even while the turn runs. Turns queue in their
    process. With STEWARD_REDIS, the first in each queue then takes a lease there.
    """

    def __init__(self, **_: Any) -> None:
        super().__init__()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        url = current().settings.redis
        self._leases = Leases(url) if url else None

    @asynccontextmanager
    async def lock(self, conversation_id: str, *_: Any, **__: Any) -> AsyncIterator[None]:
        lease = self._leases.held(conversation_id) if self._leases else nullcontext()
        async with self._locks.setdefault(conversation_id, asyncio.Lock()), lease:
            yield

    async def ping(self) -> None:
        if self._leases:
            await self._leases.ping()

"""Locks in Redis that last seconds, and are renewed for as long as their holder lives."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import LockError, RedisError

from steward.server.requests import unavailable

TERM_SECONDS = 6  # after which the lock of a server that died is free
WAIT_SECONDS = 45  # Sanic gives a response 60
POLL_SECONDS = 0.02
logger = logging.getLogger(__name__)


class Leases:
    def __init__(self, url: str) -> None:
        self._redis = Redis.from_url(url, socket_timeout=2, socket_connect_timeout=2)

    async def ping(self) -> None:
        with _refused_without_redis():
            await self._redis.ping()

    @asynccontextmanager
    async def held(self, name: str) -> AsyncIterator[None]:
        """Hold the named lock for the block, renewing it meanwhile.

        A turn that has begun ends whatever becomes of Redis.
        """
        lease = self._redis.lock(f"steward:turn:{name}", TERM_SECONDS, POLL_SECONDS, thread_local=False)
        with _refused_without_redis():
            if not await lease.acquire(blocking_timeout=WAIT_SECONDS):
                raise unavailable("An earlier turn of this conversation is still running.")
        renewing = asyncio.create_task(_renew(lease))
        try:
            yield
        finally:
            renewing.cancel()
            with suppress(RedisError, OSError):
                await lease.release()


async def _renew(lease: Any) -> None:
    while True:
        await asyncio.sleep(TERM_SECONDS / 4)
        try:
            await lease.reacquire()
        except LockError:
            logger.warning("The lock %s was lost during its turn", lease.name)
            return
        except (RedisError, OSError):
            continue


@contextmanager
def _refused_without_redis() -> Iterator[None]:
    try:
        yield
    except (RedisError, OSError) as error:
        logger.error("Redis cannot be used: %s", error)
        raise unavailable("The lock server cannot be reached.") from error

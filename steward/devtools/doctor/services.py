"""The lock server."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import closing
from urllib.parse import urlsplit

from steward.kernel.interfaces.health import Result, failed, note, off, ok
from steward.settings import Settings

REDIS_SECONDS = 3


def redis(settings: Settings) -> Iterator[Result]:
    if not settings.redis:
        is_bad = os.environ.get("STEWARD_REDIS", "").strip()
        yield note("Not tried: mend STEWARD_REDIS.") if is_bad else off("Only several servers need STEWARD_REDIS.")
        return
    from redis import AuthenticationError, Redis, RedisError

    address = urlsplit(settings.redis)
    name = address.netloc.rpartition("@")[2] or address.path
    try:
        client = Redis.from_url(settings.redis, socket_timeout=REDIS_SECONDS, socket_connect_timeout=REDIS_SECONDS)
        with closing(client):
            client.ping()
    except (RedisError, OSError, ValueError, TypeError) as error:
        is_login = isinstance(error, AuthenticationError) or "password" in str(error).lower()
        mend = "Check the password in STEWARD_REDIS." if is_login else "Check that it runs, and STEWARD_REDIS."
        yield failed(f"{name} cannot be used: {str(error).rstrip('.')}. {mend}")
    else:
        yield ok(f"{name} answers")

"""The lock server and the language model."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from time import monotonic
from urllib.parse import urlsplit

from steward.devtools.doctor.result import Result, failed, note, off, ok
from steward.llm.errors import NoAnswer
from steward.llm.settings import LlmSettings
from steward.settings import Settings
from steward.understanding.archive import chosen_recognizer

REDIS_SECONDS, LLM_SECONDS = 3, 15
QUESTION = "This is a test of the connection. Answer with `ready` set to true."
SCHEMA = {
    "type": "object",
    "properties": {"ready": {"type": "boolean"}},
    "required": ["ready"],
    "additionalProperties": False,
}
MENDS = {
    "HTTP 401": "Check OPENAI_API_KEY.",
    "HTTP 403": "Check that OPENAI_API_KEY may use this model.",
    "HTTP 404": "Check OPENAI_MODEL, and that OPENAI_BASE_URL has its path, such as /v1.",
    "HTTP 429": "Check the account's credit and rate limit.",
    "HTTP 4": "Check OPENAI_MODEL, and that STEWARD_LLM_PROVIDER fits this server.",
    "HTTP 5": "The fault is the server's: see its log, or try later.",
    "the connection failed": "Check that the server runs, and OPENAI_BASE_URL.",
    "no answer within": "Try again once the model is loaded, or raise STEWARD_LLM_SECONDS.",
    "": "Check that OPENAI_BASE_URL is a Chat Completions endpoint, and that the model can answer in JSON.",
}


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


def llm(settings: Settings) -> Iterator[Result]:
    """A key alone may be there for another program."""
    is_wanted = bool(os.environ.get("OPENAI_MODEL", "").strip())
    with suppress(ValueError):  # a broken config.yml is the project's fault
        is_wanted |= chosen_recognizer(settings) in ("llm", "cascade")
    if not is_wanted:
        yield off("Set OPENAI_API_KEY and OPENAI_MODEL to use one.")
        return
    given = LlmSettings.from_environment()
    from steward.llm.client import Client

    client, started = Client(replace(given, seconds=min(given.seconds, LLM_SECONDS))), monotonic()
    name = f"{given.model} at {urlsplit(given.url).netloc}"
    try:
        client.ask(QUESTION, "Are you ready?", SCHEMA, dict, client.budget())
    except NoAnswer as error:
        yield failed(f"{name}: {error}. {next(mend for start, mend in MENDS.items() if str(error).startswith(start))}")
    else:
        yield ok(f"{name} answered in {monotonic() - started:.1f} s")

"""The language model: whether it answers in JSON, calls a tool, and reads the whole of a long request."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice
from time import monotonic
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from steward.kernel.interfaces.health import Result, failed, note, off, ok
from steward.llm.errors import NoAnswer
from steward.llm.replies import Function
from steward.llm.schemas import record
from steward.llm.settings import LlmSettings
from steward.settings import Settings
from steward.understanding.archive import chosen_recognizer

if TYPE_CHECKING:
    from steward.llm.client import Client

SECONDS = 15
QUESTION = "This is a test of the connection. Answer with `ready` set to true."
READY = record(ready={"type": "boolean"})
REPORT = Function("report_ready", "Report that you are ready.", READY)
CALL_IT = "This is a test of the connection. Call `report_ready` with `ready` set to true."
RECALL = "The message gives a code, and then words to ignore. Answer with that `code`."
FILLER = ("red", "house", "water", "tree", "book", "green", "road", "day")  # each is one token, or more
# Words that leave room for an answer in contexts of 8,192 and 4,096 tokens.
ROOMY, LEAST = 7000, 2900
TOO_LONG = ("HTTP 400", "HTTP 413", "HTTP 422")
MENDS = {
    "HTTP 401": "Check OPENAI_API_KEY.",
    "HTTP 403": "Check that OPENAI_API_KEY may use this model.",
    "HTTP 404": "Check OPENAI_MODEL, and that OPENAI_BASE_URL has its path, such as /v1.",
    "HTTP 429": "Check the account's credit and rate limit.",
    "HTTP 4": "Check OPENAI_MODEL, and that STEWARD_LLM_PROVIDER fits this server.",
    "HTTP 5": "The fault is the server's: see its log, or try later.",
    "the connection failed": "Check that the server runs, and OPENAI_BASE_URL.",
    "no answer": "Try again once the model is loaded, or raise STEWARD_LLM_SECONDS.",
    "": "Check that OPENAI_BASE_URL is a Chat Completions endpoint, and that the model can answer in JSON.",
}
WIDEN = {
    "ollama": "Start Ollama with OLLAMA_CONTEXT_LENGTH=8192 or more.",
    "llama.cpp": "Start llama-server with --ctx-size 8192 or more for each slot.",
    "vllm": "Start vLLM with --max-model-len 8192 or more.",
}


def llm(settings: Settings) -> Iterator[Result]:
    """Try the language model, if one is wanted. A key alone does not count, since it may be for another program."""
    is_wanted = bool(os.environ.get("OPENAI_MODEL", "").strip())
    with suppress(ValueError):  # a broken config.yml is the project's fault
        is_wanted |= chosen_recognizer(settings) in ("llm", "cascade")
    if not is_wanted:
        yield off("Set OPENAI_API_KEY and OPENAI_MODEL to use one.")
        return
    given = LlmSettings.from_environment()
    from steward.llm.client import Client

    client, started = Client(replace(given, seconds=min(given.seconds, SECONDS))), monotonic()
    name = f"{given.model} at {urlsplit(given.url).netloc}"
    try:
        client.ask(QUESTION, "Are you ready?", READY, dict, client.budget())
    except NoAnswer as error:
        yield failed(f"{name}: {error}. {next(mend for start, mend in MENDS.items() if str(error).startswith(start))}")
        return
    yield ok(f"{name} answered in {monotonic() - started:.1f} s")
    patient = Client(replace(given, seconds=given.agent.seconds))
    yield _tool_call(patient)
    yield _context(patient)


def _tool_call(client: Client) -> Result:
    try:
        calls = client.offer([{"role": "user", "content": CALL_IT}], [REPORT], client.budget()).calls
    except NoAnswer as error:
        fault = str(error)
    else:
        if calls:
            return ok("It called a tool")
        fault = "it answered in plain text"
    flags = client.settings.provider.tools_need
    server = f", and start its server with {flags}" if flags and flags not in fault else ""
    return failed(f"It called no tool: {fault}. Open requests need that. Choose a model that can call tools{server}.")


def _context(client: Client) -> Result:
    widen = WIDEN.get(client.settings.provider.name, "Give it a context of 8,192 tokens or more.")
    try:
        if _reads_whole(client, ROOMY):
            return ok(f"It read a request of {ROOMY:,} words whole")
        if _reads_whole(client, LEAST):
            return note(
                f"Its context holds {LEAST:,} words but not {ROOMY:,}, so a long open request may fail. {widen}"
            )
    except NoAnswer as error:
        return note(f"Its context could not be checked: {error}. It needs 4,096 tokens at least.")
    return failed(f"Its context is too small: it did not read a request of {LEAST:,} words whole. {widen}")


def _reads_whole(client: Client, words: int) -> bool:
    """Whether the model reads all of a request of that many words.

    Ollama drops the start of a long request and says nothing, but then counts fewer tokens than were sent. Where a
    server counts none, the model must repeat a code from the start. A new code also defeats a prompt cache.
    """
    code, budget = str(100_000 + secrets.randbelow(900_000)), client.budget()
    text, answer = f"The code is {code}. {' '.join(islice(cycle(FILLER), words))}", ""
    try:
        answer = client.ask(RECALL, text, record(code={"type": "string"}), dict, budget)["code"]
    except NoAnswer as error:
        if str(error).startswith(TOO_LONG):
            return False
        if not budget.prompt_tokens:
            raise
    return code in answer or budget.prompt_tokens >= words * budget.requests

"""The web page's files, which are public, and what it needs to know of this server and its user."""

from __future__ import annotations

import asyncio
import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from sanic import HTTPResponse, Request, response

from steward.assistant import current
from steward.kernel.accounts.users import zone_of
from steward.kernel.modes import Mode, lower
from steward.server.forms import column_labels, row_actions
from steward.server.identity import Caller, caller_of
from steward.server.requests import MOST_CHARACTERS, Refused, bad_request
from steward.server.routes import profile, uploads
from steward.settings import LANGUAGES

FOLDER = Path(__file__).parent.with_name("web")
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
)
HEADERS = {"Content-Security-Policy": POLICY, "X-Content-Type-Options": "nosniff", "Cache-Control": "no-cache"}
INDEX = "index.html"
QUOTED = re.compile("“(.+?)”")


async def front(request: Request) -> HTTPResponse | None:
    """Serve the web page at `/`. It is middleware, since Rasa has taken that route for its greeting."""
    if (request.method, request.path) != ("GET", "/"):
        return None
    return await asyncio.to_thread(_served, request, FOLDER / INDEX)


async def asset(request: Request, name: str) -> HTTPResponse:
    if name not in _assets():
        raise Refused(404, "not_found", "The page has no such file.")
    return await asyncio.to_thread(_served, request, FOLDER / name)


async def about(request: Request) -> Any:
    caller, language = await caller_of(request), request.args.get("language", current().settings.language)
    if language not in LANGUAGES:
        raise bad_request(f"language must be {' or '.join(LANGUAGES)}.")
    return await asyncio.to_thread(_about, caller, language)


@cache
def _assets() -> set[str]:
    return {file.relative_to(FOLDER).as_posix() for file in FOLDER.rglob("*") if file.suffix in TYPES} - {INDEX}


def _served(request: Request, file: Path) -> HTTPResponse:
    body = file.read_bytes()
    headers = HEADERS | {"ETag": f'"{hashlib.sha256(body).hexdigest()[:16]}"'}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return response.empty(304, headers)
    return response.raw(body, headers=headers, content_type=f"{TYPES[file.suffix]}; charset=utf-8")


def _about(caller: Caller, language: str) -> dict[str, Any]:
    assistant = current()
    skills, lines = assistant.skills_on(), assistant.wording.lines[language]
    with assistant.database.read() as db:
        zone = zone_of(db, caller.user, assistant.settings.timezone)
        is_new = profile.is_new(db, caller.user)

    now, tools = assistant.settings.now().astimezone(ZoneInfo(zone)), assistant.tools_on()

    def line(key: str) -> str:
        return assistant.wording.say(language, key, {}) if key in lines else ""

    return {
        "user": caller.user,
        "modes": [mode.value for mode in Mode if lower(mode, caller.ceiling) is mode],
        "zone": zone,
        "currency": assistant.settings.locale.currency,
        "is_new": is_new,
        "time": f"{now:%H:%M}",
        "today": now.date().isoformat(),
        "listings": [name for skill in skills for name in skill.listings],
        "examples": {skill.name: said for skill in skills if (said := QUOTED.findall(line(f"{skill.name}.examples")))},
        "titles": {tool: title for tool in assistant.tools if (title := line(f"{tool}.title"))},
        "tools": list(tools),
        "actions": row_actions(tools),
        "columns": column_labels(assistant.wording, language, tools),
        "names": {key.removeprefix("names."): name for key, name in lines.items() if key.startswith("names.")},
        "most_characters": MOST_CHARACTERS,
        "imports": {"suffixes": uploads.suffixes(skills), "most_bytes": uploads.MOST_BYTES},
    }

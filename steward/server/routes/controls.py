"""The server's side of the page's controls: the fields of a form, and the check of what one sends."""

from __future__ import annotations

import asyncio
import json
from typing import Any

from sanic import Request

from steward.assistant import current
from steward.kernel.io.decoding import well_formed
from steward.server.forms import Form
from steward.server.identity import caller_of
from steward.server.requests import bad_request, checked_language, json_object
from steward.server.routes.profile import context_of
from steward.understanding.controls import Control


def checked(given: Any) -> dict[str, Any]:
    """Validate a turn's `control`, or refuse with 400."""
    try:
        written = json.dumps(given, ensure_ascii=False, allow_nan=False)
        if well_formed(written) != written or "\\u0000" in written.replace("\\\\", ""):
            raise ValueError("it holds a NUL or half of a surrogate pair")
        return Control.checked(given, current().tools_on()).dict()
    except ValueError as error:
        raise bad_request(f"control cannot be used: {error}.") from error


async def form(request: Request) -> Any:
    """Return the fields of a tool's form. The body is a proposal or a step, as a response gave it, or a tool's name."""
    user, asked = (await caller_of(request)).user, json_object(request.body)
    language, arguments, terms = checked_language(asked), asked.get("arguments", {}), asked.get("terms", {})

    def fields() -> Any:
        if (tool := current().tools_on().get(str(asked.get("tool")))) is None:
            raise bad_request("tool must name a tool that is on.")
        with current().database.read() as db:
            try:
                return Form(context_of(db, user, language), current().wording, tool, arguments, terms).fields()
            except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
                raise bad_request(f"arguments and terms must be those of a proposal of {tool.name}.") from error

    return await asyncio.to_thread(fields)

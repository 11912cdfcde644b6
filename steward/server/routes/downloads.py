"""A user's records as a file, written by the skill that keeps them."""

from __future__ import annotations

import asyncio

from sanic import HTTPResponse, Request, response

from steward.assistant import current
from steward.kernel.errors import NotFound, SetupError
from steward.server.identity import caller_of
from steward.server.requests import Refused, bad_request, checked_id


async def download(request: Request, name: str) -> HTTPResponse:
    user, query = (await caller_of(request)).user, dict(request.query_args)
    query |= {key: checked_id(query, key) for key in query if key.endswith("_id")}
    headers = {
        "Content-Disposition": f'attachment; filename="{name}"',
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
    }

    def respond() -> HTTPResponse:
        file = next((skill.downloads[name] for skill in current().skills_on() if name in skill.downloads), None)
        if file is None:
            raise Refused(404, "not_found", "There is no such download here.")
        try:
            with current().database.read() as db:
                return response.raw(file.write(db, user, query), headers=headers, content_type=file.media_type)
        except NotFound as error:
            raise Refused(404, "not_found", "There is no such record.") from error
        except SetupError as error:
            raise bad_request(str(error)) from error

    return await asyncio.to_thread(respond)

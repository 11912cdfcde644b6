"""A file for a skill, sent as a request's body: previewed, imported and taken back, or kept as it is."""

from __future__ import annotations

import asyncio
import io
import secrets
import zipfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any
from zoneinfo import ZoneInfo

from sanic import Request

from steward.assistant import current
from steward.kernel.accounts import journal
from steward.kernel.accounts.turns import find_conversation
from steward.kernel.accounts.users import zone_of
from steward.kernel.errors import NotFound, SetupError
from steward.kernel.io.plain import plain
from steward.kernel.modes import Mode
from steward.kernel.skill import Skill
from steward.kernel.tools.transfer import Received, Report, Upload
from steward.server.identity import Caller, caller_of, door
from steward.server.requests import LONGEST_ID, Refused, bad_request, checked_id

MEGABYTE = 2**20
MOST_BYTES, MOST_UNZIPPED = 10 * MEGABYTE, 100 * MEGABYTE
MOST_DISCARDED = 100 * MEGABYTE  # a client that is cut off while it sends never reads the refusal


def suffixes(skills: Sequence[Skill]) -> list[str]:
    return list(_by_suffix(skills))


async def preview(request: Request) -> Any:
    return await _take(request, lambda upload, file: upload.preview(file) | {"choices": upload.choices(file)})


async def store(request: Request) -> Any:
    return await _take(request, lambda upload, file: _stored(upload, file, request.ctx.caller))


async def deposit(skill: Skill, name: str, request: Request) -> Any:
    def keep(file: Received) -> Report:
        if skill not in current().skills_on():
            raise Refused(404, "not_found", f"The {skill.name} skill is turned off here.")
        try:
            return skill.deposits[name](file)
        except SetupError as error:
            raise bad_request(str(error)) from error

    return await _receive(request, keep)


async def past(request: Request) -> Any:
    def find(user: str) -> Any:
        with current().database.read() as db:
            zone = ZoneInfo(zone_of(db, user, current().settings.timezone))
            return plain([one | {"at": one["at"].astimezone(zone)} for one in journal.past(db, user)])

    return await asyncio.to_thread(find, (await caller_of(request)).user)


async def take_back(request: Request, import_id: str) -> Any:
    caller, query = await caller_of(request), dict(request.query_args)
    caller.require(Mode.DRAFT)

    def work() -> Any:
        if _mode(caller.user, query) is Mode.READ_ONLY:
            raise Refused(403, "forbidden", "Nothing can be taken back in read_only mode.")
        known = journal.Journal(checked_id({"id": import_id}, "id"), caller.user, current().settings.now())
        try:
            with current().database.write(caller.user) as db:
                return known.take_back(db)
        except NotFound as error:
            raise Refused(404, "not_found", "There is no such import, or it was taken back.") from error

    return await asyncio.to_thread(work)


def _journaled(upload: Upload, file: Received) -> Report:
    own = journal.Journal(secrets.token_hex(10), file.user, current().settings.now())
    with file.database.write(file.user) as db:
        own.note(db, journal.BEGUN, name=file.name[-LONGEST_ID:])
    return upload.store(replace(file, journal=own)) | {"import_id": own.id}


def _stored(upload: Upload, file: Received, caller: Caller) -> Report:
    """Import an uploaded file, and return the report.

    The first real file ends the demo. A caller who needed no token until then is given one, to stay signed in.
    """
    assistant = current()
    if not (assistant.is_full_demo() and upload.preview(file)["count"] and assistant.make_personal()):
        return _journaled(upload, file)
    report = _journaled(upload, file) | {"made_personal": True}
    return report | {"token": door().link_token(caller.user)} if caller.is_demo else report


def _by_suffix(skills: Sequence[Skill]) -> dict[str, Upload]:
    """Map each file suffix to the upload that takes it.

    A project's own skills come last, and so may take a suffix over.
    """
    return {suffix: upload for skill in skills for suffix, upload in skill.uploads.items()}


async def _take(request: Request, use: Callable[[Upload, Received], Report]) -> Any:
    def work(file: Received) -> Report:
        suffix, taken = PurePosixPath(file.name).suffix.lower(), _by_suffix(current().skills_on())
        if suffix not in taken:
            raise bad_request(f"The file's name must end in one of: {', '.join(taken) or 'none is taken here'}.")
        _check_unzipped(file.data)
        try:
            return use(taken[suffix], file)
        except SetupError as error:
            more = {"cause": str(error), "choices": taken[suffix].choices(file)}
            raise Refused(400, "bad_request", f"The file cannot be imported. {error}", **more) from error

    return await _receive(request, work)


async def _receive(request: Request, use: Callable[[Received], Report]) -> Any:
    request.stream.keep_alive = False  # Sanic drops a connection whose body was left unread, so say so beforehand
    caller, query = await caller_of(request), dict(request.get_query_args(keep_blank_values=True))
    data = await _body(request)
    caller.require(Mode.DRAFT)

    def work() -> Any:
        if _mode(caller.user, query) is Mode.READ_ONLY:
            raise Refused(403, "forbidden", "Nothing can be imported in read_only mode.")
        with current().database.read() as db:
            zone = zone_of(db, caller.user, current().settings.timezone)
        removes = query.get("remove_missing") == "true"
        return plain(use(Received(current().database, caller.user, zone, data, removes, query.get("name", ""), query)))

    return await asyncio.to_thread(work)


async def _body(request: Request) -> bytes:
    """Read a streamed body, or refuse with 413.

    The route streams, since a file may be larger than any other request.
    """
    data, size = bytearray(), 0
    async for chunk in request.stream:
        if (size := size + len(chunk)) <= MOST_BYTES:
            data += chunk
        elif size > MOST_DISCARDED:
            break
    if size > MOST_BYTES:
        raise Refused(413, "too_large", f"The file is over {MOST_BYTES // MEGABYTE} MB.")
    return bytes(data)


def _mode(user: str, query: Mapping[str, str]) -> Mode:
    """Return an upload's mode, as for a turn: the one asked for, else the conversation's, else the server's."""
    if "mode" in query:
        try:
            return Mode(query["mode"])
        except ValueError:
            raise bad_request("mode must be read_only, draft or full_auto.") from None
    with current().database.read() as db:
        conversation = find_conversation(db, user, checked_id(query, "session_id")) if "session_id" in query else None
        return Mode(conversation.mode) if conversation else current().settings.mode


def _check_unzipped(data: bytes) -> None:
    """Refuse a zip that unpacks to too much. A zip that cannot be opened is left for its reader to explain."""
    with suppress(zipfile.BadZipFile, ValueError, NotImplementedError), zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNZIPPED:
            raise Refused(413, "too_large", f"Unpacked, the file is over {MOST_UNZIPPED // MEGABYTE} MB.")

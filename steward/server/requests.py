"""A client's request for one turn, checked."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from steward.kernel.modes import Mode
from steward.settings import LANGUAGES, zone_name

T = TypeVar("T")
MOST_CHARACTERS, MOST_BYTES, LONGEST_ID = 4000, 64 * 1024, 200
USUAL_WAIT, LONGEST_WAIT = 25, 50  # seconds; Sanic gives a response 60


class Refused(Exception):
    def __init__(self, http_status: int, code: str, message: str, **more: Any) -> None:
        super().__init__(message)
        self.http_status = http_status
        self.body = {"error": code, "message": message, **more}

    @property
    def headers(self) -> dict[str, str]:
        if "retry_after" in self.body:
            return {"Retry-After": str(self.body["retry_after"])}
        return {"WWW-Authenticate": "Bearer"} if self.http_status == 401 else {}


@dataclass(frozen=True)
class TurnRequest:
    session_id: str
    request_id: str
    text: str
    expected_version: int | None = None
    mode: Mode | None = None
    timezone: str | None = None
    ceiling: Mode = Mode.FULL_AUTO  # the caller's, or `at_most` if that is lower
    page: str | None = None  # the web page's language, if it is from there
    control: Mapping[str, Any] | None = None  # read instead of the text

    @classmethod
    def checked(cls, fields: Mapping[str, Any], names: Mapping[str, str] | None = None) -> TurnRequest:
        """Build a request from a client's fields, or refuse with 400.

        `names` says what the client calls a field, where that differs.
        """
        session, text = (names or {}).get("session_id", "session_id"), (names or {}).get("text", "text")
        version = fields.get("expected_version")
        if version is not None and (type(version) is not int or version < 0):
            raise bad_request("expected_version must be a whole number, 0 or more.")
        return cls(
            session_id=checked_id(fields, session),
            request_id=checked_id(fields, "request_id"),
            text=_message(fields, text),
            expected_version=version,
            mode=checked_mode(fields),
            timezone=checked_zone(fields),
            ceiling=checked_mode(fields, "at_most") or Mode.FULL_AUTO,
            page=_optional(fields, "page", _language, " or ".join(LANGUAGES)),
        )

    @property
    def fingerprint(self) -> str:
        body = json.dumps([self.text, self.expected_version, self.mode, self.timezone, *filter(None, [self.control])])
        return hashlib.sha256(body.encode()).hexdigest()


@dataclass(frozen=True)
class Poll:
    """A request for notices."""

    session_id: str | None
    request_id: str | None
    wait: int
    page: str | None = None  # the web page's language, if it is from there

    @classmethod
    def checked(cls, query: Mapping[str, str]) -> Poll:
        wait = query.get("wait", str(USUAL_WAIT))
        if wait not in map(str, range(LONGEST_WAIT + 1)):
            raise bad_request(f"wait must be a whole number of seconds, from 0 to {LONGEST_WAIT}.")
        session_id, request_id = (
            checked_id(query, name) if name in query else None for name in ("session_id", "request_id")
        )
        return cls(session_id, request_id, int(wait), _optional(query, "page", _language, " or ".join(LANGUAGES)))


def bad_request(message: str) -> Refused:
    return Refused(400, "bad_request", message)


def unavailable(cause: str) -> Refused:
    return Refused(503, "unavailable", f"{cause} Sending the request again with the same request_id is safe.")


def unauthorized(message: str) -> Refused:
    return Refused(401, "unauthorized", message)


def json_object(body: bytes) -> dict[str, Any]:
    if len(body) > MOST_BYTES:
        raise Refused(413, "too_large", f"The body is over {MOST_BYTES // 1024} KiB.")
    try:
        fields = json.loads(body.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise bad_request("The body is not JSON in UTF-8.") from None
    if not isinstance(fields, dict):
        raise bad_request("The body must be a JSON object.")
    return fields


def _text(fields: Mapping[str, Any], name: str) -> str:
    value = fields.get(name)
    if not isinstance(value, str) or not value.strip():
        raise bad_request(f"{name} must be a string that is not empty.")
    if "\0" in value or value.encode(errors="ignore").decode() != value:
        raise bad_request(f"{name} holds a NUL or half of a surrogate pair.")
    return value


def checked_id(fields: Mapping[str, Any], name: str) -> str:
    if len(value := _text(fields, name)) > LONGEST_ID:
        raise bad_request(f"{name} is over {LONGEST_ID} characters.")
    return value


def checked_language(fields: Mapping[str, Any]) -> str:
    return _optional(fields, "language", _language, " or ".join(LANGUAGES)) or LANGUAGES[0]


def checked_number(query: Mapping[str, str], name: str, default: int) -> int:
    text = query.get(name, str(default))
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise bad_request(f"{name} must be a whole number.")
    return int(text)


def checked_mode(fields: Mapping[str, Any], name: str = "mode") -> Mode | None:
    return _optional(fields, name, Mode, "read_only, draft or full_auto")


def checked_zone(fields: Mapping[str, Any]) -> str | None:
    return _optional(fields, "timezone", zone_name, "a zone such as Asia/Shanghai")


def _message(fields: Mapping[str, Any], name: str) -> str:
    if len(value := _text(fields, name)) > MOST_CHARACTERS:
        raise Refused(413, "too_large", f"{name} is over {MOST_CHARACTERS} characters.")
    return value


def _language(name: str) -> str:
    return LANGUAGES[LANGUAGES.index(name)]


def _optional(fields: Mapping[str, Any], name: str, parse: Callable[[str], T], wanted: str) -> T | None:
    if fields.get(name) is None:
        return None
    try:
        return parse(_text(fields, name))
    except ValueError:
        raise bad_request(f"{name} must be {wanted}.") from None

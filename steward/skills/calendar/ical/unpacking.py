"""From a file's bytes to its VCALENDARs."""

from __future__ import annotations

import io
import json
import zipfile
import zlib

from steward.kernel.errors import SetupError
from steward.skills.calendar.ical.text import Component, calendars_in, printable

MOST_MEGABYTES = 50
MOST_BYTES = MOST_MEGABYTES * 2**20
TOO_LARGE = f"It is larger than {MOST_MEGABYTES} MB, the most that Steward reads. Export fewer years at a time."


def unpacked(data: bytes, encoding: str | None = None) -> list[tuple[str, Component]]:
    """Each with the name of its file, if it came in a zip."""
    if len(data) > MOST_BYTES:
        raise SetupError(TOO_LARGE)
    files = _unzipped(data) if data.startswith(b"PK\x03\x04") else [("", data)]
    calendars = [(name, calendar) for name, text in files for calendar in calendars_in(_as_utf8(text, encoding))]
    if not calendars:
        raise SetupError("It is no iCalendar (.ics) file: it has no line BEGIN:VCALENDAR.")
    return calendars


def _unzipped(data: bytes) -> list[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [one for one in archive.infolist() if one.filename.lower().endswith(".ics")]
            if sum(member.file_size for member in members) > MOST_BYTES:
                raise SetupError(TOO_LARGE)
            return [(printable(member.filename), archive.open(member).read(member.file_size)) for member in members]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError) as error:
        raise SetupError(f"The zip cannot be opened: {error}") from error


def _as_utf8(data: bytes, encoding: str | None) -> bytes:
    encoding = encoding or json.detect_encoding(data)  # tells UTF-8, 16 and 32 apart, with or without a BOM
    try:
        return data if encoding.startswith("utf-8") else data.decode(encoding).encode()
    except LookupError as error:
        raise SetupError(f"There is no encoding called {encoding}.") from error
    except UnicodeError as error:
        raise SetupError(f"It is no iCalendar (.ics) file in {encoding}: {error}") from error

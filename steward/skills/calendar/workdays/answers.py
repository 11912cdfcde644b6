"""Reads working hours, working days and a country as they are typed in `steward setup`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import time

from steward.sdk import SetupError
from steward.skills.calendar.workdays.countries import country_called

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
NO_COUNTRY = "none"
TO = r"\s*[-–~]\s*|\s+to\s+"


def country(text: str) -> str | None:
    if text.lower() == NO_COUNTRY:
        return None
    if found := country_called(text):
        return found
    raise SetupError(f"No holidays are known for {text!r}. Give a country such as China, DE or Scotland, or none.")


def hours(text: str) -> list[str]:
    try:
        opens, closes = (_clock(part) for part in re.split(TO, text.lower()))
    except ValueError:
        raise SetupError(f"{text!r} is not two times, such as 09:00-18:00.") from None
    if closes == opens or time(0) < closes < opens <= time(12):  # "9-5" is no night shift
        raise SetupError(f"{text!r} does not end after it starts. Use the 24-hour clock, as in 09:00-17:00.")
    return [f"{opens:%H:%M}", f"{closes:%H:%M}"]


def days(text: str) -> list[int]:
    """Parse weekdays such as "mon-fri" into numbers, where Monday is 0."""
    found: set[int] = set()
    for part in re.split(r"[,，\s]+", re.sub(TO, "-", text.lower())):
        first, _, last = part.partition("-")
        start, end = _weekday(first), _weekday(last or first)
        found |= {(start + step) % 7 for step in range((end - start) % 7 + 1)}
    return sorted(found)


def days_text(numbers: Iterable[int]) -> str:
    """Write weekdays as `days` reads them."""
    return ",".join(WEEKDAYS[day][:3] for day in numbers)


def _clock(text: str) -> time:
    said = re.fullmatch(r"(\d\d?)(?:[:：.](\d\d))?\s*(am|pm)?", text)
    if not said or int(said[1]) > (12 if said[3] else 24):
        raise ValueError(text)
    hour = int(said[1]) % 12 + 12 * (said[3] == "pm") if said[3] else int(said[1]) % 24
    return time(hour, int(said[2] or 0))


def _weekday(text: str) -> int:
    found = [at for at, name in enumerate(WEEKDAYS) if name.startswith(text)]
    if len(found) != 1:
        raise SetupError(f"{text!r} is no day of the week. Give days such as mon-fri or mon,wed,fri.")
    return found[0]

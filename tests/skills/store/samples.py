"""Small calendars, and how they look to a viewer."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from steward.skills.calendar.ical.expansion import in_order, occurrences_of
from steward.skills.calendar.store.files import read_calendar

BERLIN, SHANGHAI, NEW_YORK, UTC = map(ZoneInfo, ["Europe/Berlin", "Asia/Shanghai", "America/New_York", "UTC"])
NOW = datetime(2027, 3, 10, 9, tzinfo=UTC)


def event(*lines, uid="a", title="Talk"):
    names = [f"UID:{uid}"] if uid else []
    return "\r\n".join(["BEGIN:VEVENT", *names, f"SUMMARY:{title}", *lines, "END:VEVENT"])


def ics(*parts):
    return "\r\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", *parts, "END:VCALENDAR", ""])


def fixed_zone(tzid, offset):
    rule = ["BEGIN:STANDARD", "DTSTART:16010101T000000", f"TZOFFSETFROM:{offset}", f"TZOFFSETTO:{offset}"]
    return "\r\n".join(["BEGIN:VTIMEZONE", f"TZID:{tzid}", *rule, "END:STANDARD", "END:VTIMEZONE"])


def at(text, zone=BERLIN):
    return datetime.fromisoformat(text).replace(tzinfo=zone)


def seen(*texts, zone=BERLIN, since="2027-01-01", days=365, addresses=()):
    start = at(since, zone)
    end = start + timedelta(days=days)
    return in_order(one for text in texts for one in occurrences_of(text, "id", start, end, zone, addresses))


def starts(*texts, **view):
    return [f"{one.start:%m-%d %H:%M}" for one in seen(*texts, **view)]


def objects(*parts):
    reading = read_calendar(ics(*parts).encode())
    assert reading.problems == []
    return list(reading.objects.values())

"""Random edits to a series, against a plain list of meetings that is edited by hand.

The list starts from dateutil. The text is read back by us and by recurring-ical-events, which shares no code with us.
"""

import random
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

import icalendar
import pytest
import recurring_ical_events
from dateutil.rrule import rrulestr

from steward.kernel.errors import BusinessError
from steward.skills.calendar.editing.events import Details, created, edited, removed
from steward.skills.calendar.store.rows import columns
from tests.skills.store.samples import NOW, SHANGHAI, UTC, at, seen

CHANGES = {  # Lord Howe's clocks change by half an hour, and Santiago's at midnight
    "Europe/Berlin": ["2027-03-28", "2027-10-31"],
    "America/New_York": ["2027-03-14", "2027-11-07"],
    "Australia/Lord_Howe": ["2027-04-04", "2027-10-03"],
    "America/Santiago": ["2027-04-04", "2027-09-05"],
}
RULES = ["DAILY", "DAILY;INTERVAL=3", "WEEKLY", "WEEKLY;BYDAY=MO,WE,SU", "WEEKLY;INTERVAL=2;BYDAY=SA,SU,MO", "MONTHLY"]
RULES += ["DAILY;BYDAY=MO,TU,WE,TH,FR", "MONTHLY;BYDAY=-1SU"]


@dataclass
class Meeting:
    wall: datetime
    minutes: int
    title: str

    def shown(self, zone):
        start = self.wall.replace(tzinfo=zone).timestamp()
        return start, start + self.minutes * 60, self.title


def new_series(dice, zone):
    rule = f"FREQ={dice.choice(RULES)}"
    first = at(dice.choice(CHANGES[zone.key]), None) - timedelta(days=dice.randint(3, 9))
    first += timedelta(minutes=dice.choice([0, 90, 150, 540, 1410]))
    walls = list(islice(rrulestr(rule, dtstart=first), dice.randint(4, 12)))
    if walls[0].replace(tzinfo=zone).astimezone(UTC).astimezone(zone).replace(tzinfo=None) != walls[0]:
        return new_series(dice, zone)  # nobody can ask for a time that the clocks skip
    until = walls[-1].replace(tzinfo=zone).astimezone(UTC) + timedelta(hours=dice.choice([0, 5]))
    rule += dice.choice([f";COUNT={len(walls)}", f";UNTIL={until:%Y%m%dT%H%M%SZ}"])
    start = walls[0].replace(tzinfo=zone)
    text = created(Details("0", start, start.astimezone(UTC) + timedelta(hours=1), repeat=rule), NOW)
    return text, [Meeting(wall, 60, "0") for wall in walls], "MONTHLY" in rule


def occurrences(text):
    """In the order of their original times, as the list is."""
    return sorted(seen(text, zone=SHANGHAI, since="2026-06-01", days=1200), key=lambda one: one.id)


def check(text, meetings, zone):
    expected = [meeting.shown(zone) for meeting in meetings]
    assert [(one.start.timestamp(), one.end.timestamp(), one.title) for one in occurrences(text)] == expected
    theirs = recurring_ical_events.of(icalendar.Calendar.from_ical(text)).between(2026, 2030)
    assert sorted((one.start.timestamp(), one["SUMMARY"]) for one in theirs) == sorted(one[::2] for one in expected)
    row = columns(text)
    assert all(row["reach_start"] <= start and end <= row["reach_end"] for start, end, _ in expected)


@pytest.mark.parametrize("seed", [*range(60), 82, 236])  # the last two move a start off its rule
def test_edits_across_a_change_of_clocks_do_what_they_would_to_a_list(seed):
    dice = random.Random(seed)
    zone = ZoneInfo(dice.choice(list(CHANGES)))
    text, meetings, is_monthly = new_series(dice, zone)
    for step in range(1, 7):
        index, scope = dice.randrange(len(meetings)), dice.choice(["this", "this", "following", "series"])
        chosen, ids = occurrences(text)[index], [one.id for one in occurrences(text)]
        touched = {"this": meetings[index : index + 1], "following": meetings[index:], "series": meetings}[scope]
        if dice.random() < 0.3:
            text = removed(text, chosen, scope, NOW)
            meetings = [one for one in meetings if not any(one is other for other in touched)]
            assert (text is None) == (not meetings)
            if text is None:
                return
        else:
            by = timedelta(days=dice.choice([0, 0, 1, -1, 3, -8]), minutes=dice.choice([30, -60, 150, -600, 900]))
            start = (meetings[index].wall + by).replace(tzinfo=zone).astimezone(UTC).astimezone(zone)
            if start.timestamp() == chosen.start.timestamp():
                continue
            by, minutes = start.replace(tzinfo=None) - meetings[index].wall, dice.choice([None, 15 + step])
            end = minutes and start.astimezone(UTC) + timedelta(minutes=minutes)
            try:
                text, *split = edited(text, chosen, scope, Details(str(step), start.astimezone(SHANGHAI), end), NOW)
            except BusinessError:
                assert is_monthly and scope != "this"
                continue
            for one in touched:
                one.wall, one.minutes, one.title = one.wall + by, minutes or one.minutes, str(step)
            assert bool(split) == (scope == "following" and index > 0)
            if split:
                check(text, meetings[:index], zone)
                assert columns(text)["uid"] != columns(split[0])["uid"]
                text, meetings = split[0], touched
            else:
                assert [one.id for one in occurrences(text)] == ids
        check(text, meetings, zone)

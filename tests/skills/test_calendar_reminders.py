"""Alarms, on a clock that starts at 09:00 on Wednesday 10 March 2027 in Shanghai."""

import shutil
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select

from steward.assistant import Assistant, Kind
from steward.kernel.changes import Delete, Update
from steward.server.notices import push
from steward.settings import Settings
from steward.skills.calendar import calendar
from steward.skills.calendar.store.merging import merge
from steward.skills.calendar.store.rows import columns
from steward.skills.calendar.tables import Event
from tests.support import NOW


def ical(title, start, minutes=0, before=(0,), more=""):
    alarms = "".join(f"BEGIN:VALARM\nACTION:DISPLAY\nTRIGGER:-PT{one}M\nEND:VALARM\n" for one in before)
    timing = f"DTSTART;TZID=Asia/Shanghai:{at(start):%Y%m%dT%H%M%S}\nDURATION:PT{minutes}M\n"
    event = f"BEGIN:VEVENT\nUID:{title}\nSUMMARY:{title}\n{timing}{more}{alarms}END:VEVENT\n"
    return f"BEGIN:VCALENDAR\n{event}END:VCALENDAR\n"


def at(text):
    """ "15:00" is today, and "+2 15:00" the day after tomorrow."""
    days, _, clock = text.rpartition(" ")
    today = datetime.fromisoformat(f"2027-03-10T{clock}").replace(tzinfo=ZoneInfo("Asia/Shanghai"))
    return today + timedelta(days=int(days or 0))


class Diary:
    """Every step is a restart, at a later time."""

    def __init__(self, settings):
        self.settings = settings

    def opened(self, time):
        return Assistant(replace(self.settings, fixed_now=at(time)))

    def add(self, *texts, time="09:00", calendar_id=None):
        with self.opened(time).database.write() as db:
            merge(db, "demo", {columns(text)["uid"]: text for text in texts}, calendar_id)

    def change(self, time, change):
        with self.opened(time).database.write() as db:
            change(db.scalar(select(Event))).apply(db)

    def heard(self, time, language="en"):
        return [one["text"] for one in push(self.opened(time), "demo", None, language=language)]


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    file = tmp_path_factory.mktemp("bare") / "steward.sqlite3"
    settings = Settings.from_environment({"STEWARD_DB": str(file), "STEWARD_NOW": NOW, "STEWARD_TZ": "Asia/Shanghai"})
    Assistant(settings, when_new=Kind.BARE).database.engine.dispose()
    return settings


@pytest.fixture
def diary(bare, tmp_path):
    return Diary(replace(bare, database=str(shutil.copy(bare.database, tmp_path))))


def test_a_reminder_rings_once_at_its_time(diary):
    diary.add(ical("Tea {{ 1 }}", "15:00"))
    assert [diary.heard(time) for time in ("14:59:59", "15:00", "15:00")] == [
        [],
        ["Reminder: Tea {{ 1 }}, at 15:00."],
        [],
    ]
    diary.change("15:00", lambda row: Update(row, etag="2"))
    assert diary.heard("15:01") == []


@pytest.mark.parametrize(
    ("time", "language", "text"),
    [
        ("17:00", "en", "Missed reminder: Tea, which was for today at 15:00."),
        ("+90 08:00", "en", "Missed reminder: Tea, which was for Wed 10 Mar 2027 at 15:00."),
        ("+1 08:00", "zh", "错过的提醒：Tea，原定2027年3月10日（周三） 15:00。"),
    ],
)
def test_a_missed_reminder_says_when_it_was_for(diary, time, language, text):
    diary.add(ical("Tea", "15:00"))
    assert diary.heard(time, language) == [text]


def test_a_refresh_before_the_first_look_does_not_lose_a_missed_reminder(diary):
    diary.add(ical("Tea", "15:00"))
    diary.add(ical("Tea", "15:00", more="LOCATION:Kitchen\n"), time="17:00")
    assert diary.heard("17:00") == ["Missed reminder: Tea, which was for today at 15:00 (Kitchen)."]


def test_an_ordinary_event_rings_until_it_is_over_and_once_for_its_alarms(diary):
    diary.add(ical("Over", "10:00", 30, [10]), ical("Begun", "10:45", 60, [30, 10]), ical("Next", "11:10", 60, [15]))
    assert diary.heard("11:00") == ["Reminder: Begun, which began at 10:45.", "Reminder: Next, at 11:10."]


def test_what_rang_before_it_was_stored_is_silent(diary):
    diary.add(
        ical("Old", "08:00"), ical("Soon", "09:05", 60, [10]), ical("Daily", "-30 08:30", more="RRULE:FREQ=DAILY\n")
    )
    assert [diary.heard(time) for time in ("09:01", "+1 08:30")] == [[], ["Reminder: Daily, at 08:30."]]


@pytest.mark.parametrize("new", ["11:00", "16:00"])
def test_a_moved_reminder_rings_at_its_new_time_alone(diary, new):
    diary.add(ical("Tea", "15:00"))
    assert diary.heard("09:30") == []
    diary.change("10:00", lambda row: Update(row, **columns(ical("Tea", new))))
    heard = {time: diary.heard(time) for time in ("11:00", "15:00", "16:00")}
    assert heard == {"11:00": [], "15:00": [], "16:00": [], new: [f"Reminder: Tea, at {new}."]}


def test_a_reminder_that_has_rung_rings_again_when_it_is_put_off(diary):
    diary.add(ical("Tea", "15:00"))
    assert diary.heard("15:00")
    diary.change("15:01", lambda row: Update(row, **columns(ical("Tea", "15:30"))))
    assert diary.heard("15:30") == ["Reminder: Tea, at 15:30."]


def test_a_deleted_or_cancelled_reminder_is_silent(diary):
    diary.add(ical("Tea", "15:00"))
    diary.change("16:00", Delete)
    diary.add(ical("Off", "17:00", more="STATUS:CANCELLED\n"), time="16:00")
    assert diary.heard("17:00") == []


def test_a_series_that_was_missed_is_told_once_and_goes_on(diary):
    diary.add(ical("Pills", "20:00", more="RRULE:FREQ=DAILY\n"))
    assert diary.heard("+3 08:00") == [
        "Missed reminder: Pills, which was for Fri 12 Mar 2027 at 20:00 and 2 earlier times."
    ]
    assert diary.heard("+3 20:00") == ["Reminder: Pills, at 20:00."]


def test_a_yearly_reminder_outlasts_the_horizon(diary):
    diary.add(ical("Tax", "-1 10:00", more="RRULE:FREQ=YEARLY\n"))
    assert [bool(diary.heard(time)) for time in ("09:00", "+40 10:00", "+365 10:00")] == [False, False, True]


def test_an_event_in_two_calendars_rings_once_and_keeps_its_version(diary):
    diary.add(ical("Tea", "15:00"))
    diary.add(ical("Tea", "15:00", more="LOCATION:Kitchen\n"), calendar_id="feed")
    assert len(diary.heard("15:00")) == 1
    with diary.opened("15:00").database.read() as db:
        assert list(db.scalars(select(Event.version))) == [1, 1]


@pytest.mark.parametrize(("language", "head"), [("en", "You have 9 reminders"), ("zh", "您有 9 条提醒")])
def test_a_flood_is_one_message(diary, language, head):
    diary.add(*(ical(f"Job {day}", f"+{day} 10:00") for day in range(9)))
    [text] = diary.heard("+20 10:00", language)
    assert text.startswith(head) and text.count("\n- ") == 5 and "Job 8" in text and "Job 3" not in text


def test_between_alarms_there_is_nothing_to_look_at(diary):
    diary.add(ical("Old", "-9 10:00"), ical("Far", "+9 10:00"), ical("Daily", "-9 20:00", more="RRULE:FREQ=DAILY\n"))
    assert diary.heard("09:00") == []
    with diary.opened("09:00").database.read() as db:
        assert [calendar.notices.is_pending(db, "demo", at(time)) for time in ("19:59", "20:00")] == [False, True]

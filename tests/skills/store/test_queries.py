import random
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from steward.kernel.db.read_only import only_reading
from steward.skills.calendar.ical.expansion import Source, occurrences_of
from steward.skills.calendar.ical.series import series_of
from steward.skills.calendar.store.queries import between, occurrence, rings_of, viewer_of
from steward.skills.calendar.store.rows import new_row
from tests.skills.store.samples import BERLIN, UTC, at, event, fixed_zone, objects

NINE = "DTSTART;TZID=Europe/Berlin:20270301T090000"
MARCH = at("2027-03-01"), at("2027-04-01")


def store(db, *parts, owner="me", calendar_id=None):
    rows = [new_row(owner, text, calendar_id) for text in objects(*parts)]
    db.add_all(rows)
    db.flush()
    return rows


def random_event(dice, uid):
    start = at("2027-01-01", None) + timedelta(minutes=30 * dice.randrange(20_000))
    zone = dice.choice(["", ";TZID=Pacific/Kiritimati", ";TZID=Etc/GMT+12", ";TZID=Office", None])
    line = f"DTSTART;VALUE=DATE:{start:%Y%m%d}" if zone is None else f"DTSTART{zone}:{start:%Y%m%dT%H%M%S}"
    repeat = dice.choice(["", "", "RRULE:FREQ=WEEKLY", "RRULE:FREQ=DAILY;COUNT=9", "RDATE:20261201T000000"])
    parts = [event(line, f"DURATION:{dice.choice(['PT0S', 'PT1H', 'P1D', 'P7D', 'P200D'])}", repeat, uid=uid)]
    if "COUNT" in repeat and dice.random() < 0.5:
        instance = line.replace("DTSTART", "RECURRENCE-ID" + dice.choice(["", ";RANGE=THISANDFUTURE"]))
        parts.append(event(instance, f"DTSTART:2027{dice.randint(1, 12):02}15T120000Z", uid=uid))
    return parts


def test_the_index_finds_exactly_what_expanding_every_event_finds(db):
    dice = random.Random(4)
    rows = store(
        db, fixed_zone("Office", "+0545"), *(part for uid in range(120) for part in random_event(dice, f"u{uid}"))
    )
    for days in [0.02, 1, 9] * 15 + [1200]:
        zone = ZoneInfo(dice.choice(["Pacific/Kiritimati", "Etc/GMT+12", "Europe/Berlin"]))
        start = at("2026-11-25", zone) + timedelta(minutes=30 * dice.randrange(22_000))
        window = start, start + timedelta(days=days)
        expected = {one for row in rows for one in occurrences_of(row.ical, row.id, *window, zone)}
        with only_reading(db):
            found = between(db, "me", *window, zone)
            assert set(found) == expected and len(found) == len(expected)
            assert all(occurrence(db, "me", one.id, zone) == one for one in found[:3])


@pytest.mark.sqlite_only
def test_a_days_query_searches_the_time_index_and_parses_no_single_event(db):
    store(db, event(NINE))
    series_of.cache_clear()
    asked = []
    db.connection().connection.set_trace_callback(asked.append)
    assert len(between(db, "me", at("2027-03-01"), at("2027-03-02"), BERLIN)) == 1
    plan = db.connection().exec_driver_sql(f"EXPLAIN QUERY PLAN {asked[-1]}").all()
    assert "ix_calendar_events_time (owner=? AND bin=?" in str(plan) and series_of.cache_info().misses == 0


def test_a_window_holds_its_start_and_not_its_end(db):
    store(db, event(NINE, title="Point"), event("DTSTART:20270301T070000Z", "DURATION:PT1H", uid="b", title="Hour"))
    eight, nine, ten = (at(f"2027-03-01 {hour:02}:00") for hour in (8, 9, 10))
    assert [one.title for one in between(db, "me", eight, nine, BERLIN)] == ["Hour"]
    assert [one.title for one in between(db, "me", nine, ten, BERLIN)] == ["Point"]


def test_only_the_owners_real_occurrences_are_found(db):
    (row,) = store(db, event(NINE, "RRULE:FREQ=WEEKLY", "EXDATE:20270308T080000Z"))
    assert occurrence(db, "me", f"{row.id}@20270315T090000", BERLIN).start == at("2027-03-15 09:00")
    for suffix in ("", "@20270308T090000", "@20270302T090000", "@junk"):
        assert occurrence(db, "me", row.id + suffix, BERLIN) is None
    assert occurrence(db, "bo", f"{row.id}@20270315T090000", BERLIN) is None
    assert between(db, "bo", *MARCH, BERLIN) == []


def test_an_event_in_two_calendars_shows_once_as_the_servers(db):
    store(db, event(NINE))
    store(db, event(NINE), calendar_id="work")
    assert [one.calendar_id for one in between(db, "me", *MARCH, BERLIN)] == ["work"]


def test_an_alarm_rings_once_even_weeks_ahead(db):
    (text,) = objects(event(NINE, "RRULE:FREQ=DAILY;COUNT=2", "BEGIN:VALARM", "TRIGGER:-P3W", "END:VALARM"))
    viewer, source = viewer_of(db, "me", BERLIN), Source.of(text, "", None)
    rings = at("2027-02-08 08:00", UTC).timestamp()
    ((when, one),) = rings_of(viewer, source, rings - 60, rings)
    assert (when, one.start) == (rings, at("2027-03-01 09:00"))
    assert list(rings_of(viewer, source, rings, rings + 60)) == []

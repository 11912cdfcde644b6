"""Days that are said by way of another, on Wednesday 14 October 2026."""

from datetime import date, datetime, timezone

import pytest

from steward.values import bare_clocks, find_values, hour_ranges
from steward.values.when import When

NOW = datetime(2026, 10, 14, 10, tzinfo=timezone.utc)
WORKING = "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS="


def value(text):
    [found] = find_values(text, NOW)
    return found.value


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("four days from Monday", {"date": "2026-10-23"}),
        ("下周一之后四天", {"date": "2026-10-23"}),
        ("10月25号的第二天", {"date": "2026-10-26"}),
        ("十一月的第五天", {"date": "2026-11-05"}),
        ("the last business day of October", {"date": "2026-10-30"}),
        ("Friday evening 6 November at 8", {"date": "2026-11-06", "time": "20:00"}),
        ("后天同一时间", {"date": "2026-10-16", "time": None}),
        ("the second working day of each month", {"repeat": f"{WORKING}2"}),
        ("每月最后一个工作日", {"repeat": f"{WORKING}-1"}),
        ("the last day of every month", {"repeat": "FREQ=MONTHLY;BYMONTHDAY=-1"}),
        ("that evening at 8", {"offset_days": 0, "time": "20:00"}),
    ],
)
def test_a_form(text, wanted):
    assert {key: value(text).get(key) for key in wanted} == wanted


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("the 3rd", "2026-12-03"),
        ("Friday", "2026-12-18"),
        ("January", "2027-01-16"),
        ("the following week", "2026-12-23"),
        ("the following weekend", "2026-12-26"),
        ("the day before", "2026-12-15"),
        ("November 3", "2026-11-03"),
    ],
)
def test_a_change_keeps_what_it_leaves_open(text, day):
    assert When.of(value(text)).instead_of(date(2026, 12, 16), NOW.date()).isoformat() == day


def test_the_end_of_a_month_is_its_last_days_to_a_lookup():
    days = When.of(value("十一月底")).widened().days(NOW.date())
    assert days == [date(2026, 11, day) for day in range(24, 31)]
    assert len(When.of(value("the last day of November")).widened().days(NOW.date())) == 1


@pytest.mark.parametrize(
    ("text", "entities"), [("2 to 3 then", ["time"]), ("2 or 3", ["number"] * 2), ("40 to 50", ["number"] * 2)]
)
def test_two_bare_hours_may_be_a_range(text, entities):
    assert [one.entity for one in hour_ranges(text, find_values(text, NOW), NOW)] == entities


@pytest.mark.parametrize(
    ("text", "clock"),
    [
        ("call at 930", "09:30"),
        ("lunch at 1415", "14:15"),
        ("At 245", "14:45"),
        ("at 0800", "08:00"),
        ("in room 930", None),
        ("up to 200", None),
        ("at 221 Baker Street", None),
        ("at 2500", None),
    ],
)
def test_a_clock_may_lack_its_colon(text, clock):
    [value] = bare_clocks(text, find_values(text, NOW), NOW)
    assert value.value.get("time") == clock

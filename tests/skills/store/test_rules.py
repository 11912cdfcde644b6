import random
from datetime import timedelta
from itertools import islice

import pytest
from dateutil.rrule import rrulestr

from steward.skills.calendar.ical.expansion import TooManyOccurrences
from steward.skills.calendar.ical.rules import Rule, parts_of
from steward.skills.calendar.store.files import read_calendar
from tests.skills.store.samples import UTC, at, event, ics, objects, seen, starts

RULES = """DAILY DAILY;BYDAY=MO,FR DAILY;BYMONTH=1,7;BYHOUR=9,17 WEEKLY WEEKLY;BYDAY=SU,TU;WKST=SU WEEKLY;BYDAY=SU,TU
    WEEKLY;BYDAY=MO,WE,FR;BYSETPOS=-1 MONTHLY MONTHLY;BYDAY=-1FR,2TU MONTHLY;BYMONTHDAY=31,-3 MONTHLY;BYDAY=5MO
    MONTHLY;BYDAY=FR;BYMONTHDAY=13 MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1,-2 YEARLY YEARLY;BYMONTH=2;BYMONTHDAY=29
    YEARLY;BYDAY=20MO YEARLY;BYMONTH=11;BYDAY=4TH YEARLY;BYWEEKNO=1,20,53;BYDAY=MO,SU YEARLY;BYYEARDAY=-1,100,366
    YEARLY;BYMONTH=3,9 HOURLY HOURLY;BYDAY=SA;BYMINUTE=0,30 MINUTELY;BYHOUR=9 SECONDLY;BYHOUR=9;BYMINUTE=5""".split()  # noqa: SIM905


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_gives_what_dateutil_gives_from_any_point(rule):
    dice = random.Random(rule)
    for interval in (1, 5, 11):
        text = f"FREQ={rule};INTERVAL={interval}"
        anchor = at("2095-01-01", None) + timedelta(minutes=dice.randrange(1_500_000))  # 2100 is no leap year
        expected = list(islice(rrulestr(text, dtstart=anchor), 1, 30))
        ours, skip = Rule(parts_of(text), expected[0]), dice.randrange(20)
        assert list(ours.between(expected[skip], expected[-1])) == expected[skip:]
        assert Rule(parts_of(f"{text};COUNT=4"), expected[0]).limit == expected[3]


def series(rule, start="20270301T090000Z"):
    return event(f"DTSTART:{start}", f"RRULE:{rule}")


@pytest.mark.parametrize(
    ("rule", "start", "expected"),
    [
        ("FREQ=DAILY", "00010101T090000Z", ["03-01 09:00", "03-02 09:00"]),
        ("FREQ=DAILY;COUNT=999999999999", "20000101T090000Z", ["03-01 09:00", "03-02 09:00"]),
        ("FREQ=DAILY;UNTIL=99991231T235959Z", "20000101T090000Z", ["03-01 09:00", "03-02 09:00"]),
        ("FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30;COUNT=5", "20270301T090000Z", ["03-01 09:00"]),
        ("FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=30", "20270301T090000Z", ["03-01 09:00"]),
        ("FREQ=SECONDLY;INTERVAL=2;BYSECOND=1", "20270301T090000Z", ["03-01 09:00"]),
        ("FREQ=DAILY;BYSETPOS=2", "20270301T090000Z", ["03-01 09:00"]),
        ("FREQ=SECONDLY;COUNT=2", "20270301T090000Z", ["03-01 09:00", "03-01 09:00"]),
        ("FREQ=YEARLY;COUNT=500", "00010301T090000Z", []),
        ("FREQ=WEEKLY;BYDAY=TU;COUNT=2", "20270301T090000Z", ["03-01 09:00", "03-02 09:00"]),
        ("FREQ=DAILY;UNTIL=20270228", "20270301T090000Z", []),
    ],
)
def test_rules_that_would_hang_a_plain_walk_are_answered(rule, start, expected):
    assert starts(*objects(series(rule, start)), zone=UTC, since="2027-03-01", days=2) == expected


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ("FREQ=SECONDLY", "more than 288 times a day"),
        ("FREQ=MINUTELY;COUNT=1000000000", "more than 288 times a day"),
        ("FREQ=FORTNIGHTLY", "FREQ=FORTNIGHTLY"),
        ("FREQ=MONTHLY;BYMONTHDAY=32", "BYMONTHDAY=32"),
        ("RSCALE=CHINESE;FREQ=YEARLY", "RSCALE=CHINESE"),
        ("COUNT=3", "no FREQ"),
    ],
)
def test_a_rule_that_cannot_be_followed_is_left_out_with_its_reason(rule, reason):
    reading = read_calendar(ics(series(rule)).encode())
    assert not reading.objects and reason in reading.problems[0].reason


def test_a_window_with_too_many_occurrences_is_refused():
    (text,) = objects(series("FREQ=HOURLY"))
    with pytest.raises(TooManyOccurrences):
        seen(text, days=2_000_000)

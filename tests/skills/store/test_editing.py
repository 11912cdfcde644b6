from datetime import date, timedelta
from zoneinfo import ZoneInfo

import pytest

from steward.kernel.errors import BusinessError
from steward.skills.calendar.editing.events import Details, created, edited, removed
from steward.skills.calendar.occurrence import Person
from steward.skills.calendar.store.exporting import as_one_file
from steward.skills.calendar.store.files import read_calendar
from tests.skills.store.samples import NEW_YORK, NOW, SHANGHAI, at, event, objects, seen, starts

NINE = "DTSTART;TZID=Europe/Berlin:20270301T090000"  # a Monday


def series(rule, *lines, start=NINE):
    return objects(event(start, "DURATION:PT1H", f"RRULE:FREQ={rule}", *lines))[0]


def edit(text, index, scope, **details):
    return edited(text, seen(text)[index], scope, Details(**details), NOW)


def test_a_new_event_says_what_it_was_given_after_a_round_trip():
    people = (Person('Bo "B"; Li', "bo@x.org"), Person("小王"))
    title = "评审, a;b\\n\nEND:VEVENT" + "长" * 60
    details = Details(title, at("2027-03-01 09:00"), None, "Room 1", people, True, alarms=[timedelta(minutes=5)])
    text = created(details, NOW)
    (one,) = seen(*read_calendar(as_one_file([text])).objects.values())
    assert (one.title, one.location, one.participants, one.important) == (title, "Room 1", people, True)
    assert (one.end, one.alarms, one.zone) == (at("2027-03-01 10:00"), (timedelta(minutes=5),), "Europe/Berlin")
    assert text.count("ATTENDEE") == 1 and "BEGIN:VTIMEZONE" in text


def test_an_edit_keeps_what_it_does_not_touch_and_moves_the_revision():
    kept = ["X-COLOUR;A=b:red\\,ish", "ATTENDEE;PARTSTAT=ACCEPTED:mailto:bo@x.org", "ATTENDEE:mailto:me@x.org"]
    (text,) = objects(event(NINE, "SEQUENCE:4", "ATTENDEE:mailto:gone@x.org", *kept))
    details = Details(start=at("2027-03-01 18:00", SHANGHAI), participants=[Person("Bo", "bo@x.org")])
    (text,) = edited(text, seen(text, addresses=["me@x.org"])[0], "this", details, NOW)
    moved = ["DTSTART;TZID=Europe/Berlin:20270301T110000", "SEQUENCE:5", "LAST-MODIFIED:20270310T090000Z"]
    assert set(kept + moved) <= set(text.splitlines()) and "gone@" not in text


def test_outlooks_marks_follow_an_edit():
    (text,) = objects(event(NINE, "DURATION:PT1H", "X-MICROSOFT-CDO-IMPORTANCE:2", "X-MICROSOFT-CDO-BUSYSTATUS:FREE"))
    (one,) = seen(*edit(text, 0, "this", important=False, busy=True))
    assert (one.important, one.busy) == (False, True)


def test_an_event_can_move_into_the_repeated_hour():
    second = at("2027-10-31 02:30").replace(fold=1)
    (one,) = seen(*edit(objects(event(NINE))[0], 0, "this", start=second))
    assert one.start.timestamp() == second.timestamp()


def test_a_series_becomes_whole_days_and_timed_again():
    text = series("WEEKLY;UNTIL=20270315T080000Z", "EXDATE:20270308T080000Z")
    (days,) = edit(text, 0, "series", start=date(2027, 3, 2))
    assert starts(days) == ["03-02 00:00", "03-16 00:00"] and seen(days)[0].all_day and not seen(days)[0].busy
    (timed,) = edit(days, 1, "series", start=at("2027-03-16 14:00"))
    assert starts(timed) == ["03-02 14:00", "03-16 14:00"] and seen(timed)[0].busy


def test_a_birthday_moves_to_another_month():
    text = series("YEARLY;BYMONTH=3;BYMONTHDAY=1")
    assert starts(*edit(text, 0, "series", start=at("2027-05-20 09:00")), days=800) == ["05-20 09:00"] * 2


@pytest.mark.parametrize(("rule", "day"), [("MONTHLY;BYDAY=1MO", "02"), ("MONTHLY", "31"), ("DAILY;BYMONTH=3", "02")])
def test_a_rule_that_cannot_move_faithfully_is_refused_but_may_change_its_hour(rule, day):
    with pytest.raises(BusinessError, match="cannot_move_series"):
        edit(series(rule), 0, "series", start=at(f"2027-03-{day} 09:00"))
    (later,) = edit(series(rule), 0, "series", start=at("2027-03-01 11:00"))
    assert starts(later) == [start.replace("09:00", "11:00") for start in starts(series(rule))]


def test_the_following_can_get_another_rule_or_none():
    text = series("WEEKLY;COUNT=5")
    fridays = edit(text, 1, "following", repeat="FREQ=WEEKLY;BYDAY=FR;COUNT=2")
    assert starts(*fridays) == ["03-01 09:00", "03-12 09:00", "03-19 09:00"]
    assert starts(*edit(text, 1, "following", repeat="")) == ["03-01 09:00", "03-08 09:00"]


def test_a_new_rule_starts_from_the_time_to_which_its_occurrence_was_moved():
    (text,) = edit(series("WEEKLY;COUNT=5"), 1, "this", start=at("2027-03-09 15:00"))
    assert starts(*edit(text, 1, "following", repeat="FREQ=DAILY;COUNT=2"))[1:] == ["03-09 15:00", "03-10 15:00"]


def test_a_new_rule_names_the_viewers_days():
    text = created(Details("Call", at("2027-01-04 20:00", NEW_YORK)), NOW)
    tuesdays = Details(repeat="FREQ=WEEKLY;BYDAY=TU;COUNT=2")
    (text,) = edited(text, seen(text, zone=SHANGHAI)[0], "this", tuesdays, NOW)
    assert starts(text, zone=SHANGHAI) == ["01-05 09:00", "01-12 09:00"]


def test_an_override_that_reaches_the_future_goes_on_doing_so():
    onwards = event("RECURRENCE-ID;RANGE=THISANDFUTURE:20270302T080000Z", "DTSTART:20270302T100000Z")
    (text,) = objects(event(NINE, "RRULE:FREQ=DAILY;COUNT=4"), onwards)
    assert starts(removed(text, seen(text)[1], "this", NOW)) == ["03-01 09:00", "03-03 11:00", "03-04 11:00"]
    assert starts(*edit(text, 1, "this", start=at("2027-03-02 15:00")))[1:] == [
        "03-02 15:00",
        "03-03 11:00",
        "03-04 11:00",
    ]
    assert starts(*edit(text, 2, "following", start=at("2027-03-03 12:00")))[1:] == [
        "03-02 11:00",
        "03-03 12:00",
        "03-04 12:00",
    ]


def test_listed_dates_split_with_their_series():
    text = series("WEEKLY;COUNT=2", "RDATE:20270303T120000Z,20270401T120000Z")
    head, tail = edit(text, 1, "following", start=at("2027-03-03 14:00"))
    assert (starts(head), starts(tail)) == (["03-01 09:00"], ["03-03 14:00", "03-08 10:00", "04-01 15:00"])


def test_overrides_with_no_master_are_removed_one_by_one():
    (text,) = objects(*(event(f"RECURRENCE-ID:2027030{day}T080000Z") for day in (1, 8)))
    text = removed(text, seen(text)[0], "this", NOW)
    assert starts(text) == ["03-08 09:00"] and removed(text, seen(text)[0], "this", NOW) is None


def test_an_endless_series_from_the_year_one_can_be_cut():
    text = series("DAILY", start="DTSTART;TZID=Europe/Berlin:00010101T090000")
    assert starts(*edit(text, 1, "following", start=at("2027-01-02 10:00")), days=2) == ["01-01 09:00", "01-02 10:00"]


@pytest.mark.parametrize("name", ["Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "Asia/Shanghai"])
def test_the_zone_that_is_written_with_an_event_means_what_its_name_does(name):
    zone = ZoneInfo(name)
    text = created(Details("Tick", at("2027-01-03 00:15", zone), repeat="FREQ=HOURLY;BYDAY=SA,SU"), NOW)
    assert starts(text.replace(name, "Nameless")) == starts(text)

from dataclasses import replace
from datetime import date, datetime

import pytest

from steward.assistant import tools_of
from steward.kernel.errors import ParameterError
from steward.values import find_values
from steward.values.date_range import DateRange
from steward.values.merging import Ambiguous

NOW = datetime.fromisoformat("2027-03-10T09:00:00+08:00")


def stay_after(text, held="", asked=None, role=None):
    """`held` and the result are "check-in check-out" as MM-DD, with ? for a date that is missing."""
    known = [f"2027-{day}" if day != "?" else None for day in held.split()]
    span = DateRange.of(tools_of()["book_room"], dict(zip(("check_in", "check_out"), known, strict=False)))
    loose = span.label([replace(mention, role=role) for mention in find_values(text, NOW)], asked)
    span.place(loose, NOW.date())
    return " ".join(f"{day:%m-%d}" if isinstance(day, date) else "?" for day in (span.start, span.end)), len(loose)


@pytest.mark.parametrize(
    ("text", "held", "asked", "role", "stay"),
    [
        ("April 6 to 8", "", None, None, "04-06 04-08"),
        ("2027-04-06 2027-04-08", "", None, None, "04-06 04-08"),
        ("3 nights from April 6", "", None, None, "04-06 04-09"),
        ("this weekend", "", None, None, "03-13 03-14"),
        ("next week", "", None, None, "? ?"),
        ("the 9th", "04-06 ?", "check_out", None, "04-06 04-09"),
        ("Friday", "04-06 ?", "check_out", None, "04-06 04-09"),
        ("the next day", "04-06 ?", "check_out", None, "04-06 04-07"),
        ("3", "04-06 ?", "check_out", None, "04-06 04-09"),
        ("April 2", "04-06 ?", "check_out", None, "04-06 04-02"),
        ("the 20th", "04-19 04-21", None, None, "04-20 04-22"),
        ("April 5", "04-06 04-08", None, "start", "04-05 04-08"),
        ("April 20", "04-06 04-08", None, "start", "04-20 04-22"),
        ("April 20", "? 04-08", "check_in", None, "04-20 ?"),
        ("April 10", "04-06 04-08", None, "end", "04-06 04-10"),
        ("two nights", "04-06 04-08", None, "longer", "04-06 04-10"),
        ("one night", "04-06 04-08", None, "shorter", "04-06 04-07"),
        ("a week", "04-06 04-08", None, "later", "04-13 04-15"),
        ("five nights", "04-06 04-08", None, "starts_earlier", "04-01 04-08"),
        ("a day", "04-06 04-08", None, "starts_later", "04-07 04-08"),
        ("two days", "04-06 04-08", None, "starts_later", "04-08 04-08"),  # for the tool to ask for another end
        ("a week", "04-06 04-08", None, "starts_later", "04-13 04-15"),
        ("a day", "04-06 ?", None, "starts_earlier", "04-05 ?"),
        ("03/04/2027", "", None, None, "04-03 ?"),  # the other reading is past
    ],
)
def test_dates_and_lengths_find_their_place(text, held, asked, role, stay):
    assert stay_after(text, held, asked, role) == (stay, 0)


def test_a_length_waits_for_its_start():
    assert stay_after("three nights") == ("? ?", 1)


def test_two_future_readings_are_asked_about():
    with pytest.raises(Ambiguous) as raised:
        stay_after("05/06/2027")
    assert (raised.value.param, raised.value.values) == ("check_in", ["2027-05-06", "2027-06-05"])


def test_an_impossible_departure_names_that_parameter():
    with pytest.raises(ParameterError) as raised:
        stay_after("2027-04-29 to 2027-04-31")
    assert (raised.value.reason, raised.value.param) == ("no_such_day", "check_out")


@pytest.mark.parametrize(
    ("date_role", "length_role", "day", "stay"),
    [
        ("end", "shorter", "April 9", (6, 9)),
        ("end", "later", "April 11", (6, 11)),
        ("start", "earlier", "April 5", (5, 10)),
        ("start", "starts_earlier", "April 5", (5, 10)),
        ("end", "starts_later", "April 11", (7, 11)),
        ("start", "longer", "April 5", (5, 11)),
    ],
)
def test_a_change_that_is_said_as_a_length_and_as_a_date_is_made_once(date_role, length_role, day, stay):
    span = DateRange("check_in", "check_out", date(2027, 4, 6), date(2027, 4, 10))
    [point], [length] = find_values(day, NOW), find_values("one night", NOW)
    loose = span.label([replace(length, role=length_role), replace(point, role=date_role)], None)
    span.place(loose, NOW.date())
    assert (span.start.day, span.end.day) == stay and not loose

"""The demo's two weeks, through the listing. It is Wednesday 10 March 2027."""

from datetime import timedelta
from itertools import pairwise

import pytest

from steward.assistant import Assistant
from steward.kernel.io.plain import plain
from steward.kernel.skill import BadQuery
from steward.kernel.tools.context import Context
from steward.settings import Settings
from steward.skills.calendar.lookup.listing import events
from steward.values.text import HAN
from tests.support import NOW

FORTNIGHT = {"from": "2027-03-08", "to": "2027-03-22"}


@pytest.fixture(scope="module")
def listed(tmp_path_factory):
    file = tmp_path_factory.mktemp("demo") / "steward.sqlite3"
    settings = Settings.from_environment({"STEWARD_DB": str(file), "STEWARD_NOW": NOW, "STEWARD_TZ": "Asia/Shanghai"})
    database = Assistant(settings).database

    def rows(query, user="demo"):
        with database.read() as db:
            return events(Context(db, user, settings.now(), None), query)

    return rows


@pytest.mark.parametrize(("user", "other"), [("demo", "Alex"), ("Alex", "demo")])
def test_each_demo_calendar_is_varied_has_room_and_never_rings(listed, user, other):
    rows = listed(FORTNIGHT, user)
    assert all(any(row[kind] for row in rows) for kind in ("repeats", "important", "all_day"))
    assert {bool(HAN.search(row["title"])) for row in rows} == {True, False}
    assert any(other in row["participants"] for row in rows) and not any(user in row["participants"] for row in rows)
    assert not any(row["alarms"] for row in rows) and len({row["id"] for row in rows}) == len(rows)
    timed = [row for row in rows if not row["all_day"]]
    assert all(first["end"] <= second["start"] for first, second in pairwise(timed))
    assert sum((row["end"] - row["start"] for row in timed), timedelta()) < timedelta(hours=30)


def test_a_range_ends_before_its_last_date_and_one_date_twice_is_that_day(listed):
    day = plain(listed({"from": "2027-03-18", "to": "2027-03-19"}))
    assert [(row["start"], row["end"]) for row in day[:2]] == [
        ("2027-03-18", "2027-03-19"),
        ("2027-03-18T10:00:00+08:00", "2027-03-18T12:00:00+08:00"),
    ]
    assert day == plain(listed({"from": "2027-03-18", "to": "2027-03-18"}))
    assert listed({}) == listed({"from": "2027-03-10", "to": "2027-03-17"})


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"from": "tomorrow"}, "from must be a date"),
        ({"to": "2027-02-30"}, "to must be a date"),
        ({"from": "9999-12-31"}, "from must be a date"),
        ({"to": "2027-03-01"}, "is before from"),
        ({"to": "2040-01-01"}, "at most 3660 days"),
    ],
)
def test_a_bad_range_is_refused_with_its_cause(listed, query, cause):
    with pytest.raises(BadQuery, match=cause):
        listed(query)

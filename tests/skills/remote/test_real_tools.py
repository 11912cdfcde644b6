"""The calendar's own tools, on a calendar that lives on a server."""

from steward.kernel.task import Task
from steward.kernel.tools.outcome import Status
from steward.skills.calendar import calendar
from steward.skills.calendar.remote import accounts
from tests.skills.calendar.test_late_yes import confirm_late, reminder, rung

FRIDAY_AT_TEN = {"date": "2026-10-16", "time": "10:00"}


def test_an_event_is_made_renamed_and_undone(office, ann, phone, proxy):
    office.serve(calendar)
    made = ann.do(Task("create_event", {"title": "Review", "start": FRIDAY_AT_TEN}))
    assert (made.status, phone.titles()) == (Status.DONE, ["Lunch", "Review"])
    renaming = Task("update_event", {**made.subject, "new_title": "Retro"})
    proxy.writes = [lambda _: (403, {}, b"")]
    assert ann.do(renaming).status is Status.FAILED  # its entry in the history does not make it partial
    proxy.writes = [lambda request: proxy.forward(request) and None]
    assert (ann.do(renaming).status, phone.titles()) == (Status.DONE, ["Lunch", "Retro"])
    accounts.sync(office.database, "ann")
    for titles in (["Lunch", "Review"], ["Lunch"]):
        assert (ann.do(Task("undo_change")).status, phone.titles()) == (Status.DONE, titles)


def test_a_reminder_that_is_confirmed_after_its_minute_rings(office, ann, phone):
    office.serve(calendar)
    confirm_late(office, ann, Task("create_event", reminder("10:01")))
    assert (phone.titles(), rung(office)) == (["Lunch", "Tea"], ["10:01"])

"""An alarm whose time passes while its proposal waits. It is 10:00."""

from datetime import timedelta

import pytest

from steward.kernel.task import Task
from steward.kernel.tools.outcome import Status
from steward.skills.calendar import calendar
from tests.skills.calendar.diary import ZONE


def reminder(clock):
    return {"title": "Tea", "start": {"date": "2026-10-14", "time": clock}, "reminder": True}


def confirm_late(desk, chat, task, minutes=3):
    proposal = chat.propose(task)
    desk.now += timedelta(minutes=minutes)
    desk.database.engine.update_execution_options(clock=lambda: desk.now)
    done = chat.commit(proposal)
    assert done.status is Status.DONE
    return done


def rung(desk):
    with desk.database.write() as db:
        return [one.values["time"] for one in calendar.notices.take(db, "ann", desk.now.astimezone(ZONE))]


@pytest.mark.parametrize(
    ("arguments", "start"),
    [(reminder("10:01"), "10:01"), (reminder("10:12") | {"reminder": False, "notice": 10}, "10:12")],
)
def test_a_new_alarm_rings_once(diary, arguments, start):
    confirm_late(diary, diary.chat("ann"), Task("create_event", arguments))
    assert [rung(diary), rung(diary)] == [[start], []]


def test_a_reminder_that_was_brought_forward_rings(diary):
    made = confirm_late(diary, chat := diary.chat("ann"), Task("create_event", reminder("15:00")), minutes=0)
    assert rung(diary) == []
    confirm_late(diary, chat, Task("update_event", {**made.subject, "start": {"time": "10:01"}}))
    assert rung(diary) == ["10:01"]


def test_one_that_has_rung_is_silent_when_it_is_renamed_or_brought_back(diary):
    made = confirm_late(diary, chat := diary.chat("ann"), Task("create_event", reminder("10:01")))
    assert rung(diary) == ["10:01"]
    renaming = Task("update_event", {**made.subject, "new_title": "Coffee"})
    for task in (renaming, Task("delete_event", made.subject), Task("undo_change")):
        confirm_late(diary, chat, task, minutes=0)
        assert rung(diary) == []

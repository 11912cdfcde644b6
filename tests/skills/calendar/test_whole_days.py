import pytest

from steward.kernel.tools.outcome import Status
from tests.skills.calendar.planning import said

DAY, DAYS, MEETING = "2026-10-20", "2026-10-19/2026-10-21", "2026-10-20T10:00"


@pytest.mark.parametrize(
    ("arguments", "busy"),
    [
        ({"start": DAYS}, True),
        ({"start": DAY, "all_day": True}, True),
        ({"start": DAY, "occasion": True}, False),
        ({"start": DAY, "all_day": True, "repeat": "FREQ=YEARLY"}, False),
        ({"start": DAY, "occasion": True, "busy": True}, True),
        ({"start": DAYS, "busy": False}, False),
    ],
)
def test_whole_days_are_taken_unless_they_are_only_marked_and_the_proposal_says_which(diary, arguments, busy):
    proposal = diary.ask("create_event", **arguments)
    assert ("as busy" in said(proposal), "free for meetings" in said(proposal)) == (busy, not busy)
    assert ("忙碌" if busy else "空闲") in said(proposal, "zh")
    diary.do("create_event", **arguments)
    assert diary.ask("create_event", start=MEETING).status is (Status.CLARIFY if busy else Status.CONFIRM)
    assert bool(diary.ask("find_free_time", when=DAY).rows) is not busy


def test_an_occasion_at_an_hour_takes_that_hour_and_a_reminder_takes_no_day(diary):
    diary.do("create_event", start="2026-10-19", all_day=True, reminder=True)
    diary.do("create_event", start=MEETING, occasion=True)
    assert [(one.all_day, one.busy) for one in diary.events()] == [(True, False), (False, True)]


def test_leave_is_not_moved_for_a_meeting_but_names_it(diary):
    diary.add("Review", "20 10:00")
    proposal = diary.ask("create_event", title="Leave", start=DAYS)
    assert proposal.status is Status.CONFIRM and "“Review”" in said(proposal)


def test_an_event_stays_busy_or_free_until_the_user_says_otherwise(diary):
    def busy_after(**change):
        diary.do("update_event", event_id=diary.events()[0].id, **change)
        return diary.events()[0].busy

    diary.add("Trip", "20 10:00")
    assert busy_after(all_day=True) and busy_after(start="2026-10-22") and not busy_after(busy=False)
    assert not busy_after(start="2026-10-23") and busy_after(busy=True)

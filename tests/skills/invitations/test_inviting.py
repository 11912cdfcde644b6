from datetime import timedelta

import pytest

from steward.kernel.tools.outcome import Status
from steward.skills.calendar.store.rows import new_row
from tests.skills.calendar.diary import at
from tests.skills.invitations.town import ANN, BO, CY, invitation_in, when
from tests.skills.mail.office import parsed
from tests.skills.remote.servers import ics

DAILY = {"repeat": "FREQ=DAILY", "count": 3}


@pytest.mark.postgres
def test_a_meeting_is_made_moved_and_cancelled_under_one_uid(town):
    said = town.invite(BO, "Grandpa", location="Room 4", note="Bring; the, figures", link="meet.example/r?a=1,2")
    assert f"I'll email {BO}" in said and "I can't email Grandpa" in said and "They get the notes too" in said
    town.does("ann", "update_event", named="Review", shift=60)
    town.does("ann", "delete_event", named="Review")
    read = [invitation_in(one) for one in town.smtp.taken]
    assert [(one.method.value, one.vevent.sequence.value) for one in read] == [
        ("REQUEST", "0"),
        ("REQUEST", "1"),
        ("CANCEL", "2"),
    ]
    first, moved, cancelled = (one.vevent for one in read)
    assert first.uid.value == moved.uid.value == cancelled.uid.value
    assert (first.dtstart.value, moved.dtstart.value) == (at("15 14:00"), at("15 15:00"))
    assert (first.organizer.value, first.attendee.value) == (f"mailto:{ANN}", f"mailto:{BO}")
    assert (first.description.value, cancelled.status.value) == ("Bring; the, figures", "CANCELLED")
    mail = parsed(town.smtp.taken[0].content)
    assert mail["Subject"] == "Invitation: Review, Thu 15 Oct 2026, 14:00–15:00"
    assert "Where: Room 4\nLink: https://meet.example/r?a=1,2" in mail.get_body().get_content().replace("\r", "")
    assert town.sql('SELECT "to", status FROM emails') == [(BO, "sent")] * 3


def test_the_users_words_go_to_the_guests_and_stay_out_of_the_event(town):
    town.invite(BO)
    assert "adding “Sorry for the change”" in town.does(
        "ann", "update_event", named="Review", shift=60, word="Sorry for the change"
    )
    town.does("ann", "delete_event", named="Review")
    moved, cancelled = (parsed(one.content).get_body().get_content().replace("\r", "") for one in town.smtp.taken[1:])
    assert "this meeting.\n\nSorry for the change\n\nReview\n" in moved and "this meeting.\n\nReview\n" in cancelled
    assert "description" not in invitation_in(town.smtp.taken[1]).vevent.contents


def test_what_is_private_is_neither_sent_nor_news(town):
    town.invite(BO, notice=10, important=True)
    assert not {"valarm", "priority"} & invitation_in(town.post()[0]).vevent.contents.keys()
    assert "Nobody will be notified" in town.does("ann", "update_event", named="Review", notice=30, important=False)
    assert town.sent() == []


def test_only_those_who_are_added_or_taken_off_hear_of_it(town):
    town.invite(BO, "di@dogwood.example")
    town.post()
    town.does("ann", "update_event", named="Review", invited=[CY], uninvited=[BO])
    assert town.sent() == [("REQUEST", CY), ("CANCEL", BO)]
    withdrawn = invitation_in(town.smtp.taken[-1]).vevent
    assert "status" not in withdrawn.contents and [one.value for one in withdrawn.attendee_list] == [f"mailto:{BO}"]
    assert (town.starts("bo"), town.starts("cy")) == ([], ["15 14:00"])


@pytest.mark.parametrize(
    ("tool", "change", "methods"),
    [
        ("update_event", {"scope": "this", "shift": 60}, ["REQUEST"]),
        ("update_event", {"scope": "following", "shift": 60}, ["REQUEST", "REQUEST"]),
        ("update_event", {"scope": "series", "shift": 60}, ["REQUEST"]),
        ("delete_event", {"scope": "this"}, ["CANCEL"]),
        ("delete_event", {"scope": "following"}, ["REQUEST"]),
        ("delete_event", {"scope": "series"}, ["CANCEL"]),
    ],
)
def test_a_guests_series_follows_each_change_and_its_undo(town, tool, change, methods):
    town.invite(BO, **DAILY)
    town.post()
    before = town.starts("ann")
    town.does("ann", tool, when="2026-10-16", **change)
    assert [method for method, _ in town.sent()] == methods
    assert ("recurrence-id" in invitation_in(town.smtp.taken[-1]).vevent.contents) == (change["scope"] == "this")
    assert town.starts("bo") == town.starts("ann") != before
    assert f"I'll email {BO}" in town.does("ann", "undo_change")
    town.post()
    assert town.starts("bo") == town.starts("ann") == before


def test_a_guest_of_one_occurrence_gets_that_one_alone(town):
    town.invite(BO, **DAILY)
    town.does("ann", "update_event", when="2026-10-16", invited=[CY], uninvited=[BO])
    town.post()
    assert (town.starts("bo"), town.starts("cy")) == (["15 14:00", "17 14:00"], ["16 14:00"])
    town.does("ann", "delete_event", named="Review", scope="series")
    town.post()
    assert town.starts("bo") == town.starts("cy") == []


def test_one_yes_covers_a_plan_and_its_mail(town):
    town.invite(BO)
    town.invite(CY, title="Demo", start=when("15 16:00"))
    town.post()
    said = town.does("ann", "shift_events", when="2026-10-15", shift=30)
    assert f"I'll email {CY} and {BO}" in said and f"I emailed {CY} and {BO}" in said
    assert town.sent() == [("REQUEST", CY), ("REQUEST", BO)]
    assert (town.starts("bo"), town.starts("cy")) == (["15 14:30"], ["15 16:30"])
    town.does("ann", "shift_events", when="2026-10-15", shift=30, tell=False)
    assert town.sent() == []


def test_guests_who_were_not_told_hear_of_no_undo_and_can_be_told_later(town):
    assert "Nobody will be notified" in town.invite(BO, tell=False)
    town.does("ann", "update_event", named="Review", shift=60, tell=False)
    town.does("ann", "undo_change")
    assert town.sent() == []
    assert "I can send the invitation" in town.does("ann", "update_event", named="Review", tell=True)
    assert town.sent() == [("REQUEST", BO)] and town.starts("bo") == ["15 14:00"]


def test_nobody_is_mailed_about_what_is_over(town):
    town.invite(BO)
    town.post()
    town.now += timedelta(days=3)
    town.does("ann", "delete_event", when="2026-10-15")
    assert town.sent() == []


def test_a_blocked_guest_is_named_and_not_mailed(town):
    town.does("ann", "block_contact", contacts=[CY])
    assert f"I can't email {CY}" in town.invite(BO, CY)
    assert town.sent() == [("REQUEST", BO)]


def test_a_refused_invitation_leaves_the_event_and_can_be_sent_again(town):
    town.smtp.answers[BO] = "550 5.1.1 No such user"
    said = town.invite(BO, CY, status=Status.PARTIAL)
    assert "The change is made" in said and f"Not sent to {BO}" in said
    assert town.sent() == [("REQUEST", CY)] and town.starts("ann") == ["15 14:00"]
    town.smtp.answers.clear()
    town.does("ann", "send_email", contacts=[BO])
    assert town.sent() == [("REQUEST", BO)]


def test_with_no_account_guests_are_mailed_only_when_the_user_asks(demo, tmp_path):
    assert "Nobody will be notified" in demo.invite(BO)
    assert demo.sql("SELECT id FROM emails") == []
    assert "local mailbox" in demo.does("ann", "update_event", named="Review", shift=60, tell=True)
    assert len(list(tmp_path.glob("mail/new/*"))) == 1
    demo.does("ann", "undo_change")
    assert len(list(tmp_path.glob("mail/new/*"))) == 2


@pytest.mark.parametrize(("guests", "told"), [([CY], [CY]), ([CY, ANN], [BO, CY])])
def test_of_someone_elses_meeting_the_others_get_only_a_note_and_only_if_asked(town, guests, told):
    people = "".join([f"ORGANIZER:mailto:{BO}\n", *(f"ATTENDEE:mailto:{one}\n" for one in guests)])
    with town.database.write() as db:
        db.add(new_row("ann", ics("lunch", more=people)))
    town.does("ann", "update_event", when="2026-10-15", shift=30)
    assert town.sent() == []
    town.does("ann", "update_event", when="2026-10-15", shift=30, tell=True)
    assert town.sent() == [(None, one) for one in told]


def test_notes_gather_and_a_link_is_checked(demo):
    demo.invite(note="First")
    demo.does(
        "ann", "update_event", named="Review", note="第二\nATTENDEE:mailto:x@y.example", link="https://a.example/1"
    )
    found = demo.asks("ann", "query_calendar", named="Review")
    assert (found.rows[0]["notes"], found.rows[0]["participants"]) == ("First\n第二\nATTENDEE:mailto:x@y.example", [])
    assert "\nLink: https://a.example/1\nNotes: First 第二" in demo.said(found)
    assert "isn't a web address" in demo.said(demo.asks("ann", "update_event", named="Review", link="javascript:a()"))
    demo.does("ann", "update_event", named="Review", erased=["notes", "link"], note="Anew")
    [row] = demo.asks("ann", "query_calendar", named="Review").rows
    assert (row["notes"], row["link"]) == ("Anew", "")


def test_the_proposal_says_so_if_a_plain_note_holds_the_events_notes(town):
    with town.database.write() as db:
        db.add(new_row("ann", ics("lunch", more=f"ORGANIZER:mailto:{BO}\nATTENDEE:mailto:{ANN}\nDESCRIPTION:Mine\n")))
    assert "They get the notes too" in town.does("ann", "update_event", when="2026-10-15", shift=30, tell=True)
    assert b"Mine" in town.post()[0].content


def test_with_no_account_the_proposal_and_the_result_say_how_to_invite(demo):
    assert demo.invite(BO).count("only if you say “send the invitation”") == 2
    assert "send the invitation" not in demo.invite("Zed", start=when("16 10:00"))

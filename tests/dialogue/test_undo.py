"""Undo, in each skill."""

import pytest

from steward.kernel.modes import Mode
from steward.skills.hotel import demo

A, B = "Beijing king 03-17 03-19", "Shanghai twin 03-24 03-26"
CHANGES = [
    "create_event: [Talk|title] tomorrow at 3pm",
    "cancel_order: DEMO-A",
    "change_order: DEMO-B to a king",
    "book_room: 2 king rooms in London from April 15 to April 18",
    "draft_email: [Ada|person] about [the fair|topic]",
    "edit_draft: add [Cy|person:added], subject [Hello|subject_line]",
    "discard_draft",
    "block_contact: [x.example|domain]",
    "remember: [mon to thu|work_time]",
    "remember: not [Mondays|work_time:removed]",
    "forget: [working days|preference=working_days]",
]


def records(chat):
    apart = chat.elsewhere()
    lines = ("recall", "list_emails", "list_emails: [blocked|mail_state=blocked]", "search_rooms: Beijing on March 17")
    return chat.events, chat.stays, [apart.say(line)["text"] for line in lines]


def test_undo_walks_back_through_every_skill(chat):
    chat.know()
    states = []
    for line in CHANGES:
        states.append(records(chat))
        chat.do(line)
        assert records(chat) != states[-1], line
    for state in reversed(states):
        chat.do("undo_change")
        assert records(chat) == state
    assert chat.say("undo_change")["status"] == "rejected"


def test_a_plan_is_undone_whole_but_for_mail_that_has_gone(chat):
    chat.know()
    chat.do(CHANGES[0], CHANGES[1], "send_email: [Ada|person] about [the fair|topic]")
    chat.do("undo_change")
    assert (chat.events, chat.stays, len(chat.say("list_emails")["rows"])) == ([], [A, B], 1)


@pytest.mark.parametrize(
    "line", ["cancel_order: DEMO-B", "delete_lead: [Ada|person]", "send_email: [Ada|person] about [it|topic]"]
)
def test_what_cannot_be_undone_waits_and_undo_does_not_reach_past_it(chat, line):
    chat.know()
    auto = chat.elsewhere(Mode.FULL_AUTO)
    auto.do(CHANGES[0])
    assert auto.say(line)["status"] == "confirm"
    auto.say("affirm")
    assert auto.say("undo_change")["status"] == "rejected" and len(chat.events) == 1


def test_an_immediate_undo_runs_unasked_and_a_later_one_waits(chat):
    auto = chat.elsewhere(Mode.FULL_AUTO)
    assert [auto.say(line)["status"] for line in (CHANGES[1], "undo_change")] == ["done", "done"]
    assert [auto.say(line)["status"] for line in (CHANGES[0], "list_orders", "undo_change")][-1] == "confirm"


def test_a_move_that_adds_a_fee_waits_even_at_the_same_price(chat):
    auto = chat.elsewhere(Mode.FULL_AUTO)
    assert auto.say("change_order: DEMO-A to March 10")["status"] == "confirm"
    assert auto.say("inform: March 31")["proposal"]["terms"]["cost"] == "0"


def test_a_cancellation_is_not_reinstated_once_the_room_is_gone(chat):
    chat.do(CHANGES[1])
    with chat.assistant.database.write() as db:
        demo.set_stock(db, "Beijing", "king", 0)
    assert chat.say("undo_change")["status"] == "rejected" and chat.stays == [B]


def test_only_a_named_deletion_is_restored_from_another_conversation(chat):
    chat.plan("Choir, 11 19:00, 60", "Swim, 12 07:00, 60")
    for line in ("delete_event: [choir|title]", "delete_event: [swim|title]", CHANGES[1]):
        chat.do(line)
    later = chat.elsewhere()
    assert [later.say(line)["status"] for line in ("undo_change", "undo_change: [golf|title]")] == [
        "rejected",
        "not_found",
    ]
    later.do("undo_change: [choir|title]")
    later.do("undo_change: 北京")
    assert (chat.events, chat.stays) == (["Choir, 11 19:00, 60"], [A, B])


def test_a_row_that_has_changed_since_is_left_alone(chat):
    chat.do("remember: [mon to thu|work_time]")
    chat.elsewhere().do("remember: [mon to wed|work_time]")
    assert chat.say("undo_change")["status"] == "rejected"

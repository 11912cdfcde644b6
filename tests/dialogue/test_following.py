"""Corrections, offers, repeats, times that count from something, and messages of several requests."""

import pytest

STAY = "book_room: a king in London from April 15 to April 18"


@pytest.mark.parametrize(
    ("correction", "stay"),
    [
        ("I meant May", "king 05-15 05-18"),
        ("arrive [the 16th|time:start], not [the 15th|time:old]", "king 04-16 04-18"),
        ("arrive [the 16th|time:start], not [the 15th|time:start]", "king 04-16 04-18"),
        ("until [the 20th|time:end]", "king 04-15 04-20"),
        ("the following week", "king 04-22 04-25"),
        ("a suite", "suite 04-15 04-18"),
    ],
)
def test_a_correction_changes_what_it_names_and_says_so(chat, correction, stay):
    chat.say(STAY)
    assert "→" in chat.say(f"inform: {correction}")["text"]
    chat.say("affirm")
    assert chat.stays[-1] == f"London {stay}"


@pytest.mark.parametrize(
    ("correction", "start"),
    [
        ("the 28th", "05-28 15:00"),
        ("June", "06-20 15:00"),
        ("the next day", "05-21 15:00"),
        ("[later|nudge=later]", "05-20 16:00"),
    ],
)
def test_a_corrected_time_keeps_what_it_leaves_open(chat, correction, start):
    chat.say("create_event: [Talk|title] on May 20 at 3pm")
    chat.do(f"inform: {correction}")
    assert chat.events == [f"Talk, {start}, 60"]


@pytest.mark.parametrize(("period", "ends"), [("next week", True), ("[next week|time:start]", False)])
def test_a_series_ends_with_a_period_unless_it_starts_in_it(chat, period, ends):
    said = chat.say(f"create_event: [Swim|title] every day at 7am {period}")["text"]
    assert "15" in said and "07:00" in said and ("21" in said) == ends


def test_an_offered_room_is_taken_by_its_place(chat):
    chat.say("search_rooms: London from April 15 to April 18")
    chat.do("inform: [the second|position]")
    assert chat.stays[-1] == "London twin 04-15 04-18"


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("affirm", "09:00"),
        ("create_event: at 3pm", "15:00"),
        ("inform: [later|nudge=later]", "10:00"),
        ("create_event: Monday at 2pm", "14:00"),
    ],
)
def test_a_free_time_is_taken_with_its_day_and_people(chat, line, start):
    chat.say("find_free_time: with [Al|person] on Monday")
    assert "Al" in chat.do(line)["text"] and chat.events[0].endswith(f"15 {start}, 60")


def test_a_task_is_repeated_with_one_value_changed(chat):
    chat.do(STAY)
    chat.do("book_room: a twin for [the same dates|same=time]")
    assert chat.stays[2:] == ["London king 04-15 04-18", "London twin 04-15 04-18"]
    chat.do("cancel_order: DEMO-A")
    chat.do("inform: [same|same=all] for DEMO-B")
    assert len(chat.stays) == 2
    chat.do("create_event: [Talk|title] tomorrow at 3pm for 20 minutes")
    chat.do("inform: [another|same=all] on Monday")
    assert chat.events == ["Talk, 11 15:00, 20", "Talk, 15 15:00, 20"]


def test_a_repeat_keeps_its_condition(chat):
    chat.do("cancel_order: DEMO-A [if it is free|condition:cost_zero]")
    assert chat.say("inform: [same|same=all] for DEMO-B")["status"] == "condition_false"


def test_a_request_whose_condition_failed_can_be_made_without_it(chat):
    assert chat.say(f"{STAY} [if under 5|condition:cost_under]")["status"] == "condition_false"
    assert chat.say("book_room: anyway")["status"] == "confirm"


def test_two_rooms_are_two_bookings_of_one_proposal(chat):
    chat.do("book_room: 2 king rooms in London from April 15 to April 18 for 3 adults")
    assert chat.stays[2:] == ["London king 04-15 04-18"] * 2


def test_an_address_finishes_a_mail_to_someone_unknown(chat):
    assert chat.say("draft_email: tell [Zed|person] [the keys are here|point]")["status"] == "not_found"
    assert "keys are here" in chat.do("inform: [zed@x.example|person]")["text"]


@pytest.mark.parametrize(
    ("line", "event"),
    [
        (
            "create_event: [Call|title] for 30 minutes [after|anchor=after] the [audit|title:anchor]",
            "Call, 11 11:00, 30",
        ),
        ("create_event: [Call|title] [before|anchor=before] tomorrow's [10am|time:anchor]", "Call, 11 09:00, 60"),
        (
            "create_event: [Call|title] [15 minutes|length:later] [after|anchor=after] [audit|title:anchor]",
            "Call, 11 11:15, 60",
        ),
        (
            "create_event: [remind|reminder=yes] [10 minutes|length:earlier] [before|anchor=before] "
            "[audit|title:anchor] to [Print|title]",
            "Print, 11 09:50, 0",
        ),
        ("update_event: [retro|title] to just [before|anchor=before] the [audit|title:anchor]", "Retro, 11 09:30, 30"),
        ("update_event: [retro|title] to the following week", "Retro, 18 15:00, 30"),
        ("update_event: [retro|title] to the next day", "Retro, 12 15:00, 30"),
        ("create_event: [Dinner|title] on Saturday at 7", "Dinner, 13 19:00, 60"),
        ("create_event: [Breakfast|title] on Saturday at 7", "Breakfast, 13 07:00, 60"),
        ("create_event: [find time|find_time=yes] for [dinner|title] on Friday", "dinner, 12 18:00, 60"),
        ("create_event: [Call|title] at 4pm, not [today|time:excluded], on Friday", "Call, 12 16:00, 60"),
        ("create_event: I'm off on [Friday|time:aside], so [Hike|title] that day at 9am", "Hike, 12 09:00, 60"),
        ("update_event: I have [yoga|title:aside] at [5pm|time:old], so [retro|title] to 4pm", "Retro, 11 16:00, 30"),
        ("create_event: [Trip|title] from 2027-03-[15|time:old] 09:00 to 2027-03-15 11:00", "Trip, 15 09:00, 120"),
        ("update_event: they want [Friday|time:aside] morning, so [retro|title] to 9:30", "Retro, 12 09:30, 30"),
    ],
)
def test_a_time_counts_from_what_it_refers_to(chat, line, event):
    chat.plan("Audit, 11 10:00, 60", "Retro, 11 15:00, 30")
    chat.do(line)
    assert event in chat.events


def test_the_record_under_discussion_is_asked_about_and_counted_from(chat):
    chat.plan("Audit, 11 10:00, 60", "Retro, 11 15:00, 30")
    chat.do("create_event: [Talk|title] tomorrow at 1pm in [K9|place]")
    assert [row["location"] for row in chat.say("ask_terms")["rows"]] == ["K9"]
    assert [row["title"] for row in chat.say("query_calendar: [after|anchor=after] that")["rows"]] == ["Retro"]
    chat.do("create_event: [Walk|title] [right after|anchor=after]")
    assert chat.events[-1] == "Walk, 11 15:30, 60" and len(chat.say("query_calendar")["rows"]) == 4


def test_that_day_may_be_another_skills(chat):
    chat.say("get_order: DEMO-A")
    chat.do("create_event: [Check in|title] that evening at 8")
    assert chat.events == ["Check in, 17 20:00, 60"]


def test_a_later_request_borrows_the_days_and_the_people_that_it_needs(chat):
    chat.know()
    chat.do(STAY, "create_event: [Trip|title] [all day|all_day=yes]")
    chat.do("create_event: [Demo|title] with [Ada|person] tomorrow at 4pm", "draft_email: her about [the demo|topic]")
    assert (chat.events[1], chat.drafts) == (f"Trip, 04-15 00:00, {4 * 1440}", ["ada.obi"])


def test_a_part_that_is_left_out_is_named(chat):
    assert "a taxi" in chat.say("create_event: tomorrow at 3pm", "out_of_scope: a taxi")["text"]
    chat.say("deny")
    reply = chat.say(*(f"create_event: April {day} at 3pm" for day in range(1, 13)))
    chat.say("affirm")
    assert "April 11 at 3pm" in reply["text"] and len(chat.events) == 10


def test_cancelling_what_is_proposed_leaves_an_older_record_alone(chat):
    before = chat.stays
    chat.say("book_room: a king in Beijing from April 15 to April 18")
    assert chat.say("cancel_order: the [Beijing|city:old] one")["status"] == "declined"
    assert chat.stays == before


def test_a_yes_picks_none_of_several_days(chat):
    chat.say("create_event: [Talk|title] on May 20, on May 22 at 3pm")
    assert chat.say("affirm")["status"] == "clarify"
    chat.do("inform: [the second|position]")
    assert chat.events == ["Talk, 05-22 15:00, 60"]


def test_a_repeat_takes_its_city_whatever_role_it_was_read_in(chat):
    chat.do(STAY)
    assert chat.say("inform: [the same|same=all] for [Shenzhen|city:old]")["status"] == "confirm"
    chat.say("affirm")
    assert "Shenzhen king 04-15 04-18" in chat.stays

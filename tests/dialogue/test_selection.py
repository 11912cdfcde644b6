"""Which records are meant, in each skill."""

import pytest

A, B = "Beijing king 03-17 03-19", "Shanghai twin 03-24 03-26"
DAY = ("Yoga, 11 08:00, 60", "Audit, 11 10:00, 60", "Lunch, 11 12:00, 60", "Retro, 11 15:00, 60")


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        (["cancel_order: [all|scope=all] but [Beijing|city:excluded]"], [A]),
        (["cancel_order: keep [DEMO-B|order_id:excluded]"], [B]),
        (["cancel_order: [both|scope=all]"], []),
        (["cancel_order: DEMO-A and DEMO-B"], []),
        (["cancel_order: [Beijing|city:old] and [Shanghai|city:old]"], []),
        (["cancel_order: one", "inform: [both|scope=all]"], []),
        (["cancel_order: one", "inform: [1 and 2|position]"], []),
        (["cancel_order: one", "inform: not [the first|position:kept]"], [A]),
        (["cancel_order: [both|scope=all]", "inform: keep [Shanghai|city:excluded]"], [B]),
        (["cancel_order: [both|scope=all]", "inform: keep [the last|position:kept]"], [B]),
        (["cancel_order: DEMO-A", "inform: DEMO-B [too|same=all]"], []),
        (["list_orders", "cancel_order: [the last one|position]"], [A]),
        (["list_orders: Shanghai", "cancel_order: [all|scope=all] of those"], [A]),
    ],
)
def test_bookings(chat, lines, left):
    for line in lines:
        reply = chat.say(line)
    assert reply["status"] == "confirm"
    chat.say("affirm")
    assert chat.stays == left


def test_a_change_to_several_bookings_counts_from_each(chat):
    chat.do("change_order: [both|scope=all] [a day|length:later] later")
    assert chat.stays == ["Beijing king 03-18 03-20", "Shanghai twin 03-25 03-27"]


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        (["delete_event: [everything|scope=all] tomorrow but [lunch|title:kept]"], ["Lunch"]),
        (["delete_event: tomorrow, except [10am|time:kept] and [yoga|title:kept]"], ["Yoga", "Audit"]),
        (["delete_event: [all|scope=all] tomorrow", "inform: keep [retro|title:kept]"], ["Retro"]),
        (["delete_event: [all|scope=all] tomorrow", "inform: keep [the second|position:kept]"], ["Audit"]),
        (["query_calendar: tomorrow", "delete_event: [the first two|position]"], ["Lunch", "Retro"]),
        (["query_calendar: tomorrow", "delete_event: [2 and 4|position]"], ["Yoga", "Lunch"]),
        (["query_calendar: tomorrow", "delete_event: [yoga|title] and [retro|title]"], ["Audit", "Lunch"]),
        (["query_calendar: tomorrow", "delete_event: [all|scope=all] but [the last|position:kept]"], ["Retro"]),
        (["query_calendar: tomorrow morning", "delete_event: [both|scope=all]"], ["Lunch", "Retro"]),
        (
            ["query_calendar: tomorrow", "delete_event: [1 to 3|position]", "inform: not [audit|title:kept]"],
            ["Audit", "Retro"],
        ),
        (["delete_event: tomorrow", "inform: [the last two|position]"], ["Yoga", "Audit"]),
    ],
)
def test_events(chat, lines, left):
    chat.plan(*DAY)
    for line in lines:
        reply = chat.say(line)
    assert reply["status"] == "confirm"
    chat.say("affirm")
    assert [one.partition(",")[0] for one in chat.events] == left


def test_an_exception_that_fits_nothing_deletes_nothing(chat):
    chat.plan(*DAY)
    assert chat.say("delete_event: [all|scope=all] tomorrow but [the dentist|title:kept]")["status"] == "clarify"
    assert chat.say("affirm")["status"] != "done" and len(chat.events) == 4


def test_a_place_that_is_not_there_selects_nothing(chat):
    chat.plan(*DAY)
    chat.say("query_calendar: tomorrow")
    assert chat.say("delete_event: [2 and 9|position]")["status"] == "clarify"


def test_several_events_are_changed_in_one_proposal(chat):
    chat.plan(*DAY)
    chat.say("query_calendar: tomorrow")
    chat.do("update_event: [the last two|position] to Friday")
    assert chat.events[2:] == ["Lunch, 12 12:00, 60", "Retro, 12 15:00, 60"]


@pytest.mark.parametrize(
    ("whom", "drafts"),
    [
        ("[the first three|position]", ["ada.obi", "ben.ruiz", "cy.tan"]),
        ("[2 and 4|position]", ["ben.ruiz", "di.voss"]),
        ("[Ben|person] and [Di|person]", ["ben.ruiz", "di.voss"]),
        ("[all|audience=all] but [number 3|position:kept]", ["ada.obi", "ben.ruiz", "di.voss"]),
        ("[the rest|audience=all], not [Birch|left_out]", ["ada.obi", "ben.ruiz"]),
        ("[the top three|position] but not [Ben|left_out]", ["ada.obi", "cy.tan"]),
    ],
)
def test_leads(chat, whom, drafts):
    chat.know()
    chat.say("search_leads: [Oslo|location]")
    chat.do(f"draft_email: {whom} about [the fair|topic]")
    assert chat.drafts == drafts


def test_the_places_of_a_list_hold_after_a_write(chat):
    chat.know()
    chat.say("search_leads: [Oslo|location]")
    chat.do("draft_email: [the first|position] about [the fair|topic]")
    chat.do("inform: [same|same=all] for [number 4|position]")
    assert chat.drafts == ["ada.obi", "di.voss"]


def test_a_yes_with_a_place_that_means_nothing_commits_nothing(chat):
    chat.say("create_event: tomorrow at 3pm")
    assert [chat.say("affirm: [the second|position]")["status"] for _ in range(2)] == ["confirm"] * 2


def test_a_lead_on_a_later_page_keeps_its_number(chat):
    chat.know([(f"Lee No{number}", "Alder", "Oslo") for number in range(1, 61)])
    assert "60" not in chat.say("search_leads: [Oslo|location]")["text"]
    assert "60" in chat.say("inform: [how many|counted=yes]")["text"]
    chat.say("more_leads")
    chat.do("draft_email: [numbers 3 and 53|position] about [the fair|topic]")
    assert chat.drafts == ["lee.no3", "lee.no53"]


@pytest.mark.parametrize(
    ("line", "drafts"),
    [
        ("edit_draft: drop [Cy|left_out]", ["ada.obi", "di.voss"]),
        ("edit_draft: drop [the first|position:kept]", ["cy.tan", "di.voss"]),
        ("edit_draft: add [Ben Shaw|person:added]", ["ada.obi", "cy.tan", "di.voss", "ben.shaw"]),
        ("inform: [r&d@x.example|person:added], not [Ada|left_out]", ["cy.tan", "di.voss", "r&d"]),
    ],
)
def test_recipients(chat, line, drafts):
    chat.know()
    chat.do("draft_email: [Ada|person], [Cy|person], [Di|person] about [the fair|topic]")
    chat.do(line)
    assert chat.drafts == drafts and len(chat.say("search_leads: everyone")["rows"]) == 5


def test_a_recipient_is_added_to_a_mail_that_waits(chat):
    chat.know()
    chat.do("draft_email: [Ada|person] about [the fair|topic]")
    chat.say("send_email")
    assert "cy.tan@" in chat.say("inform: also [Cy|person:added]")["text"]
    chat.say("affirm")
    assert len(chat.say("list_emails: [sent|mail_state=sent]")["rows"]) == 2


@pytest.mark.parametrize("intent", ["inform", "search_leads"])
def test_a_search_is_narrowed_widened_and_restored(chat, intent):
    chat.know()
    lines = ["without [Birch|excluded]", "[let|within=change] [Birch|company:added] in", "and [Lima|location:added]"]
    lines += ["[as before|within=back]"]
    chat.say("search_leads: [Oslo|location]")
    assert [len(chat.say(f"{intent}: {line}")["rows"]) for line in lines] == [2, 4, 5, 4]

"""Showing, adding and correcting a person."""

import pytest
from sqlalchemy import select, text

from steward.kernel.db.tables import Base
from steward.skills.outreach.files.importing import import_leads
from steward.skills.outreach.files.reading import Entry
from steward.skills.outreach.tables import Lead
from tests.dialogue.talk import USER
from tests.people.conftest import in_both_languages

ABOUT = "about [the rota|topic]"


def stored(chat, name):
    with chat.assistant.database.read() as db:
        leads = db.scalars(select(Lead).filter_by(name=name).order_by(Lead.number))
        return [{key: value for key, value in (lead.row() | lead.extra).items() if value} for lead in leads]


@in_both_languages
def test_a_person_is_shown_with_details_mail_and_meetings(chat):
    chat.meet("Kickoff", "0201", "ada@alder.example")
    chat.meet("Lunch", "0320", "Ada")
    chat.meet("Other", "0321", "Ben")
    chat.do(f"send_email: [Ada|person] {ABOUT}")
    reply = chat.say("show_person: [Ada|person]")
    assert all(one in reply["text"] for one in ("Alder", "555-0101", "Proposal sent", "rota", "Kickoff", "Lunch"))
    assert [row["email"] for row in reply["rows"]] == ["ada@alder.example"]
    assert "Other" not in chat.say("show_person: [Ben Ruiz|person]")["text"]  # that may be the other Ben
    assert chat.say("show_person: [Nobody|person]")["status"] == "not_found"
    assert chat.say("show_person: [who@x.example|person]")["status"] == "not_found"


@in_both_languages
def test_one_detail_is_answered_by_any_name_for_it(chat):
    assert (
        "555-0101" in (said := chat.say("show_person: [Ada|person] [电话|column]")["text"]) and "Proposal" not in said
    )
    assert "Proposal sent" in chat.say("show_person: her [stage|column]")["text"]
    assert "44" in chat.say("show_person: [Cy|person] [shoe size|column]")["text"]
    assert "fax" in chat.say("show_person: [Cy|person] [fax|column]")["text"]
    assert "lena@wren" in chat.say("show_person: [Lena|person] [email address|column]")["text"]
    assert len(chat.say("show_person: [Ben|person] [number|column]")["options"]) == 2
    assert "7946" in chat.say("inform: at [Cedar|company]")["text"]
    chat.say("search_leads: [Alder|company]")
    assert "Won" in chat.say("show_person: [the second|position] [status|column]")["text"]


@in_both_languages
def test_a_person_who_is_added_is_found_and_can_be_taken_back(chat):
    chat.do("save_person: [add|new_person=yes] [Ida Fox|person] [IDA@fox.example|address] [555 0199|phone]")
    chat.do("save_person: she is at [Fox Ltd|company], [source|column] [fair|detail]")
    [ida] = stored(chat, "Ida Fox")
    assert {"ida@fox.example", "555 0199", "Fox Ltd", "fair"} < set(ida.values())
    assert chat.found("[fair|detail]") == chat.found("[Fox|company]") == ["Ida Fox"]
    chat.do("save_person: [add|new_person=yes] [Jo|person] [jo@x.example|address]")
    chat.do("undo_change")
    assert not stored(chat, "Jo")
    assert import_leads(chat.assistant.database, USER, [Entry(2, {"email": "jo@x.example", "extra": {}})]).added == 1


def test_adding_overwrites_nobody(chat):
    chat.do("save_person: [add|new_person=yes] [Ada Obi|person] [obi@else.example|address]")
    assert [one["email"] for one in stored(chat, "Ada Obi")] == ["ada@alder.example", "obi@else.example"]
    chat.do("save_person: [add|new_person=yes] [Cy Tan|person] [cy@birch.example|address]")
    assert [one["email"] for one in stored(chat, "Cy Tan")] == ["cy@birch.example"]
    chat.say("show_person: [Ben Ruiz|person]")
    assert chat.say("save_person: [new contact|new_person=yes] [x@y.example|address]")["status"] == "clarify"


@pytest.mark.parametrize(
    ("words", "now"),
    [
        ("[555 0777|phone]", {"Mobile": "555 0777"}),
        ("[stage|column] to [Won|detail]", {"Deal Stage": "Won"}),
        ("mark as [won|detail]", {"Deal Stage": "won"}),
        ("[shoe size|column] [38|detail], [tier|column] [gold|detail]", {"Shoe size": "38", "Tier": "gold"}),
        ("[remove|lacking=yes] [phone number|column]", {"Mobile": None}),
        ("is [CFO|job] in [Oslo|location]", {"title": "CFO", "city": "Oslo"}),
    ],
)
def test_a_correction_changes_only_what_was_said_and_is_undone(chat, words, now):
    [before] = stored(chat, "Ada Obi")
    chat.do(f"save_person: [Ada|person] {words}")
    assert stored(chat, "Ada Obi") == [{key: value for key, value in (before | now).items() if value}]
    chat.do("undo_change")
    assert stored(chat, "Ada Obi") == [before]


@in_both_languages
def test_what_is_missing_or_wrong_is_asked_for(chat):
    assert chat.say("save_person: change [Ada|person]'s [email|column]")["status"] == "clarify"
    assert "not@" in chat.say("inform: [not@|address]")["text"]
    assert chat.say("inform: [ben@cedar.example|address]")["status"] == "rejected"
    assert chat.say("save_person: [Nobody|person] [stage|column] [won|detail]")["status"] == "not_found"
    assert chat.say("save_person: [Ada|person] [ada@alder.example|address]")["status"] == "rejected"
    assert len(chat.say("save_person: [Ben|person] [555 0100|phone]")["options"]) == 3
    chat.do("inform: [2|position]")
    assert stored(chat, "Ben Shaw")[0]["Work Phone"] == "555 0100"


def test_a_corrected_address_is_used_in_place_of_the_guests(chat):
    chat.do("save_person: [Lena|person] is at [voss@new.example|address]")
    chat.do(f"draft_email: [Lena|person] {ABOUT}")
    chat.say("query_calendar: [Audit|title]")
    chat.do(f"draft_email: her {ABOUT}")
    assert chat.drafts == ["voss", "voss"] and "Audit" in chat.say("show_person: [Lena|person]")["text"]


def test_importing_the_old_file_again_keeps_a_corrected_address(chat):
    chat.do("save_person: [Ada|person] is at [ada@new.example|address]")
    row = {"name": "Ada Obi", "company": "Alder", "email": "ada@alder.example", "extra": {}}
    assert import_leads(chat.assistant.database, USER, [Entry(2, row)]).unchanged == 1
    assert [one["email"] for one in stored(chat, "Ada Obi")] == ["ada@new.example"]


@in_both_languages
def test_a_new_address_for_someone_who_is_blocked_waits_for_a_yes(chat):
    chat.do("block_contact: [Ada|person]")
    assert chat.say("save_person: [Ada|person] [ada@new.example|address]")["status"] == "confirm"


def test_deleting_a_lead_erases_what_was_corrected_too(chat):
    chat.do("save_person: [Ada|person] [ada@new.example|address] [555 0777|phone]")
    chat.say("show_person: [Ada|person]")
    chat.do("delete_lead: [Ada|person]")
    with chat.assistant.database.read() as db:
        kept = str([db.execute(text(f"SELECT * FROM {table}")).all() for table in Base.metadata.tables])
    assert not [one for one in ("Obi", "ada@", "555-0101", "555 0777", "5550777") if one in kept]


def test_someone_new_keeps_a_company_that_was_taken_for_a_stored_one(chat):
    chat.do("save_person: [add|new_person=yes] [Orla Finch|person] of [Quayside|company:old] [o@quay.example|address]")
    [orla] = stored(chat, "Orla Finch")
    assert orla["company"] == "Quayside"

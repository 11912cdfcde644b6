"""Whom stored mail goes to when a lead's address changes, and how many "them all" covers."""

import pytest

from steward.kernel.tools.outcome import Status
from tests.skills.mail.office import IDA, ROB, call, draft, send
from tests.skills.mail.test_mail_plans import add_buyers

NEW = "ida@fir.example"


def move(office, name="Ida Brandt"):
    office.sql("UPDATE leads SET email = ?, version = version + 1 WHERE name = ?", NEW, name)


@pytest.mark.parametrize("name", ["Ida Brandt", "Uma Rao"])
def test_a_draft_follows_its_lead_to_a_new_address_or_a_first_one(office, sam, name):
    sam.do(draft(name))
    move(office, name)
    assert [row["to"] for row in sam.read(call("list_emails")).rows] == [NEW]
    proposal = sam.propose(call("send_email", contacts=[NEW]))
    assert (f"no longer {IDA}" in office.said(proposal)) == (name == "Ida Brandt")
    sam.commit(proposal)
    assert [mail["To"] for mail in office.mailbox()] == [f"{name} <{NEW}>"] and office.statuses() == {NEW: "sent"}


def test_a_change_of_address_after_the_proposal_is_a_conflict(office, sam):
    sam.do(draft("Ida"))
    proposal = sam.propose(call("send_email"))
    move(office)
    assert sam.commit(proposal).status is Status.CONFLICT and not office.mailbox()


def test_sent_mail_keeps_the_address_that_it_went_to(office, sam):
    sam.do(send("Ida"))
    move(office)
    assert [row["to"] for row in sam.read(call("list_emails")).rows] == [IDA]


def test_queued_mail_goes_to_a_new_address_only_after_a_new_yes(office, sam, smtp):
    sam.do(send("Ida", "Rob Hale"))
    move(office)
    smtp.start()
    office.sweep()
    assert (smtp.recipients, office.statuses()[IDA]) == ([ROB], "failed")
    sam.do(call("send_email", contacts=["Ida"]))
    assert smtp.recipients == [ROB, NEW]


@pytest.mark.parametrize("write", [draft, send])
@pytest.mark.parametrize("whom", [{"everyone": "all"}, {"left_out": ["Ida"]}])
def test_them_all_says_when_there_are_matches_that_were_not_shown(office, sam, write, whom):
    add_buyers(office, 51)
    search_id = sam.read(call("search_leads", jobs=["Buyer"])).subject["search_id"]
    task = write(search_id=search_id, **whom)
    assert "only the 50 matches that I've shown you, of 53" in office.said(sam.propose(task))
    assert "covers only" not in office.said(sam.propose(task.given(contacts=["Ida", "Rob Hale"])))
    sam.read(call("more_leads", search_id=search_id))
    assert "covers only" not in office.said(sam.propose(task))

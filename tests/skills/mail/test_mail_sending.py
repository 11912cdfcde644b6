from datetime import timedelta

import pytest

from steward.kernel.accounts.users import set_preference
from steward.kernel.modes import Mode
from steward.kernel.tools.outcome import Status
from steward.skills.outreach.storing import store_leads
from tests.skills.mail.office import IDA, ROB, ROBYN, call, draft, send


def test_mail_waits_for_a_yes_in_every_mode_and_nothing_is_stored_before(office):
    sam = office.chat("sam", Mode.FULL_AUTO)
    proposal = sam.propose(send("Ida"))
    assert proposal.waits and sam.commit(proposal, agreed=False).say == "needs_yes" and not office.statuses()
    assert "local mailbox" in office.said(sam.commit(proposal))
    [mail] = office.mailbox()
    assert mail.get_content().strip() == proposal.values["mail"]["body"] and "List-Unsubscribe" not in mail
    assert office.sql("SELECT status, message_id FROM emails") == [("sent", mail["Message-ID"])]


@pytest.mark.postgres
def test_a_draft_is_sent_once(office, sam):
    task = call("send_email", draft_id=sam.do(draft("Ida")).subject["draft_id"])
    other = office.chat("sam")
    theirs = other.propose(task)
    assert sam.do(task).status is Status.DONE and other.commit(theirs).status is Status.CONFLICT
    assert "already been sent" in office.said(sam.propose(task))
    assert len(office.mailbox()) == 1 and office.statuses() == {IDA: "sent"}


@pytest.mark.parametrize("meanwhile", [call("edit_draft", points=["more"]), call("block_contact", contacts=[IDA])])
def test_a_change_after_the_proposal_is_a_conflict(office, sam, meanwhile):
    sam.do(draft("Ida"))
    proposal = sam.propose(call("send_email", contacts=["Ida"]))
    office.chat("sam").do(meanwhile)
    assert sam.commit(proposal).status is Status.CONFLICT and not office.mailbox()


def test_bulk_mail_shows_everyone_and_carries_the_sender_and_a_way_out(office, sam):
    with office.database.write() as db:
        set_preference(db, "sam", "mail_address", "sam@own.example")
    search_id = sam.read(call("search_leads", companies=["Larch Tools"])).subject["search_id"]
    proposal = sam.propose(send(search_id=search_id, everyone="all"))
    said = office.said(proposal)
    assert IDA in said and f"<{ROB}> “Hi Rob,”" in said and "Uma Rao (https://social.example/in/uma)" in said
    assert said.count("I'm writing") == 1
    sam.commit(proposal)
    assert sorted(mail["To"].addresses[0].addr_spec for mail in office.mailbox()) == [IDA, ROB]
    for mail in office.mailbox():
        assert mail["List-Unsubscribe"] == "<mailto:sam@own.example?subject=unsubscribe>"
        assert "<sam@own.example>" in mail.get_content() and "unsubscribe" in mail.get_content()


def test_a_search_is_not_everyone_unless_the_user_says_so(sam):
    search_id = sam.read(call("search_leads", companies=["Larch Tools"])).subject["search_id"]
    assert len(sam.propose(send(search_id=search_id)).options) == 3


def test_someone_may_be_left_out_but_only_by_a_name_that_is_there(sam):
    task = send(employers=["Larch Tools"], everyone="all")
    values = sam.propose(task.given(left_out=["ida"])).values
    assert (values["mail"]["to"], values["others"]) == (ROB, [])
    assert sam.propose(task.given(left_out=["Ada"])).refuses == "left_out"


def test_recent_mail_is_flagged_for_thirty_days_and_listed(office, sam):
    sam.do(send("Ida"))
    office.now += timedelta(days=29)
    assert f"30 days: Ida Brandt <{IDA}> on Wed 14 Oct 2026." in office.said(sam.propose(send("Ida", "Rob Hale")))
    office.now += timedelta(days=2)
    assert not sam.propose(send("Ida")).values["recent"]
    assert IDA in office.said(sam.read(call("list_emails", mail_state="sent", sent_during="2026-10-14")))
    assert not sam.read(call("list_emails", mail_state="sent", sent_during="2026-10-15")).rows


@pytest.mark.postgres
def test_the_daily_cap_holds_at_the_yes_too_and_ends_at_midnight(office, sam, monkeypatch):
    monkeypatch.setenv("STEWARD_MAIL_DAILY_CAP", "2")
    proposal = sam.propose(send("Ida", "Rob Hale"))
    office.chat("sam").do(send("韩雪"))
    assert sam.commit(proposal).status is Status.CONFLICT
    assert "room for 1" in office.said(sam.propose(proposal.task))
    office.now += timedelta(hours=14)
    assert sam.do(proposal.task).status is Status.DONE


@pytest.mark.parametrize(
    "entry",
    [
        {"contacts": ["Rob Stone"]},
        {"contacts": ["ROB+news@mail.tern.example"]},
        {"mail_domains": ["@tern.example"]},
        {"contacts": ["tern.example"]},
        {"employers": ["Tern Air"]},
    ],
)
def test_the_do_not_contact_list_leaves_someone_out_until_it_is_lifted(office, sam, entry):
    assert "do-not-contact" in office.said(sam.do(call("block_contact", **entry)))
    assert sam.propose(draft(ROBYN)).say == "mail.all_blocked"
    proposal = sam.propose(send("Rob Stone", "Ida"))
    assert not proposal.values["others"] and "do-not-contact list: Rob Stone" in office.said(proposal)
    assert office.said(sam.read(call("list_emails", mail_state="blocked"))).count("- ") >= 1
    lifting = sam.propose(call("block_contact", lifted=True, **entry))
    assert lifting.waits and office.said(lifting) and sam.commit(lifting).status is Status.DONE
    assert sam.propose(send(ROBYN)).status is Status.CONFIRM


def test_a_deleted_lead_takes_its_drafts_along_and_is_not_found_again(office, sam):
    sam.do(draft("Ida"))
    proposal = sam.propose(call("delete_lead", contacts=["Ida"]))
    assert proposal.waits and IDA in office.said(proposal) and office.said(sam.commit(proposal))
    assert not office.statuses() and sam.propose(draft("Ida")).status is Status.NOT_FOUND


@pytest.mark.parametrize("gap", ["\r\n", "\n", "\u2028", " =?utf-8?q?=0D=0A?=", "é\n"])
def test_a_line_break_cannot_add_a_header(office, sam, gap):
    hostile = f"Al{gap}Bcc: spy@else.example"
    with office.database.write() as db:
        store_leads(db, "sam", [{"name": hostile, "email": "al@odd.example"}])
    assert sam.do(send("al@odd.example", subject_line=hostile)).status is Status.DONE
    [mail] = office.mailbox()
    names = [name for name, _ in mail.raw_items()]
    assert "Bcc" not in names and "Message-ID" in names and "spy@else.example" in mail["Subject"]
    assert [one.addr_spec for one in mail["To"].addresses] == ["al@odd.example"]
    assert sam.propose(send(f"al@odd.example{gap}Bcc: spy@else.example")).refuses == "contacts"

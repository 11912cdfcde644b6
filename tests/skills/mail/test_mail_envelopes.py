"""Cc, Bcc and attachments."""

from datetime import timedelta

import pytest

from steward.kernel.errors import SetupError
from steward.kernel.tools.outcome import Status
from steward.kernel.tools.transfer import Received
from steward.skills.outreach.mail.envelope import files
from steward.skills.outreach.personal import personal_names
from tests.skills.mail.office import IDA, ROB, ROBYN, call, draft, parsed, send

BYTES = bytes(range(256)) + b"\n.\r\nFrom me\r"


def upload(office, name, data=BYTES, user="sam"):
    return files.store(Received(office.database, user, "UTC", data, name=name))


@pytest.mark.postgres
def test_a_copy_and_files_arrive_as_they_were_shown(office, sam, smtp):
    smtp.start()
    for name in ("Price_List 2027.pdf", "../报价\r\n.eml"):
        upload(office, name)
    proposal = sam.propose(send("Ida", copied=["Rob Hale", "韩雪", IDA], attach=["the price list", "报价.eml"]))
    assert f"Cc: Rob Hale <{ROB}>, 韩雪" in office.said(proposal)
    assert "Attached: Price_List 2027.pdf (1 KB)" in office.said(proposal)
    assert sam.commit(proposal).status is Status.DONE
    mail = parsed(smtp.taken[0].content)
    assert smtp.recipients == [IDA, ROB, "han@baihua.example"]
    assert [one.display_name for one in mail["Cc"].addresses] == ["Rob Hale", "韩雪"]
    assert "the spring range" in mail.get_body().get_content()
    assert [(one.get_filename(), one.get_content_type(), one.get_content()) for one in mail.iter_attachments()] == [
        ("Price_List 2027.pdf", "application/pdf", BYTES),
        ("报价.eml", "application/octet-stream", BYTES),
    ]


def test_a_blind_copy_arrives_and_no_message_names_it(office, sam, smtp):
    smtp.start()
    proposal = sam.propose(send("Ida", copied=["韩雪", ROB], blind_copied=["Rob Hale"]))
    assert f"Cc: 韩雪 <han@baihua.example>\nBcc: Rob Hale <{ROB}>\n" in office.said(proposal)
    assert sam.commit(proposal).status is Status.DONE
    assert smtp.recipients == [IDA, "han@baihua.example", ROB]
    assert not any(one.encode() in smtp.taken[0].content for one in (ROB, "Rob", "Bcc"))


def test_a_drafts_copy_moves_to_bcc_and_stays_there_until_it_is_taken_off(office, sam):
    sam.do(draft("Ida", copied=[ROB]))
    sam.do(call("edit_draft", blind_copied=[ROB]))
    said = office.said(sam.do(call("edit_draft", points=["lunch is free"])))
    assert f"Bcc: Rob Hale <{ROB}>" in said and "Cc:" not in said
    assert ROB not in office.said(sam.do(call("edit_draft", left_out=["Rob Hale"])))


def test_the_users_own_copy_goes_to_the_address_that_the_mail_is_from(office, sam, smtp):
    smtp.start()
    sam.do(send("Ida", own_copy="bcc"))
    mail = parsed(smtp.taken[0].content)
    assert smtp.recipients == [IDA, mail["From"].addresses[0].addr_spec] and mail["Cc"] is None


def test_the_users_own_copy_comes_off_a_draft_and_the_others_stay(office, sam):
    assert office.said(sam.do(draft("Ida", copied=[ROB], own_copy="cc"))).count(f"<{ROB}>, ") == 1
    assert f"Cc: Rob Hale <{ROB}>\n" in office.said(sam.do(call("edit_draft", own_copy="no")))


def test_a_draft_keeps_both_through_edits_until_they_are_taken_off(office, sam):
    upload(office, "a.txt"), upload(office, "b.txt")
    sam.do(draft("Ida", copied=[ROB, ROBYN], attach=["a.txt"]))
    said = office.said(sam.do(call("edit_draft", points=["lunch is free"], with_upload="yes", also_to=["韩雪"])))
    assert all(one in said for one in (ROB, ROBYN, "a.txt", "b.txt", "every one"))
    sam.do(call("edit_draft", left_out=["Rob Stone"], detach=["a.txt"]))
    sam.do(call("send_email"))
    sent = [(one["Cc"], [file.get_filename() for file in one.iter_attachments()]) for one in office.mailbox()]
    assert sent == [(f"Rob Hale <{ROB}>", ["b.txt"])] * 2


def test_only_the_users_own_uploads_can_be_attached(office, sam, tmp_path):
    (tmp_path / "notes.txt").write_text("private")
    upload(office, "notes.txt", user="eve")
    assert sam.propose(send("Ida", attach=["notes.txt"])).say == "mail.no_file"
    assert "haven't given me a file" in office.said(sam.propose(send("Ida", with_upload="yes")))
    assert "by its path" in office.said(sam.propose(send("Ida", attach=[str(tmp_path / "notes.txt")])))
    upload(office, "plan a.pdf"), upload(office, "plan b.pdf")
    assert "fits plan b.pdf and plan a.pdf" in office.said(sam.propose(send("Ida", attach=["the plan"])))
    assert sam.propose(send("Ida", attach=["加plan a.pdf"])).status is Status.CONFIRM


def test_a_file_that_is_replaced_before_the_yes_is_a_conflict(office, sam):
    upload(office, "a.txt")
    proposal = sam.propose(send("Ida", attach=["a.txt"]))
    upload(office, "a.txt", b"other")
    assert sam.commit(proposal).status is Status.CONFLICT and not office.mailbox()


def test_sizes_are_limited(office, sam, monkeypatch):
    monkeypatch.setattr(files, "MOST_BYTES", 400)
    monkeypatch.setattr(files, "MOST_STORED", 700)
    upload(office, "a.txt"), upload(office, "b.txt"), upload(office, "b.txt")
    assert "in all" in office.said(sam.propose(send("Ida", attach=["a.txt", "b.txt"])))
    for name, data, problem in [
        ("c", BYTES * 2, "over"),
        ("c", b"", "empty"),
        ("..", b"1", "name"),
        ("c", BYTES, "keep"),
    ]:
        with pytest.raises(SetupError, match=problem):
            upload(office, name, data)


def test_an_old_file_is_deleted_unless_unsent_mail_holds_it(office, sam, monkeypatch):
    upload(office, "held.txt"), upload(office, "sent.txt")
    sam.do(draft("Ida", attach=["held.txt"])), sam.do(send("Rob Hale", attach=["sent.txt"]))
    files.forget_old_files(office.executor.jobs.workshop)
    assert len(office.column("SELECT name FROM mail_attachments")) == 2
    monkeypatch.setattr(files, "KEPT_FOR", timedelta())
    files.forget_old_files(office.executor.jobs.workshop)
    assert office.column("SELECT name FROM mail_attachments") == ["held.txt"]


def test_a_copy_that_the_server_refuses_stops_the_message(office, sam, smtp):
    smtp.answers[ROB] = "550 No such user"
    smtp.start()
    assert "address in Cc" in office.said(sam.do(send("Ida", copied=[ROB]))) and not smtp.taken
    sam.do(call("send_email", left_out=[ROB]))
    assert smtp.recipients == [IDA]


def test_nobody_is_copied_who_is_blocked_or_has_no_address(office, sam):
    sam.do(call("block_contact", contacts=[ROB]))
    assert "won't copy" in office.said(sam.propose(send("Ida", copied=[ROB])))
    assert "no address for Uma" in office.said(sam.propose(send("Ida", copied=["Uma"])))


@pytest.mark.postgres
def test_a_deleted_lead_is_no_longer_in_any_cc(office, sam):
    sam.do(send("Ida", copied=["Rob Hale"])), sam.do(draft("韩雪", copied=["Rob Hale"]))
    sam.do(call("delete_lead", contacts=["Rob Hale"]))
    assert ROB not in str(office.dump()) and len(office.statuses()) == 2


def test_nor_is_an_address_that_they_had_before(office, sam):
    sam.do(draft("Ida", copied=["Rob Hale"]))
    sam.do(call("save_person", persons=["Rob Hale"], address="rob@new.example"))
    sam.do(call("delete_lead", contacts=["Rob Hale"]))
    assert ROB not in str(office.dump())


def test_a_review_is_given_the_names_of_the_users_own_files(office):
    upload(office, "Offer.pdf")
    with office.database.read() as db:
        sams, anns = (dict(personal_names(db, user)) for user in ("sam", "ann"))
    assert sams["attachment"] == "Offer.pdf" and "attachment" not in anns

"""One paced connection, refusals of the whole account, and sending failed mail again."""

import pytest

from steward.kernel.tools.outcome import Status
from steward.skills.outreach.mail import courier
from tests.skills.mail.office import IDA, ROB, ROBYN, call, send
from tests.skills.mail.test_mail_smtp import PASSWORD, THREE, tls, try_again  # noqa: F401

FIVE = [f"p{number}@elm.example" for number in range(5)]
TO_FIVE = send(*FIVE, body="Hello there")
LONG_AGO = "2000-01-01 00:00:00.000000"


def again(office, sam):
    return office.executor.outbox.failed_part(sam.turn())


def test_a_batch_logs_in_once_whoever_is_refused(office, sam, smtp, tls):  # noqa: F811
    smtp.answers = dict.fromkeys(FIVE[:3], "550 5.1.1 No such user")
    smtp.start(**tls)
    sam.do(TO_FIVE)
    assert (smtp.recipients, len(smtp.logins)) == (FIVE[3:], 1)


@pytest.mark.postgres
def test_the_pace_holds_across_requests_and_the_rest_goes_a_minute_later(office, sam, smtp, monkeypatch):
    monkeypatch.setattr(courier, "PER_MINUTE", 4)
    smtp.start()
    assert sam.do(THREE).status is Status.DONE
    assert "so many a minute" in office.said(sam.do(TO_FIVE))
    office.sweep()
    assert (smtp.recipients[3:], len(smtp.sessions)) == (FIVE[:1], 2)
    office.sql("UPDATE parcels SET delivered_at = ? WHERE state = 'delivered'", LONG_AGO)
    office.sweep()
    assert smtp.recipients[3:] == FIVE


def test_the_local_mailbox_is_not_paced(sam, monkeypatch):
    monkeypatch.setattr(courier, "PER_MINUTE", 1)
    assert sam.do(THREE).status is Status.DONE


@pytest.mark.parametrize("command", ["MAIL", "RCPT", "DATA"])
@pytest.mark.parametrize("answer", ["421 4.7.0 Slow down", "550 5.4.5 Daily limit reached"])
def test_a_refusal_that_will_pass_stops_the_batch_and_keeps_it(office, sam, smtp, command, answer):
    smtp.refuses[command] = answer
    smtp.start()
    outcome = sam.do(TO_FIVE)
    assert answer in office.said(outcome) and smtp.refused == 1
    office.sweep()
    assert (smtp.refused, set(office.statuses().values())) == (2, {"queued"})
    smtp.refuses.clear()
    assert (try_again(office, sam, outcome).status, smtp.recipients) == (Status.DONE, FIVE)


@pytest.mark.parametrize(
    ("command", "answer", "tries"),
    [
        ("MAIL", "553 Not your address", 1),
        ("RCPT", "530 Log in first", 1),
        ("RCPT", "554 5.7.1 Relay access denied", 3),
        ("DATA", "550 Sender frequency limited", 3),
    ],
)
def test_a_lasting_refusal_of_the_account_fails_the_rest_untried(office, sam, smtp, command, answer, tries):
    smtp.refuses[command] = answer
    smtp.start()
    said = office.said(sam.do(TO_FIVE))
    office.sweep()
    assert (smtp.refused, set(office.statuses().values())) == (tries, {"failed"})
    assert 1 <= said.count(answer) <= 2 and all(address in said for address in FIVE)
    smtp.refuses.clear()
    assert (sam.do(again(office, sam)).status, smtp.recipients) == (Status.DONE, FIVE)


@pytest.mark.parametrize("answer", ["535 5.7.8 {} is wrong", "550 5.7.30 Passwords are off"])
def test_a_refused_password_is_sent_once_and_never_shown(office, sam, smtp, tls, answer):  # noqa: F811
    smtp.refuses["AUTH"] = answer.format(PASSWORD)
    smtp.start(**tls)
    assert answer.format("…") in office.said(sam.do(THREE))
    office.sweep()
    assert (len(smtp.logins), set(office.statuses().values())) == (1, {"failed"})
    assert PASSWORD not in str(office.dump())


def test_a_server_that_offers_only_the_login_mechanism_takes_the_password(sam, smtp, tls):  # noqa: F811
    smtp.start(**tls, auth_exclude_mechanism=["PLAIN"])
    assert (sam.do(THREE).status, smtp.logins) == (Status.DONE, ["LOGIN"])


def test_the_servers_reason_is_listed_with_the_mail_as_one_line(office, sam, smtp):
    smtp.answers[IDA] = "550-5.2.1 Mailbox closed\r\n550 5.2.1 {{ for good }}"
    smtp.start()
    sam.do(THREE)
    listed = office.said(sam.read(call("list_emails", mail_state="failed")))
    assert "“550 5.2.1 Mailbox closed 5.2.1 {{ for good }}”" in listed


@pytest.mark.postgres
def test_only_what_failed_is_sent_again_and_only_once(office, sam, smtp):
    smtp.answers, smtp.hangs_up_on = {IDA: "550 Full", FIVE[0]: "451 Later"}, {ROB}
    smtp.start()
    sam.do(send(IDA, ROB, ROBYN, FIVE[0], body="Hello there"))
    del smtp.answers[IDA]
    proposal = sam.propose(call("send_email"))
    assert proposal.waits and "another try" in office.said(proposal) and not proposal.values["others"]
    assert sam.commit(proposal).status is Status.DONE
    smtp.answers.clear()
    office.sweep()
    assert smtp.recipients == [ROB, ROBYN, IDA, FIVE[0]]
    assert office.statuses() == {IDA: "sent", ROB: "unknown", ROBYN: "sent", FIVE[0]: "sent"}
    assert not sam.read(call("list_emails", contacts=[IDA])).rows[0]["detail"]


def test_failed_mail_does_not_go_to_those_who_were_since_blocked_or_deleted(office, sam, smtp):
    smtp.refuses["MAIL"] = "553 No"
    smtp.start()
    sam.do(THREE)
    office.chat("sam").do(call("block_contact", contacts=[IDA]))
    office.chat("sam").do(call("delete_lead", contacts=[ROB]))
    smtp.refuses.clear()
    assert office.chat("eve").propose(again(office, sam)).status is not Status.CONFIRM
    sam.do(again(office, sam))
    assert smtp.recipients == [ROBYN]


def test_mail_that_is_past_its_deadline_fails_and_can_be_sent_again(office, sam, smtp):
    sam.do(THREE)
    office.sql("UPDATE dispatches SET deadline = ?", LONG_AGO)
    smtp.start()
    office.sweep()
    assert not smtp.sessions and set(office.statuses().values()) == {"failed"}
    assert "within an hour" in office.column("SELECT facts FROM notices")[0]
    assert (sam.do(again(office, sam)).status, smtp.recipients) == (Status.DONE, [IDA, ROB, ROBYN])

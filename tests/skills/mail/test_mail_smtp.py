import logging
import ssl

import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from steward.kernel.backup import back_up, restore
from steward.kernel.db.schema import Schema
from steward.kernel.outbox import delivery
from steward.kernel.tools.outcome import Status
from steward.skills import SKILLS
from steward.skills.outreach.mail.courier import MailCourier
from tests.skills.mail.office import IDA, ROB, ROBYN, call, parsed, send

PASSWORD = "correct-horse"
THREE = send(IDA, ROB, ROBYN)


class Crash(BaseException):
    """Nothing in Steward catches it, as nothing outlives a kill."""


@pytest.fixture
def tls(smtp, tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    for name, value in {"SECURITY": "", "USER": "sam", "PASSWORD": PASSWORD, "CA_FILE": tmp_path / "ca.pem"}.items():
        monkeypatch.setenv(f"STEWARD_SMTP_{name}", str(value))
    return {"tls_context": context, "require_starttls": True, "auth_required": True, "authenticator": login}


def login(server, session, envelope, mechanism, given):
    return AuthResult(success=(given.login, given.password) == (b"sam", PASSWORD.encode()), handled=False)


def try_again(office, sam, outcome):
    return office.executor.outbox.resume(sam.turn(), outcome.task)


def test_mail_goes_over_starttls_with_a_login_and_the_password_is_kept_nowhere(office, sam, smtp, tls):
    smtp.start(**tls)
    proposal = sam.propose(send("韩雪", mail_language="zh", body="第一行\n.\n第三行"))
    assert office.said(sam.commit(proposal)) == "Sent to 韩雪 <han@baihua.example>."
    mail = parsed(smtp.taken[0].content)
    assert (mail["From"], mail["To"]) == ("Sam Lee <sam@own.example>", "韩雪 <han@baihua.example>")
    assert mail.get_content().splitlines() == proposal.values["mail"]["body"].splitlines()
    assert PASSWORD not in str(office.dump()) and not office.mailbox()


@pytest.mark.parametrize(
    ("setting", "value", "reason", "status"),
    [
        ("PASSWORD", "wrong-horse", "password", "failed"),
        ("PASSWORD", "horse-马", "password", "failed"),
        ("PASSWORD", "", "password", "queued"),
        ("CA_FILE", "", "secure", "queued"),
    ],
)
def test_a_failed_login_or_certificate_sends_nothing(
    office, sam, smtp, tls, monkeypatch, caplog, setting, value, reason, status
):
    caplog.set_level(logging.DEBUG, "steward")
    monkeypatch.setenv(f"STEWARD_SMTP_{setting}", value)
    smtp.start(**tls)
    assert reason in office.said(sam.do(send(IDA)))
    assert office.statuses() == {IDA: status} and not smtp.taken and "horse" not in caplog.text


def test_nothing_goes_in_the_clear_when_the_server_offers_no_starttls(office, sam, smtp, tls, monkeypatch):
    smtp.start()
    assert "secure" in office.said(sam.do(send(IDA))) and not smtp.taken
    monkeypatch.setenv("STEWARD_SMTP_SECURITY", "none")
    assert "unencrypted" in office.said(sam.propose(send(ROB)))


def test_a_refused_recipient_is_named_and_the_rest_go(office, sam, smtp):
    smtp.answers[IDA] = "550 No such user"
    smtp.start()
    outcome = sam.do(THREE)
    assert outcome.status is Status.PARTIAL and "Not sent to Ida Brandt" in office.said(outcome)
    try_again(office, sam, outcome)
    assert smtp.recipients == [ROB, ROBYN] and office.statuses() == {IDA: "failed", ROB: "sent", ROBYN: "sent"}


def test_one_who_is_put_off_holds_up_nobody_and_gets_it_later(office, sam, smtp):
    smtp.answers[IDA] = "451 Greylisted"
    smtp.start()
    assert "Queued for Ida Brandt" in office.said(sam.do(THREE))
    [promised] = office.column('SELECT message_id FROM emails WHERE "to" = ?', IDA)
    smtp.answers.clear()
    office.sweep()
    assert smtp.recipients == [ROB, ROBYN, IDA] and parsed(smtp.taken[2].content)["Message-ID"] == promised


@pytest.mark.parametrize(("others", "status"), [([], Status.UNKNOWN), ([ROB], Status.PARTIAL)])
def test_a_connection_lost_after_data_is_unknown_and_never_resent(office, sam, smtp, others, status):
    smtp.hangs_up_on = {IDA}
    smtp.start()
    outcome = sam.do(send(IDA, *others))
    assert outcome.status is status and "don't know whether it went to Ida" in office.said(outcome)
    office.sweep()
    assert try_again(office, sam, outcome).status is status
    assert smtp.recipients == [IDA, *others] and office.statuses()[IDA] == "unknown"


def test_the_list_and_the_leads_are_checked_again_at_delivery(office, sam, smtp):
    outcome = sam.do(THREE)
    assert set(office.statuses().values()) == {"queued"} and "can't be reached" in office.said(outcome)
    office.chat("sam").do(call("block_contact", contacts=[IDA]))
    office.chat("sam").do(call("delete_lead", contacts=[ROB]))
    smtp.start()
    assert "do-not-contact" in office.said(try_again(office, sam, outcome))
    assert smtp.recipients == [ROBYN]


def test_a_long_batch_goes_on_after_the_reply(office, sam, smtp, monkeypatch):
    monkeypatch.setattr(delivery, "HURRY_SECONDS", -1)
    smtp.start()
    outcome = sam.do(THREE)
    assert outcome.status is Status.PARTIAL and "Queued for Rob" in office.said(outcome) and smtp.recipients == [IDA]
    office.sweep()
    assert smtp.recipients == [IDA, ROB, ROBYN]


def crash_after_the_first(office, sam, monkeypatch):
    def record(*_):
        raise Crash

    with monkeypatch.context() as patch, pytest.raises(Crash):
        patch.setattr(MailCourier, "record", record)
        sam.do(THREE)
    office.sweep()


def test_a_crash_after_the_server_took_one_sends_only_the_others(office, sam, smtp, monkeypatch):
    smtp.start()
    crash_after_the_first(office, sam, monkeypatch)
    assert smtp.recipients == [IDA, ROB, ROBYN] and office.statuses() == {IDA: "unknown", ROB: "sent", ROBYN: "sent"}


def test_after_a_crash_the_mailbox_shows_what_it_already_has(office, sam, monkeypatch):
    crash_after_the_first(office, sam, monkeypatch)
    assert len(office.mailbox()) == 3 and set(office.statuses().values()) == {"sent"}


def test_mail_that_went_after_a_backup_does_not_go_again_after_a_restore(office, sam, smtp, tmp_path):
    schema = Schema(skill.migrations for skill in SKILLS if skill.migrations)
    sam.do(send(IDA))
    back_up(office.database, schema, tmp_path / "backup")
    smtp.start()
    office.sweep()
    assert smtp.recipients == [IDA]
    restore(office.database, schema, tmp_path / "backup", replace=True)
    office.sweep()
    assert (smtp.recipients, office.statuses()) == ([IDA], {IDA: "unknown"})

"""The mail tools and the inbox, on each provider's stand-in."""

import time
from datetime import datetime, timedelta, timezone

import pytest
import trustme

from steward.kernel.accounts.users import set_preference
from steward.kernel.oauth import api, vault
from steward.kernel.oauth.grants import FEATURES
from steward.kernel.tools.outcome import Status
from steward.skills.outreach.inbox.accounts import connecting
from steward.skills.outreach.inbox.accounts.account import AccountError
from steward.skills.outreach.inbox.syncing import Sync
from steward.skills.outreach.mail.transport import accounts
from steward.skills.outreach.mail.transport.settings import NAME
from tests.accounts.signing import signed_in
from tests.accounts.stand_ins.service import LOST_ANSWER, LOST_REQUEST, ME, Refused, throttled
from tests.skills.mail.office import IDA, ROB, Office, send


@pytest.fixture
def office(database_file, service):
    def connect(features=FEATURES):
        sign_in = signed_in(office.database, "sam", service, features)
        with office.database.write() as db:
            set_preference(db, "sam", NAME, "Sam Lee")
            accounts.connect_signed_in(db, sign_in)
            connecting.connect_signed_in(db, sign_in)

    office = Office(database_file)
    office.connect, office.sync = connect, lambda: Sync(office.executor.jobs.workshop, "sam", at_once=True).run()
    connect()
    yield office
    office.close()


@pytest.fixture
def sam(office):
    return office.chat("sam")


def message(sender, number, more=""):
    head = f"From: {sender}\nTo: {ME}\nSubject: Re: it\nMessage-ID: <{number}@x.example>\n{more}"
    return f"{head}\nFriday works.\n".replace("\n", "\r\n").encode()


def test_replies_are_read_once_by_thread_and_again_after_a_lost_cursor(office, sam, service):
    assert sam.do(send(IDA)).status is Status.DONE
    [sent] = service.sent
    assert (sent["From"], sent["To"]) == (f"Sam Lee <{ME}>", IDA)
    office.sync()
    for number in range(4):
        service.receive(message("news@else.example", number))
    service.receive(message("assistant@larch.example", 8, f"In-Reply-To: {sent['Message-ID'].strip()}\n"))
    office.sync()
    service.receive(message(IDA, 9, f"In-Reply-To: {sent['Message-ID'].strip()}\n"))
    service.forget_sync_tokens()
    office.sync()
    replies = office.sql("SELECT address, kind, text FROM received_mail ORDER BY address")
    assert replies == [(one, "reply", "Friday works.") for one in ("assistant@larch.example", IDA)]
    assert len(service.writes()) == 1


def test_a_provider_is_told_of_blind_copies_and_of_no_others(sam, service):
    sam.do(send(IDA, copied=["han@baihua.example"], blind_copied=[ROB, "pia@wren.example"]))
    sam.do(send(ROB, copied=[IDA]))
    blind, plain = service.sent
    assert blind["Bcc"].replace(",", " ").split() == [ROB, "pia@wren.example"]
    assert ROB not in blind["Cc"] and "Bcc" not in plain


@pytest.mark.parametrize(
    ("loss", "features", "status", "copies"),
    [(LOST_ANSWER, FEATURES, "sent", 1), (LOST_REQUEST, FEATURES, "unknown", 0), (LOST_ANSWER, ["send"], "unknown", 1)],
)
def test_a_lost_answer_is_looked_up_and_nothing_is_sent_twice(office, sam, service, loss, features, status, copies):
    office.connect(features)
    service.faults = [loss]
    sam.do(send(IDA))
    office.executor.outbox.resume(sam.turn(), send(IDA))
    assert (office.statuses(), len(service.sent), len(service.writes())) == ({IDA: status}, copies, 1)


def test_queued_mail_waits_for_a_new_sign_in_but_not_past_its_hour(office, sam, service):
    service.revoke()
    assert f"steward connect {service.name}" in office.said(sam.do(send(IDA)))
    with pytest.raises(AccountError, match=f"steward connect {service.name}"):
        office.sync()
    office.sql("UPDATE dispatches SET deadline = '2000-01-01 00:00:00.000000'")
    sam.do(send(ROB))
    office.connect()
    office.sweep()
    assert (office.statuses(), [one["To"] for one in service.sent]) == ({IDA: "failed", ROB: "sent"}, [ROB])


def test_retry_after_holds_the_batch_and_a_refusal_only_its_message(office, sam, service):
    service.faults = [Refused(400, "ErrorInvalidRecipients", "No such address."), None, throttled(600)]
    assert "No such address." in office.said(sam.do(send(IDA, ROB)))
    assert "asked for a pause" in office.said(sam.do(send("a@x.example", "b@x.example")))
    office.sweep()
    assert sorted(office.statuses().values()) == ["failed", "queued", "queued", "sent"] and len(service.writes()) == 3


def test_a_copy_that_is_filed_late_is_found_by_a_later_round(office, sam, service):
    service.faults, late, file = [LOST_ANSWER], [], service.receive
    service.receive = lambda *copy: late.append(copy)
    assert sam.do(send(IDA)).status is Status.UNKNOWN
    file(*late[0])
    office.sweep()
    assert (office.statuses(), len(service.writes())) == ({IDA: "sent"}, 1)


def test_what_failed_can_be_sent_again_while_another_is_looked_for(office, sam, service):
    service.faults = [Refused(400, "ErrorInvalidRecipients"), LOST_REQUEST]
    sam.do(send(IDA, ROB))
    assert sam.do(office.executor.outbox.failed_part(sam.turn())).status is Status.DONE
    office.sweep()
    assert (office.statuses(), [one["To"] for one in service.sent]) == ({IDA: "sent", ROB: "unknown"}, [IDA])


def test_an_outage_puts_one_message_in_doubt_and_the_rest_wait(office, sam, service):
    service.always = Refused(504)
    sam.do(send(IDA, ROB, "a@x.example"))
    office.sweep()
    service.always = None
    office.sweep()
    assert office.statuses() == {IDA: "unknown", ROB: "sent", "a@x.example": "sent"}


def test_mail_stays_queued_behind_a_certificate_that_is_not_trusted(office, sam, service, tmp_path, monkeypatch):
    office.sync()  # which leaves a good access token
    trustme.CA().cert_pem.write_to_path(tmp_path / "other.pem")
    with monkeypatch.context() as meanwhile:
        meanwhile.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "other.pem"))
        sam.do(send(IDA))
    office.sweep()
    assert office.statuses() == {IDA: "sent"}


@pytest.mark.parametrize("service", ["google"], indirect=True)
def test_gmails_sending_limit_holds_mail_until_its_time_and_not_the_inbox(office, sam, service, monkeypatch):
    monkeypatch.setattr(api, "USUAL_PAUSE_SECONDS", 0)
    until = datetime.now(timezone.utc) + timedelta(hours=3)
    words = f"User-rate limit exceeded.  Retry after {until:%FT%T}.123Z (Mail sending)"
    service.faults = [Refused(429, "rateLimitExceeded", words)]
    sam.do(send(IDA))
    office.sweep()
    office.sync()
    assert (office.statuses(), len(service.writes())) == ({IDA: "queued"}, 1)


def test_a_refused_token_is_tried_again_after_a_while(office, sam, service, monkeypatch):
    good, service.refresh_tokens = service.refresh_tokens, {}
    sam.do(send(IDA))
    service.refresh_tokens, later = good, time.time() + api.REFUSED_SECONDS
    office.sweep()
    assert office.statuses() == {IDA: "queued"}
    monkeypatch.setattr(time, "time", lambda: later)
    office.sweep()
    assert office.statuses() == {IDA: "sent"}


@pytest.mark.parametrize("service", ["microsoft"], indirect=True)
def test_mail_goes_though_a_rotated_token_cannot_be_stored(office, sam, service, monkeypatch, caplog):
    def read_only(_):
        raise OSError(30, "Read-only file system")

    monkeypatch.setattr(vault, "replacing", read_only)
    assert sam.do(send(IDA)).status is Status.DONE
    assert "could not be stored" in caplog.text and not [one for one in service.issued if one in caplog.text]

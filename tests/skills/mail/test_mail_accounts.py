"""An SMTP account, a From address, a signature and a Maildir each belong to one user."""

import pytest
from click.testing import CliRunner

from steward.assistant import current
from steward.cli import main
from steward.kernel.tools.outcome import Status
from tests.skills.mail.office import IDA, call, draft, parsed, send
from tests.skills.mail.test_mail_smtp import PASSWORD, tls  # noqa: F401

TO_IDA = send(IDA, body="Hello there")


@pytest.fixture
def mail(office, monkeypatch):
    monkeypatch.setenv("STEWARD_DB", str(office.path))
    current.cache_clear()
    yield lambda user, *words: CliRunner().invoke(main, ["mail", *map(str, words), "--user", user])
    current().database.engine.dispose()
    current.cache_clear()


@pytest.fixture
def connect(mail, smtp, tls, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.setenv("BOBS", PASSWORD)
    smtp.start(**tls)
    server = ["127.0.0.1", "--port", smtp.port, "--ca-file", tmp_path / "ca.pem", "--username", "sam"]
    return lambda user, variable: mail(user, "connect", *server, "--password-env", variable)


def test_the_settings_serve_their_owner_alone(office, smtp, tmp_path, monkeypatch):
    monkeypatch.setenv("STEWARD_MAIL_SIGNATURE", "Sam of Own Ltd")
    smtp.start()
    users = ["bob", "Bob", "site:sam", "../mail"]
    for user in users:
        office.chat(user).do(send(IDA))
    files = list(tmp_path.glob("mail-users/*/new/*"))
    assert not smtp.taken and not office.mailbox() and len({file.parent for file in files}) == len(users)
    assert not any(text in file.read_text() for file in files for text in ("own.example", "Sam Lee", "Own Ltd"))


def test_a_user_logs_in_with_their_own_account(mail, office, smtp, tls, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.setenv("STEWARD_SMTP_PASSWORD", "the owner's")
    monkeypatch.setenv("BOBS_PASSWORD", PASSWORD)
    smtp.start(**tls)
    login = ["--username", "sam", "--password-env", "BOBS_PASSWORD", "--ca-file", tmp_path / "ca.pem"]
    assert mail("bob", "connect", "127.0.0.1", "--port", smtp.port, *login).exit_code == 0
    mail("bob", "sender", "--name", "Bob", "--address", "bob@his.example")
    office.chat("bob").do(TO_IDA)
    [taken] = smtp.taken
    assert parsed(taken.content)["From"] == "Bob <bob@his.example>" and PASSWORD not in str(office.dump())


@pytest.mark.parametrize(
    ("variable", "told"),
    [("STEWARD_SMTP_PASSWORD", "password of sam"), ("BOBS", "password of bob"), ("hunter2", "not the password")],
)
def test_anothers_password_variable_is_refused_and_not_sent(connect, smtp, variable, told):
    connect("bob", "BOBS")
    refused = connect("eve", variable)
    assert refused.exit_code == 1 and told in refused.output and "hunter2" not in refused.output
    assert len(smtp.logins) == 1


@pytest.mark.parametrize(("password", "told"), [("wrong-horse", "refused the login: “535"), ("", "Set NEW")])
def test_an_account_whose_login_fails_does_not_replace_one_that_works(connect, office, monkeypatch, password, told):
    connect("bob", "BOBS")
    before = office.dump()
    monkeypatch.setenv("NEW", password)
    refused = connect("bob", "NEW")
    assert refused.exit_code == 1 and told in refused.output and "horse" not in refused.output
    assert office.dump() == before


def test_a_server_that_is_down_is_not_connected(mail, office, smtp):
    refused = mail("bob", "connect", "127.0.0.1", "--port", smtp.port, "--security", "none")
    assert "cannot be reached" in refused.output and not office.sql("SELECT * FROM mail_accounts")


def test_a_personal_database_with_no_account_keeps_drafts_and_sends_nothing(office, sam):
    office.sql("DELETE FROM marks")
    refused = sam.propose(TO_IDA)
    assert refused.status is Status.REJECTED and not office.statuses()
    assert "steward mail connect" in office.said(refused) and "Hello there" in office.said(refused)
    sam.do(draft(IDA))
    assert sam.propose(call("send_email")).status is Status.REJECTED
    assert office.statuses() == {IDA: "draft"} and not office.mailbox()


def test_the_missing_account_is_named_before_the_missing_address(office):
    office.sql("DELETE FROM marks")
    assert "steward mail connect" in office.said(office.chat("bob").propose(TO_IDA))


def test_mail_that_a_demo_queued_is_not_filed_as_sent_once_the_database_is_personal(office, sam, tmp_path):
    (obstacle := tmp_path / "mail").touch()
    sam.do(TO_IDA)
    obstacle.unlink()
    office.sql("DELETE FROM marks")
    office.sweep()
    assert office.statuses() == {IDA: "failed"} and not office.mailbox()


def test_queued_mail_fails_when_its_account_is_removed(mail, office, smtp):
    smtp.start()
    smtp.refuses["MAIL"] = "451 Later"
    mail("bob", "connect", "127.0.0.1", "--port", smtp.port, "--security", "none")
    mail("bob", "sender", "--name", "Bob", "--address", "bob@his.example")
    office.chat("bob").do(TO_IDA)
    assert office.statuses() == {IDA: "queued"}
    assert [mail("bob", "disconnect").exit_code for _ in range(2)] == [0, 1]
    smtp.refuses.clear()
    office.sweep()
    assert office.statuses() == {IDA: "failed"} and not smtp.taken

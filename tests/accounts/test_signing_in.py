"""`steward connect`, `disconnect`, `setup`, `doctor` and `try-account`, and where the tokens are."""

import gzip
import logging
import stat
import subprocess
from pathlib import Path

import keyring
import pytest
import requests

from steward.assistant import current
from steward.devtools.doctor.sign_ins import sign_ins as examined
from steward.kernel.errors import SetupError
from steward.kernel.oauth import redirect, vault
from steward.skills.calendar.remote.contract import checks
from tests.accounts.signing import CLIENT, stored_sign_in
from tests.accounts.stand_ins.service import ME
from tests.support import BIN, PROJECT

only_google = pytest.mark.parametrize("service", ["google"], indirect=True)


def token_files(folder):
    return [file for file in (folder / "sign-ins").iterdir() if file.name != ".lock"]


def doctor():
    return [f"{one.state.value} {one.text}" for one in examined(current().settings)]


@only_google
def test_the_doctor_reads_with_each_feature_of_a_sign_in(steward, service, client):
    steward("connect", service.name, *client)
    service.seen.clear()
    assert doctor()[0].startswith("ok")
    assert "/calendar/" in str(service.seen) and "/gmail/" in str(service.seen)


def test_an_account_is_connected_examined_renewed_and_disconnected(steward, service, client, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    output = steward("connect", service.name, *client)
    assert f"Work: {service.name.title()} account {ME}, 0 events" in output and f"goes out as {ME}" in output
    assert doctor() == [f"ok demo's {service.name.title()} account {ME}: calendar, send, inbox"]

    steward("backup", backup := tmp_path / "backup.gz")
    files = [file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()]
    kept = b"".join([*files, gzip.decompress(backup.read_bytes()), (caplog.text + output).encode()])
    assert service.issued and not [token for token in service.issued if token.encode() in kept]
    assert [stat.S_IMODE(file.stat().st_mode) for file in token_files(tmp_path)] == [0o600]

    service.revoke()
    assert doctor()[0].endswith(f"has expired or was revoked. Sign in again with `steward connect {service.name}`.")
    steward("connect", service.name)
    assert doctor()[0].startswith("ok")

    assert "bob is not signed in" in steward("disconnect", service.name, "--user", "bob", status=1)
    output = steward("disconnect", service.name)
    assert (token_files(tmp_path), doctor()[0][:3]) == ([], "off")
    assert "No calendar is connected" in steward("calendar", "list")
    assert not service.refresh_tokens if service.name == "google" else "still lists your consent" in output


def test_only_the_scopes_of_the_chosen_features_are_asked_for(steward, service, client):
    steward("connect", service.name, *client, "--only", "send")
    asked = {scope.rpartition("/")[2] for scope in service.asked_for} - {"openid", "profile", "offline_access"}
    assert asked == ({"userinfo.email", "gmail.send"} if service.name == "google" else {"email", "Mail.Send"})
    service.withheld = {"https://www.googleapis.com/auth/gmail.send", "Mail.Send"}
    output = steward("connect", service.name, "--only", "send", "--only", "calendar")
    assert "left out: send" in output and "Mail no longer goes out" in output and "takes new events" in output


@only_google
def test_with_no_browser_the_redirect_is_pasted(steward, service, client):
    words = [BIN / "steward", "connect", service.name, *client, "--only", "send", "--no-browser"]
    with subprocess.Popen(words, cwd=PROJECT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        page = next(line.strip() for line in process.stdout if line.startswith(service.url))
        ended_at = requests.get(page, allow_redirects=False, timeout=20).headers["Location"]
        output = process.communicate(f"\n '{ended_at}' \n", timeout=60)[0]
    assert process.returncode == 0 and f"Signed in to Google as {ME}" in output


@pytest.mark.parametrize(
    ("pasted", "told"),
    [("http://127.0.0.1/?code=1&state=old", "not the address"), ("?error=access_denied&{}", "access_denied")],
)
def test_a_wrong_or_refused_redirect_signs_nobody_in(service, pasted, told):
    pages = []
    lines = (pasted.format(pages[0].partition("?")[2]) for _ in range(1))
    with pytest.raises(SetupError, match=told):
        redirect.sign_in(service.name, CLIENT, ["send"], pages.append, lines)
    assert not service.issued


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["google"], "--client-file"),
        (["google", "--client-file", "nowhere.json"], "cannot be read"),
        (["google", "--client-file", PROJECT / "README.md"], "Desktop app"),
        (["microsoft", "--client-id", "steward"], "looks like"),
        (["microsoft", "--client-id", CLIENT.id, "--tenant", "a/b"], "A tenant is"),
        (["microsoft", "--client-id", CLIENT.id], "refused the connection"),
    ],
)
def test_a_mistake_gets_one_line(steward, words, told):
    assert told in steward("connect", *words, status=1)


def test_the_key_is_in_the_keyring_unless_a_secret_is_set(service, monkeypatch):
    key = stored_sign_in(service)
    monkeypatch.setenv(vault.SECRET, "short")
    with pytest.raises(SetupError, match="at least 32"):
        vault.check()
    monkeypatch.delenv(vault.SECRET)
    with pytest.raises(SetupError, match=f"No system keyring .* set {vault.SECRET}"):
        vault.check()
    ring = {}
    monkeypatch.setattr(keyring, "get_password", lambda *name: ring.get(name))
    monkeypatch.setattr(keyring, "set_password", lambda *entry: ring.update({entry[:2]: entry[2]}))
    monkeypatch.setattr(vault, "_from_keyring", vault._from_keyring.__wrapped__)
    assert vault.load(stored_sign_in(service), service.name).address == ME and len(ring) == 1
    with pytest.raises(SetupError, match="stored under another"):
        vault.load(key, service.name)


def test_setup_connects_the_calendar_alone(steward, service, client, tmp_path, monkeypatch):
    monkeypatch.setenv("STEWARD_DB", str(tmp_path / "mine.sqlite3"))
    output = steward("setup", "--yes", f"--{service.name}", client[1])
    assert "takes new events" in output and doctor()[0].endswith(": calendar")


@only_google
def test_resetting_a_demo_deletes_its_tokens(steward, service, client, tmp_path):
    steward("connect", service.name, *client, "--only", "send")
    current().reset_demo()
    assert token_files(tmp_path) == []


@only_google
def test_a_restore_deletes_the_tokens_of_the_sign_ins_that_it_ends(steward, service, client, tmp_path):
    steward("backup", before := tmp_path / "before.gz")
    steward("connect", service.name, *client, "--only", "send")
    steward("backup", after := tmp_path / "after.gz")
    steward("restore", after, "--replace")
    assert doctor()[0].startswith("ok")
    steward("restore", before, "--replace")
    assert token_files(tmp_path) == []


def test_the_contract_runs_on_an_account_and_leaves_nothing(
    steward, service, client, tmp_path, database_file, monkeypatch
):
    monkeypatch.setattr(checks, "CHECKS", checks.CHECKS[:2])  # test_contract.py runs them all
    before = Path(database_file).read_bytes()
    output = steward("try-account", service.name, *client, "--mail")
    assert "ok   a message is sent and read once" in output and output.endswith("All passed.\n")
    assert (list(service.calendars), service.agenda(), service.told) == ([service.main], [], [])
    assert (token_files(tmp_path), Path(database_file).read_bytes()) == ([], before)

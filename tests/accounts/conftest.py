import json
import shutil
import socket
import webbrowser

import pytest
from click.testing import CliRunner

from steward.assistant import Assistant, Kind, current
from steward.cli import main
from steward.kernel.oauth import grants
from steward.settings import Settings
from steward.skills.calendar.remote import refreshing
from steward.skills.outreach.inbox.accounts import contract as mail
from tests.accounts.signing import CLIENT, browse
from tests.accounts.stand_ins.descriptions import PACKAGES
from tests.accounts.stand_ins.google import Google
from tests.accounts.stand_ins.graph import Graph
from tests.accounts.stand_ins.places import for_stand_ins
from tests.skills.remote.conftest import phone, radicale  # noqa: F401  fixtures
from tests.support import NOW

STAND_INS = {"google": Google, "microsoft": Graph}


def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith("tests/accounts/"):
            item.add_marker(pytest.mark.accounts)


@pytest.fixture(autouse=True)
def on_loopback(tmp_path, monkeypatch):
    """Both providers are on this machine, with or without a stand-in."""
    for name, value in for_stand_ins(tmp_path).items():
        monkeypatch.setenv(name, value)
    resolve = socket.getaddrinfo

    def only_loopback(host, *more, **named):
        assert host in ("127.0.0.1", "localhost"), f"a test must not reach {host}"
        return resolve(host, *more, **named)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    monkeypatch.setattr(refreshing, "BEFORE_A_READ", dict.fromkeys(refreshing.BEFORE_A_READ, 0))
    monkeypatch.setattr(mail, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(refreshing, "READ_PATIENCE", 20)


@pytest.fixture
def start(on_loopback, monkeypatch):
    if not PACKAGES.is_dir():
        pytest.fail("The providers' API descriptions are missing. Run `make descriptions`.", pytrace=False)
    started = []

    def start(name, port=0):
        started.append(service := STAND_INS[name](port))
        monkeypatch.setenv(grants.STAND_INS[name], service.url)
        return service

    yield start
    assert all(run.ended.wait(20) for run in refreshing._runs.values())
    for service in started:
        service.close()
        assert not service.violations, service.violations[0]


@pytest.fixture(params=STAND_INS)
def service(request, start):
    return start(request.param)


@pytest.fixture(scope="session")
def empty(tmp_path_factory):
    settings = Settings.from_environment({"STEWARD_DB": str(tmp_path_factory.mktemp("empty") / "steward.sqlite3")})
    Assistant(settings, when_new=Kind.BARE).database.engine.dispose()
    return settings.database


@pytest.fixture
def database_file(empty, tmp_path):
    return shutil.copy(empty, tmp_path)


@pytest.fixture
def steward(database_file, monkeypatch):
    """Runs a command in this process, for a user whose browser agrees."""

    def run(*words, status=0):
        result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    for name, value in {"DB": database_file, "NOW": NOW, "TZ": "Asia/Shanghai"}.items():
        monkeypatch.setenv(f"STEWARD_{name}", value)
    monkeypatch.setattr(webbrowser, "open", browse)
    current.cache_clear()
    yield run
    current.cache_clear()


@pytest.fixture
def client(service, tmp_path):
    """The flag that names the user's app."""
    if service.name == "microsoft":
        return "--client-id", CLIENT.id
    file = tmp_path / "client secret.json"
    file.write_text(json.dumps({"installed": {"client_id": CLIENT.id, "client_secret": CLIENT.secret}}), "utf-8-sig")
    return "--client-file", file

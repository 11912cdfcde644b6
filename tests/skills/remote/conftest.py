import shutil
import socket
import subprocess
import sys
import time
from itertools import count

import pytest

from steward.kernel.db.database import Database
from steward.skills.calendar import calendar
from steward.skills.calendar.remote import accounts, refreshing
from tests.skills.remote.office import Office
from tests.skills.remote.servers import PASSWORD, OtherClient, Proxy
from tests.support import free_port

USERS = count()


@pytest.fixture(scope="session")
def radicale(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("radicale"), free_port()
    (folder / "users").write_text("".join(f"user{n}:{PASSWORD}\n" for n in range(500)), encoding="utf-8")
    (folder / "config").write_text(
        f"[server]\nhosts = 127.0.0.1:{port}\n"
        f"[auth]\ntype = htpasswd\nhtpasswd_filename = {folder / 'users'}\nhtpasswd_encryption = plain\ndelay = 0\n"
        f"[storage]\nfilesystem_folder = {folder / 'data'}\n[logging]\nlevel = error\n"
    )
    process = subprocess.Popen([sys.executable, "-m", "radicale", "--config", folder / "config"])
    try:
        while True:
            assert process.poll() is None
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.05)
        yield port
    finally:
        process.kill()
        process.wait()


@pytest.fixture
def phone(radicale):
    phone = OtherClient(radicale, f"user{next(USERS)}")
    phone.make_calendar("home")
    return phone


@pytest.fixture
def proxy(radicale, monkeypatch):
    monkeypatch.setenv(accounts.PASSWORD_VARIABLE, PASSWORD)
    proxy = Proxy(radicale)
    yield proxy
    proxy.close()


@pytest.fixture(scope="session")
def empty_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("office") / "office.sqlite3"
    database = Database(str(path))
    database.migrate([calendar.migrations])
    database.engine.dispose()
    return path


@pytest.fixture
def office(empty_file, tmp_path, monkeypatch):
    """Every read refreshes, and waits for that however busy the machine is."""
    monkeypatch.setattr(refreshing, "BEFORE_A_READ", {"caldav": 0, "feed": 0})
    monkeypatch.setattr(refreshing, "READ_PATIENCE", 20)
    office = Office(shutil.copy(empty_file, tmp_path))
    yield office
    office.close()


@pytest.fixture
def ann(office, phone, proxy):
    """Her calendar is connected, and holds a lunch."""
    phone.put("lunch", more="X-KEPT:yes\n")
    accounts.connect(office.database, "ann", proxy.url, phone.user)
    return office.chat("ann")

import shutil

import pytest

from tests.kernel.toy import LampDesk


@pytest.fixture(scope="session")
def lamps_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("lamps") / "lamps.sqlite3"
    LampDesk(path).install()
    return path


@pytest.fixture
def desk(lamps_file, tmp_path):
    desk = LampDesk(shutil.copy(lamps_file, tmp_path))
    yield desk
    desk.close()


@pytest.fixture
def ann(desk):
    return desk.chat("ann")

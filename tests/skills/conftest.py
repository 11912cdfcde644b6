import shutil

import pytest

from tests.skills.front_desk import FrontDesk


@pytest.fixture(scope="session")
def hotel_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("hotel") / "hotel.sqlite3"
    FrontDesk(path).install()
    return path


@pytest.fixture
def desk(hotel_file, tmp_path):
    desk = FrontDesk(shutil.copy(hotel_file, tmp_path))
    yield desk
    desk.close()


@pytest.fixture
def guest(desk):
    return desk.chat("demo")

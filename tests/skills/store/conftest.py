import pytest

from steward.kernel.db.database import Database
from steward.skills.calendar import calendar


def with_no_events(location):
    database = Database(str(location))
    database.migrate([calendar.migrations])
    database.engine.dispose()


@pytest.fixture
def database(new_database):
    database = Database(str(new_database(with_no_events)))
    yield database
    database.engine.dispose()


@pytest.fixture
def db(database):
    with database.write() as db:
        yield db

from contextlib import closing

import pytest

from steward.kernel.db import database
from steward.kernel.db.database import Database
from steward.skills.outreach.files.importing import import_leads, import_posts
from steward.skills.outreach.files.reading import Entry
from tests.skills.mail.conftest import with_the_office
from tests.skills.mail.office import Office

pytestmark = pytest.mark.postgres
BACKENDS = ["postgres"]


def test_an_import_goes_on_beside_another_users_write(new_database, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.5)
    with closing(Office(new_database(with_the_office))) as office, office.database.write("bob"):
        beside = Database(office.path)
        assert import_leads(beside, "sam", [Entry(1, {"name": "Eva Lind"})]).added == 1
        assert import_posts(beside, "sam", [Entry(1, {"text": "We are hiring."})]).added == 1
        beside.engine.dispose()

"""A prepared query answers as SQLAlchemy does."""

from datetime import datetime, timedelta, timezone

import pytest
import sqlalchemy as sa

from steward.kernel.db.prepared import Prepared, peek
from steward.kernel.db.tables import Trace

pytestmark = pytest.mark.postgres
NOON = datetime(2027, 3, 10, 12, tzinfo=timezone(timedelta(hours=8)))
TRACES = Trace.__table__.c
SOME = (
    sa.select(Trace.__table__, sa.case((TRACES.owner == "ann", TRACES.id)))
    .where(TRACES.id.in_(sa.bindparam("ids", expanding=True)), TRACES.created_at >= sa.bindparam("since"))
    .order_by(TRACES.id)
    .limit(sa.bindparam("most"))
)


@pytest.fixture
def db(desk):
    with desk.database.write() as db:
        for hour, (key, owner) in enumerate({"a": "ann", "b?": "bo", "丙'": "ann"}.items()):
            db.add(Trace(id=key, owner=owner, record={"said": [key, None]}, created_at=NOON + timedelta(hours=hour)))
        db.flush()
        yield db


def test_rows_are_sqlalchemys_for_any_length_of_list(db):
    prepared, sizes = Prepared(SOME), []
    for ids, hours, most in (([], 0, 9), (["a"], 0, 9), (["a", "b?", "丙'"], 1, 9), (["丙'", "a", "x"], 0, 1)):
        values = {"ids": ids, "since": NOON + timedelta(hours=hours), "most": most}
        rows = prepared.all(db, **values)
        assert list(map(tuple, rows)) == list(map(tuple, db.execute(SOME, values)))
        sizes.append(len(rows))
    assert sizes == [0, 1, 2, 1]


def test_a_row_is_fetched_by_its_key_with_typed_values(db):
    row = peek(db, Trace, "a")
    assert (row.owner, row.record, row.created_at) == ("ann", {"said": ["a", None]}, NOON)
    assert peek(db, Trace, "none") is None


def test_the_drivers_error_is_raised_as_sqlalchemys(desk):
    with desk.database.read() as db, pytest.raises(sa.exc.DBAPIError, match="no_such_table"):
        Prepared(sa.select(sa.table("no_such_table", sa.column("id")))).all(db)

from contextlib import closing

import pytest
import sqlalchemy as sa

from steward.kernel.db.schema import Schema
from steward.skills.outreach import outreach
from steward.skills.outreach.mail import blocks
from steward.skills.outreach.search.posts import visible_to
from steward.skills.outreach.storing import store_leads
from steward.skills.outreach.tables import Lead, Post
from tests.skills.search.sales_desk import SalesDesk

LEADS = [
    {"email": "ann@acme.example", "extra": {"Status": "Unsubscribed"}},
    {"email": "bo@acme.example", "extra": {"Status": "Active"}},
    {"email": "cy@acme.example", "extra": {"Status": "Unsubscribed"}},
]


@pytest.mark.postgres
def test_stored_posts_stay_shared_and_stored_opt_outs_are_honoured(new_database):
    schema = Schema([outreach.migrations])
    with closing(SalesDesk(new_database())) as desk:
        with desk.database.write() as db:
            for revision in ("outreach_lead_keys", "outreach_mail_accounts"):
                schema.upgrade(db, revision)
            store_leads(db, "sam", LEADS)
            db.add_all(blocks.new_entries(db, "sam", {"cy@acme.example": "Cy"}))
            db.execute(sa.text("INSERT INTO posts (id, number, text, terms) VALUES ('p', 1, 'hello', 'hello')"))
        desk.database.migrate([outreach.migrations])
        with desk.database.read() as db:
            assert [one.label for one in blocks.entries(db, "sam")] == ["ann@acme.example", "Cy"]
            assert db.scalars(sa.select(Lead.extra).order_by(Lead.number)).all() == [one["extra"] for one in LEADS]
            assert db.scalars(sa.select(Post.text).where(visible_to("eve"))).all() == ["hello"]

"""The page's own SQL, on each kind of database."""

import pytest
from sqlalchemy import select

from steward.assistant import Assistant, Kind
from steward.kernel.accounts.journal import BEGUN, Journal, past
from steward.kernel.accounts.turns import Turn, end_turn, start_conversation
from steward.kernel.modes import Mode
from steward.kernel.tools.transfer import Received
from steward.server.routes.conversations import matching
from steward.settings import Settings
from steward.skills.calendar.tables import Event
from steward.skills.outreach.tables import Lead
from tests.web.samples import CALENDAR, LEADS

pytestmark = pytest.mark.postgres


def test_the_search_finds_either_sides_words_and_imports_are_taken_back(new_database):
    assistant = Assistant(Settings.from_environment({"STEWARD_DB": str(new_database())}), when_new=Kind.BARE)
    database, uploads = (
        assistant.database,
        {end: one for skill in assistant.skills for end, one in skill.uploads.items()},
    )
    with database.write() as db:
        conversation = start_conversation(db, "demo", "s", Mode.DRAFT, "UTC")
        db.flush()
        for version, (text, answer) in enumerate([("first", "Hello"), ("50% off", "订单“A”已取消")]):
            end_turn(
                db, Turn(conversation.id, text, version, text), {"status": "answered", "messages": [{"text": answer}]}
            )
        db.flush()
        found = {
            one: [(hit["title"], hit["version"]) for hit in matching(db, "demo", one)]
            for one in ("HELLO", "0%", "已取消", "_")
        }
        assert found == {"HELLO": [("first", 1)], "0%": [("first", 2)], "已取消": [("first", 2)], "_": []}

    journals = [Journal(str(at), "demo", assistant.settings.now()) for at in range(3)]
    for journal, end, text in zip(
        journals, (".csv", ".csv", ".ics"), (LEADS, LEADS.replace("CFO", "Cook"), CALENDAR), strict=True
    ):
        with database.write() as db:
            journal.note(db, BEGUN, name=end)
        uploads[end].store(Received(database, "demo", "UTC", text.encode(), journal=journal))
    with database.write() as db:
        assert [one.take_back(db)["restored"] for one in journals[1:]] == [1, 0]
        db.flush()
        assert sorted(db.scalars(select(Lead.title))) == ["CFO", "CTO"] and not db.scalar(select(Event.id))
        assert [one["id"] for one in past(db, "demo")] == ["0"]

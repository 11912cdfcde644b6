from datetime import datetime, timedelta, timezone

import pytest

from steward.kernel.accounts.turns import end_turn
from steward.kernel.background import retention
from steward.kernel.db.tables import Dispatch, Snapshot
from tests.kernel.toy import brightening

pytestmark = pytest.mark.postgres


def test_old_turns_are_forgotten_but_not_the_audit_log_or_a_turn_that_is_still_sending(desk, ann, monkeypatch):
    def chatter(chat):
        turn = chat.turn()
        with desk.database.write() as db:
            end_turn(db, turn, {"status": "answered"})
            db.merge(Snapshot(conversation_id=chat.id, version=turn.version + 1, events=[]))
        return turn

    ann.do(brightening())
    *_, sending = (chatter(chat) for chat in (ann, ann, desk.chat("bob"), ann))
    with desk.database.write() as db:
        about = {"id": sending.trace_id, "conversation_id": ann.id, "request_id": sending.request_id, "owner": "ann"}
        rest = {"task": {}, "subject": {}, "done_reply": {}, "version": 4, "language": "en", "changed_here": False}
        db.add(Dispatch(**about, **rest, rounds=0, due_at=datetime.now(timezone.utc)))
    for table, column in (("receipts", "created_at"), ("traces", "created_at"), ("conversations", "active_at")):
        desk.sql(f"UPDATE {table} SET {column} = '2001-01-01 00:00:00.000000'")
    recent = chatter(ann)

    monkeypatch.setattr(retention, "BATCH", 3)
    retention.Retention(desk.database, timedelta(days=1)).sweep()
    assert desk.column("SELECT request_id FROM receipts ORDER BY version") == [sending.request_id, recent.request_id]
    assert set(desk.column("SELECT id FROM traces")) == {sending.trace_id, recent.trace_id}
    assert desk.column("SELECT conversation_id FROM snapshots") == [ann.id]
    assert desk.column("SELECT event FROM audit") == ["committed"]

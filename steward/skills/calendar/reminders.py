"""Alarms as notices. Each event says when to look at it next, so a turn with nothing due costs one index probe."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm import Session

from steward.sdk.background import PROPOSAL_LIFETIME, Notice
from steward.sdk.storage import Prepared
from steward.skills.calendar.ical.expansion import Source, TooManyOccurrences, Viewer
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.store.queries import rings_of, viewer_of
from steward.skills.calendar.tables import NEVER, Event

MINUTE, HOUR, DAY = 60, 3600, 86_400
LATE = 2 * MINUTE  # after this a reminder counts as missed
MOST_AT_ONCE = 5
LATE_YES = int(PROPOSAL_LIFETIME.total_seconds())
EVENTS = Event.__table__
IS_DUE = (EVENTS.c.owner == bindparam("user"), EVENTS.c.look_at <= bindparam("now"))
ANY_DUE = Prepared(select(EVENTS.c.id).where(*IS_DUE).limit(1))


class Reminders:
    def is_pending(self, db: Session, user: str, now: datetime) -> bool:
        return ANY_DUE.first(db, user=user, now=int(now.timestamp())) is not None

    def take(self, db: Session, user: str, now: datetime) -> Sequence[Notice]:
        assert now.tzinfo
        viewer, second = viewer_of(db, user, now.tzinfo), int(now.timestamp())
        due: dict[tuple[str, float], dict[str, Any]] = {}  # by UID, since two calendars may hold one event
        looks = []
        for row in db.execute(select(EVENTS).where(*IS_DUE).with_for_update(), {"user": user, "now": second}).all():
            look_at = NEVER
            if row.has_alarms:
                source = Source.of(row.ical, row.id, row.calendar_id)
                rung = _rung(viewer, source, min(row.quiet_until, row.look_at), second)
                due |= {(row.uid, start): facts for start, facts in _worth_saying(rung, now).items()}
                look_at = _next_ring(viewer, source, second) if row.reach_end > second else NEVER
            looks.append({"event": row.id, "look_at": look_at, "quiet_until": look_at - 1})
        if looks:  # the version stays, so no proposal goes stale
            db.execute(update(EVENTS).where(EVENTS.c.id == bindparam("event")), looks)
        return _notices([due[key] for key in sorted(due, key=lambda key: key[::-1])])


def alarms_around(texts: Iterable[str | None], now: datetime) -> set[int]:
    """When these events ring, among the seconds that can pass while a proposal waits or a server is retried."""
    assert now.tzinfo
    viewer, first, last = Viewer(now.tzinfo, ()), now.timestamp() - LATE_YES, now.timestamp() + HOUR
    found: set[int] = set()
    for text in filter(None, texts):
        with suppress(TooManyOccurrences):
            found |= {int(rings) for rings, _ in rings_of(viewer, Source.of(text, "", None), first, last)}
    return found


def _rung(viewer: Viewer, source: Source, after: int, until: int) -> list[Occurrence]:
    try:
        rung = {one.id: one for _, one in rings_of(viewer, source, after, until)}
    except TooManyOccurrences:
        return _rung(viewer, source, until - DAY, until) if after < until - DAY else []
    return sorted(rung.values(), key=lambda one: one.start.timestamp())


def _next_ring(viewer: Viewer, source: Source, after: int) -> int:
    """Return when the event next rings, or a time to look again.

    The horizon grows, so that a frequent alarm is not expanded for a month.
    """
    for horizon in (HOUR, DAY, 32 * DAY):
        try:
            if rings := [rings for rings, _ in rings_of(viewer, source, after, after + horizon)]:
                return int(min(rings))
        except TooManyOccurrences:
            return after + HOUR
    return after + horizon


def _worth_saying(rung: Sequence[Occurrence], now: datetime) -> dict[float, dict[str, Any]]:
    """Return, by start, the facts of the alarms to tell of.

    An ordinary event that is over is no news, and of a reminder's missed times the last will do.
    """
    missed = [one for one in rung if one.is_reminder and _seconds_late(one, now) > LATE]
    current = [
        one
        for one in rung
        if (_seconds_late(one, now) <= LATE if one.is_reminder else one.end.timestamp() > now.timestamp())
    ]
    said = {one.start.timestamp(): _facts(one, now) for one in current}
    return said | {one.start.timestamp(): _facts(one, now, missed=len(missed)) for one in missed[-1:]}


def _seconds_late(reminder: Occurrence, now: datetime) -> float:
    return now.timestamp() - reminder.start.timestamp()


def _facts(one: Occurrence, now: datetime, missed: int = 0) -> dict[str, Any]:
    return {
        "title": one.title,
        "location": one.location,
        "day": one.start.date(),
        "time": f"{one.start:%H:%M}",
        "today": one.start.date() == now.date(),
        "all_day": one.all_day,
        "started": _seconds_late(one, now) > LATE,
        "missed": bool(missed),
        "earlier": max(missed - 1, 0),
    }


def _notices(due: Sequence[dict[str, Any]]) -> list[Notice]:
    if len(due) <= MOST_AT_ONCE:
        return [Notice("alarm.rings", facts) for facts in due]
    return [Notice("alarm.flood", {"count": len(due), "latest": due[-MOST_AT_ONCE:], "since": due[0]["day"]})]

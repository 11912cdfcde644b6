"""A calendar on Wednesday 14 October 2026, at 10:00 in Shanghai."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from steward.kernel.accounts.users import add_user
from steward.kernel.modes import Mode
from steward.kernel.task import Task
from steward.skills.calendar import calendar
from steward.skills.calendar.editing import events
from steward.skills.calendar.store import queries
from steward.skills.calendar.store.rows import new_row
from tests.kernel.desk import NOW, Desk

ZONE = ZoneInfo("Asia/Shanghai")


def at(text, zone=ZONE):
    """`15 14:30` is in October."""
    return datetime.fromisoformat(text if "-" in text else f"2026-10-{text}").replace(tzinfo=zone)


def shown(moment):
    return f"{moment:%d %H:%M}" if moment.month == 10 else f"{moment:%Y-%m-%d %H:%M}"


class Diary(Desk):
    def __init__(self, path):
        super().__init__(path, calendar.tools)
        self.serve(calendar)
        self.last = None  # the chat of the last change, in which it can be undone

    def add(self, title, start, minutes=60, owner="ann", **more):
        details = events.Details(title, at(start), at(start) + timedelta(minutes=minutes), **more)
        with self.database.write() as db:
            add_user(db, owner)
            db.add(row := new_row(owner, events.created(details, NOW)))
        return row.id

    def events(self, until="31 00:00", owner="ann"):
        with self.database.read() as db:
            return queries.between(db, owner, at("01 00:00"), at(until), ZONE)

    def times(self, until="31 00:00"):
        return [(one.title, shown(one.start), f"{one.end:%H:%M}") for one in self.events(until)]

    def ask(self, tool, mode=Mode.DRAFT, zone="Asia/Shanghai", conditions=(), **arguments):
        chat, task = self.chat("ann", mode, zone), Task(tool, arguments, conditions)
        if tool == "undo_change":
            (chat := self.last).switch(mode)
        return chat.propose(task) if self.executor.tools[tool].writes else chat.read(task)

    def do(self, tool, zone="Asia/Shanghai", **arguments):
        chat = self.last = self.last if self.last and zone == "Asia/Shanghai" else self.chat("ann", zone=zone)
        proposal = chat.propose(Task(tool, arguments))
        assert proposal.offer, (proposal.say, proposal.values)
        return chat.commit(proposal)

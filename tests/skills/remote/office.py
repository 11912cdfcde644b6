"""The calendar's courier and refresh, behind the smallest tools that use them."""

from dataclasses import replace
from typing import Annotated

from steward.kernel.changes import Preview
from steward.kernel.task import Task
from steward.kernel.tools.tool import Answer, Param
from steward.skills.calendar import calendar
from steward.skills.calendar.ical.revisions import mark_changed
from steward.skills.calendar.ical.text import Line, parse
from steward.skills.calendar.remote import refreshing
from steward.skills.calendar.remote.sending import sent
from steward.skills.calendar.tables import Calendar, Event
from tests.kernel.desk import Desk
from tests.skills.remote.servers import ics

Text = Annotated[str, Param("Some text", "text")]
skill = replace(calendar, tools={})


def title_of(ical):
    return parse(ical).parts("VEVENT")[0].text("SUMMARY")


def found(ctx, uid):
    event = next(one for one in ctx.all_own(Event) if one.uid == uid)
    return ctx.db.get(Calendar, event.calendar_id), event


@skill.read
def agenda(ctx):
    """List the titles."""
    return Answer([{"title": title} for title in sorted(title_of(one.ical) for one in ctx.all_own(Event))])


@skill.write
def add(ctx, titles: Text):
    """Add an event for each word."""
    [target] = [one for one in ctx.all_own(Calendar) if one.takes_writes]
    return Preview([sent(target, None, ics(word, word), word, event_id=f"id-{word}") for word in titles.split()])


@skill.write
def rename(ctx, title: Text):
    """Rename the lunch."""
    target, event = found(ctx, "lunch")
    whole = parse(event.ical)
    whole.parts("VEVENT")[0].put(Line.of_text("SUMMARY", title))
    mark_changed(whole.parts("VEVENT"), ctx.now)
    return Preview([sent(target, event, str(whole), title)])


@skill.write
def cancel(ctx):
    """Delete the lunch."""
    return Preview([sent(*found(ctx, "lunch"), None, "Lunch")])


AGENDA, ADD = Task("agenda"), Task("add", {"titles": "Gym"})
RENAME, CANCEL = Task("rename", {"title": "午饭, late"}), Task("cancel")


class Office(Desk):
    def __init__(self, path):
        super().__init__(path, skill.tools)
        self.executor = replace(self.executor, skills=[skill])

    def titles(self):
        return sorted(map(title_of, self.column("SELECT ical FROM calendar_events")))

    def statuses(self):
        return self.column("SELECT json_extract(response, '$.status') FROM receipts ORDER BY version")

    def time_passes(self):
        self.sql("UPDATE dispatches SET held_until = '2000-01-01 00:00:00', due_at = datetime(due_at, '-1 day')")

    def finish_refreshes(self):
        assert all(run.ended.wait(20) for run in refreshing._runs.values())

    def close(self):
        self.finish_refreshes()
        super().close()

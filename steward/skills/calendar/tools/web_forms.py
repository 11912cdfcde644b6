"""What can be edited by hand on the calendar's proposals, out of the many parameters that speech needs."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from steward.sdk import Among, Arguments
from steward.skills.calendar.skill import calendar
from steward.skills.calendar.tools import answering, deleting, planners, writes

Terms = Mapping[str, Any]


@calendar.form(writes.create_event)
def _new_event(terms: Terms) -> Arguments:
    event = terms.get("event", {})
    people = {"participants": None, "location": None}
    return {"title": event.get("title"), **_time(event), **people, "link": None, "note": None, **_marks(event)}


@calendar.form(writes.update_event)
def _changed_event(terms: Terms) -> Arguments:
    event = terms.get("event", {})
    scope = {"scope": terms.get("scope") or "this"} if terms.get("before", event).get("repeats") else {}
    people = {
        "invited": None,
        "uninvited": Among(terms.get("before", event).get("participants", [])),
        "location": event.get("location"),
    }
    written = {"link": event.get("link") or None, "note": None}
    return {"new_title": event.get("title"), **scope, **_time(event), **people, **written, **_marks(event)}


@calendar.form(answering.answer_invitation)
def _answer(_terms: Terms) -> Arguments:
    return {"answer": None}


@calendar.form(deleting.delete_event)
def _deletion(terms: Terms) -> Arguments:
    if len(terms.get("events", ())) > 1:
        return {"keep_titles": Among([one["title"] for one in terms["events"] if one["title"]])}
    return {"scope": terms["scope"]} if terms.get("scope") else {}


@calendar.form(planners.shift.shift_events)
def _shift(_terms: Terms) -> Arguments:
    return dict.fromkeys(("shift", "to", "on_clash", "priority", "keep_titles"))


@calendar.form(planners.regroup.regroup_events)
def _regrouping(_terms: Terms) -> Arguments:
    return dict.fromkeys(("onto", "priority", "keep_titles"))


@calendar.form(planners.goals.plan_goal)
def _goal(terms: Terms) -> Arguments:
    settled = {name: terms.get(name) for name in ("deadline", "per_week")}
    return {"goal": terms.get("name"), "first_day": None, **settled, "minutes": None}


@calendar.form(planners.planned.remove_goal)
def _removal(_terms: Terms) -> Arguments:
    return {}


def _time(event: Terms) -> Arguments:
    """Return a form's fields for an event's time. A series gets no `days`, which would mean how long it repeats."""
    if not event:
        return dict.fromkeys(("start", "minutes", "all_day"))
    length = datetime.fromisoformat(event["end"]) - datetime.fromisoformat(event["start"])
    minutes = {"minutes": None if event["all_day"] else length // timedelta(minutes=1) or None}
    days = {"days": length.days} if event["all_day"] and not event["repeats"] else {}
    return {"start": event["start"], **minutes, **days, "all_day": event["all_day"]}


def _marks(event: Terms) -> Arguments:
    notice = next((minutes for minutes in event.get("alarms", ()) if minutes > 0), None)
    return {"notice": notice, "important": event.get("important"), "busy": event.get("busy", True)}

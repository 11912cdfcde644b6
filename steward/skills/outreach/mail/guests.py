"""Mail to the guests of a meeting that the user names."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from steward.sdk import BusinessError, Context, Gathering, Missing, NoMatch, Option
from steward.sdk.people import MOST_OPTIONS, chosen
from steward.skills.outreach.mail.params import MOST_RECIPIENTS, Request


def to_guests(ctx: Context, asked: Request) -> Request:
    """Address a request to its meeting's guests, besides anyone whom it names.

    A guest who is known by name alone is looked up as if the user had said that name.
    """
    if asked.gathering or not (asked.meeting or asked.meeting_time):
        return asked
    meeting = _meant(ctx, asked)
    if len(meeting.people) > MOST_RECIPIENTS:
        raise BusinessError("mail.too_many", most=MOST_RECIPIENTS)
    found = ((guest.label, ctx.people.find(guest.label) or [guest]) for guest in meeting.people)
    people = [one for label, namesakes in found for one in chosen(namesakes, asked.picked, label)]
    if not (addresses := [one.address for one in people if one.address]):
        raise BusinessError("mail.no_guests", title=meeting.title, names=[one.label for one in people])
    meeting = replace(meeting, people=tuple(people))
    return replace(asked, contacts=[*addresses, *asked.contacts], gathering=meeting, draft_id=None)


def meeting_shown(asked: Request) -> dict[str, Any]:
    meeting = asked.gathering
    return {"meeting": {"title": meeting.title, "start": meeting.start}} if meeting else {}


def _meant(ctx: Context, asked: Request) -> Gathering:
    """The meeting that fits. Those with the same guests count as one, and one with none counts last."""
    found = [one for find in ctx.gatherings for one in find(ctx, asked.meeting, asked.meeting_time)]
    if not found:
        raise NoMatch("mail.no_meeting", title=asked.meeting)
    distinct = list({frozenset(one.people): one for one in reversed(found) if one.people}.values()) or found[:1]
    if meant := distinct if len(distinct) == 1 else [one for one in distinct if one.id == asked.meeting_id]:
        return meant[0]
    shown = sorted(distinct, key=lambda one: one.start)[:MOST_OPTIONS]
    options = [Option(one.id, {"title": one.title, "start": one.start}) for one in shown]
    raise Missing("ask.meeting_id", param="meeting_id", options=options)

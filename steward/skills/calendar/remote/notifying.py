"""Whom a scheduling server mails about a change (RFC 6638). It acts only for the account's own addresses."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import NamedTuple

from steward.skills.calendar.editing.answers import answer_of, guest_line
from steward.skills.calendar.ical.entries import person_of
from steward.skills.calendar.ical.series import series_of
from steward.skills.calendar.ical.text import Component, Line
from steward.skills.calendar.tables import Calendar

SCHEDULE = ("RECURRENCE-ID", "DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE", "STATUS")
WORDS = ("SUMMARY", "LOCATION", "DESCRIPTION", "URL")  # Nextcloud mails a change to these, and plain sabre/dav does not


class Recipients(NamedTuple):
    """The addresses that a server mails about a change. Servers differ on whether they mail the `possible` ones."""

    certain: list[str]
    possible: list[str]


def recipients(calendar: Calendar, before: str | None, after: str | None) -> Recipients:
    """Return whom the server will mail about a change.

    `before` is None for a new event, and `after` for a deleted one.
    """
    if not calendar.notifies:
        return Recipients([], [])
    old, new = (series_of(text).calendar.parts("VEVENT") if text else [] for text in (before, after))
    organizers = [line for event in [*new, *old] for line in event.all("ORGANIZER")][:1]
    organizer = person_of(organizers[0]).address if organizers else None
    own = calendar.addresses or []
    if organizer and (calendar.shared or calendar.addresses is None):  # for whom the server acts is not known
        certain, possible = _guests_told(old, new, [*own, organizer])
        return Recipients(
            [], [*certain, *possible, *([organizer] if organizer not in own and _answers(old, new, own) else [])]
        )
    if organizer in own:
        return _guests_told(old, new, own)
    is_invited = any(one in own for one in _guests(old))
    return Recipients(_left_to_the_server(organizers) if is_invited and _answers(old, new, own) else [], [])


def _guests_told(old: list[Component], new: list[Component], own: Collection[str]) -> Recipients:
    """Return the guests whom the organiser's change is mailed to.

    Everyone hears of a new time. Whoever is added or taken off hears of that.
    """
    were, are = _guests(old), _guests(new)
    everyone = [one for one in dict.fromkeys([*are, *were]) if one not in own]
    if _said(old, SCHEDULE) != _said(new, SCHEDULE):
        return Recipients(everyone, [])
    certain = [one for one in everyone if were.get(one) != are.get(one)]
    is_news = certain or _said(old, WORDS) != _said(new, WORDS)
    return Recipients(certain, [one for one in everyone if is_news and one not in certain])


def _answers(old: list[Component], new: list[Component], own: Collection[str]) -> bool:
    """Whether a guest's change sends the organiser an answer.

    A guest's server sends only their answer, and deleting a meeting or skipping one of a series is a no.
    """
    were, are = (
        {event.text("RECURRENCE-ID"): answer_of(line) for event in events if (line := guest_line(event, own))}
        for events in (old, new)
    )
    is_new = any(were.get(key, were.get("")) != are.get(key, are.get("")) for key in (*were, *are))
    return bool(old) and (not new or is_new or not _said(new, ["EXDATE"]) <= _said(old, ["EXDATE"]))


def _guests(events: list[Component]) -> dict[str, set[str]]:
    """By address, the instances that each is invited to."""
    guests: dict[str, set[str]] = {}
    for event in events:
        for address in _left_to_the_server(event.all("ATTENDEE")):
            guests.setdefault(address, set()).add(event.text("RECURRENCE-ID"))
    return guests


def _left_to_the_server(people: Iterable[Line]) -> list[str]:
    served = (line for line in people if line.param("SCHEDULE-AGENT").upper() in ("", "SERVER"))
    return [address for line in served if (address := person_of(line).address)]


def _said(events: list[Component], names: Iterable[str]) -> set[tuple[str, str, str]]:
    return {(event.text("RECURRENCE-ID"), line.name, line.text) for event in events for line in event.all(*names)}

"""Who hears of a change, and from whom: the calendar's server, or else the user's mail. Never both."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from steward.sdk import Change, Context
from steward.sdk.mail import Author, Message
from steward.skills.calendar.editing.answers import guest_line, is_organised_by
from steward.skills.calendar.ical.entries import NAMED_ONLY, person_of
from steward.skills.calendar.ical.series import Series, series_of
from steward.skills.calendar.ical.text import Component
from steward.skills.calendar.invitations.messages import Itip, to_guests, to_organizer
from steward.skills.calendar.lookup.particulars import own_addresses, shown
from steward.skills.calendar.occurrence import Person
from steward.skills.calendar.remote.notifying import recipients
from steward.skills.calendar.tables import Calendar

WITH_NOTES = ("invited", "updated")  # the kinds of message that hold an event's notes, plain notes too


@dataclass(frozen=True)
class Alteration:
    """One event's text before and after. `tell` is None unless the user said whether to tell the others.

    With the same text twice, the guests are sent the event as it is.
    """

    calendar: Calendar | None
    before: str | None
    after: str | None
    tell: bool | None


@dataclass
class Telling:
    """Who is told of a change, and how.

    The lists hold addresses, and `unreached` names too. `caveats` name lines of wording under `invitation.caveat`.
    `word` is the user's own, and goes into each mail.
    """

    word: str | None = None
    notified: list[str] = field(default_factory=list)
    maybe_notified: list[str] = field(default_factory=list)
    emailed: list[str] = field(default_factory=list)
    unreached: list[str] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)
    changes: Sequence[Change] = ()

    @property
    def reaches_anyone(self) -> bool:
        return bool(self.notified or self.maybe_notified or self.emailed)

    @property
    def terms(self) -> Mapping[str, Any]:
        terms: dict[str, Any] = {"word": self.word} if self.word and self.emailed else {}
        terms |= {name: _once(getattr(self, name)) for name in ("notified", "emailed", "unreached", "caveats")}
        return terms | {"maybe_notified": [one for one in _once(self.maybe_notified) if one not in self.notified]}


def telling_of(ctx: Context, alterations: Iterable[Alteration], word: str | None = None) -> Telling:
    telling, messages = Telling(word), list[Message]()
    for alteration in alterations:
        certain, possible = (
            recipients(alteration.calendar, alteration.before, alteration.after) if alteration.calendar else ([], [])
        )
        telling.notified += certain
        telling.maybe_notified += possible
        if alteration.tell is False:
            telling.caveats += ["server_insists"] if certain or possible else []
        else:
            telling.caveats += ["no_word"] if word and (certain or possible) else []
            messages += _by_mail(ctx, alteration, [*certain, *possible], telling)
    if messages and ctx.mailer:
        posting = ctx.mailer.post(ctx, messages)
        telling.emailed = [one.address for one in messages if one.address not in posting.barred]
        telling.unreached += posting.barred
        telling.changes = posting.changes
    return telling


def _by_mail(ctx: Context, alteration: Alteration, served: Collection[str], telling: Telling) -> Iterator[Message]:
    old, new = (series_of(text) if text else None for text in (alteration.before, alteration.after))
    events = [event for series in (new, old) if series for event in series.calendar.parts("VEVENT")]
    if not any(event.all("ATTENDEE", NAMED_ONLY) for event in events):
        return
    author = ctx.mailer.author(ctx) if ctx.mailer else None
    if not (alteration.tell or (author and author.has_account)):
        guests = {person_of(line).address for event in events for line in event.all("ATTENDEE")}
        if old is None and not served and any(guests):  # a plain yes may have been meant for the invitations too
            telling.caveats.append("unasked" if author else "no_account")
        return
    own = own_addresses(ctx, alteration.calendar and alteration.calendar.id)
    itips = _itips(None if alteration.before == alteration.after else old, new, own, is_asked=bool(alteration.tell))
    if itips or alteration.tell:
        telling.unreached += [line.text for event in events for line in event.all(NAMED_ONLY)]
    for itip in (one for one in itips if one.to.address not in served):
        if author is None:
            telling.caveats.append("no_account")
        elif message := _message(ctx, author, itip, old, telling.word, is_asked=bool(alteration.tell)):
            telling.caveats += [] if author.has_account else ["local"]
            has_notes = itip.kind.startswith(WITH_NOTES) and any(event.text("DESCRIPTION") for event in itip.events)
            telling.caveats += ["notes"] if has_notes else []
            yield message


def _itips(old: Series | None, new: Series | None, own: Collection[str], *, is_asked: bool) -> list[Itip]:
    """Return the messages that a change calls for.

    Only the organiser may change a meeting for its guests, so anyone else who asks sends them a plain note.
    """
    series = new or old
    if series is None or is_organised_by(series, own):
        return list(to_guests(old, new, own))
    if (replies := list(to_organizer(old, new, own))) or not is_asked:
        return replies
    notes = [replace(itip, method="", kind=f"{itip.kind}_note") for itip in to_guests(old, new, own)]
    events = series.calendar.parts("VEVENT")
    organizer = _organizer(events)
    if organizer and any(guest_line(event, own) for event in events):  # else it may be the user, by another address
        model = notes[0] if notes else Itip(organizer, "", "updated_note" if new else "cancelled_note", series, events)
        notes = [replace(model, to=organizer), *(one for one in notes if one.to.address != organizer.address)]
    return notes


def _organizer(events: Sequence[Component]) -> Person | None:
    return next((person_of(line) for event in events for line in event.all("ORGANIZER")), None)


def _message(
    ctx: Context, author: Author, itip: Itip, old: Series | None, word: str | None, *, is_asked: bool
) -> Message | None:
    """Word one message as a mail.

    Return None if it is about what is over, and the user did not ask. A series that now ends has lost what was to come.
    """
    kind, event = itip.kind, shown(ctx, Series(itip.content), since=ctx.now)
    if event is None and old and itip.events[0].get("RRULE") and (event := shown(ctx, old, since=ctx.now)):
        kind = kind.replace("updated", "cancelled")
    if (event := event or (shown(ctx, Series(itip.content)) if is_asked else None)) is None:
        return None
    sender, address = Person(author.name or author.address, author.address), itip.to.address or ""
    values: dict[str, Any] = {"kind": kind, "event": event, "text": event["notes"], "sender": sender.name}
    values |= {"word": word, "zone": str(ctx.zone)}
    subject, body = (ctx.word(f"invitation.{part}", **values) for part in ("subject", "body"))
    name = None if itip.to.name == address else itip.to.name
    calendar = itip.text(sender, ctx.now) if itip.method else None
    return Message(name, address, subject, body, calendar, itip.method or None)


def _once(values: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(values))

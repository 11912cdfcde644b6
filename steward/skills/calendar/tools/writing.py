"""Gathers edits to events, and turns them into the kernel's changes: stored here, or sent to their server."""

from __future__ import annotations

import uuid
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from steward.sdk import BusinessError, Change, Context, Delete, Insert, Preview, Update
from steward.sdk.users import ADDRESSES
from steward.skills.calendar.editing import answers, events
from steward.skills.calendar.editing.events import Details, Scope
from steward.skills.calendar.ical.expansion import Source, in_order, key_in
from steward.skills.calendar.ical.revisions import reissued, with_revision_noted
from steward.skills.calendar.ical.series import series_of
from steward.skills.calendar.invitations.messages import to_organizer
from steward.skills.calendar.invitations.telling import Alteration, Telling, telling_of
from steward.skills.calendar.lookup.guests import people_in
from steward.skills.calendar.lookup.listing import row_of
from steward.skills.calendar.lookup.particulars import own_addresses
from steward.skills.calendar.occurrence import Occurrence, Person
from steward.skills.calendar.reminders import alarms_around
from steward.skills.calendar.remote.sending import sent
from steward.skills.calendar.store.queries import calendars_of, viewer_of
from steward.skills.calendar.store.rows import columns, new_row, owing_alarm
from steward.skills.calendar.tables import FEED, Event
from steward.skills.calendar.tools import history
from steward.skills.calendar.tools.effect import Effect
from steward.skills.calendar.tools.history import Step


class Edits:
    """Collects a write's edits to events.

    Several edits to one series add up to one step. `tell` is whether to tell the others, if the user said, and
    `word` is what to say to them besides.
    """

    def __init__(self, ctx: Context, tell: bool | None = None, word: str | None = None) -> None:
        self._ctx = ctx
        self._tell, self._word = True if word and tell is None else tell, word
        self._calendars = {one.id: one for one in calendars_of(ctx.db, ctx.user)}
        self._row = cache(partial(ctx.own, Event))
        self._steps: dict[str, Step] = {}
        self._own = cache(partial(own_addresses, ctx))  # by calendar
        self._has_guests = bool(self._tell)  # whoever asks that they be told hears if nobody is
        self._old_alarms: set[int] = set()
        self._broad = False  # it reaches more than the occurrences that the tool names

    def may_change(self, event: Occurrence) -> bool:
        return self._obstacle(event) is None

    def check_writable(self, event: Occurrence) -> None:
        if reason := self._obstacle(event):
            raise BusinessError(reason, name=self._calendars[event.calendar_id or ""].name, event=row_of(event))

    def create(self, details: Details) -> str:
        """Returns the new event's id."""
        calendar_id = next((one.id for one in self._calendars.values() if one.takes_writes), None)
        self._broad |= bool(details.repeat)
        text = events.created(self._with_organizer(details, calendar_id), self._ctx.now)
        self._has_guests |= bool(details.participants)
        return self.put(Step(uuid.uuid4().hex, calendar_id, details.title or "", None, text, self._tell))

    def change(self, event: Occurrence, scope: Scope, details: Details) -> str:
        """Returns the id of the event that now holds this occurrence."""
        step = self._step(event)
        self._broad |= scope != "this" or bool(details.repeat)
        details = details if event.organizer else self._with_organizer(details, event.calendar_id)
        present = self._to_edit(step, event)
        text, *split = events.edited(present, event, scope, details, self._ctx.now)
        text, *split = (self._with_answers(step, present, one) for one in (text, *split))
        self._has_guests |= bool(event.participants or details.participants)
        self.put(replace(step, after=text))
        return (
            self.put(replace(step, event_id=uuid.uuid4().hex, before=None, after=split[0])) if split else step.event_id
        )

    def remove(self, event: Occurrence, scope: Scope) -> None:
        step = self._step(event)
        self._broad |= scope != "this"
        self._has_guests |= bool(event.participants)
        self.put(
            replace(step, after=step.after and events.removed(self._to_edit(step, event), event, scope, self._ctx.now))
        )

    def answer(self, event: Occurrence, answer: str, *, is_whole: bool) -> bool:
        """Returns whether the answer is new."""
        step, own = self._step(event), self._own(event.calendar_id)
        before = series_of(step.after or "")
        text = answers.answered(step.after or "", None if is_whole else key_in(before, event.id), own, answer)
        self._broad |= is_whole and event.repeat is not None
        self._has_guests = True
        self.put(replace(step, after=text))
        return any(to_organizer(before, series_of(text), own))

    def resend(self, event: Occurrence) -> Telling:
        return self._telling([self._step(event)])

    def put(self, step: Step) -> str:
        self._steps[step.event_id] = step
        self._old_alarms |= alarms_around([step.before], self._ctx.now)
        return step.event_id

    def restore(self, step: Step, people: Sequence[Person]) -> None:
        self._broad = True
        self._has_guests |= bool(people)
        self._old_alarms |= alarms_around([step.before], self._ctx.now)
        present = step.after and self._row(step.event_id).ical
        text, now = step.before, self._ctx.now
        if text and not answers.is_organised_by(series_of(text), self._own(step.calendar_id)):
            text = with_revision_noted(text)
        # Guests who were sent a cancellation have seen one more revision than the deleted text had.
        last = present or (reissued(text, None, now) if text and step.tell is not False else None)
        self.put(
            replace(step, before=present, after=text and self._with_answers(step, present, reissued(text, last, now)))
        )

    def occurrences(self, event_id: str, start: Any, end: Any) -> list[Occurrence]:
        """Return an event's occurrences in a window, as they would be after these edits."""
        step, viewer = self._steps[event_id], viewer_of(self._ctx.db, self._ctx.user, self._ctx.zone)
        source = Source.of(step.after or "", event_id, step.calendar_id)
        return in_order(viewer.between(source, start.timestamp(), end.timestamp()))

    def preview(
        self,
        terms: Mapping[str, Any],
        result: Mapping[str, Any],
        risks: Mapping[str, object],
        was: Sequence[Occurrence] = (),
        became: Sequence[Occurrence] = (),
        noting: Sequence[Change] | None = None,
    ) -> Preview:
        """Return the preview of these edits.

        `risks` count where their value is true. Unless `noting` is given, the change goes into the history.
        """
        steps = list(self._steps.values())
        rows = {"was": [row_of(one) for one in was], "became": [row_of(one) for one in became]}
        servers = sorted({self._calendars[step.calendar_id].name for step in steps if step.calendar_id})
        telling = self._telling(steps)
        steps = [replace(step, tell=self._tell if telling.reaches_anyone else False) for step in steps]
        noting = history.noted(self._ctx, steps, **rows) if noting is None else noting
        return Preview(
            [*map(self._change_for, steps), *noting, *telling.changes],
            terms={**terms, **telling.terms, "has_guests": self._has_guests, "servers": servers},
            result={**result, **people_in(became or was)},
            risks=[risk for risk, applies in {**risks, "notifies": telling.reaches_anyone}.items() if applies],
            size=max(len(was), len(became), len(steps)),
            effect=Effect(self._ctx, steps, was, became, self._broad),
        )

    def _step(self, event: Occurrence) -> Step:
        self.check_writable(event)
        text = self._row(event.event_id).ical
        return self._steps.get(event.event_id) or Step(
            event.event_id, event.calendar_id, event.title, text, text, self._tell
        )

    def _obstacle(self, event: Occurrence) -> str | None:
        """The line of wording that says why the event can only be read."""
        if (calendar := self._calendars.get(event.calendar_id or "")) is None:
            return None
        reasons = {
            "feed_is_read_only": calendar.kind == FEED,
            "calendar_is_shared": calendar.is_foreign,
            "calendar_is_read_only": calendar.read_only,
            "event_is_unreadable": any(
                one["uid"] == self._row(event.event_id).uid for one in calendar.unreadable or ()
            ),
        }
        return next((reason for reason, applies in reasons.items() if applies), None)

    def _with_organizer(self, details: Details, calendar_id: str | None) -> Details:
        """Choose the organiser of an event with guests.

        A server mails the participants only if the organiser is an address of that very account.
        """
        calendar = self._calendars.get(calendar_id or "")
        addresses = (calendar and calendar.addresses) or self._ctx.preference(ADDRESSES, ())
        if not (addresses and details.participants):
            return details
        author = None if calendar and calendar.notifies else self._ctx.mailer and self._ctx.mailer.author(self._ctx)
        if (
            author and author.has_account
        ):  # answers go to the organiser, whom each invitation names if the event does not
            addresses = [author.address] if author.address in addresses else []
        return replace(details, organizer=Person(self._ctx.user, addresses[0]) if addresses else None)

    def _to_edit(self, step: Step, event: Occurrence) -> str:
        return with_revision_noted(step.after or "") if event.organizer else step.after or ""

    def _with_answers(self, step: Step, before: str | None, after: str) -> str:
        if "ATTENDEE" not in after.upper():
            return after
        return answers.carried_over(before, after, self._own(step.calendar_id))

    def _telling(self, steps: Sequence[Step]) -> Telling:
        calendars = [self._calendars.get(step.calendar_id or "") for step in steps]
        return telling_of(
            self._ctx,
            [
                Alteration(calendar, step.before, step.after, step.tell)
                for calendar, step in zip(calendars, steps, strict=True)
            ],
            self._word,
        )

    def _change_for(self, step: Step) -> Change:
        row = None if step.before is None else self._row(step.event_id)
        new_alarm = min(alarms_around([step.after], self._ctx.now) - self._old_alarms, default=None)
        owed = owing_alarm(row, new_alarm)  # the yes may have come after it
        local: Insert | Update | Delete
        if row is None:
            local = Insert(new_row(self._ctx.user, step.after or "", step.calendar_id, id=step.event_id, **owed))
        else:
            local = Update(row, **columns(step.after), **owed) if step.after else Delete(row)
        if not step.calendar_id:
            return local
        send = sent(self._calendars[step.calendar_id], row, step.after, step.title, event_id=step.event_id)
        return replace(send, content={**send.content, "new_alarm": new_alarm}, foreseen=local)

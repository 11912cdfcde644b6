"""Answering an invitation."""

from __future__ import annotations

from steward.sdk import BusinessError, Context, Missing, Option, Preview
from steward.skills.calendar import params as p
from steward.skills.calendar.editing.answers import ACCEPTED, DECLINED, OPEN, TENTATIVE
from steward.skills.calendar.lookup.finding import Description, one_event
from steward.skills.calendar.lookup.listing import row_of
from steward.skills.calendar.lookup.particulars import particulars
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.scheduling.clashes import Diary
from steward.skills.calendar.skill import calendar
from steward.skills.calendar.tools.writing import Edits

ANSWERS = {"accept": ACCEPTED, "decline": DECLINED, "maybe": TENTATIVE}


@calendar.write
def answer_invitation(
    ctx: Context,
    answer: p.Rsvp,
    event_id: p.EventId | None = None,
    when: p.During | None = None,
    named: p.Named | None = None,
    people: p.Involving | None = None,
    upcoming: p.Upcoming | None = None,
    scope: p.Scope | None = None,
    tell: p.Tell | None = None,
    word: p.Word | None = None,
) -> Preview:
    """Accept or decline a meeting that someone else invited the user to, or answer maybe. It deletes nothing."""
    is_described = bool(when or named or people or upcoming)
    description = Description(when, named, people or (), upcoming=upcoming, invited="any" if is_described else "open")
    found = one_event(ctx, event_id, description, declined=True)
    [event], edits = found.events, Edits(ctx, tell, word)
    given = particulars(ctx, event)["answer"]
    if given is None:
        raise BusinessError("invitation.not_a_guest" if event.organizer else "invitation.own", event=row_of(event))
    is_whole = _is_whole(event, scope, description, is_open=given == OPEN.lower())
    if not edits.answer(event, ANSWERS[answer], is_whole=is_whole):
        raise BusinessError("invitation.same_answer", event=row_of(event), answer=given)
    spans = [(event.start, event.end)] if event.busy and answer != "decline" else []
    clash = Diary(ctx, (), lambda one: one.event_id == event.event_id).clash(spans)
    reach = event.repeat is not None and ("series" if is_whole else "this")
    terms = {"event": row_of(event), "start": event.start, "answer": ANSWERS[answer].lower(), "scope": reach}
    terms |= clash.facts | {"unavailable": int(bool(clash))}
    risks = {"clash": clash, "loose_match": not found.exact}
    was, became = ([] if one == DECLINED else [event] for one in (given.upper(), ANSWERS[answer]))
    return edits.preview(terms, {"event_id": event.id}, risks, was, became)


def _is_whole(event: Occurrence, scope: str | None, description: Description, *, is_open: bool) -> bool:
    """Whether an answer is to the whole series.

    Naming a day names one occurrence. An invitation to a series that has no answer yet is answered as a whole.
    """
    if event.repeat is None or scope in ("series", "all"):
        return True
    if scope == "this" or (scope is None and (description.has_day or description.upcoming)):
        return False
    if scope is None and is_open:
        return True
    options = [Option(one, {"scope": one, "event": row_of(event)}) for one in ("this", "series")]
    raise Missing("ask.scope", param="scope", options=options, event=row_of(event))

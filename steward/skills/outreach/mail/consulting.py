"""The one question that has a language model write or revise a mail. It sees merge fields' names, and no values."""

from __future__ import annotations

from collections.abc import Sequence

from steward.sdk import Context
from steward.sdk.background import Consultation
from steward.skills.outreach.mail.brief import Brief
from steward.skills.outreach.mail.letters import from_template
from steward.skills.outreach.mail.prose.composition import Composition, to_check
from steward.skills.outreach.mail.recipients import Recipient
from steward.skills.outreach.mail.templates import Blank, Templates

INSTRUCTIONS = """\
Write the email that the user has briefed, in `language`, from the user to its reader. Be brief, plain and warm.
- `about` is its topic and `points` are what it must say, as the user put them to an assistant. Make every point, and \
address the reader: "I'll send her the deck" becomes "I'll send you the deck", and "if he is free" becomes a question. \
A pronoun that means someone else stays.
- `kind`, if given, is its purpose: a `thanks` thanks the reader, and a `follow_up` recalls an earlier email.
- `current`, if given, is the email so far. Revise it, keep its facts and its subject, and add any point that it lacks.
- `style` lists how the user asked for it to be reworded. Follow it, the last entry above all.
- You are not told who the reader is. Where it helps, write one of `merge_fields` exactly as it is listed: each is \
replaced with the reader's own value. Keep those that the user wrote. Use no other placeholder.
- Invent no fact, price, date, link, attachment or name.
- Write plain text, with no greeting, sign-off or signature: they are added later."""
FIELDS = {"subject": "the subject, on one line", "text": "the paragraphs between the greeting and the sign-off"}
OFFERED = ("first_name", "company", "title", "industry", "city")
KINDS = ("intro", "follow_up", "thanks", "invite", "request")
LANGUAGES = {"en": "English", "zh": "Simplified Chinese"}


def consultation(ctx: Context, people: Sequence[Recipient], brief: Brief) -> Consultation | None:
    """Return what to ask a language model for this brief, unless it has been asked.

    A dictated text and a template of the user's own are used as they are, until reworded.
    """
    is_briefed = bool(brief.points) if brief.template in KINDS else not brief.template and (brief.about or brief.points)
    if not (brief.style or (is_briefed and not brief.body)) or brief.composed.get("for") == brief.digest:
        return None
    fields = [name for name in OFFERED if all(name in person.fields for person in people)]
    earlier = brief.last_composition if brief.composed.get("basis", brief.basis) == brief.basis else None
    is_from_nothing = not (earlier or brief.template or brief.body or brief.style)
    current = None if is_from_nothing else earlier or _drafted(ctx, brief, fields)
    offered = [f"{{{{{name}}}}}" for name in fields]
    data = {"language": LANGUAGES.get(brief.language), "kind": brief.template, "about": brief.about}
    asked = data | {"points": brief.points, "style": brief.style, "current": current, "merge_fields": offered}
    given = [*offered, brief.about or "", *brief.points, *brief.style, *(vars(current).values() if current else ())]
    kept = {"for": brief.digest, "basis": brief.basis, "content": brief.content}
    kept["given"] = "\n".join(sorted(to_check("\n".join(given))))
    if earlier and brief.composed.get("content") == brief.content:  # it stands if the model cannot reword it
        kept |= {"earlier_subject": earlier.subject, "earlier_text": earlier.text}
    return Consultation(INSTRUCTIONS, {name: one for name, one in asked.items() if one}, FIELDS, "composed", kept)


def _drafted(ctx: Context, brief: Brief, fields: Sequence[str]) -> Composition | None:
    """The mail as it is without a model, with each merge field left in place."""
    try:
        names = {name: f"{{{{{name}}}}}" for name in fields}
        return Composition(*from_template(Templates(ctx.data, brief.language).named(brief.kind), brief, names))
    except Blank as blank:
        return None if blank.field in ("about", "points") else _drafted(ctx, brief, [*fields, blank.field])

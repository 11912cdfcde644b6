"""Turns a brief into the exact text for each recipient."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from steward.sdk import Context, Missing
from steward.skills.outreach.mail.brief import Brief
from steward.skills.outreach.mail.prose.composition import MERGE_FIELD
from steward.skills.outreach.mail.prose.direct import addressed
from steward.skills.outreach.mail.recipients import Recipient
from steward.skills.outreach.mail.tables import Email
from steward.skills.outreach.mail.templates import Blank, Source, Templates
from steward.skills.outreach.mail.transport.addresses import one_line
from steward.skills.outreach.mail.transport.settings import Sender, sender

ANSWERED = re.compile(r"^((re|回复|答复)[:：] ?)+", re.I)
SENTENCE_END = re.compile(r"(?<=[.!?] )|(?<=[。！？\n])")


@dataclass(frozen=True)
class Letter:
    to: Recipient
    subject: str
    body: str
    brief: Brief
    draft: Email | None = None
    copies: Sequence[Recipient] = ()
    attachments: Sequence[Mapping[str, Any]] = ()

    @classmethod
    def stored(cls, email: Email) -> Letter:
        text = (email.subject, email.body, Brief(**email.brief))
        return cls(Recipient.of_email(email), *text, email, copies_of(email), email.attachments or ())

    def envelope(self) -> dict[str, Any]:
        copies, blind = ([one.label for one in some] for some in cc_and_bcc(self.copies))
        return {"copies": copies, "blind_copies": blind, "attachments": list(self.attachments)}


def copies_of(email: Email) -> list[Recipient]:
    return [Recipient(**one) for one in email.copies or ()]


def cc_and_bcc(copies: Sequence[Recipient]) -> tuple[list[Recipient], list[Recipient]]:
    return [one for one in copies if not one.is_blind], [one for one in copies if one.is_blind]


def written(ctx: Context, people: Sequence[Recipient], brief: Brief, answers: Sequence[str]) -> list[Letter]:
    """Write a letter to each person.

    `answers` fill the missing merge fields in the order in which they were asked about.
    """
    writer, left = _Writer(Templates(ctx.data, brief.language), sender(ctx), brief), list(answers)
    letters: list[Letter] = []
    while len(letters) < len(people):
        try:
            letters.append(writer.letter(people[len(letters)]))
        except Blank as blank:
            if blank.field in ("about", "points"):
                raise Missing("ask.about", param="about") from None
            if not left:
                lacking = [one.label for one in people if blank.field not in one.fields]
                raise Missing(
                    "mail.blank", param="blanks", field=blank.field, lacking=lacking, total=len(people)
                ) from None
            writer.brief = replace(writer.brief, fills={**writer.brief.fills, blank.field: left.pop(0)})
    return [replace(letter, brief=writer.brief) for letter in letters]


def shown(letters: Sequence[Letter]) -> dict[str, Any]:
    """Return letters as a proposal shows them.

    The first is in full, and each of the others has the lines in which it differs, or else all of them.
    """
    first, others = letters[0], []
    for letter in letters[1:]:
        ours, theirs = ([one.subject, *one.body.split("\n")] for one in (letter, first))
        lines = [line for line, other in zip(ours, theirs, strict=False) if line != other]
        whole = len(ours) != len(theirs) or not all(lines) or letter.envelope() != first.envelope()
        text = {"subject": letter.subject, "body": letter.body} | letter.envelope() if whole else {"lines": lines}
        others.append(letter.to.shown() | text)
    mail = first.to.shown() | {"subject": first.subject, "body": first.body} | first.envelope()
    pattern = {"pattern": _pattern(letters)} if others else {}
    return {"mail": mail, "others": others} | pattern | _authorship(first.brief)


def _pattern(letters: Sequence[Letter]) -> dict[str, str]:
    """The first letter, with a merge field for each of its recipient's values that another letter does not have."""
    first = letters[0]
    texts = [f"{one.subject}\n{one.body}" for one in letters[1:]]
    fields = {name: value for name, value in first.to.fields.items() if value and name.isidentifier()}
    own = {value: name for name, value in fields.items() if any(value not in one for one in texts)}
    values = "|".join(finder(value).pattern for value in sorted(own, key=len, reverse=True)) or "(?!)"
    written = {"subject": first.subject, "body": first.body}
    return {part: re.sub(values, lambda found: f"{{{{ {own[found[0]]} }}}}", text) for part, text in written.items()}


def _authorship(brief: Brief) -> dict[str, bool]:
    """Whether a model wrote it, and whether one was wanted and did not."""
    failed = not brief.by_model and brief.composed.get("for") == brief.digest
    not_reworded = bool(brief.style) and not brief.by_model
    return {"by_model": bool(brief.composition), "model_failed": failed, "not_reworded": not_reworded}


def listed(letters: Sequence[Letter]) -> list[dict[str, Any]]:
    return [{"email": letter.to.address or letter.to.label} for letter in letters]


class _Writer:
    def __init__(self, templates: Templates, author: Sender, brief: Brief) -> None:
        self.brief = brief
        self._template = templates.named(brief.kind)
        self._frame, self._opt_out = templates.part("_letter"), templates.part("_opt_out")
        own = {"sender_name": author.name, "sender_address": author.address, "signature": author.signature}
        self._own = {name: value for name, value in own.items() if value}

    def letter(self, person: Recipient) -> Letter:
        brief = self.brief
        fields = {**brief.fills, **person.fields, **self._own}
        values = _values(brief, fields)
        if composition := brief.composition:
            subject, text = _merged(composition.subject, fields), _merged(composition.text, fields)
        else:
            subject, text = from_template(self._template, brief, fields)
        if brief.thread:  # a sender's words, so nothing in them is a merge field
            subject = f"Re: {ANSWERED.sub('', brief.thread['subject'])}"
        subject = _merged(brief.subject, fields) if brief.subject else subject
        is_framed = brief.is_whole and brief.body and not composition
        body = text if is_framed else self._frame.render(values | {"text": text})
        for cut, put in brief.replacements:
            subject, body = _replaced(subject, cut, put) if put else subject, _replaced(body, cut, put)
        if brief.is_bulk and person.address and (opt_out := self._opt_out.render(values)) not in body:
            body += "\n\n" + opt_out
        return Letter(person, one_line(subject), re.sub(r"\n{3,}", "\n\n", "\n".join(body.splitlines())), brief)


def from_template(template: tuple[Source, Source], brief: Brief, fields: Mapping[str, str]) -> tuple[str, str]:
    """The subject, and the text between greeting and sign-off. Points that the template leaves out follow it."""
    values = _values(brief, fields)
    text = _merged(brief.body, fields) if brief.body else template[1].render(values)
    paragraphs, points = text.split("\n\n"), [point for point in values["points"] if point not in text]
    at = _signed_at(paragraphs, brief) if brief.is_whole and brief.body else len(paragraphs)
    text = "\n\n".join([*paragraphs[:at], *points, *paragraphs[at:]])
    return _merged(brief.subject, fields) if brief.subject else template[0].render(values), text


def _signed_at(paragraphs: Sequence[str], brief: Brief) -> int:
    """Where the sign-off of a whole text stands: last, or before the line on opting out."""
    return len(paragraphs) - 1 - brief.is_bulk if len(paragraphs) > 2 + brief.is_bulk else len(paragraphs)


def _values(brief: Brief, fields: Mapping[str, str]) -> dict[str, Any]:
    about, points = addressed(brief.about, brief.points)
    values: dict[str, Any] = {name: value for name, value in fields.items() if name != "about"}
    values["points"] = [_merged(point, fields) for point in points]
    return values | ({"about": _merged(about, fields)} if about else {})


def finder(words: str) -> re.Pattern[str]:
    """Return a pattern that finds these as whole words, so that "Hi" is not in "this"."""
    return re.compile(rf"(?<![a-z0-9]){re.escape(words)}(?![a-z0-9])" if words.isascii() else re.escape(words), re.I)


def _replaced(text: str, cut: str, put: str) -> str:
    if put:
        return finder(cut).sub(lambda _: put, text)
    kept = ("\n" * one.endswith("\n") if finder(cut).search(one) else one for one in SENTENCE_END.split(text))
    return re.sub(r" +\n", "\n", "".join(kept)).strip()


def _merged(text: str, fields: Mapping[str, str]) -> str:
    """Fill in the merge fields in the user's own words. Nothing else in them is a template."""

    def value(match: re.Match[str]) -> str:
        if (name := match[1] if match[1] in fields else match[1].lower()) not in fields:
            raise Blank(name)
        return fields[name]

    return MERGE_FIELD.sub(value, text)

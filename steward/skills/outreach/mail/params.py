"""The mail tools' parameters, and all that a request may hold."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Any, Literal

from steward.sdk import Arguments, Context, Gathering, Param, ParameterError, When
from steward.sdk.people import Discussed, Picked
from steward.sdk.values import REPEAT, Mention, merge_when

MOST_RECIPIENTS = 500
RESOLVED = ("lead_id", "lead_ids", "message_id", "message_ids", "listed_ids", "picked", "blanks", "discussed")
MEETING = ("meeting", "meeting_time", "meeting_id")
WHO, OTHERS = (*RESOLVED, *MEETING), (*RESOLVED, "contacts", "employers")  # what a name clears, and what a meeting does


def _at_most(characters: int) -> Callable[[Context, Any, Arguments], None]:
    def check(_ctx: Context, value: str | list[str], _given: Arguments) -> None:
        if len("".join(value)) > characters:
            raise ParameterError("mail.too_long", most=characters)

    return check


def _with_upload(param: Param, _held: Arguments, said: Sequence[Mention], _today: date) -> Arguments:
    """Merge whether to attach the latest upload. "No attachments" also takes back the files that were named."""
    return {param.name: said[-1].value} | ({"attach": None} if said[-1].value == "no" else {})


def _in_cc(param: Param, held: Arguments, said: Sequence[Mention], _today: date) -> Arguments:
    """Add people to the Cc, and take those who were named for the Bcc before off that."""
    names = [one.value for one in said]
    still_blind = [one for one in held.get("blind_copied", ()) if one.casefold() not in map(str.casefold, names)]
    return {param.name: list(dict.fromkeys([*held.get(param.name, ()), *names])), "blind_copied": still_blind or None}


def _again(param: Param, held: Arguments, said: Sequence[Mention], _today: date) -> Arguments:
    """Add what was said to a list that keeps repeats: "shorter", said twice, is shorter still."""
    return {param.name: [*held.get(param.name, ()), *(one.value for one in said)]}


def _once(param: Param, held: Arguments, said: Sequence[Mention], today: date) -> Arguments:
    if any(REPEAT in one.value for one in said):
        raise ParameterError("mail.no_repeats", param=param.name)
    return merge_when(param, held, said, today)


def _instead_of(*others: str) -> tuple[str, ...]:
    return tuple(name for name in TIMING if name not in others)


TIMING = ("send_at", "wait_days", "wait_minutes", "at_once")
WRITTEN_OVER, REWRITTEN = ("body", "points", "cut", "put", "style"), ("whole_text", "points", "cut", "put")
line, text = _at_most(200), _at_most(10_000)

# Who, or which draft
DraftId = Annotated[str, Param("A draft's id, from an earlier result", "draft_id", names_record=True)]
LeadId = Annotated[str, Param("A lead's id, from an earlier result", "lead_id", names_record=True)]
LeadIds = Annotated[list[str], Param("Several leads' ids", "lead_id")]
SearchId = Annotated[str, Param("The id of the search whose matches are meant", "search_id", names_record=True)]
Contacts = Annotated[
    list[str], Param("People's names or mail addresses, as given", "person", check=text, identifies=True, clears=WHO)
]
Employers = Annotated[list[str], Param("Where they work", "company", check=text, identifies=True, clears=WHO)]
Meeting = Annotated[
    str, Param("The title of a meeting whose guests it is to", "title", "only", line, identifies=True, clears=OTHERS)
]
MeetingTime = Annotated[When, Param("When that meeting is", "time", "only", identifies=True, clears=OTHERS)]
MeetingId = Annotated[str, Param("Its id, if several fit and the user has chosen", "meeting_id")]
Domains = Annotated[list[str], Param("Mail domains", "domain", check=text, identifies=True, clears=WHO)]
Everyone = Annotated[Literal["all"], Param("All who match, or all drafts, and not just one", "audience")]
Loosened = Annotated[bool, Param("Also the rows that a widened search added", "loosened")]
LeftOut = Annotated[list[str], Param("Names or addresses to leave out", "left_out", check=text, spares="email")]
Also = Annotated[list[str], Param("Further names or addresses to write to", "person", "added", text)]

# Which earlier messages
MessageId = Annotated[
    str, Param("A message's id, from `list_replies` or `read_reply`", "message_id", names_record=True)
]
MessageIds = Annotated[list[str], Param("Several such ids, to answer or follow up on each", "message_id")]
ListedIds = Annotated[list[str], Param("Filled in by Steward: leave it out", "listed_ids", names_record=True)]
Replied = Annotated[bool, Param("yes for those who have replied, no for those who have not", "replied", takes_no=True)]
InThread = Annotated[bool, Param("As an answer to their last message", "in_thread")]

# What it says
About = Annotated[str, Param("What it is about, as a noun phrase", "topic", check=line, verbatim=True)]
Points = Annotated[list[str], Param("Sentences that it must say, in the user's words", "point", check=text)]
Subject = Annotated[str, Param("The subject line, if the user gave one", "subject_line", check=line, verbatim=True)]
Body = Annotated[
    str, Param("All the text between greeting and signature", "body", check=text, verbatim=True, clears=REWRITTEN)
]
WholeText = Annotated[
    str,
    Param("Set by a form alone: the text with greeting and signature", "whole_text", check=text, clears=WRITTEN_OVER),
]
Language = Annotated[Literal["en", "zh"], Param("Its language, if the user named one", "mail_language")]
Template = Annotated[str, Param("A template: intro, follow_up, thanks, invite, request or the user's", "template")]
Cut = Annotated[
    str, Param("Words to replace; without `put`, their sentence goes", "cut", check=text, clears=("put",), erases=True)
]
Put = Annotated[str, Param("What replaces them", "put", check=text)]
Style = Annotated[list[str], Param("How to reword it, such as shorter", "style", check=line, merge=_again)]
Blanks = Annotated[list[str], Param("Answers for missing merge fields, as asked", "blank", check=text, verbatim=True)]
Composed = Annotated[dict[str, str], Param("Filled in by Steward: leave it out", "composed")]

# What goes with it
Copied = Annotated[list[str], Param("Names or addresses to put in Cc", "person", "copied", text, merge=_in_cc)]
BlindCopied = Annotated[list[str], Param("Names or addresses to put in Bcc", "person", "blind_copied", text)]
OwnCopy = Annotated[Literal["cc", "bcc", "no"], Param("A copy for the user, in Cc or in Bcc, or none", "own_copy")]
Attach = Annotated[
    list[str], Param("Names of uploaded files to attach", "attachment", check=text, verbatim=True, personal="file")
]
Detach = Annotated[list[str], Param("Names of attached files to take off", "attachment", "removed", text)]
WithUpload = Annotated[
    Literal["yes", "no"],
    Param("yes attaches the file uploaded last; no takes every file off", "attached", merge=_with_upload),
]

# When it goes
SendAt = Annotated[When, Param("When to send it, if later", "time", clears=_instead_of("send_at"), merge=_once)]
WaitDays = Annotated[int, Param("Days to wait before sending", "length", unit="days", clears=_instead_of("wait_days"))]
WaitMinutes = Annotated[
    int, Param("Minutes to wait before sending", "length", unit="minutes", clears=_instead_of("wait_minutes"))
]
AtOnce = Annotated[bool, Param("Send it now, and not later", "at_once", clears=_instead_of("at_once"))]
UnlessReplied = Annotated[bool, Param("Send it only if they have not replied by then", "unless")]

State = Annotated[
    Literal["draft", "scheduled", "sent", "failed", "blocked"],
    Param("Which mail; blocked gives the do-not-contact list", "mail_state", identifies=True, clears=("draft_id",)),
]
SentDuring = Annotated[When, Param("When it was sent", "time", identifies=True, clears=("draft_id",))]
Lifted = Annotated[bool, Param("Take them off the list instead", "lifted")]

# Fields of a request that go together
PEOPLE = ("lead_ids", "search_id", "contacts", "employers", "discussed")
AUDIENCE = (*PEOPLE, *MEETING, "picked", "everyone", "with_loosened", "left_out", "also_to")
CONTENT = ("about", "points", "subject_line", "body", "whole_text", "mail_language", "template")
EDITS = ("cut", "put", "style")
ENVELOPE = ("copied", "blind_copied", "own_copy", "attach", "detach", "with_upload")
LATER = (*TIMING, "unless_replied")
THREAD = ("message_id", "message_ids", "listed_ids", "replied", "in_thread")
FILLINGS = ("blanks", "composed")


@dataclass(frozen=True)
class Request:
    """A tool's arguments. Each tool names the fields that it takes."""

    draft_id: DraftId | None = None
    lead_id: LeadId | None = None
    lead_ids: LeadIds = field(default_factory=list)
    search_id: SearchId | None = None
    contacts: Contacts = field(default_factory=list)
    employers: Employers = field(default_factory=list)
    meeting: Meeting | None = None
    meeting_time: MeetingTime | None = None
    meeting_id: MeetingId | None = None
    mail_domains: Domains = field(default_factory=list)
    picked: Picked = field(default_factory=list)
    discussed: Discussed = field(default_factory=list)
    everyone: Everyone | None = None
    with_loosened: Loosened = False
    left_out: LeftOut = field(default_factory=list)
    also_to: Also = field(default_factory=list)
    about: About | None = None
    points: Points = field(default_factory=list)
    subject_line: Subject | None = None
    body: Body | None = None
    whole_text: WholeText | None = None
    mail_language: Language | None = None
    template: Template | None = None
    cut: Cut | None = None
    put: Put | None = None
    style: Style = field(default_factory=list)
    blanks: Blanks = field(default_factory=list)
    composed: Composed = field(default_factory=dict)
    copied: Copied = field(default_factory=list)
    blind_copied: BlindCopied = field(default_factory=list)
    own_copy: OwnCopy | None = None
    attach: Attach = field(default_factory=list)
    detach: Detach = field(default_factory=list)
    with_upload: WithUpload | None = None
    send_at: SendAt | None = None
    wait_days: WaitDays | None = None
    wait_minutes: WaitMinutes | None = None
    at_once: AtOnce = False
    unless_replied: UnlessReplied = False
    mail_state: State | None = None
    sent_during: SentDuring | None = None
    lifted: Lifted = False
    message_id: MessageId | None = None
    message_ids: MessageIds = field(default_factory=list)
    listed_ids: ListedIds = field(default_factory=list)  # all the messages that the last list was of
    replied: Replied | None = None
    in_thread: InThread = False
    threads: dict[str, dict[str, Any]] = field(default_factory=dict)  # no parameter: by address, a brief's `thread`
    gathering: Gathering | None = None  # no parameter: the meeting that was found

    @property
    def names_people(self) -> bool:
        return bool(self.contacts or self.employers)

    @property
    def has_content(self) -> bool:
        return bool(self.about or self.points or self.body or self.whole_text or self.template)

    @property
    def encloses(self) -> bool:
        return any(getattr(self, name) for name in ENVELOPE)

    @property
    def is_timed(self) -> bool:
        return bool(self.send_at or self.wait_days or self.wait_minutes)

    @property
    def edits(self) -> bool:
        return self.has_content or bool(self.subject_line or self.mail_language or self.cut or self.style)

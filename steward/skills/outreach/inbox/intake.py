"""Takes in one user's received mail, from an account or a file. A message that comes again changes nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property

from sqlalchemy.orm import Session

from steward.sdk.background import Notice, Workshop, post
from steward.sdk.mail import Part
from steward.sdk.people import AddressBook
from steward.skills.outreach.inbox import matching
from steward.skills.outreach.inbox.accounts.account import Arrival
from steward.skills.outreach.inbox.reading import bounces, quotes
from steward.skills.outreach.inbox.reading.message import (
    LARGEST,
    MALFORMED,
    NO_SENDER,
    TOO_LARGE,
    Head,
    Unreadable,
    own_parts,
    parsed,
    text_of,
)
from steward.skills.outreach.inbox.reading.opt_outs import CERTAIN, LIKELY, POSSIBLE, opt_out_score
from steward.skills.outreach.inbox.tables import AUTOMATIC, BOUNCE, OTHER, REPLY, WRITTEN, ReceivedMail
from steward.skills.outreach.mail import blocks
from steward.skills.outreach.mail.later.schedule import note_word_from
from steward.skills.outreach.mail.tables import Email, InboxAccount
from steward.skills.outreach.mail.transport import settings
from steward.skills.outreach.mail.transport.addresses import address_of, untagged
from steward.skills.outreach.terms import digest

KNOWN, UNRELATED = "known", "unrelated"
CALENDAR = "text/calendar"
UNSUBSCRIBE = "unsubscribe"  # the subject that our List-Unsubscribe field has a mail program send
ANSWERS_WITHIN = timedelta(days=60)  # later mail from that address is no reply, unless it says that it is


@dataclass(frozen=True)
class Skipped:
    key: str
    sender: str | None
    reason: str


@dataclass
class Tally:
    """What became of the messages that were taken in. `counts` are by kind, `KNOWN` and `UNRELATED`."""

    counts: Counter[str] = field(default_factory=Counter)
    blocked: list[str] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)


class Intake:
    """Takes in one user's received mail. Each message is stored in one transaction, with all that follows from it."""

    def __init__(self, workshop: Workshop, user: str) -> None:
        self._workshop, self._database, self._user = workshop, workshop.database, user
        self.tally = Tally()

    def take(self, arrival: Arrival, fetch: Callable[[str], bytes | None]) -> None:
        """Take in one received message. Only a message that concerns the user's mail or people is fetched."""
        head = None
        try:
            with _reading():
                head = Head.of(arrival.head)
            if not (head.address or head.is_report):
                raise Unreadable(NO_SENDER)
            if not (head.is_report or self._is_wanted(head)):
                self.tally.counts[UNRELATED] += 1
            elif arrival.size > LARGEST:
                raise Unreadable(TOO_LARGE)
            elif (data := fetch(arrival.key)) is not None:
                self.tally.counts[self._take_report(head, data) if head.is_report else self._take_mail(head, data)] += 1
        except Unreadable as error:
            self.tally.skipped.append(Skipped(arrival.key, head.address if head else None, error.reason))

    def _is_wanted(self, head: Head) -> bool:
        assert head.address
        with self._database.read() as db:
            if untagged(head.address) in self._own_addresses:  # an archive holds sent mail too
                return False
            return bool(matching.referred_to(db, self._user, head.references) or self._book(db).at(head.address))

    def _take_mail(self, head: Head, data: bytes) -> str:
        assert head.address
        with _reading():
            message = parsed(data)
            body = quotes.body_of(message)
            calendars = [text_of(part) for part in own_parts(message) if part.get_content_type() == CALENDAR]
        key, at, own_words = digest(self._user, head.key), self._time(head), quotes.unquoted(body)
        with self._database.read() as db:
            if db.get(ReceivedMail, key):
                return KNOWN
            person, email = self._book(db).at(head.address), matching.referred_to(db, self._user, head.references)
            is_threaded = email is not None
            if not (is_threaded or head.is_bulk or calendars):
                email = matching.likeliest(matching.sent_to(db, self._user, head.address, at), head.subject)
        score = self._opt_out_score(head, own_words, email) if email else -CERTAIN
        score = min(score, LIKELY) if calendars else score  # a no to one meeting is easily taken for a no to all mail
        is_opt_out = score > LIKELY
        is_answer = email is not None and (is_threaded or is_opt_out or at - email.at <= ANSWERS_WITHIN)
        row = ReceivedMail(
            id=key,
            owner=self._user,
            kind=AUTOMATIC if head.is_automatic and not is_opt_out else REPLY if is_answer else OTHER,
            address=head.address,
            name=(person and person.name) or head.name,
            subject=head.subject,
            text=own_words or body,
            at=at,
            email_id=email.id if email and is_answer else None,
            thread=[*head.references, *filter(None, [head.message_id])],
            opts_out=is_opt_out,
        )
        with self._database.write(self._user) as db:
            if db.get(ReceivedMail, key):  # another process was quicker
                return KNOWN
            db.add(row)
            if row.kind == REPLY and (email := db.get(Email, row.email_id)):
                self._note_answer(db, row, email, is_stranger=not (person or matching.is_copied(email, row.address)))
            if row.kind in WRITTEN and not (head.is_bulk or calendars):
                note_word_from(db, self._user, row.address, at)
            if POSSIBLE < score <= LIKELY:
                post(db, self._user, Notice("inbox.may_opt_out", {"label": row.label}))
            for calendar in dict.fromkeys(calendars):
                self._workshop.receive(db, self._user, Part(CALENDAR, calendar, row.address))
            return row.kind

    def _opt_out_score(self, head: Head, own_words: str, email: Email) -> float:
        if head.subject.casefold() == UNSUBSCRIBE:
            return CERTAIN
        subject = "" if matching.is_same_topic(head.subject, email.subject) else matching.PREFIXES.sub("", head.subject)
        said = f"{subject}\n\n{quotes.without_echoes(own_words, email.body)}"
        return -CERTAIN if head.is_automatic else opt_out_score(self._workshop.embed, said)

    def _note_answer(self, db: Session, reply: ReceivedMail, email: Email, *, is_stranger: bool) -> None:
        """Mark a message and its follow-ups as answered, and honour an opt-out.

        A stranger who has the message is its recipient, by another address.
        """
        assert email.to
        earlier = matching.sent_to(db, self._user, email.to, reply.at)
        for one in {email, *(one for one in earlier if matching.is_same_topic(one.subject, email.subject))}:
            if one.answered_at is None or one.answered_at < reply.at:
                one.answered_at, one.version = reply.at, one.version + 1
        if reply.opts_out:
            for address in dict.fromkeys([reply.address, *[email.to] * is_stranger]):
                label = reply.label if address == reply.address else address
                self._block(db, address, label, Notice("inbox.opted_out", {"label": label}))

    def _take_report(self, head: Head, data: bytes) -> str:
        with _reading():
            report = parsed(data)
            failures, returned = bounces.failures(report), [*head.references, *bounces.returned_ids(report)]
        with self._database.write(self._user) as db:
            results = {self._note_failure(db, head, failure, returned) for failure in failures}
        return next((result for result in (BOUNCE, KNOWN) if result in results), UNRELATED)

    def _note_failure(self, db: Session, head: Head, failure: bounces.Failure, returned: list[str]) -> str:
        if db.get(ReceivedMail, key := digest(self._user, head.key, failure.address)):
            return KNOWN
        at, email = self._time(head), matching.referred_to(db, self._user, returned)
        if not (email := email or matching.bounced(db, self._user, failure.address, head.address, at)):
            return UNRELATED
        is_theirs = email.to == failure.address
        # Whoever has the message could name anyone, so an address that it was only passed on to is not blocked.
        is_hard = failure.is_hard and (is_theirs or matching.is_copied(email, failure.address))
        about = {"address": failure.address, "name": email.fields.get("name") if is_theirs else None, "at": at}
        said = {"subject": email.subject, "text": failure.detail, "thread": [], "opts_out": False}
        db.add(row := ReceivedMail(id=key, owner=self._user, kind=BOUNCE, email_id=email.id, **about, **said))
        if is_theirs:
            email.bounce, email.version = failure.detail, email.version + 1
        notice = Notice("inbox.bounced", {"label": row.label, "status": failure.status, "is_hard": is_hard})
        if is_hard:
            self._block(db, failure.address, row.label, notice)
        else:
            post(db, self._user, notice)
        return BOUNCE

    def _block(self, db: Session, address: str, label: str, notice: Notice) -> None:
        if blocks.enter(db, self._user, {untagged(address): label}):
            post(db, self._user, notice)
            self.tally.blocked.append(label)

    @cached_property
    def _own_addresses(self) -> set[str]:
        with self._database.read() as db:
            account = db.get(InboxAccount, self._user)
            known = [*settings.own_addresses(db, self._user), address_of(account and account.settings.get("user"))]
        return {untagged(address) for address in known if address}

    def _book(self, db: Session) -> AddressBook:
        return AddressBook(db, self._user, self._workshop.people)

    def _time(self, head: Head) -> datetime:
        now = self._workshop.clock()
        return min(head.date or now, now)


@contextmanager
def _reading() -> Iterator[None]:
    """Turn any error in the block into Unreadable.

    The standard library's parser raises errors of many kinds, and one message must not stop the rest.
    """
    try:
        yield
    except Exception as error:
        raise Unreadable(MALFORMED) from error

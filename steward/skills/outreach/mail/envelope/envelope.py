"""Puts a request's Cc, Bcc and attachments on its letters, beside those that their drafts have."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from steward.sdk import BusinessError, Context, ParameterError
from steward.skills.outreach.mail import blocks
from steward.skills.outreach.mail.envelope.attaching import attached
from steward.skills.outreach.mail.letters import Letter, copies_of
from steward.skills.outreach.mail.params import Request
from steward.skills.outreach.mail.recipients import Recipient, named
from steward.skills.outreach.mail.tables import Email
from steward.skills.outreach.mail.transport.settings import sender

MOST_COPIES = 10


@dataclass(frozen=True)
class Envelope:
    ctx: Context
    asked: Request
    drafts: Sequence[Email] = ()

    @property
    def rest(self) -> Request:
        """The request without the names that only take someone off the Cc or Bcc."""
        if not self.asked.left_out:
            return self.asked
        copied = [*self._added(), *(one for draft in self.drafts for one in copies_of(draft))]
        left_out = [said for said in self.asked.left_out if not any(one.is_called(said) for one in copied)]
        return replace(self.asked, left_out=left_out)

    def around(self, letters: Sequence[Letter]) -> list[Letter]:
        """Give each letter its Cc, Bcc and attachments.

        A recipient who is added to a draft gets what its first message has.
        """
        added, enclosed = self._added(), []
        for letter in letters:
            draft = letter.draft or next(iter(self.drafts), None)
            copies = self._copies([*(copies_of(draft) if draft else ()), *added], letter.to)
            files = attached(self.ctx, (draft.attachments if draft else None) or (), self.asked)
            enclosed.append(replace(letter, copies=copies, attachments=files))
        return enclosed

    def _added(self) -> list[Recipient]:
        """Those in Bcc come last, so that whoever is in both stays hidden."""
        blind = [replace(one, is_blind=True) for one in self._named(self.asked.blind_copied, "blind_copied")]
        own = [self._user()] if self.asked.own_copy in ("cc", "bcc") else []
        return [*self._named(self.asked.copied, "copied"), *own, *blind]

    def _user(self) -> Recipient:
        user = sender(self.ctx)
        if not user.address:
            raise BusinessError("mail.no_sender")
        return Recipient(user.address, {"name": user.name} if user.name else {}, is_blind=self.asked.own_copy == "bcc")

    def _named(self, names: Sequence[str], param: str) -> list[Recipient]:
        try:
            return [one for said in names for one in named(self.ctx, said, self.asked)]
        except ParameterError as error:
            error.param = param
            raise

    def _copies(self, people: Sequence[Recipient], to: Recipient) -> list[Recipient]:
        people = [one for one in people if not any(map(one.is_called, self.asked.left_out))]
        if self.asked.own_copy == "no":
            people = [one for one in people if one.address != sender(self.ctx).address]
        for person in people:
            if not person.address:
                raise ParameterError("mail.no_copy_address", param=_param_of(person), name=person.label)
            if blocks.blocking(self.ctx.db, self.ctx.user, person):
                raise BusinessError("mail.copy_blocked", name=person.label)
        copies = list({one.address: one for one in people if one.address != to.address}.values())
        if len(copies) > MOST_COPIES:
            raise ParameterError("mail.too_many", param=_param_of(copies[-1]), most=MOST_COPIES)
        return copies


def _param_of(person: Recipient) -> str:
    return "blind_copied" if person.is_blind else "copied"

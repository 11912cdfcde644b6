"""What `steward connect`, `disconnect`, `doctor` and `try-account` do with an account's mail."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing

import click

from steward.sdk.accounts import SignIn, SignInUse, Verdict, verdicts
from steward.sdk.commands import current_host
from steward.skills.outreach.inbox.accounts import connecting, contract
from steward.skills.outreach.inbox.accounts.providers import signed_in
from steward.skills.outreach.mail.transport import accounts
from steward.skills.outreach.mail.transport.providers import SENDERS


def _attach_sender(sign_in: SignIn) -> None:
    with current_host().database.write() as db:
        accounts.connect_signed_in(db, sign_in)
    click.echo(f"Mail from {sign_in.owner} now goes out as {sign_in.address}.")


def _release_sender(sign_in: SignIn) -> None:
    with current_host().database.write() as db:
        if accounts.forget_signed_in(db, sign_in):
            click.echo(f"Mail no longer goes out as {sign_in.address}.")


def _attach_inbox(sign_in: SignIn) -> None:
    with current_host().database.write() as db:
        connecting.connect_signed_in(db, sign_in)
    click.echo("Replies are read from its inbox.")


def _release_inbox(sign_in: SignIn) -> None:
    with current_host().database.write() as db:
        if connecting.forget_signed_in(db, sign_in):
            click.echo("Its inbox is no longer read.")


def _search_sent_mail(provider: str, sign_in: str, _address: str) -> None:
    with closing(SENDERS[provider](sign_in)) as sender:
        sender.find("<doctor@steward.invalid>")


def _trial(provider: str, sign_in: str, address: str) -> Iterator[Verdict]:
    """Run the contract, which sends one message to the account's own address and reads it back."""
    with closing(SENDERS[provider](sign_in)) as sending, signed_in(provider, sign_in) as reading:
        yield from verdicts(contract.CHECKS, contract.Mailbox(address, sending, reading, True, {}))


SENDING = SignInUse(_attach_sender, _release_sender, trial=_trial)
READING = SignInUse(_attach_inbox, _release_inbox, check=_search_sent_mail)

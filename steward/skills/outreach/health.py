"""For `steward doctor`: logs in to each user's mail servers and accounts, and leaves again."""

from __future__ import annotations

import os
from collections.abc import Iterator

from sqlalchemy import select

from steward.sdk import BusinessError, SetupError
from steward.sdk.health import Checkup, Result, failed, off, ok
from steward.skills.outreach.inbox.accounts import connecting
from steward.skills.outreach.mail.tables import Account, InboxAccount
from steward.skills.outreach.mail.transport import settings as mail
from steward.skills.outreach.mail.transport.login import try_login


def smtp(checkup: Checkup) -> Iterator[Result]:
    accounts = checkup.rows(select(Account.owner, Account.server).order_by(Account.owner))
    for owner, fields in accounts:
        if isinstance(account := mail.stored(fields), mail.SignedIn):
            yield off(f"{owner} sends through {account.provider.title()}.")
        else:
            yield _tried(owner, account, "the account with `steward mail connect`")
    try:
        server = None if mail.owner() in dict(accounts) else mail.server_in_environment(mail.owner())
    except BusinessError as error:
        setting = error.values.get("setting")
        yield failed(
            f"{setting} is {os.environ[setting]!r}, which cannot be used. Mend it, or unset it."
            if setting
            else "The login would send the password unencrypted. Set STEWARD_SMTP_SECURITY to starttls or tls."
        )
        return
    if server:
        yield _tried(mail.owner(), server, "the STEWARD_SMTP_ settings")
    elif not accounts:
        yield off("No mail leaves this machine. Set STEWARD_SMTP_HOST, or run `steward mail connect`.")


def imap(checkup: Checkup) -> Iterator[Result]:
    connected = select(InboxAccount.owner, InboxAccount.provider, InboxAccount.settings)
    if not (accounts := checkup.rows(connected.order_by(InboxAccount.owner))):
        yield off("No inbox is read, so replies and bounces go unseen. Run `steward mail connect --imap HOST`.")
    for owner, provider, fields in accounts:
        if provider != connecting.IMAP:
            yield off(f"{owner}'s inbox is read through {provider.title()}.")
            continue
        server = mail.Server(**fields)
        name = f"{owner}'s inbox on {server.host}:{server.port}"
        try:
            connecting.try_login(server, name)
        except SetupError as error:
            yield failed(str(error))
        else:
            yield ok(f"{name} accepts the login; nothing was read")


def _tried(owner: str, server: mail.Server, source: str) -> Result:
    name = f"{owner}'s mail server {server.host}:{server.port}"
    try:
        try_login(server, name, source)
    except SetupError as error:
        return failed(str(error))
    return ok(f"{name} {'accepts the login' if server.user else 'answers'}; nothing was sent")

"""What `steward connect`, `disconnect`, `doctor` and `try-account` do with an account's calendars."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime, timezone
from typing import cast

import click

from steward.sdk.accounts import SignIn, SignInUse, Verdict, verdicts
from steward.sdk.commands import current_host
from steward.skills.calendar.commands.remote import exit_by, show
from steward.skills.calendar.remote import accounts
from steward.skills.calendar.remote.backends import opened
from steward.skills.calendar.remote.contract import checks
from steward.skills.calendar.remote.contract.scratch import ScratchCalendar
from steward.skills.calendar.remote.interface import MakesCalendars


def _attach(sign_in: SignIn) -> None:
    reports = accounts.connect_signed_in(current_host().database, sign_in)
    show(reports, current_host().now())
    exit_by(reports)


def _release(sign_in: SignIn) -> None:
    with current_host().database.write() as db:
        if names := accounts.forget_signed_in(db, sign_in):
            click.echo(f"Removed the copy of {', '.join(names)}.")


def _trial(provider: str, sign_in: str, address: str) -> Iterator[Verdict]:
    """Run the contract in a new calendar, and delete that again."""
    with opened(provider, {"url": "", "sign_in": sign_in, "addresses": [address]}) as account:
        settings = {"sign_in": sign_in, "addresses": account.listing().addresses}
        url = cast(MakesCalendars, account).add_calendar(f"Steward test {sign_in[:6]}")
    with opened(provider, settings | {"url": url}) as account:
        try:
            yield from verdicts(checks.CHECKS, ScratchCalendar(account, url, datetime.now(timezone.utc)))
        finally:
            cast(MakesCalendars, account).delete_calendar()


CALENDARS = SignInUse(_attach, _release, accounts.listing_at, _trial)

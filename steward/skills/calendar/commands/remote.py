"""The `steward calendar` commands for CalDAV servers and feeds."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from datetime import datetime

import click
from babel.dates import format_timedelta

from steward.sdk.commands import current_host, database_option, leave_demo, require_user, user_option
from steward.sdk.network import host_of
from steward.skills.calendar.remote import accounts
from steward.skills.calendar.remote.accounts import Report
from steward.skills.calendar.tables import FEED, Calendar

MOST_PROBLEMS = 20


def _addresses(_context: click.Context, _option: click.Parameter, addresses: tuple[str, ...]) -> tuple[str, ...]:
    for address in addresses:
        if not re.fullmatch(r"[^@\s:,]+@[^@\s,]+", address):
            raise click.BadParameter(f"{address} is no mail address")
    return addresses


address_option = click.option(
    "--address", "addresses", multiple=True, callback=_addresses, help="The user's own mail address."
)


@click.command()
@click.argument("url")
@click.option("--username", required=True, metavar="NAME", help="Your name on the server.")
@click.option(
    "--password-env",
    default=accounts.PASSWORD_VARIABLE,
    show_default=True,
    metavar="VARIABLE",
    help="The environment variable that holds your password, now and whenever Steward runs.",
)
@click.option("--allow-http", is_flag=True, help="Send the password unencrypted, even beyond this machine.")
@user_option
@database_option
def connect(url: str, username: str, password_env: str, allow_http: bool, user: str) -> None:
    """Connect the calendars on a CalDAV server. URL is the server's, your principal's or one calendar's.

    \b
    Example:
      export STEWARD_CALDAV_PASSWORD=…
      steward calendar connect https://dav.example.com --username ann
    """
    reports = accounts.connect(current_host().database, user, url, username, password_env, allow_http=allow_http)
    leave_demo()
    show(reports, current_host().now())
    mail = "mails" if reports[0].calendar.notifies and reports[0].calendar.addresses else "does not mail"
    click.echo(f"This server {mail} the people in an event that you organise.")
    exit_by(reports)


@click.command()
@click.argument("url")
@click.option("--name", help="What to call it. Default: the feed's own name.")
@address_option
@user_option
@database_option
def subscribe(url: str, name: str | None, addresses: tuple[str, ...], user: str) -> None:
    """Follow an ICS feed, read-only. With - as URL it is read from standard input, and stays out of your history.

    \b
    Example:
      steward calendar subscribe https://example.com/holidays.ics --name Holidays
    """
    url = sys.stdin.readline() if url == "-" else url
    show([accounts.subscribe(current_host().database, user, url, name, addresses)], current_host().now())
    leave_demo()


@click.command("list")
@user_option
@database_option
def list_calendars(user: str) -> None:
    """Show the connected calendars and feeds, with each one's age and last error."""
    require_user(user)
    reports = accounts.reports(current_host().database, user)
    show(reports, current_host().now())
    if not any(one.calendar.takes_writes for one in reports):
        click.echo("New events stay in Steward's own database.")


@click.command()
@click.argument("name", required=False)
@user_option
@database_option
def sync(name: str | None, user: str) -> None:
    """Refresh every calendar now, or the one called NAME."""
    require_user(user)
    reports = accounts.sync(current_host().database, user, name)
    show(reports, current_host().now())
    exit_by(reports)


@click.command()
@click.argument("name")
@user_option
@database_option
def use(name: str, user: str) -> None:
    """Put new events in the calendar NAME, or with `local` in Steward's own database."""
    require_user(user)
    calendar = accounts.use(current_host().database, user, name)
    click.echo(f"New events go to {calendar.name}." if calendar else "New events stay in Steward's own database.")


@click.command()
@click.argument("name")
@user_option
@database_option
def remove(name: str, user: str) -> None:
    """Forget a calendar or a feed, and Steward's copy of its events. Nothing is deleted on the server."""
    report = accounts.remove(current_host().database, user, name)
    click.echo(f"Removed {report.calendar.name}, and the copy of its {_events(report)}.")
    if report.calendar.takes_writes:
        click.echo("New events stay in Steward's own database until `steward calendar use` names another calendar.")


def show(reports: Sequence[Report], now: datetime) -> None:
    if not reports:
        click.echo("No calendar is connected, and no feed is followed.")
    for report in reports:
        calendar = report.calendar
        facts = [_source(calendar), _events(report), _age(calendar.synced_at, now)]
        facts += [fact for fact, applies in _marks(calendar).items() if applies]
        click.echo(f"{calendar.name}: {', '.join(facts)}")
        if calendar.error:
            click.echo(f"  The last refresh failed: {calendar.error}")
        for problem in report.problems[:MOST_PROBLEMS]:
            click.echo(f"  Cannot be read: {''.join(filter(str.isprintable, problem))}")
        if len(report.problems) > MOST_PROBLEMS:
            click.echo(f"  And {len(report.problems) - MOST_PROBLEMS} more.")


def _source(calendar: Calendar) -> str:
    if calendar.sign_in:
        return f"{calendar.kind.title()} account {calendar.username}"
    return f"{'read-only feed from' if calendar.kind == FEED else 'CalDAV on'} {host_of(calendar.url)}"


def _marks(calendar: Calendar) -> dict[str, bool]:
    return {
        "someone else's": calendar.shared,
        "read-only": calendar.read_only,
        "blocks no time": calendar.is_foreign or calendar.transparent,
        "takes new events": calendar.takes_writes,
    }


def _events(report: Report) -> str:
    return f"{report.events:,} event{'' if report.events == 1 else 's'}"


def _age(synced_at: datetime | None, now: datetime) -> str:
    if synced_at is None:
        return "never refreshed"
    age = now - synced_at
    return "refreshed just now" if age.total_seconds() < 60 else f"refreshed {format_timedelta(age, locale='en')} ago"


def exit_by(reports: Sequence[Report]) -> None:
    """End the command with status 1 if any calendar's refresh failed."""
    if any(one.calendar.error for one in reports):
        raise click.exceptions.Exit(1)

"""The calendar's part of `steward setup`: when the user works, and which calendar to add."""

from __future__ import annotations

from functools import partial

import click

from steward.sdk import SetupError
from steward.sdk.accounts import GOOGLE, MICROSOFT
from steward.sdk.commands import Finish, Interview, SetupStep
from steward.skills.calendar.commands.files import import_file
from steward.skills.calendar.commands.remote import connect, subscribe
from steward.skills.calendar.hours import WORKING_HOURS
from steward.skills.calendar.remote.accounts import PASSWORD_VARIABLE
from steward.skills.calendar.remote.urls import feed_url, server_url
from steward.skills.calendar.workdays import answers
from steward.skills.calendar.workdays.schedule import COUNTRY, WORKING_DAYS

HOURS, DAYS = "working_hours", "working_days"
KINDS = ("none", "file", "caldav", "feed", GOOGLE, MICROSOFT)
BELONGS_TO = {"file": "file", "feed": "feed", "caldav": "caldav", "username": "caldav", "password_env": "caldav"}
BELONGS_TO |= {"google": GOOGLE, "microsoft": MICROSOFT}
QUESTION = "Calendar to add: none, google, microsoft, caldav (iCloud, Nextcloud, Fastmail), file (.ics) or feed"
FLAGS = (
    click.Option(["--hours"], metavar="FROM-TO", help="Working hours. Default: 09:00-18:00."),
    click.Option(["--days"], metavar="DAYS", help="Working days, such as sun-thu or mon,wed,fri. Default: mon-fri."),
    click.Option(
        ["--country"], metavar="NAME", help="Whose public holidays you have off, such as China. Default: none."
    ),
    click.Option(["--calendar"], type=click.Choice(KINDS), help="Where your events are. Default: none."),
    click.Option(["--file"], metavar="PATH", help="An .ics file to import."),
    click.Option(["--caldav"], metavar="URL", help="A CalDAV server to connect to."),
    click.Option(["--username"], metavar="NAME", help="Your name on that server."),
    click.Option(["--password-env"], metavar="VARIABLE", help="The variable that holds your password there."),
    click.Option(["--feed"], metavar="URL", help="An ICS feed to follow, read-only."),
)


def _ask(interview: Interview) -> Finish | None:
    stored = {HOURS: WORKING_HOURS, DAYS: WORKING_DAYS, COUNTRY: answers.NO_COUNTRY, **interview.stored}
    hours = interview.ask("hours", "Working hours", answers.hours, "-".join(stored[HOURS]))
    interview.choose(HOURS, hours, "-".join(hours))
    days = interview.ask("days", "Working days", answers.days, answers.days_text(stored[DAYS]))
    interview.choose(DAYS, days, answers.days_text(days))
    add_calendar = _ask_calendar(interview)
    country = interview.ask("country", "Country, for public holidays", answers.country, stored[COUNTRY])
    interview.choose(COUNTRY, country, country)
    return add_calendar


def _ask_calendar(interview: Interview) -> Finish | None:
    """Ask which calendar to add, and return a function that adds it once the database is there."""
    kinds = {BELONGS_TO[name] for name in interview.given if name in BELONGS_TO}
    kinds |= {interview.given["calendar"]} if "calendar" in interview.given else set()
    if len(kinds) > 1:
        raise SetupError(f"The flags name different calendars: {', '.join(sorted(kinds))}. Add one at a time.")
    if lack := interview.lack_of("calendar"):
        if kinds - {"none"}:
            raise SetupError(lack)
        click.echo(lack)
        return None
    match kind := kinds.pop() if kinds else interview.ask("calendar", QUESTION, _kind, "none"):
        case "file":
            return interview.later(import_file, file=interview.ask_file("file", "The file"), addresses=())
        case "feed":
            return interview.later(subscribe, url=interview.ask("feed", "The feed's address", feed_url), addresses=())
        case "caldav":
            url = interview.ask("caldav", "The server's address", partial(server_url, allow_http=False))
            username = interview.ask_name("username", "Your name there")
            question = "The environment variable that holds your password"
            variable = interview.ask_variable("password_env", question, PASSWORD_VARIABLE)
            return interview.later(connect, url=url, username=username, password_env=variable)
        case "google" | "microsoft":
            return interview.ask_sign_in(kind)
    return None


def _kind(text: str) -> str:
    if text.lower() not in KINDS:
        raise SetupError(f"{text!r} is not one of {', '.join(KINDS)}.")
    return text.lower()


STEP = SetupStep(FLAGS, _ask)

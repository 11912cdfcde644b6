"""The questions of `steward setup` about mail, which lead to `steward mail connect`."""

from __future__ import annotations

import re

import click

from steward.sdk import SetupError
from steward.sdk.accounts import SEND
from steward.sdk.commands import Finish, Interview, SetupStep
from steward.skills.outreach.commands.mail import connect

NONE, VARIABLE = "none", "STEWARD_MAIL_PASSWORD"
FLAGS = (
    click.Option(["--smtp"], metavar="HOST[:PORT]", help="The server that sends your mail."),
    click.Option(["--imap"], metavar="HOST[:PORT]", help="The server that holds your inbox."),
    click.Option(["--mail-username"], metavar="NAME", help="Your name on those two."),
    click.Option(["--mail-password-env"], metavar="VARIABLE", help="The variable that holds your password there."),
)


def _ask(interview: Interview) -> Finish | None:
    """Ask for the mail servers, and return a function that connects them once the database is there."""
    if lack := interview.lack_of("outreach"):
        if interview.given.keys() & {"smtp", "imap"}:
            raise SetupError(lack)
        return None
    if SEND in interview.features:  # a sign-in needs no servers
        interview.given = {"smtp": NONE, "imap": NONE} | interview.given
    host, port = interview.ask("smtp", "Server that sends your mail (SMTP), such as smtp.example.com", _server, NONE)
    imap, imap_port = interview.ask("imap", "Server that holds your inbox (IMAP)", _server, NONE)
    if not (host or imap):
        if interview.given.keys() & {"mail_username", "mail_password_env"}:
            raise SetupError("A mail login needs a server. Add --smtp or --imap.")
        return None
    username = interview.ask_name("mail_username", "Your name there")
    question = "The environment variable that holds your mail password"
    variable = interview.ask_variable("mail_password_env", question, VARIABLE)
    given = {"host": host, "port": port, "imap": imap, "imap_port": imap_port, "username": username}
    return interview.later(connect, **given, password_env=variable)


def _server(text: str) -> tuple[str | None, int | None]:
    if text.lower() in ("", NONE):
        return None, None
    if not (said := re.fullmatch(r"([\w.-]+)(?::([1-9]\d{0,4}))?", text)) or int(said[2] or 0) > 65535:
        raise SetupError(f"{text!r} is no server. Give its name, and perhaps a port, as in mail.example.com:993.")
    return said[1], int(said[2]) if said[2] else None


STEP = SetupStep(FLAGS, _ask)

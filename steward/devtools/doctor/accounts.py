"""Logs in to each user's calendar and mail server, and leaves again."""

from __future__ import annotations

import os
import smtplib
import ssl
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import select

from steward.devtools.doctor.database import stored
from steward.devtools.doctor.result import Result, failed, off, ok
from steward.kernel.errors import BusinessError
from steward.settings import Settings
from steward.skills.calendar.remote.urls import RemoteError, host_of
from steward.skills.calendar.tables import CALDAV, Calendar
from steward.skills.outreach.mail.tables import Account
from steward.skills.outreach.mail.transport import settings as mail

SMTP_SECONDS = 8
CALDAV_MENDS = {
    "password": "If the name is wrong, run `steward calendar connect` again.",
    "refused": "If the calendar has moved or gone, run `steward calendar remove`, and connect again.",
}


def caldav(settings: Settings) -> Iterator[Result]:
    columns = Calendar.owner, Calendar.name, Calendar.url, Calendar.username, Calendar.password_variable
    calendars = stored(settings, select(*columns).filter_by(kind=CALDAV).order_by(Calendar.owner, Calendar.name))
    if not calendars:
        yield off("`steward calendar connect URL` adds a calendar server.")
        return
    from steward.skills.calendar.remote.server import Server

    given_up = set()  # a wrong password, tried for each calendar, could lock the account
    for owner, name, url, username, variable in calendars:
        if (account := (host_of(url), username, variable)) in given_up:
            continue
        try:
            with Server(url, username, variable) as server:
                server.token()
        except RemoteError as error:
            given_up |= set() if error.reason == "refused" else {account}
            mend = CALDAV_MENDS.get(error.reason, "Check that the server runs, and can be reached from here.")
            yield failed(f"{owner}'s calendar {name}: {error} {mend}")
        else:
            yield ok(f"{owner}'s calendar {name}, on {host_of(url)}")


def smtp(settings: Settings) -> Iterator[Result]:
    accounts = stored(settings, select(Account.owner, Account.server).order_by(Account.owner))
    for owner, server in accounts:
        yield _tried(owner, mail.Server(**server), "the account with `steward mail connect`")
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
        yield off("Mail stays in a local mailbox. Set STEWARD_SMTP_HOST, or run `steward mail connect`.")


def _tried(owner: str, server: mail.Server, source: str) -> Result:
    name = f"{owner}'s mail server {server.host}:{server.port}"
    if server.user and not mail.password(server):
        return failed(f"{name} needs a password. Set {server.password_variable}.")
    if server.ca_file and not Path(server.ca_file).is_file():
        return failed(f"{name} has the CA file {server.ca_file}, which is not there. Mend {source}.")
    try:
        _log_in(server)
    except (smtplib.SMTPAuthenticationError, UnicodeEncodeError):  # the server's own words may quote the password
        return failed(f"{name} refused the login. Check the name {server.user}, and {server.password_variable}.")
    except ssl.SSLCertVerificationError:
        return failed(f"{name} has a certificate that is not trusted. Mend the host or the CA file in {source}.")
    except (ssl.SSLError, smtplib.SMTPNotSupportedError):
        wanted = f"{server.security}{' with a login' * bool(server.user)}"
        return failed(f"{name} does not offer {wanted}. Mend the port or the security in {source}.")
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or "no usable answer"
        return failed(f"{name} cannot be reached: {cause}. Mend the host, the port or the security in {source}.")
    return ok(f"{name} {'accepts the login' if server.user else 'answers'}; nothing was sent")


def _log_in(server: mail.Server) -> None:
    trust, seconds = ssl.create_default_context(cafile=server.ca_file), min(server.seconds, SMTP_SECONDS)
    if server.security == mail.TLS:
        link: smtplib.SMTP = smtplib.SMTP_SSL(server.host, server.port, "localhost", timeout=seconds, context=trust)
    else:
        link = smtplib.SMTP(server.host, server.port, "localhost", timeout=seconds)
    with closing(link):
        if server.security == mail.STARTTLS:
            link.starttls(context=trust)
        link.ehlo_or_helo_if_needed()
        if server.user:
            link.login(server.user, mail.password(server))
        with suppress(OSError):
            link.quit()

"""Hands one message to an SMTP server, keeping apart "certainly not sent" and "not known"."""

from __future__ import annotations

import logging
import smtplib
import ssl
from contextlib import closing, suppress

from steward.kernel.courier import Undelivered
from steward.skills.outreach.mail.transport import settings
from steward.skills.outreach.mail.transport.settings import PLAIN, STARTTLS, TLS, Server

logger = logging.getLogger(__name__)


def submit(server: Server, sender: str, recipient: str, message: bytes) -> None:
    """Any error but Undelivered came after DATA, when the server may have the message."""
    with closing(_opened(server, sender.rpartition("@")[2])) as link:
        try:
            _expect(link.mail(sender)[0], "mail_sender")
            _expect(link.rcpt(recipient)[0], "mail_recipient")
        except OSError:
            raise Undelivered("unreachable") from None
        try:
            code, _ = link.data(message)
        except smtplib.SMTPDataError as refusal:  # of the command itself
            code = refusal.smtp_code
        _expect(code, "mail_content")
        with suppress(OSError):
            link.quit()


def _expect(code: int, reason: str) -> None:
    if 400 <= code < 600:
        raise Undelivered(reason if code >= 500 else "mail_later", lasting=code >= 500)
    if not 200 <= code < 300:
        raise ConnectionError(f"The server's answer has the code {code}.")


def _opened(server: Server, own_domain: str) -> smtplib.SMTP:
    link: smtplib.SMTP | None = None
    try:
        trust = None if server.security == PLAIN else ssl.create_default_context(cafile=server.ca_file)
        if server.security == TLS:
            link = smtplib.SMTP_SSL(server.host, server.port, own_domain, timeout=server.seconds, context=trust)
        else:
            link = smtplib.SMTP(server.host, server.port, own_domain, timeout=server.seconds)
        if server.security == STARTTLS:
            link.starttls(context=trust)
        link.ehlo_or_helo_if_needed()
        if server.user:
            link.login(server.user, settings.password(server))
    except Exception as error:  # its text may quote the password, so only its kind is logged
        logger.warning("No SMTP session with %s:%d: %s", server.host, server.port, type(error).__name__)
        if link:
            link.close()
        raise Undelivered(_reason(error)) from None
    return link


def _reason(error: Exception) -> str:
    if isinstance(error, smtplib.SMTPAuthenticationError | UnicodeEncodeError):
        return "password"
    is_unsafe = isinstance(error, ssl.SSLError | smtplib.SMTPNotSupportedError | FileNotFoundError)
    return "mail_insecure" if is_unsafe else "unreachable"

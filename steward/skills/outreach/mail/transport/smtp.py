"""Hands messages to an SMTP server over one connection, keeping apart "certainly not sent" and "not known"."""

from __future__ import annotations

import logging
import smtplib
import ssl
from collections.abc import Sequence
from contextlib import suppress

from steward.sdk import Undelivered
from steward.skills.outreach.mail.transport import settings
from steward.skills.outreach.mail.transport.login import logged_in
from steward.skills.outreach.mail.transport.refusals import ACCOUNT, CONTENT, COPY, LOGIN, RECIPIENT, SENDER, Refusal
from steward.skills.outreach.mail.transport.settings import Server

logger = logging.getLogger(__name__)


class Connection:
    """Sends mail over one SMTP connection.

    It logs in for its first message, and again only if the server has hung up.
    """

    def __init__(self, server: Server) -> None:
        self._server = server
        self._link: smtplib.SMTP | None = None
        self._refused_in_a_row = 0

    def submit(self, sender: str, recipients: Sequence[str], message_id: str, message: bytes) -> str:
        """Send a message. Any error but Undelivered came after DATA, when the server may have the message."""
        try:
            link = self._ready(sender.rpartition("@")[2])
            self._expect(SENDER, *link.mail(sender))
            self._expect(RECIPIENT, *link.rcpt(recipients[0]))
            for copied in recipients[1:]:  # if one is refused nothing goes, so that trying again doubles nothing
                self._expect(COPY, *link.rcpt(copied))
        except OSError:
            raise Undelivered("unreachable") from None
        try:
            self._expect(CONTENT, *link.data(message))
        except smtplib.SMTPDataError as refusal:  # of the command itself
            self._expect(CONTENT, refusal.smtp_code, refusal.smtp_error)
            raise Undelivered("unreachable") from None
        self._refused_in_a_row = 0
        return message_id

    def find(self, message_id: str) -> str | None:
        """Return None, since an SMTP server cannot be asked whether it took a message."""
        return None

    def close(self) -> None:
        if self._link:
            with suppress(OSError):
                self._link.quit()
            self._link.close()

    def _ready(self, own_domain: str) -> smtplib.SMTP:
        """Return an open connection, with nothing left over from a message that was refused half way."""
        if self._link:
            with suppress(smtplib.SMTPServerDisconnected):
                self._expect(ACCOUNT, *self._link.rset())
                return self._link
        self._link = _opened(self._server, own_domain)
        return self._link

    def _expect(self, of: str, code: int, text: bytes | str) -> None:
        if 400 <= code < 600:
            refusal = Refusal(of, code, text)
            self._refused_in_a_row += refusal.may_be_of_the_account
            raise refusal.undelivered(self._refused_in_a_row)
        if not 200 <= code < 300:
            raise ConnectionError(f"The server's answer has the code {code}.")


def _opened(server: Server, own_domain: str) -> smtplib.SMTP:
    if server.user and not settings.password(server):  # another process may have it
        raise Undelivered(LOGIN)
    try:
        return logged_in(server, own_domain)
    except Exception as error:  # its text may quote the password, so only its kind is logged
        logger.warning("No SMTP session with %s:%d: %s", server.host, server.port, type(error).__name__)
        raise _undelivered(error) from None


def _undelivered(error: Exception) -> Undelivered:
    """Turn an error before DATA into a courier's.

    A refused password is final, since sending it again and again could lock the account.
    """
    if isinstance(error, smtplib.SMTPResponseException) and error.smtp_code >= 400:
        of = LOGIN if isinstance(error, smtplib.SMTPAuthenticationError) else ACCOUNT
        return Refusal(of, error.smtp_code, error.smtp_error).undelivered()
    if isinstance(error, UnicodeEncodeError):
        return Undelivered(LOGIN, lasting=True)
    is_unsafe = isinstance(error, ssl.SSLError | smtplib.SMTPNotSupportedError | FileNotFoundError)
    return Undelivered("mail_insecure" if is_unsafe else "unreachable")

"""Connects to an SMTP server and logs in, to send mail or only to try an account."""

from __future__ import annotations

import smtplib
import ssl
from base64 import b64encode
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path

from steward.sdk import SetupError
from steward.skills.outreach.mail.transport import settings
from steward.skills.outreach.mail.transport.refusals import decoded, quoted
from steward.skills.outreach.mail.transport.settings import PLAIN, STARTTLS, TLS, Server

TRIAL_SECONDS = 8
MECHANISMS = {"PLAIN": "auth_plain", "LOGIN": "auth_login", "CRAM-MD5": "auth_cram_md5"}  # smtplib's methods


def logged_in(server: Server, own_domain: str) -> smtplib.SMTP:
    """Connect to an SMTP server and log in. It raises what smtplib and ssl raise."""
    trust = None if server.security == PLAIN else ssl.create_default_context(cafile=server.ca_file)
    if server.security == TLS:
        link: smtplib.SMTP = smtplib.SMTP_SSL(
            server.host, server.port, own_domain, timeout=server.seconds, context=trust
        )
    else:
        link = smtplib.SMTP(server.host, server.port, own_domain, timeout=server.seconds)
    with ExitStack() as on_failure:
        on_failure.callback(link.close)
        if server.security == STARTTLS:
            link.starttls(context=trust)
        link.ehlo_or_helo_if_needed()
        if server.user:
            _authenticate(link, server.user, settings.password(server))
        on_failure.pop_all()
    return link


def try_login(server: Server, name: str, source: str) -> None:
    """Log in to an SMTP server, and send nothing.

    Raise SetupError, about the server called `name`, whose settings are in `source`.
    """
    if server.user and not settings.password(server):
        raise SetupError(f"{name} needs a password. Set {server.password_variable}.")
    if server.ca_file and not Path(server.ca_file).is_file():
        raise SetupError(f"{name} has the CA file {server.ca_file}, which is not there. Mend {source}.")
    try:
        link = logged_in(replace(server, seconds=min(server.seconds, TRIAL_SECONDS)), "localhost")
    except (OSError, UnicodeError) as error:
        raise SetupError(f"{name} {_complaint(error, server, source)}") from None
    with closing(link), suppress(OSError):
        link.quit()


def _authenticate(link: smtplib.SMTP, user: str, password: str) -> None:
    """Log in by one mechanism.

    `SMTP.login` sends a refused password by each, and loses the refusal if the server hangs up.
    """
    offered = link.esmtp_features.get("auth", "").upper().split()
    if not (mechanism := next((name for name in MECHANISMS if name in offered), None)):
        raise smtplib.SMTPNotSupportedError("The server takes no password.")
    link.user, link.password = user, password
    try:
        link.auth(mechanism, getattr(link, MECHANISMS[mechanism]))
    except smtplib.SMTPAuthenticationError as refusal:  # its words are shown, and may quote what it was sent
        said = decoded(refusal.smtp_error)
        for secret in (b64encode(link.auth_plain().encode()).decode(), b64encode(password.encode()).decode(), password):
            said = said.replace(secret, "…")
        raise smtplib.SMTPAuthenticationError(refusal.smtp_code, said) from None


def _complaint(error: Exception, server: Server, source: str) -> str:
    match error:
        case smtplib.SMTPAuthenticationError():
            return (
                f"refused the login: “{quoted(error.smtp_code, error.smtp_error)}”. Check the name {server.user}, "
                f"and {server.password_variable}. Many providers want an app password."
            )
        case UnicodeEncodeError():
            return f"can only be sent a login in ASCII. Check the name {server.user}, and {server.password_variable}."
        case smtplib.SMTPResponseException() if error.smtp_code >= 400:
            return f"refused the connection: “{quoted(error.smtp_code, error.smtp_error)}”."
        case ssl.SSLCertVerificationError():
            return f"has a certificate that is not trusted. Mend the host or the CA file in {source}."
        case ssl.SSLError() | smtplib.SMTPNotSupportedError():
            wanted = f"{server.security}{' with a login' * bool(server.user)}"
            return f"does not offer {wanted}. Mend the port or the security in {source}."
    cause = getattr(error, "strerror", None) or "no usable answer"
    return f"cannot be reached: {cause}. Mend the host, the port or the security in {source}."

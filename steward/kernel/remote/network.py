"""Limits and plain words for whatever crosses the network."""

from __future__ import annotations

import ipaddress
import socket
import ssl
import time
from collections.abc import Iterable
from urllib.parse import urlsplit

from steward.kernel.errors import SetupError
from steward.kernel.remote.courier import Undelivered

MOST_MEGABYTES = 50
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
SILENCE_SECONDS = 8.0
TRANSFER_SECONDS = 60.0
MOST_REDIRECTS = 5
REDIRECTS = (301, 302, 303, 307, 308)


class RemoteError(SetupError):
    """A remote system could not be reached, or gave no usable answer.

    The message holds no password and no URL. `reason` is for `Undelivered`.
    """

    def __init__(self, message: str, reason: str = "unreachable", *, answered: bool = False) -> None:
        super().__init__(message)
        self.reason = reason
        self.answered = answered  # with a status that is of no use


class NotDone(RemoteError):
    """The request certainly changed nothing. With a `status`, the server refused it, and `detail` is in its words."""

    def __init__(self, message: str, reason: str, *, status: int = 0, code: str = "", detail: str = "") -> None:
        super().__init__(message, reason, answered=bool(status))
        self.status, self.code, self.detail = status, code, detail

    @classmethod
    def of(cls, error: RemoteError) -> NotDone:
        """Convert an error that came before anything was sent."""
        return error if isinstance(error, cls) else cls(str(error), error.reason)

    def undelivered(self) -> Undelivered:
        is_final = self.reason == "refused" and bool(self.status)
        return Undelivered(self.reason, lasting=is_final, detail=self.detail or None)


def host_of(url: str) -> str:
    return urlsplit(url).hostname or ""


def is_loopback(url: str) -> bool:
    try:
        return ipaddress.ip_address(host_of(url)).is_loopback
    except ValueError:
        return host_of(url) == "localhost"


def gathered(chunks: Iterable[bytes], host: str) -> bytes:
    give_up, body = time.monotonic() + TRANSFER_SECONDS, bytearray()
    for chunk in chunks:
        body += chunk
        if len(body) > MOST_BYTES:
            raise RemoteError(f"{host} sent more than {MOST_MEGABYTES} MB.")
        if time.monotonic() > give_up:
            raise RemoteError(f"{host} took more than {TRANSFER_SECONDS:g} seconds.")
    return bytes(body)


def failure(error: BaseException, host: str) -> RemoteError:
    """Word a connection error by the kind of its cause.

    A library's own message is dropped, since it may quote the URL.
    """
    kinds = {
        ssl.SSLCertVerificationError: f"The certificate of {host} is not trusted.",
        ssl.SSLError: f"No secure connection could be made to {host}.",
        socket.gaierror: f"The name {host} cannot be found.",
        ConnectionRefusedError: f"{host} refused the connection.",
        TimeoutError: f"{host} did not answer within {SILENCE_SECONDS:g} seconds.",
    }
    cause: BaseException | None = error
    while cause:
        if message := next((message for kind, message in kinds.items() if isinstance(cause, kind)), None):
            return RemoteError(message)
        cause = cause.__cause__ or cause.__context__
    return RemoteError(f"The connection to {host} failed, or its answer could not be read.")

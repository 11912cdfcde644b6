"""Limits and plain words for whatever crosses the network."""

from __future__ import annotations

import socket
import ssl
import time
from collections.abc import Iterable

from steward.skills.calendar.ical.unpacking import MOST_BYTES, MOST_MEGABYTES
from steward.skills.calendar.remote.urls import RemoteError

SILENCE_SECONDS = 8.0
TRANSFER_SECONDS = 60.0
MOST_REDIRECTS = 5
REDIRECTS = (301, 302, 303, 307, 308)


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
    """A library's own message may quote the URL, so only the kind of its cause is kept."""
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

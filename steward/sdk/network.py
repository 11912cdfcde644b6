"""Limits and errors for whatever crosses the network."""

from steward.kernel.remote.network import (
    MOST_REDIRECTS,
    REDIRECTS,
    SILENCE_SECONDS,
    NotDone,
    RemoteError,
    failure,
    gathered,
    host_of,
    is_loopback,
)

__all__ = [
    "MOST_REDIRECTS",
    "REDIRECTS",
    "SILENCE_SECONDS",
    "NotDone",
    "RemoteError",
    "failure",
    "gathered",
    "host_of",
    "is_loopback",
]

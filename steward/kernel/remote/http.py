"""HTTP requests to an address that is itself a secret, such as a feed's or a webhook's."""

from __future__ import annotations

import logging
import ssl
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

import requests
import urllib3

from steward.kernel.remote import network

WEBHOOK_SECONDS = 5

logging.getLogger("urllib3").setLevel(logging.CRITICAL + 1)  # it logs whole URLs


@contextmanager
def exchange(method: str, url: str, **options: Any) -> Iterator[requests.Response]:
    """Send one request, following no redirect, and yield the response with its body unread.

    A failure, also while the body is read, is raised as a RemoteError that names only the host.
    """
    options = {"timeout": network.SILENCE_SECONDS, "allow_redirects": False, "stream": True} | options
    try:
        with requests.Session() as session:
            session.trust_env = not network.is_loopback(url)  # a proxy cannot reach this machine
            session.verify = ssl.get_default_verify_paths().cafile or True  # the system's authorities
            with session.request(method, url, **options) as response:
                yield response
    except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
        raise network.failure(error, network.host_of(url)) from None


def body_of(response: requests.Response) -> bytes:
    """Read the body as it arrives, so that a server which sends it slowly still meets the time limit."""
    chunks = iter(partial(response.raw.read1, 65536, decode_content=True), b"")
    return network.gathered(chunks, network.host_of(response.url))


def post_webhook(url: str, body: Mapping[str, Any], key: str | None) -> int:
    """Post JSON with an idempotency key, and return the response's status."""
    with exchange("POST", url, json=body, headers={"Idempotency-Key": key}, timeout=WEBHOOK_SECONDS) as response:
        return response.status_code

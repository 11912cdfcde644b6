"""Tokens, JWTs and requests that carry them."""

import time
from contextlib import contextmanager

import httpx
import jwt

from steward.kernel.accounts import tokens
from steward.kernel.db.tables import Mark
from steward.kernel.modes import Mode
from steward.kernel.tools.transfer import DEMO_MARK
from tests.support import SITE_SECRET, fresh_id


def token_for(site, user, ceiling=Mode.FULL_AUTO):
    with site.assistant.database.write() as db:
        return tokens.issue(db, user, ceiling)


@contextmanager
def still_a_demo(site):
    """A full demo that a test may make personal. The shared server's must be a demo again afterwards."""
    site.assistant.reset_demo()
    try:
        yield
    finally:
        with site.assistant.database.write() as db:
            db.merge(Mark(name=DEMO_MARK))


def signed(sub, key=SITE_SECRET, algorithm="HS256", **claims):
    claims = {"sub": sub, "exp": int(time.time()) + 600, **claims}
    return jwt.encode({name: value for name, value in claims.items() if value is not None}, key, algorithm)


def ask(site, token, method, path, headers=None, **options):
    headers = ({"Authorization": f"Bearer {token}"} if token else {}) | (headers or {})
    url = f"http://127.0.0.1:{site.port}{path}"
    return httpx.request(method, url, headers=headers, timeout=60, trust_env=False, verify=False, **options)


def turn(site, token, text, session="s", **fields):
    return ask(
        site, token, "POST", "/turn", json={"session_id": session, "request_id": fresh_id(), "text": text, **fields}
    )


def rest(site, sender, text, headers=None, **metadata):
    body = {"sender": sender, "message": text, "metadata": metadata}
    return ask(site, None, "POST", "/webhooks/rest/webhook", headers, json=body)

"""Signing in to Google, as a desktop app with PKCE."""

from __future__ import annotations

import json
import logging
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import jwt
import requests
from google.auth import exceptions
from google.auth.transport.requests import Request as Transport
from google.oauth2.credentials import Credentials
from google_auth_oauthlib.flow import Flow
from oauthlib.oauth2 import OAuth2Error

from steward.kernel.errors import SetupError
from steward.kernel.oauth.grants import (
    CALENDAR,
    GOOGLE,
    INBOX,
    SCRATCH,
    SEND,
    Authorization,
    Client,
    Grant,
    SignedOut,
    Tokens,
    origin,
)
from steward.kernel.remote import network
from steward.kernel.remote.network import RemoteError, host_of

REDIRECT_HOST = "127.0.0.1"
SCOPE = "https://www.googleapis.com/auth/"
SCOPES = {
    CALENDAR: ("calendar.events", "calendar.calendarlist.readonly", "calendar.events.freebusy"),
    SEND: ("gmail.send",),
    INBOX: ("gmail.readonly",),
    SCRATCH: ("calendar.app.created",),
}
TOKEN_SECONDS = 3000  # they last an hour, and a 401 renews one sooner

for library in ("requests_oauthlib", "oauthlib", "google.auth", "google.oauth2"):  # they log whole tokens
    logging.getLogger(library).setLevel(logging.CRITICAL + 1)


def client_in(file: Path) -> Client:
    """Read the OAuth client from the JSON that Google's console offers for download."""
    try:
        installed = json.loads(file.read_bytes())["installed"]
        return Client(str(installed["client_id"]), str(installed["client_secret"]))
    except OSError as error:
        raise SetupError(f"{file} cannot be read: {error.strerror}.") from None
    except (ValueError, LookupError, TypeError):
        raise SetupError(f"{file} is not the JSON of an OAuth client whose type is Desktop app.") from None


def request(client: Client, features: list[str], redirect: str) -> Authorization:
    app = {
        "client_id": client.id,
        "client_secret": client.secret,
        "auth_uri": f"{origin(GOOGLE, 'https://accounts.google.com')}/o/oauth2/auth",
        "token_uri": _endpoint("token"),
    }
    scopes = ["openid", f"{SCOPE}userinfo.email", *(SCOPE + name for one in features for name in SCOPES[one])]
    flow = Flow.from_client_config({"installed": app}, scopes, redirect_uri=redirect, autogenerate_code_verifier=True)
    url, _ = flow.authorization_url(prompt="consent select_account")  # only a consent brings a refresh token
    flow.oauth2session.scope = None  # the user may untick some, which the library would take for an error

    def finish(query: Mapping[str, str]) -> Grant:
        try:
            token = flow.fetch_token(code=query["code"], timeout=network.SILENCE_SECONDS)
        except OAuth2Error as error:
            raise RemoteError(f"Google refused the sign-in: {error.description or error.error}") from None
        except requests.RequestException as error:
            raise network.failure(error, host_of(app["token_uri"])) from None
        granted = [one for one in features if all(SCOPE + name in token["scope"] for name in SCOPES[one])]
        claims = jwt.decode(token["id_token"], options={"verify_signature": False})  # it came straight from Google
        return Grant(GOOGLE, client, claims["email"].lower(), granted, token["refresh_token"])

    return Authorization(url, finish)


def refresh(grant: Grant) -> Tokens:
    client, url = grant.client, _endpoint("token")
    credentials = Credentials(
        None, refresh_token=grant.refresh_token, token_uri=url, client_id=client.id, client_secret=client.secret
    )
    try:
        with requests.Session() as session:
            credentials.refresh(partial(Transport(session), timeout=network.SILENCE_SECONDS))
    except exceptions.RefreshError as error:
        if error.retryable or str(error).lstrip().startswith("<"):  # a gateway's page says nothing of the token
            raise RemoteError("Google cannot renew the sign-in just now.") from None
        raise SignedOut(GOOGLE) from None
    except exceptions.TransportError as error:
        raise network.failure(error, host_of(url)) from None
    return Tokens(str(credentials.token), credentials.refresh_token, TOKEN_SECONDS)


def revoke(grant: Grant) -> bool:
    try:
        answer = requests.post(_endpoint("revoke"), {"token": grant.refresh_token}, timeout=network.SILENCE_SECONDS)
    except requests.RequestException as error:
        raise network.failure(error, host_of(_endpoint("revoke"))) from None
    return answer.ok


def _endpoint(name: str) -> str:
    return f"{origin(GOOGLE, 'https://oauth2.googleapis.com')}/{name}"

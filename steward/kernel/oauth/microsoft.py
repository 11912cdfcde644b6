"""Signing in to Microsoft, as a public client with PKCE."""

from __future__ import annotations

import logging
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import msal
import requests
from msal.exceptions import MsalError

from steward.kernel.oauth.grants import (
    CALENDAR,
    INBOX,
    MICROSOFT,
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

REDIRECT_HOST = "localhost"  # registered as http://localhost, which allows any port
SCOPES = {CALENDAR: "Calendars.ReadWrite", SEND: "Mail.Send", INBOX: "Mail.Read", SCRATCH: "Calendars.ReadWrite"}
PASSING = ("temporarily_unavailable", "server_error")

logging.getLogger("msal").setLevel(logging.CRITICAL + 1)  # it logs who signed in


def request(client: Client, features: list[str], redirect: str) -> Authorization:
    with _explained(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "response_mode")  # a posted answer could not be pasted from another machine
        app = _app(client)
        flow = app.initiate_auth_code_flow([*_scopes(features), "email"], redirect, prompt="select_account")

    def finish(query: Mapping[str, str]) -> Grant:
        with _explained():
            answer = app.acquire_token_by_auth_code_flow(flow, dict(query))
        if "error" in answer:
            raise RemoteError(f"Microsoft refused the sign-in: {_cause(answer)}")
        scopes = {scope.rpartition("/")[2].lower() for scope in answer["scope"].split()}
        claims = answer["id_token_claims"]
        address = (claims.get("email") or claims["preferred_username"]).lower()
        granted = [one for one in features if SCOPES[one].lower() in scopes]
        return Grant(MICROSOFT, client, address, granted, answer["refresh_token"])

    return Authorization(flow["auth_uri"], finish)


def refresh(grant: Grant) -> Tokens:
    with _explained():
        answer = _app(grant.client).acquire_token_by_refresh_token(grant.refresh_token, _scopes(grant.features))
    if answer.get("error") in PASSING:
        raise RemoteError("Microsoft cannot renew the sign-in just now.")
    if "error" in answer:
        raise SignedOut(MICROSOFT)
    return Tokens(answer["access_token"], answer.get("refresh_token", grant.refresh_token), int(answer["expires_in"]))


def revoke(grant: Grant) -> bool:
    """Do nothing: Microsoft can only end all of a user's sessions, in every app."""
    return False


def _scopes(features: list[str]) -> list[str]:
    return sorted({SCOPES[one] for one in features})


def _origin() -> str:
    return origin(MICROSOFT, "https://login.microsoftonline.com")


def _app(client: Client) -> msal.PublicClientApplication:
    return msal.PublicClientApplication(
        client.id, authority=f"{_origin()}/{client.tenant}", instance_discovery=False, timeout=network.SILENCE_SECONDS
    )


def _cause(answer: Mapping[str, Any]) -> str:
    return str(answer.get("error_description") or answer["error"]).splitlines()[0]


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (requests.RequestException, MsalError, RuntimeError) as error:
        raise network.failure(error, host_of(_origin())) from None
    except ValueError:
        raise RemoteError(f"{host_of(_origin())} does not know that tenant, or gave no usable answer.") from None

"""What a sign-in is made of, whichever provider it is with."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import NamedTuple, Protocol, cast

from steward.kernel.errors import SetupError
from steward.kernel.remote.network import RemoteError, is_loopback

GOOGLE, MICROSOFT = "google", "microsoft"
PROVIDERS = (GOOGLE, MICROSOFT)
CALENDAR, SEND, INBOX = "calendar", "send", "inbox"
FEATURES = (CALENDAR, SEND, INBOX)
SCRATCH = "scratch"  # making a calendar to test in, which only `steward try-account` asks for
SIGN_IN = "sign_in_"  # begins each reason that only the user can mend
STAND_INS = {GOOGLE: "STEWARD_GOOGLE_URL", MICROSOFT: "STEWARD_MICROSOFT_URL"}


@dataclass(frozen=True)
class Client:
    """The app that the user registered. Only Google's has a secret, and only Microsoft's a tenant."""

    id: str
    secret: str = field(default="", repr=False)
    tenant: str = "common"


@dataclass(frozen=True)
class Grant:
    provider: str
    client: Client
    address: str
    features: list[str]
    refresh_token: str = field(repr=False)


@dataclass(frozen=True)
class Tokens:
    access: str = field(repr=False)
    refresh: str = field(repr=False)
    seconds: float


class Authorization(NamedTuple):
    """The page on which the user agrees, and what turns the query of its redirect into a grant."""

    url: str
    finish: Callable[[Mapping[str, str]], Grant]


class Provider(Protocol):
    """What each provider's module offers. Each function raises RemoteError."""

    REDIRECT_HOST: str

    def request(self, client: Client, features: list[str], redirect: str) -> Authorization: ...

    def refresh(self, grant: Grant) -> Tokens: ...

    def revoke(self, grant: Grant) -> bool:
        """Revoke the grant. Return False if the provider offers no way."""


class SignedOut(RemoteError):
    """The sign-in no longer works, and the user must sign in again."""

    def __init__(self, provider: str, cause: str = "has expired or was revoked") -> None:
        message = f"The {provider.title()} sign-in {cause}. Sign in again with `steward connect {provider}`."
        super().__init__(message, SIGN_IN + provider)


def provider_of(name: str) -> Provider:
    """Import a provider's module on demand. Their libraries are slow to import, and most commands need neither."""
    return cast(Provider, import_module(f"{__package__}.{name}"))


def origin(provider: str, real: str) -> str:
    """Return the provider's real origin, or a test's stand-in.

    Tokens are sent there, so a stand-in must be on this machine.
    """
    stand_in = os.environ.get(STAND_INS[provider], "").strip().rstrip("/")
    if stand_in and not (stand_in.startswith("https://") and is_loopback(stand_in)):
        raise SetupError(f"{STAND_INS[provider]} must be an https address on this machine. It is only for tests.")
    return stand_in or real

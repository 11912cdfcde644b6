"""The settings that say who may come in besides a token's holder, from where, and how often."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlsplit

from steward.kernel.errors import SetupError
from steward.kernel.modes import Mode
from steward.server.jwt import SiteKey

ANY_ORIGIN = "*"
REQUESTS_A_MINUTE = 300


@dataclass(frozen=True)
class Access:
    origins: tuple[str, ...]
    requests_a_minute: int  # 0 for no limit
    guest_ceiling: Mode | None  # None for no guests
    site_ceiling: Mode
    site_key: SiteKey | None

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Access:
        def read(name: str) -> str:
            return environment.get(f"STEWARD_{name}", "").strip()

        def mode(name: str) -> Mode | None:
            try:
                return Mode(read(name)) if read(name) else None
            except ValueError:
                raise _bad(name, read(name), "read_only, draft or full_auto") from None

        rate = read("RATE_LIMIT") or str(REQUESTS_A_MINUTE)
        if not (rate.isdecimal() and len(rate) < 10):
            raise _bad("RATE_LIMIT", rate, "a whole number of requests a minute, or 0 for no limit")
        return cls(
            origins=tuple(map(_origin, read("CORS_ORIGINS").replace(",", " ").split())),
            requests_a_minute=int(rate),
            guest_ceiling=mode("GUEST_MODE"),
            site_ceiling=mode("JWT_MODE") or Mode.DRAFT,
            site_key=SiteKey.if_configured(read),
        )


def _origin(text: str) -> str:
    """Check an origin from the settings, and return it as a browser would send it."""
    if text == ANY_ORIGIN:
        return text
    try:
        parts = urlsplit(text.lower().removesuffix("/"))
        usual_port, is_bare = {"http": 80, "https": 443}[parts.scheme], not any((*parts[2:], parts.username))
        if parts.hostname and parts.port != 0 and is_bare and not set(parts.netloc) & set("*\\$^()"):
            return parts.geturl().removesuffix(f":{usual_port}")
    except (KeyError, ValueError):
        pass
    raise _bad("CORS_ORIGINS", text, "origins such as https://shop.example, or *")


def _bad(name: str, text: str, wanted: str) -> SetupError:
    return SetupError(f"STEWARD_{name} is {text!r}; it must be {wanted}.")

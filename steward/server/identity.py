"""Who a request is from. Every route and channel asks here, and nowhere else."""

from __future__ import annotations

import asyncio
import hashlib
import ipaddress
import secrets
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from steward.assistant import current
from steward.kernel.accounts import tokens
from steward.kernel.accounts.turns import DEMO_USER
from steward.kernel.accounts.users import CHANNEL, GUEST
from steward.kernel.db.database import Database
from steward.kernel.demo import is_open
from steward.kernel.modes import Mode, lower
from steward.server.access import ANY_ORIGIN, Access
from steward.server.rate_limit import RateLimit
from steward.server.requests import Refused, TurnRequest, unauthorized

if TYPE_CHECKING:
    from sanic import Request

FORWARDING = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")
SHORTEST_GUEST_SESSION = 20
GUESTS_AT_FULL_RATE = 10  # a new guest costs nothing to make, so they also share one limit


async def caller_of(request: Request) -> Caller:
    """Return who sent the request.

    Raises Refused: 401 or 429. A request is counted once, however often this is called.
    """
    if not hasattr(request.ctx, "caller"):
        request.ctx.caller = await asyncio.to_thread(door().admit, Arrival.of(request))
    caller: Caller = request.ctx.caller
    return caller


@dataclass(frozen=True)
class Caller:
    user: str
    ceiling: Mode = Mode.FULL_AUTO
    is_demo: bool = False  # served with no token

    def require(self, mode: Mode | None) -> None:
        """Refuse with 403 if the mode is above the caller's ceiling.

        A route that changes anything outside a turn requires `Mode.DRAFT`.
        """
        if mode and lower(mode, self.ceiling) is not mode:
            raise Refused(403, "forbidden", f"This needs {mode.value}, and your highest mode is {self.ceiling.value}.")

    def limited(self, request: TurnRequest) -> TurnRequest:
        """Return the request with the caller's ceiling on it.

        The ceiling goes with the turn, so it also holds in a conversation that was left in a higher mode.
        """
        self.require(request.mode)
        return replace(request, ceiling=lower(self.ceiling, request.ceiling))


@dataclass(frozen=True)
class Arrival:
    """What a request says of itself. Only the channels for widgets are open to guests."""

    address: str
    host: str
    origin: str | None = None
    is_forwarded: bool = False
    token: str | None = None
    guest_session: str | None = None

    @classmethod
    def of(cls, request: Request) -> Arrival:
        headers = request.headers
        is_forwarded = any(name in headers for name in FORWARDING)
        scheme, _, token = headers.get("authorization", "").partition(" ")
        arrival = cls(request.ip, headers.get("host", ""), headers.get("origin"), is_forwarded)
        return arrival.bearing(token if scheme.lower() == "bearer" else None)

    def bearing(self, token: object) -> Arrival:
        return replace(self, token=token.strip()) if isinstance(token, str) and token.strip() else self

    def in_widget(self, session_id: object, token: object) -> Arrival:
        return replace(self.bearing(token), guest_session=session_id if isinstance(session_id, str) else None)


class Door:
    def __init__(self, database: Database, access: Access) -> None:
        self.access = access
        self._database = database
        self._each = RateLimit(access.requests_a_minute)
        self._all_guests = RateLimit(access.requests_a_minute * GUESTS_AT_FULL_RATE)
        self._links: dict[bytes, Caller] = {}  # by their tokens' digests

    def link_token(self, user: str) -> str:
        """Make a token that is kept only in memory, so one that is left in a log dies with this process."""
        token = secrets.token_hex(24)
        self._links[_digest(token)] = Caller(user)
        return token

    def admit_sender(self, channel: str, sender: str, unverified: Arrival | None = None) -> Caller:
        """Return a channel's sender as a user of their own. Only the demo takes one whom the channel did not verify."""
        if unverified and not self.identify(unverified).is_demo:
            raise unauthorized("This channel does not verify its senders.")
        user = f"{CHANNEL}{channel}:{sender}"
        self._each.count(user)
        return Caller(user, Mode.DRAFT)

    def admit(self, arrival: Arrival) -> Caller:
        caller = self.identify(arrival)
        if not caller.is_demo:
            self._each.count(caller.user)
        if caller.user.startswith(GUEST):
            self._all_guests.count(GUEST)
        return caller

    def identify(self, arrival: Arrival) -> Caller:
        """Return the caller, or refuse. The database is read each time, so a revoked token fails at once."""
        if arrival.token and (linked := self._links.get(_digest(arrival.token))):
            return linked
        with self._database.read() as db:
            if arrival.token and (token := tokens.find(db, arrival.token)):
                return Caller(token.owner, Mode(token.ceiling))
            is_demo = is_open(db)
        if is_demo:
            return self._demo_user(arrival)
        return self._site_user(arrival.token) if arrival.token else self._guest(arrival)

    def let_connect(self, arrival: Arrival) -> None:
        """Refuse a socket whose origin is not allowed. Each of its messages will say who it is from."""
        with self._database.read() as db:
            is_demo = is_open(db)
        if is_demo:
            self._demo_user(arrival)
        elif not self._allows_origin(arrival):
            raise Refused(403, "forbidden", "This origin is not in STEWARD_CORS_ORIGINS.")

    def _allows_origin(self, arrival: Arrival) -> bool:
        own = (f"{scheme}://{arrival.host.lower()}" for scheme in ("http", "https"))
        return arrival.origin in (None, *own, *self.access.origins) or ANY_ORIGIN in self.access.origins

    def _demo_user(self, arrival: Arrival) -> Caller:
        """Admit a direct client on this machine as the demo's user, checking its Host and Origin too.

        A page elsewhere can make this machine's browser call us, even under its own name by DNS rebinding.
        """
        if arrival.is_forwarded or not is_loopback(arrival.address):
            raise unauthorized("Until a token is issued, only direct clients on this machine are served.")
        if not is_loopback(_host_of(f"//{arrival.host}")):
            raise unauthorized("Until a token is issued, the Host must be localhost or a loopback address.")
        if arrival.origin is not None and not (self._allows_origin(arrival) and is_loopback(_host_of(arrival.origin))):
            raise unauthorized("Until a token is issued, another site's page is not served.")
        return Caller(DEMO_USER, is_demo=True)

    def _site_user(self, token: str) -> Caller:
        if self.access.site_key is None or token.count(".") != 2:
            raise unauthorized("The token is unknown or revoked.")
        user, ceiling = self.access.site_key.vouched(token)
        return Caller(user, lower(ceiling, self.access.site_ceiling))

    def _guest(self, arrival: Arrival) -> Caller:
        """Admit a guest, if any are allowed. Whoever knows the session id is the guest, so it must be long."""
        session, ceiling = arrival.guest_session, self.access.guest_ceiling
        if session is None or ceiling is None or not self._allows_origin(arrival):
            raise unauthorized("A token is needed, as `Authorization: Bearer TOKEN`. `steward token create` makes one.")
        if len(session) < SHORTEST_GUEST_SESSION:
            raise unauthorized(f"Send a token, or as a guest a random id of {SHORTEST_GUEST_SESSION}+ characters.")
        return Caller(GUEST + hashlib.sha256(session.encode(errors="replace")).hexdigest()[:24], ceiling)


@cache
def door() -> Door:
    return Door(current().database, Access.from_environment())


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()


def _host_of(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""

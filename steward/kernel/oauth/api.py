"""Calls a provider's API as one signed-in user, keeping apart "certainly not done" and "not known".

The providers' own API clients are not used, since they repeat requests that a courier must not repeat.
"""

from __future__ import annotations

import json
import logging
import re
import ssl
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from email.utils import parsedate_to_datetime
from typing import Any

import requests
from urllib3.exceptions import ConnectTimeoutError

from steward.kernel.errors import SetupError
from steward.kernel.oauth import vault
from steward.kernel.oauth.grants import Grant, SignedOut, origin, provider_of
from steward.kernel.remote import network
from steward.kernel.remote.network import NotDone, RemoteError, host_of

Json = dict[str, Any]
AT_ONCE = 4  # Graph's limit for a mailbox
SHORT_WAIT_SECONDS, USUAL_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 2, 30, 86_400
OVER_A_LIMIT = {"rateLimitExceeded", "userRateLimitExceeded", "quotaExceeded", "dailyLimitExceeded"}  # Google's 403s
EARLY_SECONDS = 120  # an access token is renewed this long before it ends
IDLE_SECONDS = 30
REFUSED_SECONDS = 600  # before a refused token is tried again, since a policy or an outage may have refused it
NAMED_TIME = re.compile(r"Retry after (\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.\d+)?Z")  # Gmail's, in place of a header
OF_SENDING = "(Mail sending)"  # ends the words of Gmail's daily limit, under which mail can still be read
MOST_PAGES, LONGEST_DETAIL = 10_000, 300
logger = logging.getLogger(__name__)


@dataclass
class _State:
    """What this process knows of one sign-in."""

    renewing: threading.Lock = field(default_factory=threading.Lock)
    slots: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(AT_ONCE))
    grant: Grant | None = None  # as it was at the last renewal
    access_token: str = field(default="", repr=False)
    good_until: float = 0
    refused_until: float = 0
    paused_until: dict[str, float] = field(default_factory=dict)  # by API, or by one of its addresses
    session: requests.Session = field(default_factory=requests.Session)
    used_at: float = 0

    def connections(self) -> requests.Session:
        """Return the HTTP session, closing its connections if they were idle. A dead one would put a write in doubt."""
        if time.monotonic() - self.used_at > IDLE_SECONDS:
            self.session.close()
        self.used_at = time.monotonic()
        return self.session


_states: defaultdict[str, _State] = defaultdict(_State)


class Api:
    """One provider's API, for one sign-in.

    Each call raises NotDone, or any other RemoteError if the request may have been carried out.
    """

    def __init__(self, provider: str, sign_in: str, real_origin: str, path: str, headers: Mapping[str, str]) -> None:
        self.root = origin(provider, real_origin) + path
        self._provider, self._sign_in, self._state = provider, sign_in, _states[sign_in]
        self._headers = headers

    def grant(self) -> Grant:
        return vault.load(self._sign_in, self._provider)

    def get(self, path: str, **params: Any) -> Json:
        return self.call("GET", path, params=params)

    def find(self, path: str, **params: Any) -> Json | None:
        """Get a resource, or None if it is not there."""
        try:
            return self.get(path, **params)
        except NotDone as error:
            if error.status in (404, 410):
                return None
            raise

    def pages(self, path: str, **params: Any) -> Iterator[Json]:
        """Yield each page, following Google's tokens or Graph's links. A page may be empty and still have a next."""
        for _ in range(MOST_PAGES):
            yield (page := self.get(path, **params))
            if "@odata.nextLink" in page:
                path, params = page["@odata.nextLink"], {}
            elif page.get("nextPageToken"):
                params["pageToken"] = page["nextPageToken"]
            else:
                return
        raise RemoteError(f"{host_of(self.root)} sent more than {MOST_PAGES} pages.")

    def call(self, method: str, path: str, **request: Any) -> Json:
        try:
            answer: Json = json.loads(self.raw(method, path, **request) or b"{}")
        except ValueError:
            raise RemoteError(f"The answer of {host_of(self.root)} could not be read.") from None
        return answer

    def raw(self, method: str, path: str, **request: Any) -> bytes:
        """Send a request and return the body.

        `path` may be a link from an earlier answer. A 401, or a short `Retry-After`, gets one more attempt.
        """
        url, refused = path if "://" in path else self.root + path, ""
        if not url.startswith(f"{self.root}/"):
            raise NotDone(f"{host_of(self.root)} pointed to another address, where Steward sends no token.", "refused")
        for is_last in (False, True):
            self._wait(url)
            token = self._token(refused)
            response, body = self._exchange(method, url, token, request)
            if 200 <= (status := response.status_code) < 300:
                return body
            code, detail = _error_in(body)
            is_throttled = status == 429 or (status == 403 and code in OVER_A_LIMIT)
            if is_throttled or (status == 503 and "Retry-After" in response.headers):
                until = time.monotonic() + _pause(response.headers.get("Retry-After"), detail)
                self._state.paused_until[url if OF_SENDING in detail else self.root] = until
            if is_last or not (is_throttled or status == 401):
                break
            refused = token if status == 401 else ""
        if status == 401 or code in ("insufficientPermissions", "ACCESS_TOKEN_SCOPE_INSUFFICIENT"):
            raise NotDone.of(SignedOut(self._provider, "is not accepted, or does not allow this"))
        message = f"{host_of(url)} answered with HTTP {status}{f': {detail}' if detail else '.'}"
        if status >= 500:  # a gateway's error says nothing of the server behind it
            raise RemoteError(message, answered=True)
        reason = "throttled" if is_throttled else "unreachable" if status in (408, 423) else "refused"
        raise NotDone(message, reason, status=status, code=code, detail=detail)

    def _wait(self, url: str) -> None:
        left = max(self._state.paused_until.get(one, 0) for one in (self.root, url)) - time.monotonic()
        if left > SHORT_WAIT_SECONDS:
            raise NotDone(f"{host_of(self.root)} asked for a pause, of which {left:.0f} s are left.", "throttled")
        time.sleep(max(left, 0))

    def _token(self, refused: str) -> str:
        """Return an access token, renewing it if it has expired or was `refused`.

        The vault is read each time, so that a running server learns of a new sign-in or a disconnection.
        """
        state = self._state
        try:
            with state.renewing:
                grant = self.grant()
                if time.time() < state.refused_until and grant == state.grant:
                    raise SignedOut(self._provider)
                is_other = state.grant is None or grant.features != state.grant.features
                if is_other or state.access_token == refused or time.time() > state.good_until:
                    self._renew(grant)
                return state.access_token
        except RemoteError as error:
            raise NotDone.of(error) from None

    def _renew(self, grant: Grant) -> None:
        state = self._state
        state.grant, state.refused_until, state.good_until = grant, 0, 0
        try:
            tokens = provider_of(self._provider).refresh(grant)
        except SignedOut:
            state.refused_until = time.time() + REFUSED_SECONDS
            raise
        if tokens.refresh != grant.refresh_token:
            try:
                vault.renew(self._sign_in, grant, tokens.refresh)
            except (OSError, SetupError) as error:  # the old one still works
                logger.warning("A renewed %s sign-in could not be stored, so it will expire: %s", self._provider, error)
        state.access_token, state.good_until = tokens.access, time.time() + tokens.seconds - EARLY_SECONDS

    def _exchange(self, method: str, url: str, token: str, request: Json) -> tuple[requests.Response, bytes]:
        def bearer(prepared: requests.PreparedRequest) -> requests.PreparedRequest:
            prepared.headers.update({**self._headers, "Authorization": f"Bearer {token}"})
            return prepared

        how: Json = {"auth": bearer, "timeout": network.SILENCE_SECONDS, "allow_redirects": False, "stream": True}
        try:
            with self._state.slots, self._state.connections().request(method, url, **how | request) as response:
                return response, network.gathered(response.iter_content(65536), host_of(url))
        except requests.RequestException as error:
            failure = network.failure(error, host_of(url))
            raise (NotDone.of(failure) if _never_connected(error) else failure) from None


def _never_connected(error: requests.RequestException) -> bool:
    """Whether the request failed before it reached the provider or a proxy.

    urllib3 counts a refusal and an unknown name as kinds of timeout.
    """
    reason = getattr(next(iter(error.args), None), "reason", None)
    causes = (reason, *getattr(reason, "args", ()))
    return any(isinstance(cause, ConnectTimeoutError | ssl.SSLCertVerificationError) for cause in causes)


def _error_in(body: bytes) -> tuple[str, str]:
    """Return the code in an error's body, and its message as one short line."""
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        error = json.loads(body)["error"]
        code = next((one.get("reason") for one in error.get("errors", ())), error.get("code"))
        return str(code), "".join(filter(str.isprintable, " ".join(error["message"].split())))[:LONGEST_DETAIL]
    return "", ""


def _pause(retry_after: str | None, detail: str) -> float:
    """Return the seconds to wait, from a time in the error's text or from Retry-After's seconds or date."""
    with suppress(ValueError, TypeError):
        if (text := (retry_after or "").strip()).isdecimal():
            return min(int(text), LONGEST_PAUSE_SECONDS)
        named = NAMED_TIME.search(detail)
        until = datetime.fromisoformat(f"{named[1]}+00:00") if named else parsedate_to_datetime(text)
        seconds = until.timestamp() + 1 - time.time()  # both are cut to whole seconds
        return min(seconds, LONGEST_PAUSE_SECONDS)
    return USUAL_PAUSE_SECONDS

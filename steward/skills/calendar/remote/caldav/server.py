"""A CalDAV server, through the `caldav` client. Its objects would rewrite our text and send no precondition."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urljoin, urlsplit

import requests
from caldav.davclient import DAVClient
from caldav.elements import cdav, dav
from caldav.lib.error import AuthorizationError
from lxml import etree
from requests.auth import HTTPBasicAuth, HTTPDigestAuth

from steward.sdk import network
from steward.sdk.network import RemoteError, host_of, is_loopback
from steward.skills.calendar.remote.interface import Stored

CTAG = "{http://calendarserver.org/ns/}getctag"
Properties = dict[str, Any]  # XML elements, by tag

logging.getLogger("caldav").setLevel(logging.CRITICAL + 1)  # it logs whole answers, and so people's events


class _Session(requests.Session):
    """Follows no redirect, which would turn a write into a GET or take the password elsewhere."""

    last: requests.Response

    def request(self, method: Any, url: Any, *args: Any, **more: Any) -> requests.Response:
        more.update(allow_redirects=False, stream=True)
        with super().request(method, url, *args, **more) as response:
            body = network.gathered(response.iter_content(16384), host_of(url))
        response._content = body if response.status_code == 207 else b""  # the client fails on an odd error page
        self.last = response
        return response


class Server:
    """A connection to a CalDAV server.

    `url` is the calendar's, or where discovery starts. The password is read now, and kept only here.
    """

    def __init__(self, url: str, username: str, variable: str) -> None:
        if not (password := os.environ.get(variable)):
            raise RemoteError(f"Set {variable} to the password for {host_of(url)}.", "password")
        self.url, self._variable = url, variable
        self._digest = HTTPDigestAuth(username, password)
        basic = HTTPBasicAuth(username.encode(), os.fsencode(password))
        self._client = DAVClient(url, auth=basic, timeout=network.SILENCE_SECONDS)  # type: ignore[arg-type]
        self._client.session = self._session = _Session()
        self._session.trust_env = not is_loopback(url)  # a proxy would see the password

    def close(self) -> None:
        self._client.close()

    def request(self, method: str, href: str, body: Any = "", headers: Mapping[str, str] | None = None) -> Any:
        """Returns whatever the server answered, a refusal too. RemoteError means that there was no answer."""
        url = urljoin(self.url, href)
        try:
            return self._client.request(url, method, body, headers or {})
        except AuthorizationError:
            answer = self._session.last
        except RemoteError:
            raise
        except Exception as error:
            raise network.failure(error, host_of(url)) from None
        if "digest" in answer.headers.get("WWW-Authenticate", "").lower() and self._client.auth is not self._digest:
            self._client.auth = self._digest
            return self.request(method, href, body, headers)
        return Refusal(answer.status_code, answer.headers)

    def ask(self, href: str, *tags: str, depth: int = 0) -> Any:
        query = etree.Element(dav.Propfind.tag)
        etree.SubElement(query, dav.Prop.tag).extend(etree.Element(tag) for tag in tags)
        return self._query("PROPFIND", href, query, depth)

    def found_in(self, response: Any) -> dict[str, Properties]:
        """Return the properties in a response, by href, as the server spelled it.

        Anything but a whole answer is an error, never an empty calendar.
        """
        host = host_of(self.url)
        if response.status == 401:
            raise RemoteError(f"{host} did not accept the user name, or the password in {self._variable}.", "password")
        if response.status != 207 or response.tree is None or response.tree.tag != dav.MultiStatus.tag:
            reason = "refused" if response.status in (403, 404) else "unreachable"
            raise RemoteError(
                f"{host} answered with HTTP {response.status}, not with a calendar.", reason, answered=True
            )
        found: dict[str, Properties] = {}
        for one in response.tree.iterfind(dav.Response.tag):
            status = one.findtext(dav.Status.tag)
            if status and not any(code in status for code in (" 200", " 404")):
                raise RemoteError(f"{host} gave only part of its answer.")
            good = [part for part in one.iterfind(dav.PropStat.tag) if " 200" in part.findtext(dav.Status.tag, "")]
            found[one.findtext(dav.Href.tag, "").strip()] = {
                prop.tag: prop for part in good for prop in part.iterfind(f"{dav.Prop.tag}/*")
            }
        return found

    def state(self, *tags: str) -> tuple[str | None, Properties]:
        """The calendar's token, and these properties. A token changes with any event; not every server has one."""
        found = next(iter(self.found_in(self.ask(self.url, dav.SyncToken.tag, CTAG, *tags)).values()), {})
        return text(found, dav.SyncToken.tag) or text(found, CTAG) or None, found

    def etags(self) -> dict[str, str]:
        """Return every event's ETag, by href."""
        events = cdav.Filter() + (cdav.CompFilter("VCALENDAR") + cdav.CompFilter("VEVENT"))
        query = cdav.CalendarQuery() + [dav.Prop() + dav.GetEtag(), events]  # noqa: RUF005
        found = self.found_in(self._query("REPORT", self.url, query.xmlelement(), 1))
        etags = {urlsplit(href).path: text(one, dav.GetEtag.tag) for href, one in found.items()}
        return {href: etag for href, etag in etags.items() if etag and not href.endswith("/")}

    def objects(self, hrefs: Iterable[str]) -> list[Stored]:
        """Fetch the events at those hrefs, leaving out any that are gone."""
        wanted = [dav.Prop() + dav.GetEtag() + cdav.CalendarData(), *(dav.Href(value=href) for href in hrefs)]
        found = self.found_in(self._query("REPORT", self.url, (cdav.CalendarMultiGet() + wanted).xmlelement(), 1))
        return [
            Stored(urlsplit(href).path, text(one, dav.GetEtag.tag), text(one, cdav.CalendarData.tag))
            for href, one in found.items()
            if text(one, cdav.CalendarData.tag)
        ]

    def _query(self, method: str, href: str, query: Any, depth: int) -> Any:
        headers = {"Depth": str(depth), "Content-Type": 'application/xml; charset="utf-8"'}
        return self.request(method, href, etree.tostring(query, encoding="utf-8", xml_declaration=True), headers)


@dataclass(frozen=True)
class Refusal:
    """Stands for the response that the client drops when it raises."""

    status: int
    headers: Mapping[str, str]


def text(properties: Properties, tag: str) -> str:
    return str(properties[tag].text or "").strip() if tag in properties else ""

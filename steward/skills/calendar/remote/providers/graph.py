"""Outlook's calendars, through Microsoft Graph 1.0."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from typing import Any
from urllib.parse import quote

from steward.sdk import StaleData
from steward.sdk.accounts import MICROSOFT, Api, Json
from steward.sdk.network import NotDone, RemoteError
from steward.skills.calendar.editing.answers import OPEN
from steward.skills.calendar.ical.series import Series, series_of
from steward.skills.calendar.ical.text import Component
from steward.skills.calendar.remote.interface import BusyTimes, Changes, Found, Known, Listing, Write, Written
from steward.skills.calendar.remote.providers import fields
from steward.skills.calendar.remote.providers import graph_events as events
from steward.skills.calendar.remote.providers.account import Held, ProviderAccount
from steward.skills.calendar.remote.providers.fields import Fields
from steward.skills.calendar.remote.providers.graph_rules import Inexpressible, recurrence_of, rule_of

PAGE, PAGE_OF_IDS, LATEST_MADE = 250, 999, 100
PREFER = f'IdType="ImmutableId", outlook.timezone="UTC", outlook.body-content-type="text", odata.maxpagesize={PAGE}'
PLAIN = {"$select": ",".join(events.READ)}
WHOLE = {
    "$select": ",".join((*events.READ, "cancelledOccurrences", "exceptionOccurrences")),
    "$expand": "exceptionOccurrences",
}
# Graph reports changes only within a window. A daily look at every event moves it on, and finds those outside it.
BEHIND, AHEAD, WINDOW_LIFE = timedelta(days=31), timedelta(days=366), timedelta(days=1)
ANSWERING = {"ACCEPTED": "accept", "DECLINED": "decline", "TENTATIVE": "tentativelyAccept"}
ETAG, MASTER = "@odata.etag", "seriesMaster"
_in_conflict: defaultdict[str, set[str]] = defaultdict(set)  # events, by calendar, which the next refresh reads again


class GraphAccount(ProviderAccount):
    def __init__(self, url: str, sign_in: str, addresses: Sequence[str], shared: bool = False) -> None:
        api = Api(MICROSOFT, sign_in, "https://graph.microsoft.com", "/v1.0", {"Prefer": PREFER})
        super().__init__(api, addresses, shared)
        self._calendar = f"/me/calendars/{quote(url, safe='')}"

    def listing(self) -> Listing:
        main = self._api.get("/me/calendar")
        self._own = list(dict.fromkeys(filter(None, [_owner(main), *self._own])))
        entries = sorted(self._all("/me/calendars"), key=lambda one: one["id"] != main["id"])
        found = [Found(one["id"], one.get("name") or "", False, **self._traits(one)) for one in entries]
        return Listing(found, list(self._own), notifies=True)

    def traits(self) -> Mapping[str, Any]:
        return self._traits(self._api.get(self._calendar))

    def changes(self, token: str | None, known: Known, now: datetime) -> Changes:
        ours, last = known(), json.loads(token or "{}")
        is_new = not last or abs(now.timestamp() - last["opened"]) > WINDOW_LIFE.total_seconds()
        window = {"startDateTime": _utc(now - BEHIND), "endDateTime": _utc(now + AHEAD)} if is_new else {}
        try:
            pages = list(self._api.pages(f"{self._calendar}/calendarView/delta" if is_new else last["link"], **window))
        except NotDone as error:
            if not is_new and (error.status == 410 or error.code.lower() == "syncstatenotfound"):
                return self.changes(None, known, now)
            raise
        token = json.dumps(
            {"link": pages[-1]["@odata.deltaLink"], "opened": now.timestamp() if is_new else last["opened"]}
        )
        news = [] if is_new else [one for page in pages for one in page["value"]]
        # What is removed may be an occurrence of any series, or have left the window, or be in another folder.
        is_whole = is_new or any("@removed" in one for one in news)
        named = {one.get("seriesMasterId") or one["id"] for one in news if "@removed" not in one or one["id"] in ours}
        named |= _in_conflict.pop(self._calendar, set())
        found = self._everything(ours, is_new) if is_whole else {}
        found |= {key: self._load(key) for key in sorted(named - found.keys())}
        removed = {key for key, held in found.items() if held is None}
        stale = [held for key, held in found.items() if held and held.version != ours.get(key)]
        return Changes(token, self.traits() if is_whole else {}, self._batches(stale), removed, is_whole)

    def write(self, write: Write) -> Written:
        try:
            return super().write(write)
        except StaleData:  # outside the window, the same proposal would meet the same conflict until tomorrow
            _in_conflict[self._calendar].update(() if write.is_new else [write.href])
            raise

    def busy(self, addresses: Sequence[str], start: datetime, end: datetime) -> BusyTimes:
        first, last = ({"dateTime": _utc(one).removesuffix("Z"), "timeZone": "UTC"} for one in (start, end))
        query = {"Schedules": list(addresses), "StartTime": first, "EndTime": last}
        return {
            one["scheduleId"].lower(): [
                (events.moment(item["start"]), events.moment(item["end"]))
                for item in one.get("scheduleItems") or ()
                if item["status"] not in events.NOT_BUSY
            ]
            for one in self._api.call("POST", "/me/calendar/getSchedule", json=query)["value"]
            if not one.get("error")
        }

    def obstacle(self, before: str | None, after: str | None) -> str | None:
        if after is None:
            return None
        new = series_of(after)
        try:
            wanted = self._master(new)
        except Inexpressible as error:
            return error.reason
        if before:
            was = self._master(old := series_of(before))
            pairs = [(self._at(old, instant), self._at(new, instant)) for instant in self._differing(old, new)]
            skipped = (instant for instant in fields.exceptions_of(old) if self._at(old, instant) is None)
            if was.span == wanted.span and any(self._at(new, instant) for instant in skipped):
                return "outlook_cannot_restore"
            if any(a and b and a.answer != b.answer == OPEN for a, b in [(was, wanted), *pairs]):
                return "outlook_cannot_unanswer"
        return super().obstacle(before, after)

    def add_calendar(self, name: str) -> str:
        return str(self._api.call("POST", "/me/calendars", json={"name": name})["id"])

    def delete_calendar(self) -> None:
        self._api.call("DELETE", self._calendar)

    def _traits(self, entry: Json) -> dict[str, bool]:
        is_own = entry.get("isDefaultCalendar") or _owner(entry) in ("", *self._own)
        return {"read_only": not entry.get("canEdit"), "transparent": False, "shared": not is_own}

    def _all(self, path: str, **params: Any) -> Iterator[Json]:
        return (one for page in self._api.pages(path, **params) for one in page["value"])

    def _everything(self, ours: Mapping[str, str | None], is_thorough: bool) -> dict[str, Held | None]:
        """List the whole calendar, with None for each event that is gone.

        Unless it `is_thorough`, it lists only ETags, and leaves out the events whose ETag is known.
        """
        query = PLAIN | {"$top": PAGE} if is_thorough else {"$select": "id", "$top": PAGE_OF_IDS}
        listed = list(self._all(f"{self._calendar}/events", **query))
        found: dict[str, Held | None] = dict.fromkeys(ours.keys() - {one["id"] for one in listed})
        for one in listed:
            if is_thorough and one["type"] != MASTER:
                found[one["id"]] = _held(one, [])
            elif is_thorough or (ours.get(one["id"]) or "").partition(" ")[0] != one[ETAG]:
                found[one["id"]] = self._load(one["id"])
        return found

    def _load(self, event_id: str) -> Held | None:
        event = self._api.find(self._path(event_id), **WHOLE)
        return _held(event, self._exceptions(event)) if event else None

    def _exceptions(self, event: Json) -> list[Json]:
        """Fetch all of a series' exceptions in full.

        Those that come with their series may be only a first page, and may lack fields.
        """
        link = event.get("exceptionOccurrences@odata.nextLink")
        listed = [*(event.get("exceptionOccurrences") or ()), *(self._all(link) if link else ())]
        whole = (
            one
            if one.keys() >= {ETAG, "originalStart", "subject", "lastModifiedDateTime"}
            else self._api.find(self._path(one["id"]), **PLAIN)
            for one in listed
        )
        return list(filter(None, whole))

    def _created(self, key: str) -> Held | None:
        latest = {"$select": "id,transactionId", "$orderby": "createdDateTime desc", "$top": LATEST_MADE}
        made = self._api.get(f"{self._calendar}/events", **latest)["value"]
        return next((self._load(one["id"]) for one in made if one.get("transactionId") == key), None)

    def _components(self, held: Held) -> list[Component]:
        return events.components(held.event, held.exceptions, self._me, self._own)

    def _fitted(self, wanted: Fields) -> Fields:
        span = wanted.span
        rule = wanted.rules and rule_of(recurrence_of(wanted.rules, span.walls[0], span.clock), span.clock)
        return replace(wanted, alarms=wanted.alarms[:1], rules=(f"RRULE:{rule}",) if rule else ())

    def _instance(self, held: Held, series: Series, instant: int) -> Json | None:
        key = fields.key_at(series, instant)
        for one in held.exceptions:
            if events.planned_for(one, series.clock) == key:
                return one
        planned, day = datetime.fromtimestamp(instant, timezone.utc), timedelta(days=1)
        around = {"startDateTime": _utc(planned - day), "endDateTime": _utc(planned + day)}
        nearby = self._all(f"{self._path(held.event['id'])}/instances", **around, **PLAIN)
        plain = (one for one in nearby if one["type"] == "occurrence")
        return next((one for one in plain if events.planned_for(one, series.clock) == key), None)

    def _insert(self, key: str, wanted: Fields, series: Series) -> str:
        body = events.body({}, wanted, set(vars(wanted)), self._own) | {"transactionId": key}
        try:
            return str(self._api.call("POST", f"{self._calendar}/events", json=body)["id"])
        except NotDone as error:
            if error.code == "ErrorDuplicateTransactionId":
                raise RemoteError("An earlier attempt has made the event.") from None
            raise

    def _update(self, event: Json, wanted: Fields, names: set[str], series: Series) -> None:
        if body := events.body(event, wanted, names, self._own):
            self._api.call("PATCH", self._path(event["id"]), json=body, headers={"If-Match": event[ETAG]})
        if "answer" in names and wanted.answer in ANSWERING:
            with _after_a_change() if body else nullcontext():
                self._answer(event, ANSWERING[wanted.answer])

    def _delete(self, event: Json) -> None:
        """Delete an event. A guest declines first, since a guest's deletion tells the organiser nothing."""
        if not self._me or event.get("isOrganizer") is not False or event.get("isCancelled"):
            self._remove(event)
            return
        self._answer(event, "decline")
        with _after_a_change():
            if left := self._api.find(self._path(event["id"]), **{"$select": "id"}):
                self._remove(left)

    def _remove(self, event: Json) -> None:
        self._api.call("DELETE", self._path(event["id"]), headers={"If-Match": event[ETAG]})

    def _answer(self, event: Json, action: str) -> None:
        self._api.call(
            "POST", f"{self._path(event['id'])}/{action}", json={"SendResponse": events.wants_answers(event)}
        )

    def _path(self, event_id: str) -> str:
        return f"{self._calendar}/events/{quote(event_id, safe='')}"


@contextmanager
def _after_a_change() -> Iterator[None]:
    """Turn NotDone into a RemoteError, since after a first change a refusal does not mean that nothing was done."""
    try:
        yield
    except NotDone as error:
        raise RemoteError(str(error)) from None


def _held(event: Json, exceptions: Sequence[Json]) -> Held:
    marks = [*(event.get("cancelledOccurrences") or ()), *(one["id"] + one[ETAG] for one in exceptions)]
    return Held(event, event.get("subject") or "", event[ETAG], exceptions, marks)


def _owner(calendar: Json) -> str:
    return events.address_of({"emailAddress": calendar.get("owner")})


def _utc(moment: datetime) -> str:
    return f"{moment.astimezone(timezone.utc):%Y-%m-%dT%H:%M:%SZ}"

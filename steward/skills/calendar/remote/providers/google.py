"""Google Calendar's API, version 3."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any
from urllib.parse import quote

from steward.sdk.accounts import GOOGLE, Api, Json
from steward.sdk.network import NotDone
from steward.skills.calendar.ical.series import Series
from steward.skills.calendar.ical.text import Component
from steward.skills.calendar.ical.times import UTC
from steward.skills.calendar.remote.interface import BusyTimes, Changes, Found, Known, Listing
from steward.skills.calendar.remote.providers import google_events as events
from steward.skills.calendar.remote.providers.account import Held, ProviderAccount
from steward.skills.calendar.remote.providers.fields import Fields
from steward.skills.calendar.remote.providers.google_events import CANCELLED

PAGE = 2500
MOST_ALARMS, LONGEST_NOTICE = 5, 40_320  # minutes
TELLING = {"sendUpdates": "all"}


class GoogleAccount(ProviderAccount):
    def __init__(self, url: str, sign_in: str, addresses: Sequence[str], shared: bool = False) -> None:
        super().__init__(Api(GOOGLE, sign_in, "https://www.googleapis.com", "/calendar/v3", {}), addresses, shared)
        self._id = quote(url, safe="")
        self._events = f"/calendars/{self._id}/events"

    def listing(self) -> Listing:
        pages = self._api.pages("/users/me/calendarList", minAccessRole="reader")
        entries = sorted(
            (one for page in pages for one in page.get("items", ())), key=lambda one: not one.get("primary")
        )
        addresses = [*(one["id"].lower() for one in entries if one.get("primary")), *self._own]
        names = [one.get("summaryOverride") or one.get("summary", "") for one in entries]
        found = [Found(one["id"], name, False, **self._traits(one)) for one, name in zip(entries, names, strict=True)]
        return Listing(found, list(dict.fromkeys(addresses)), notifies=True)

    def traits(self) -> Mapping[str, Any]:
        return self._traits(self._api.get(f"/users/me/calendarList/{self._id}"))

    def changes(self, token: str | None, known: Known, now: datetime) -> Changes:
        ours = known()
        try:
            pages = list(self._api.pages(self._events, maxResults=PAGE, **({"syncToken": token} if token else {})))
        except NotDone as error:
            if token and error.status == 410:
                return self.changes(None, known, now)
            raise
        latest = {one["id"]: one for page in pages for one in page.get("items", ())}
        found = self._changed(latest, ours) if token else _grouped(latest)
        removed = {key for key in (found if token else ours) if found.get(key) is None}
        stale = [held for key, held in found.items() if held and held.version != ours.get(key)]
        traits = {"read_only": _is_read_only(pages[-1])} if token else self.traits()
        return Changes(pages[-1].get("nextSyncToken"), traits, self._batches(stale), removed, is_whole=not token)

    def busy(self, addresses: Sequence[str], start: datetime, end: datetime) -> BusyTimes:
        query = {"timeMin": start.isoformat(), "timeMax": end.isoformat(), "items": [{"id": one} for one in addresses]}
        return {
            address.lower(): [
                (events.moment(span["start"]), events.moment(span["end"])) for span in one.get("busy", ())
            ]
            for address, one in self._api.call("POST", "/freeBusy", json=query).get("calendars", {}).items()
            if not one.get("errors")
        }

    def add_calendar(self, name: str) -> str:
        return str(self._api.call("POST", "/calendars", json={"summary": name})["id"])

    def delete_calendar(self) -> None:
        self._api.call("DELETE", f"/calendars/{self._id}")

    def _traits(self, entry: Json) -> dict[str, bool]:
        """Say whether a calendar is read-only or someone else's.

        A colleague's main calendar has no `dataOwner`, but its id is their address.
        """
        is_own = entry.get("primary") or (entry.get("dataOwner") or entry["id"]).lower() in self._own
        return {"read_only": _is_read_only(entry), "transparent": False, "shared": not is_own}

    def _changed(self, latest: Mapping[str, Json], ours: Mapping[str, object]) -> dict[str, Held | None]:
        """Return the changed events by id, with None for those that are gone.

        A change to a series lists only the parts that changed, so the whole of it is read again.
        """
        series = {one.get("recurringEventId") or key for key, one in latest.items() if _is_of_a_series(one)}
        found = {key: self._load(key) for key in sorted(series)}
        for key, one in latest.items():
            if key not in found and (key in ours or not found.get(one.get("recurringEventId", ""))):
                found[key] = None if found.get(one.get("recurringEventId", "")) else _held(one)
        return found

    def _load(self, event_id: str) -> Held | None:
        event = self._api.find(f"{self._events}/{quote(event_id, safe='')}")
        if not (event and event.get("recurrence") and event.get("status") != CANCELLED):
            return _held(event) if event else None
        pages = self._api.pages(self._events, iCalUID=event["iCalUID"], maxResults=PAGE)
        return _grouped({one["id"]: one for page in pages for one in page.get("items", ())}).get(event_id)

    def _created(self, key: str) -> Held | None:
        return self._load(key)

    def _components(self, held: Held) -> list[Component]:
        return events.components(held.event, held.exceptions, self._me)

    def _fitted(self, wanted: Fields) -> Fields:
        alarms = sorted({min(minutes, LONGEST_NOTICE) for minutes in wanted.alarms})
        return replace(wanted, important=False, alarms=tuple(alarms[:MOST_ALARMS]))

    def _instance(self, held: Held, series: Series, instant: int) -> Json | None:
        for one in held.exceptions:
            if events.planned_for(one) == instant:
                return one
        wall = UTC.wall(instant)
        planned = wall.date().isoformat() if series.clock.all_day else f"{wall.isoformat()}Z"
        pages = self._api.pages(f"{self._path(held.event)}/instances", originalStart=planned)
        event = next((one for page in pages for one in page.get("items", ())), None)
        latest = self._load(held.event["id"])  # an edit before that request shows here, and one after it in the ETag
        return event if latest and instant not in map(events.planned_for, latest.exceptions) else None

    def _insert(self, key: str, wanted: Fields, series: Series) -> str:
        names = {name for name, value in vars(wanted).items() if value or name == "busy"}
        body = events.body({}, wanted, names, series, self._me)
        return str(self._api.call("POST", self._events, params=TELLING, json=body | {"id": key})["id"])

    def _update(self, event: Json, wanted: Fields, names: set[str], series: Series) -> None:
        body = events.body(event, wanted, names, series, self._me)
        self._api.call("PATCH", self._path(event), params=TELLING, json=body, headers={"If-Match": event["etag"]})

    def _delete(self, event: Json) -> None:
        self._api.call("DELETE", self._path(event), params=TELLING, headers={"If-Match": event["etag"]})

    def _path(self, event: Json) -> str:
        return f"{self._events}/{quote(event['id'], safe='')}"


def _is_read_only(entry: Json) -> bool:
    return entry.get("accessRole") in ("none", "freeBusyReader", "reader")


def _is_of_a_series(event: Json) -> bool:
    return bool(event.get("recurrence") or event.get("recurringEventId"))


def _grouped(latest: Mapping[str, Json]) -> dict[str, Held | None]:
    """Group the listed events with their exceptions, by id.

    Whoever is invited to one occurrence has no master, and holds it as an event of its own.
    """
    exceptions: defaultdict[str, list[Json]] = defaultdict(list)
    for one in latest.values():
        is_exception = latest.get(one.get("recurringEventId", ""), {}).get("recurrence")
        exceptions[one["recurringEventId"] if is_exception else ""].append(one)
    return {one["id"]: _held(one, exceptions[one["id"]]) for one in exceptions[""]}


def _held(event: Json, exceptions: Sequence[Json] = ()) -> Held | None:
    """Wrap Google's event, or return None if it is cancelled or only a working location, which is no appointment."""
    if event.get("status") == CANCELLED or event.get("eventType") == "workingLocation":
        return None
    marks = [one["id"] + ("" if one.get("status") == CANCELLED else one["etag"]) for one in exceptions]
    return Held(event, event.get("summary", ""), event["etag"], exceptions, marks)

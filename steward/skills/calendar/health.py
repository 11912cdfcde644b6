"""For `steward doctor`: logs in to each user's calendar servers and accounts, and leaves again."""

from __future__ import annotations

from collections.abc import Iterator

from sqlalchemy import select

from steward.sdk.health import Checkup, Result, failed, off, ok
from steward.sdk.network import RemoteError, host_of
from steward.skills.calendar.remote.backends import opened
from steward.skills.calendar.tables import CALDAV, Calendar

CALDAV_MENDS = {
    "password": "If the name is wrong, run `steward calendar connect` again.",
    "refused": "If the calendar has moved or gone, run `steward calendar remove`, and connect again.",
}


def caldav(checkup: Checkup) -> Iterator[Result]:
    columns = Calendar.owner, Calendar.name, Calendar.url, Calendar.username, Calendar.password_variable
    calendars = checkup.rows(select(*columns).filter_by(kind=CALDAV).order_by(Calendar.owner, Calendar.name))
    if not calendars:
        yield off("`steward calendar connect URL` adds a calendar server.")
        return
    given_up = set()  # a wrong password, tried for each calendar, could lock the account
    for owner, name, url, username, variable in calendars:
        if (account := (host_of(url), username, variable)) in given_up:
            continue
        try:
            with opened(CALDAV, {"url": url, "username": username, "variable": variable}) as server:
                server.traits()
        except RemoteError as error:
            given_up |= set() if error.reason == "refused" else {account}
            mend = CALDAV_MENDS.get(error.reason, "Check that the server runs, and can be reached from here.")
            yield failed(f"{owner}'s calendar {name}: {error} {mend}")
        else:
            yield ok(f"{owner}'s calendar {name}, on {host_of(url)}")

import re
from dataclasses import replace

import pytest

from steward.skills.calendar import calendar
from steward.skills.calendar.store.importing import add_addresses
from steward.skills.calendar.store.rows import new_row
from steward.skills.calendar.tables import CALDAV, Calendar
from tests.skills.calendar.planning import said
from tests.skills.remote.servers import ics

MINE = "ORGANIZER:mailto:ann@work.example\nATTENDEE:mailto:bo@x.example\n"
FROM_HOME = MINE.replace("work.example", "home.example")
THEIRS = "ORGANIZER:mailto:bo@x.example\nATTENDEE:mailto:ann@work.example\nATTENDEE:mailto:cy@x.example\n"


def connected(diary, people, addresses=("ann@work.example",)):
    """Ann's copy of a work calendar that holds one meeting. A proposal needs no server."""
    diary.serve(replace(calendar, refresh=None))
    account = {"kind": CALDAV, "url": "http://127.0.0.1/dav/", "notifies": True, "addresses": addresses}
    with diary.database.write() as db:
        add_addresses(db, "ann", ["ann@home.example", "ann@work.example"])
        db.add(Calendar(id="work", owner="ann", name="Work", takes_writes=True, **account))
        db.add(new_row("ann", ics("lunch", more=people), "work", href="/dav/lunch.ics", etag='"1"'))


@pytest.mark.parametrize(
    ("people", "change", "certain", "possible"),
    [
        (MINE, {"shift": 60}, "bo", ""),
        (MINE, None, "bo", ""),
        (MINE, {"new_title": "Tea"}, "", "bo"),
        (MINE, {"invited": ["cy@x.example"]}, "cy", "bo"),
        (MINE, {"important": True}, "", ""),
        (MINE.replace("ATTENDEE", "ATTENDEE;SCHEDULE-AGENT=CLIENT"), {"shift": 60}, "", ""),
        (FROM_HOME, {"shift": 60}, "", ""),
        (FROM_HOME, {"invited": ["cy@x.example"]}, "", ""),
        ("ATTENDEE:mailto:bo@x.example\n", {"shift": 60}, "", ""),
        (THEIRS, {"shift": 60}, "", ""),
        (THEIRS, {"invited": ["di@x.example"]}, "", ""),
        (THEIRS, None, "bo", ""),
        (f"{THEIRS}RRULE:FREQ=DAILY\n", None, "bo", ""),
        (THEIRS.replace("work.example", "home.example"), None, "", ""),
    ],
)
def test_a_proposal_names_only_those_whom_the_server_will_mail(diary, people, change, certain, possible):
    connected(diary, people)
    proposal = diary.ask("update_event" if change else "delete_event", when="2026-10-15", **(change or {}))
    text = said(proposal)
    assert re.findall(r"will notify (\w+)@", text) == certain.split()
    assert re.findall(r"may not notify (\w+)@", text) == possible.split()
    assert ("Nobody will be notified" in text) == ("不会通知任何人" in said(proposal, "zh")) == (not certain + possible)


def test_nothing_is_promised_until_the_accounts_addresses_are_known(diary):
    connected(diary, MINE, addresses=None)
    assert "may or may not notify bo@" in said(diary.ask("update_event", when="2026-10-15", shift=60))

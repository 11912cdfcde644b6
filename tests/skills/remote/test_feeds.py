import logging
from datetime import timedelta

import pytest
from click.testing import CliRunner

from steward.assistant import current
from steward.cli import main
from steward.kernel.errors import SetupError
from steward.kernel.remote import network
from steward.kernel.task import Task
from steward.skills.calendar import calendar
from steward.skills.calendar.remote import accounts
from steward.skills.calendar.remote.feeds import redirected
from steward.skills.calendar.remote.urls import feed_url
from tests.kernel.desk import NOW
from tests.skills.calendar.planning import said
from tests.skills.remote.office import AGENDA
from tests.skills.remote.servers import WebServer, calendar_of, vevent

SECRET = "/private-5ec2e7/basic.ics"
TWO = calendar_of("X-WR-CALNAME:Team\n", vevent("a", "A"), vevent("b", "B")).encode()


def serving(body, etag='"1"'):
    return lambda request: (304, {}, b"") if request.headers["If-None-Match"] == etag else (200, {"ETag": etag}, body)


@pytest.fixture
def feed():
    feed = WebServer(serving(TWO))
    yield feed
    feed.close()


@pytest.fixture
def steward(office, monkeypatch):
    monkeypatch.setenv("STEWARD_DB", str(office.path))

    def run(*words, later=timedelta(), code=0):
        monkeypatch.setenv("STEWARD_NOW", (NOW + later).isoformat())
        current.cache_clear()
        result = CliRunner().invoke(main, ["calendar", *words], catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.output

    yield run
    current.cache_clear()


def test_a_feed_is_followed_with_conditional_requests(office, feed):
    accounts.subscribe(office.database, "ann", feed.url.replace("http", "webcal") + SECRET)
    ann = office.chat("ann")
    assert len(ann.read(AGENDA).rows) == 2 and feed.seen[-1].headers["If-None-Match"] == '"1"'
    feed.answer = serving(calendar_of(vevent("a", "A"), vevent("c", "C")).encode(), '"2"')
    assert [row["title"] for row in ann.read(AGENDA).rows] == ["A", "C"]
    assert office.sql("SELECT version, error FROM calendars") == [(1, None)]
    assert office.column("SELECT version FROM calendar_events") == [1, 1]


def test_an_event_that_became_unreadable_is_reported_and_kept(office, feed):
    accounts.subscribe(office.database, "ann", feed.url)
    feed.answer = serving(calendar_of(vevent("a", "A"), vevent("b", "B", hour=99)).encode())
    [report] = accounts.sync(office.database, "ann")
    assert report.problems[0].startswith("B, line ") and office.titles() == ["A", "B"]


def is_free(office, when):
    office.serve(calendar)
    answer = office.chat("ann").read(Task("find_free_time", {"when": when}))
    return not answer.values["clashes"], said(answer)


@pytest.mark.parametrize(
    ("name", "path", "addresses", "free"),
    [
        ("Ann@x.example", SECRET, [], True),
        ("Ann", f"/calendar/ical/ann%40x.example{SECRET}", [], True),
        ("Ann", SECRET, ["ann@x.example"], True),
        ("bo@x.example", SECRET, [], False),
    ],
)
def test_what_the_feeds_owner_declined_blocks_no_time(office, feed, name, path, addresses, free):
    declined = vevent("a", hour=2, more="ATTENDEE;PARTSTAT=DECLINED:mailto:ann@x.example\n")
    feed.answer = serving(calendar_of(f"X-WR-CALNAME:{name}\n", declined).encode())
    accounts.subscribe(office.database, "ann", feed.url + path, addresses=addresses)
    assert is_free(office, "2026-10-15T10:00")[0] is free


@pytest.mark.parametrize(
    ("good", "bad", "taken", "warns"),
    [
        ("DTEND:20261015T023000Z", "DTEND:later", "2026-10-15T15:00", False),
        ("UID:a", "UID:a\nno property", "2026-10-15T10:00", False),
        ("UID:a", "UID:a\nRRULE:FREQ=DAILY\nEXDATE:never", "2026-10-20T10:00", False),
        ("UID:a", "UID:a\nRRULE:FREQ=OFTEN", "2026-10-15T10:00", True),
        ("DTSTART:20261015T020000Z", "DTSTART:soon", None, True),
    ],
)
def test_an_unreadable_event_blocks_what_is_known_of_its_time_and_the_rest_is_not_called_free(
    office, feed, good, bad, taken, warns
):
    feed.answer = serving(calendar_of(vevent("a", "Board", 2).replace(good, bad)).encode())
    assert accounts.subscribe(office.database, "ann", feed.url).problems
    assert not (taken and is_free(office, taken)[0])
    _, answer = is_free(office, "2026-10-22T15:00")
    proposal = office.chat("ann").propose(Task("create_event", {"start": "2026-10-22T15:00"}))
    texts = [answer, said(proposal), said(proposal, "zh")]
    assert ["“Board”" in text for text in texts] == [warns] * 3


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ((404, {}, b""), "HTTP 404"),
        ((200, {}, b"<html>Log in</html>"), "not a whole calendar"),
        ((200, {}, TWO[: TWO.rindex(b"BEGIN")]), "not a whole calendar"),
        ((200, {"Content-Length": len(TWO)}, TWO[: TWO.rindex(b"BEGIN")]), "its answer could not be read"),
        ((200, {}, TWO * 100), "more than 50 MB"),
        ((302, {"Location": SECRET}, b""), "more than 5 times"),
        (None, "connection to 127.0.0.1 failed"),
    ],
)
def test_a_failed_fetch_keeps_the_events_and_the_secret(office, feed, monkeypatch, caplog, answer, told):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setattr(network, "MOST_BYTES", 10_000)
    accounts.subscribe(office.database, "ann", feed.url + SECRET)
    feed.answer = lambda _: answer
    assert len(office.chat("ann").read(AGENDA).rows) == 2
    [error] = office.column("SELECT error FROM calendars")
    assert told in error and error in caplog.text and "5ec2e7" not in caplog.text
    with pytest.raises(SetupError, match=told):
        accounts.subscribe(office.database, "bob", feed.url + SECRET)
    assert office.column("SELECT owner FROM calendars") == ["ann"]


def test_a_transfer_has_a_time_limit(office, feed, monkeypatch):
    monkeypatch.setattr(network, "TRANSFER_SECONDS", -1)
    with pytest.raises(SetupError, match="took more than"):
        accounts.subscribe(office.database, "ann", feed.url)


def test_a_redirect_is_followed(office, feed):
    feed.answer = lambda request: (200, {}, TWO) if request.path == SECRET else (308, {"Location": SECRET}, b"")
    assert accounts.subscribe(office.database, "ann", feed.url).events == 2


@pytest.mark.parametrize("target", ["http://feeds.example/a", "https://localhost/a", "ftp://feeds.example/a"])
def test_a_redirect_to_somewhere_less_safe_is_refused(target):
    with pytest.raises(SetupError):
        redirected(feed_url("webcal://feeds.example/a"), target)


def test_the_commands_manage_calendars_and_show_only_hosts(steward, office, feed, phone, proxy):
    assert "No calendar is connected" in steward("list")
    assert "Team: read-only feed from 127.0.0.1, 2 events" in steward("subscribe", feed.url + SECRET)
    assert "takes new events" in steward("connect", proxy.url, "--username", phone.user)
    feed.answer = lambda _: (503, {}, b"")
    steward("sync", later=timedelta(hours=3), code=1)
    assert steward("list", later=timedelta(hours=3)).splitlines() == [
        "Home: CalDAV on 127.0.0.1, 0 events, refreshed just now, takes new events",
        "Team: read-only feed from 127.0.0.1, 2 events, refreshed 3 hours ago",
        "  The last refresh failed: 127.0.0.1 answered with HTTP 503.",
    ]
    assert "only be read" in steward("use", "team", code=1)
    assert "There are: Home, Team" in steward("use", "work", code=1)
    assert "There are: none" in steward("remove", "team", "--user", "bob", code=1)
    steward("use", "local")
    assert "takes new events" not in steward("list")
    steward("remove", "team")
    assert (office.titles(), office.column("SELECT name FROM calendars")) == ([], ["Home"])

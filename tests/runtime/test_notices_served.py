"""Notices, listings and a skill that is off, on the shared server."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest

from steward.assistant import OFF_MARK, Assistant
from steward.kernel.accounts.users import TIMEZONE, set_preference
from steward.kernel.db.tables import Mark
from steward.skills.calendar.editing.events import Details, created
from steward.skills.calendar.store.rows import new_row
from tests.support import DIRECT, said

TEA = {"text": "Reminder: Tea, at 09:00.", "notice": True}
CLOSE, PING, PONG = "123"


def remind(server):
    """Made an hour ago, and due now."""
    now = server.assistant.settings.now()
    earlier = Assistant(replace(server.assistant.settings, fixed_now=now - timedelta(hours=1)))
    with earlier.database.write() as db:
        db.add(new_row("demo", created(Details(title="Tea", start=now, end=now, alarms=[timedelta(0)]), now)))


def test_a_reminder_leads_a_proposal_or_a_commit_and_a_retry_replays_it(server):
    remind(server)
    proposal = server.say("s", "Cancel DEMO-B", request_id="r1")
    assert (proposal["status"], proposal["version"], proposal["messages"][0]) == ("confirm", 1, TEA)
    assert proposal["messages"][-1]["buttons"] and server.say("s", "Cancel DEMO-B", request_id="r1") == proposal
    assert "Tea" not in said(server.say("other", "hello"))
    remind(server)
    done = server.say("s", "yes")
    assert (done["status"], done["messages"][0]) == ("done", TEA)
    assert "Tea" not in said(server.say("s", "try again"))


def test_a_long_poll_gets_a_reminder_and_the_proposal_still_stands(server):
    server.say("s", "Cancel DEMO-B")
    assert server.send("/api/notices?wait=0") == (200, [])
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(server.send, "/api/notices?session_id=s&request_id=p")
        remind(server)
    assert poll.result() == server.send("/api/notices?request_id=p") == (200, [TEA])
    done = server.say("s", "yes", expected_version=1)
    assert done["status"] == "done" and "Tea" not in said(done)
    assert server.send("/api/notices?wait=soon")[0] == 400
    assert server.send("/api/notices?wait=0", headers={"Sec-Fetch-Site": "cross-site"})[0] == 403


def test_events_are_listed_in_the_users_zone(server):
    remind(server)
    with server.assistant.database.write() as db:
        set_preference(db, "demo", TIMEZONE, "America/New_York")
    assert [row["start"] for row in server.send("/api/events?from=2027-03-09&to=2027-03-10")[1]] == [
        "2027-03-09T20:00:00-05:00"
    ]
    status, refusal = server.send("/api/events?from=soon")
    assert (status, refusal["error"]) == (400, "bad_request") and "from" in refusal["message"]


def test_a_skill_that_is_off_opens_no_form_and_has_no_listing(server):
    with server.assistant.database.write() as db:
        db.add(Mark(name=OFF_MARK.format("hotel")))
    for text, words in (
        ("Cancel DEMO-B", "turned off"),
        ("show my bookings", "turned off"),
        ("订伦敦的双床房", "已关闭"),
    ):
        reply = server.say("s", text)
        assert (reply["status"], reply["task"]) == ("out_of_scope", None) and words in said(reply)
    assert [server.say("s", text)["task"] for text in ("yes", "DEMO-B")] == [None, None]
    assert server.send("/api/orders")[0] == 404
    assert server.say("open", "Schedule a meeting tomorrow at 3pm")["status"] == "confirm"
    assert server.say("open", "Cancel order DEMO-B")["status"] == "out_of_scope"
    assert server.say("open", "yes")["status"] == "done"


class BareSocket:
    """socket.io by polling, packet by packet, so that it can fall silent at any point. It has had one turn."""

    def __init__(self, server):
        self.url = f"http://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=polling"
        self.url += "&sid=" + json.loads(self.receive()[0][1:])["sid"]
        self.send("40")
        self.wait_for("40")
        self.send('42["user_uttered", {"message": "hello"}]')
        self.wait_for('42["bot_uttered"')

    def send(self, packet):
        DIRECT.open(self.url, packet.encode(), timeout=30).close()

    def receive(self):
        with DIRECT.open(self.url, timeout=30) as response:
            return response.read().decode().split("\x1e")

    def wait_for(self, start):
        while not (found := [packet for packet in self.receive() if packet.startswith(start)]):
            pass
        return found[0]


def test_a_socket_that_has_fallen_silent_takes_no_reminder(server):
    socket = BareSocket(server)
    remind(server)
    assert socket.receive() == [PING]
    assert server.say("s", "hello")["messages"][0] == TEA
    socket.send(CLOSE)


@pytest.mark.parametrize(("last_words", "left"), [([CLOSE], [TEA]), ([PONG, CLOSE], [])], ids=["lost", "received"])
def test_a_reminder_waits_again_unless_its_socket_shows_that_it_arrived(server, last_words, left):
    socket = BareSocket(server)
    remind(server)
    socket.wait_for(PING)
    socket.send(PONG)
    heard = []
    while PING not in heard:
        heard += socket.receive()
    assert "Tea" in heard[0]
    for packet in last_words:
        socket.send(packet)
    assert server.send(f"/api/notices?wait={25 if left else 1}") == (200, left)

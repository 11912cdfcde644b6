"""socket.io, with the events that rasa-webchat 1.0.1 sends and the messages that it accepts."""

from queue import Queue

import pytest
import socketio

from steward.kernel.accounts import tokens
from steward.kernel.modes import Mode
from tests.identity.callers import token_for
from tests.runtime.test_notices_served import TEA, remind
from tests.support import SITE_ORIGIN


class Widget:
    def __init__(self, server, origin=SITE_ORIGIN, session_id=None, **custom):
        self.custom, self.heard = custom, Queue()
        self.client = socketio.Client(reconnection=False, handle_sigint=False)
        self.client.on("*", lambda event, data: self.heard.put((event, data)))
        self.client.connect(f"http://127.0.0.1:{server.port}", {"Origin": origin}, transports=["polling"])
        self.client.emit("session_request", {"session_id": session_id})
        event, self.session_id = self.next()
        assert event == "session_confirm"

    def next(self):
        return self.heard.get(timeout=30)

    def say(self, text, events=1):
        self.client.emit("user_uttered", {"message": text, "customData": self.custom, "session_id": self.session_id})
        return dict(self.next() for _ in range(events))


@pytest.fixture
def widget(server):
    made = []
    yield lambda **options: made.append(Widget(server, **options)) or made[-1]
    for one in made:
        one.client.eio.disconnect(abort=True)  # or it would wait for its last poll


def test_a_proposal_is_confirmed_by_its_button_after_a_reconnection(server, widget):
    token = token_for(server, "demo")
    first = widget(token=token)
    proposal = first.say("Cancel DEMO-B")["bot_uttered"]
    assert set(proposal) == {"text", "quick_replies"}
    done = widget(token=token, session_id=first.session_id).say(proposal["quick_replies"][0]["payload"])
    assert set(done["bot_uttered"]) == {"text"} and server.orders()["DEMO-B"]["status"] == "cancelled"


def test_a_session_id_gives_nobody_the_conversation(server, widget):
    owner = widget(token=token_for(server, "demo"))
    yes = owner.say("Cancel DEMO-B")["bot_uttered"]["quick_replies"][0]["payload"]
    for custom in ({"token": token_for(server, "bob")}, {"token": token_for(server, "demo", Mode.READ_ONLY)}, {}):
        assert "bot_uttered" in widget(session_id=owner.session_id, **custom).say(yes)
    assert server.orders()["DEMO-B"]["status"] == "booked" and owner.heard.empty()


def test_a_notice_is_pushed_and_a_revoked_token_stops_an_open_socket(server, widget):
    open_one = widget(token=token_for(server, "demo"), language="zh")
    open_one.say("hello")
    remind(server)
    assert open_one.next() == ("bot_uttered", {"text": TEA["text"]})
    with server.assistant.database.write() as db:
        tokens.revoke(*tokens.issued(db))
    refused = open_one.say("Show my orders", events=2)
    assert refused["steward_error"]["error"] == "unauthorized" and "身份" in refused["bot_uttered"]["text"]


def test_bad_input_is_answered(widget):
    demo = widget()
    for text, code in ((" ", "bad_request"), (7, "bad_request"), ("a" * 4001, "too_large")):
        assert demo.say(text, events=2)["steward_error"]["error"] == code


def test_a_foreign_page_cannot_connect(server, widget):
    for _ in ("as a demo", "with tokens"):
        with pytest.raises(socketio.exceptions.ConnectionError):
            widget(origin="https://other.example")
        token_for(server, "demo")

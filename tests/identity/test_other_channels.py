"""Slack and a project's own channels, under `rasa run`."""

import hashlib
import hmac
import json
import time

import pytest
import yaml
from sqlalchemy import select

from steward.assistant import Kind
from steward.kernel.db.tables import Conversation
from tests.identity.callers import ask, token_for
from tests.support import PROJECT, Site, free_port

SIGNING = "only-for-this-test"
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    """With no channel of Steward's, and with the action server's secret given as a setting."""
    folder, actions = tmp_path_factory.mktemp("channels"), free_port()
    slack = {"slack_token": "t", "slack_signing_secret": SIGNING, "conversation_granularity": "channel"}
    channels = {"Slack": slack, "Trusting": None, "Checking": None}
    credentials = {f"tests.identity.platforms.{name}": entry for name, entry in channels.items()}
    endpoints = yaml.safe_load((PROJECT / "endpoints.yml").read_text())
    endpoints["action_endpoint"]["url"] = f"http://127.0.0.1:{actions}/webhook"
    flags = ["-i", "127.0.0.1", "--enable-api"]
    for name, content in (("credentials", credentials), ("endpoints", endpoints)):
        (folder / name).write_text(yaml.safe_dump(content))
        flags += [f"--{name}", folder / name]
    with Site(folder, SLACK_REPLIES=str(folder / "replies"), STEWARD_ACTION_SECRET=SIGNING) as site:
        site.start("rasa", "run", "actions", "-p", actions, port=actions)
        site.start("rasa", "run", "-p", site.port, *flags, port=site.port, health="/webhooks/slack/")
        yield site


@pytest.fixture
def site(started):
    started.assistant.reset_demo(Kind.BARE)
    return started


def from_slack(site, user, room, secret=SIGNING):
    event = {"type": "message", "channel_type": "im", "channel": room, "user": user, "text": "show my bookings"}
    body, now = json.dumps({"event": event}), str(int(time.time()))
    signature = hmac.new(secret.encode(), f"v0:{now}:{body}".encode(), hashlib.sha256).hexdigest()
    headers = {"X-Slack-Signature": f"v0={signature}", "X-Slack-Request-Timestamp": now}
    headers |= {"Content-Type": "application/json", "X-Forwarded-For": "192.0.2.7"}
    return ask(site, None, "POST", "/webhooks/slack/webhook", headers, content=body).status_code


def say(site, channel, token=None):
    body = {"sender": "demo", "message": "show my bookings", "input_channel": "cmdline"}
    return ask(site, token, "POST", f"/webhooks/{channel}/webhook", json=body)


def owners(site):
    with site.assistant.database.read() as db:
        return sorted(db.scalars(select(Conversation.owner)))


def test_each_slack_sender_is_a_user_of_their_own(site):
    token_for(site, "ann")
    (replies := site.folder / "replies").touch()
    assert from_slack(site, "U9", "D9", secret="wrong") == 400
    assert [from_slack(site, *one) for one in (("U1", "D1"), ("U1", "D2"), ("U2", "D3"))] == [200] * 3
    give_up = time.monotonic() + 120
    while set(replies.read_text().split()) != {"U1_D1", "U1_D2", "U2_D3"}:
        assert time.monotonic() < give_up, site.log
        time.sleep(0.1)
    assert owners(site) == ["channel:slack:U1", "channel:slack:U1", "channel:slack:U2"]


def test_a_channel_that_verifies_nobody_is_for_the_demo_and_never_speaks_as_its_user(site):
    answer = say(site, "trusting")
    assert "booking" in answer.text and "DEMO-A" not in answer.text and owners(site) == ["channel:trusting:demo"]
    token = token_for(site, "ann")
    assert [say(site, "trusting", one).status_code for one in (None, token)] == [401, 403]
    assert [ask(site, one, "GET", "/conversations/s/tracker").status_code for one in (None, token)] == [401, 403]
    assert "booking" in say(site, "checking").text and "channel:checking:demo" in owners(site)

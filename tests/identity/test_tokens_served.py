"""Tokens, ceilings, limits and CORS, on the shared server."""

import asyncio
import uuid

import httpx
import pytest

from steward.kernel.accounts import tokens
from steward.kernel.errors import SetupError
from steward.kernel.modes import Mode
from steward.server.access import REQUESTS_A_MINUTE
from tests.identity.callers import ask, rest, signed, still_a_demo, token_for, turn
from tests.support import SITE_ORIGIN, fresh_id


def test_the_demo_refuses_a_foreign_host_or_origin(server):
    for headers in ({"Host": "rebound.example"}, {"Origin": "https://other.example"}):
        assert ask(server, None, "GET", "/api/orders", headers).status_code == 401


def test_a_lower_token_cannot_use_the_mode_that_a_conversation_was_left_in(server):
    full, careful, reader = (token_for(server, "demo", mode) for mode in reversed(Mode))
    assert turn(server, full, "Cancel DEMO-B", mode="full_auto").json()["status"] == "confirm"
    refused = turn(server, reader, "yes", mode="draft")
    assert (refused.status_code, refused.json()["error"]) == (403, "forbidden")
    denied = turn(server, reader, "yes", ceiling="full_auto").json()
    assert denied["status"] == "denied"
    assert ask(server, reader, "GET", f"/api/traces/{denied['trace_id']}").json()["mode"] == "read_only"
    rest(server, "s", "Cancel DEMO-A", token=reader, ceiling="full_auto")
    assert turn(server, careful, "Cancel DEMO-A").json()["status"] == "confirm"
    assert {order["status"] for order in server.orders().values()} == {"booked"}
    turn(server, careful, "no")
    assert turn(server, full, "Cancel DEMO-A").json()["status"] == "done"


def test_a_guest_keeps_their_own_records_within_their_ceiling(server):
    token_for(server, "demo")
    guest = uuid.uuid4().hex
    assert rest(server, guest, "hello", mode="full_auto").status_code == 403
    [proposal] = rest(server, guest, "Book a twin room in London from April 6 to April 8").json()
    rest(server, guest, proposal["buttons"][0]["payload"])
    [booked] = [order for order in server.orders().values() if order["city"] == "London"]
    assert booked["owner"].startswith("guest:") and booked["id"] in rest(server, guest, "Show my orders").text
    assert booked["id"] not in rest(server, uuid.uuid4().hex, "Show my orders").text


def test_one_user_over_the_limit_leaves_the_others_served(server):
    busy, calm = token_for(server, fresh_id()), token_for(server, "demo")
    with httpx.Client(headers={"Authorization": f"Bearer {busy}"}, trust_env=False) as client:
        answers = (client.get(f"http://127.0.0.1:{server.port}/api/traces/x") for _ in range(10 * REQUESTS_A_MINUTE))
        count, refused = next((at, one) for at, one in enumerate(answers) if one.status_code != 404)
    assert (refused.status_code, refused.json()["error"], refused.headers["Retry-After"]) == (429, "rate_limited", "1")
    assert count >= REQUESTS_A_MINUTE and ask(server, calm, "GET", "/api/orders").status_code == 200


@pytest.mark.parametrize(
    ("origin", "allowed"), [(SITE_ORIGIN, SITE_ORIGIN), (SITE_ORIGIN + "0", None)], ids=["listed", "other"]
)
def test_only_a_listed_site_may_read_replies(server, origin, allowed):
    token_for(server, "demo")
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
    preflight = ask(server, None, "OPTIONS", "/webhooks/rest/webhook", {"Origin": origin, **asking})
    assert preflight.headers.get("Access-Control-Allow-Headers") == (allowed and "authorization")
    replies = [rest(server, "s", "hello", {"Origin": origin}, token=token) for token in (signed("7"), "wrong")]
    assert [one.status_code for one in replies] == [200, 401]
    assert [one.headers.get("Access-Control-Allow-Origin") for one in (preflight, *replies)] == [allowed] * 3


def test_only_the_upload_that_ends_the_demo_gets_a_token(server):
    def upload(text, token=None):
        return ask(server, token, "POST", "/api/imports", params={"name": "mine.csv"}, content=text).json()

    with still_a_demo(server):
        assert "token" not in upload("name,email\n") and server.assistant.is_demo()
        first = upload("name,email\nBo Lin,bo@acme.example\n")
        assert first["made_personal"] and ask(server, None, "GET", "/api/events").status_code == 401
        assert "token" not in upload("name,email\nAl Wu,al@acme.example\n", first["token"])
        assert len(ask(server, first["token"], "GET", "/api/downloads/leads.csv").text.splitlines()) == 3
        with server.assistant.database.read() as db:
            assert not tokens.any_issued(db)  # so it does not outlive the server


def test_a_conversation_with_no_user_is_refused_once_a_token_exists(server, monkeypatch):
    from rasa.shared.core.domain import Domain

    from steward.runtime import trackers

    monkeypatch.setattr(trackers, "current", lambda: server.assistant)
    store = trackers.SnapshotTrackerStore(Domain.empty())
    asyncio.run(store.retrieve("earlier"))
    token_for(server, "demo")
    for sender in ("earlier", "new"):
        with pytest.raises(SetupError, match="token"):
            asyncio.run(store.retrieve(sender))

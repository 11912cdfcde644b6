"""Walks every route. /openapi.json lists them from the running app's router, described or not."""

import pytest
import yaml
from jsonschema import Draft202012Validator
from sqlalchemy import select

from steward.assistant import Kind
from steward.kernel.db.tables import Base, Conversation
from steward.server.routes.openapi import DESCRIPTIONS
from tests.identity.callers import ask, signed, token_for
from tests.identity.probes import OWNER, PRIVATE, furnished


class Walk:
    """The owner goes last, since some probes use up what they aim at."""

    def __init__(self, server):
        self.server, token = server, token_for(server, OWNER)
        self.document = ask(server, token, "GET", "/openapi.json").json()
        self.operations, self.probes = operations(self.document), furnished(server, token)
        self.before = self.owned()
        self.nobodies = [self.answers(one) for one in (None, "wrong")]
        self.others = [self.answers(one) for one in (token_for(server, "stranger"), signed(OWNER))]
        self.after = self.owned()
        self.owners = self.answers(token)

    def answers(self, token):
        return {
            route: ask(self.server, token, *route.format(**probe.path).split(), **probe.request)
            for route, probe in self.probes.items()
            if route in self.operations
        }

    def owned(self):
        mine, rows = select(Conversation.id).filter_by(owner=OWNER), {}
        with self.server.assistant.database.read() as db:
            for table in Base.metadata.sorted_tables:
                if "owner" in table.c:
                    rows[table.name] = db.execute(select(table).filter_by(owner=OWNER)).all()
                elif "conversation_id" in table.c:
                    rows[table.name] = db.execute(select(table).where(table.c.conversation_id.in_(mine))).all()
        # A search goes on in the background, by its owner's doing.
        return {name: sorted(map(str, found)) for name, found in rows.items() if name not in ("jobs", "searches")}

    def check(self, described, value):
        Draft202012Validator({**described["schema"], "components": self.document["components"]}).validate(value)


def operations(document):
    return {f"{method.upper()} {path}": one for path, item in document["paths"].items() for method, one in item.items()}


@pytest.fixture(scope="module")
def walk(running):
    running.assistant.reset_demo(Kind.BARE)
    return Walk(running)


def test_every_route_has_a_probe(walk):
    assert set(walk.operations) == set(walk.probes)


def test_nobody_is_served_without_a_token(walk):
    for answers in walk.nobodies:
        refused = {route for route, answer in answers.items() if answer.status_code == 401}
        assert refused == {route for route, probe in walk.probes.items() if probe.needs_token}


def test_only_the_owner_sees_or_changes_what_is_theirs(walk):
    for route, probe in walk.probes.items():
        assert probe.shows is None or probe.shows in walk.owners[route].text, (route, walk.owners[route].text)
        for answer in (answers[route] for answers in walk.others + walk.nobodies):
            assert answer.status_code < 500 and PRIVATE not in answer.text, route
            assert probe.shows is None or probe.shows not in answer.text, route
    assert walk.after == walk.before


def test_rasas_admin_api_is_not_there(walk):
    assert not [
        route for route in walk.operations if route.split()[1].startswith(("/conversations", "/model", "/domain"))
    ]


def test_the_document_describes_exactly_the_routes_that_are_served(walk):
    assert operations(yaml.safe_load(DESCRIPTIONS.read_text())) == walk.operations
    for route, operation in walk.operations.items():
        declared = {(one["in"], one["name"]) for one in operation.get("parameters", ())}
        probe = walk.probes[route]
        assert {("path", name) for name in probe.path} | {
            ("query", name) for name in probe.request.get("params", ())
        } <= declared
        assert (operation.get("security") != []) == probe.needs_token, route


def test_requests_and_answers_fit_the_document(walk):
    for route, operation in walk.operations.items():
        if body := walk.probes[route].request.get("json"):
            walk.check(operation["requestBody"]["content"]["application/json"], body)
        for answer in (answers[route] for answers in (walk.owners, *walk.others, *walk.nobodies)):
            described = operation["responses"].get(str(answer.status_code)) or operation["responses"]["default"]
            if "$ref" in described:
                described = walk.document["components"]["responses"][described["$ref"].rpartition("/")[2]]
            kind = answer.headers.get("content-type", "").partition(";")[0]
            assert "content" not in described or kind in described["content"], route
            if kind == "application/json" and "content" in described:
                walk.check(described["content"][kind], answer.json())

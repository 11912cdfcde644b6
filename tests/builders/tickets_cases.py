"""The skill of examples/tickets, through the real executor and outbox. test_tickets_example.py runs these."""

import os
import re
import secrets
import shutil
import subprocess
import sys
from contextlib import ExitStack
from urllib.parse import quote

import httpx
import pytest
from sqlalchemy import select, update

from steward.assistant import Assistant
from steward.devtools.scaffolding.scaffold import add_missing
from steward.kernel.accounts.turns import Turn, start_conversation
from steward.kernel.db.lease import real_now
from steward.kernel.db.tables import Base, Conversation, Dispatch, Parcel
from steward.kernel.modes import Mode
from steward.kernel.task import Condition, Task
from steward.kernel.tools.outcome import Status
from steward.settings import Settings
from tests.builders.box_office import EXAMPLE, box_office

TWO = Task("buy_tickets", {"show": "Hamlet", "count": 2})
MINE, SHOWS = Task("list_tickets"), Task("list_shows")


class Service:
    """The real one, seen from beside Steward. `sent` is what the skill has asked of it, in order."""

    def __init__(self, environment, client, stop):
        self.stop, self.sent, self.steps = stop, [], {}
        credential = {"Authorization": f"Bearer {environment['BOX_OFFICE_TOKEN']}"}
        self.http = httpx.Client(base_url=environment["BOX_OFFICE_URL"], headers=credential)
        client.base_url, client.timeout = environment["BOX_OFFICE_URL"], 60
        client.event_hooks = {"request": [self._about_to_send]}

    def before(self, kind, *steps):
        """Each step is given one of the skill's next requests of that kind, just before it goes."""
        self.steps[kind] = list(steps)

    def _about_to_send(self, request):
        kind = "order" if request.method == "POST" else "look" if "key" in request.url.params else "refresh"
        self.sent.append(kind)
        if self.steps.get(kind):
            self.steps[kind].pop(0)(request)

    def writes(self):
        return [kind for kind in self.sent if kind != "refresh"]

    def order(self, user, key, **order):
        return self.http.post(
            "/orders", json={"id": "A1"} | order, headers={"On-Behalf-Of": user, "Idempotency-Key": key}
        )

    def charges(self, user="ann"):
        return [one["total"] for one in self.http.get("/orders", headers={"On-Behalf-Of": quote(user)}).json()]

    def set_price(self, price):
        self.http.post("/demo/price", json={"show": "Hamlet", "price": price}).raise_for_status()

    def answer_late(self, request):
        self.http.post("/demo/late", json={"seconds": 3600}).raise_for_status()
        request.extensions["timeout"]["read"] = 0.1

    def wait_for_the_charge(self, _):
        assert any(self.charges() for _ in range(5000))


class Chat:
    def __init__(self, assistant, user):
        self.executor, self.database = assistant.executor, assistant.database
        with self.database.write() as db:
            self.id = start_conversation(db, user, secrets.token_hex(4), Mode.DRAFT, "UTC").id

    def turn(self):
        with self.database.read() as db:
            return Turn(self.id, secrets.token_hex(8), db.get(Conversation, self.id).version)

    def read(self, task):
        return self.executor.read(self.turn(), task)

    def propose(self, task):
        return self.executor.propose(self.turn(), task)

    def agree(self, proposal):
        return self.executor.commit(self.turn(), proposal.task, proposal.offer, agreed=True, reply_for=self.reply)

    def buy(self, task=TWO):
        return self.agree(self.propose(task))

    def reply(self, outcome, language="en"):
        return self.executor.reply_in(language, outcome)

    def said(self, outcome, language="en"):
        return self.reply(outcome, language)["messages"][-1]["text"]


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    shutil.copytree(EXAMPLE, project, dirs_exist_ok=True)
    add_missing(project, [])
    return Assistant(Settings.from_environment({"STEWARD_PROJECT": str(project)}))


@pytest.fixture
def assistant(opened):
    opened.reset_demo()
    return opened


@pytest.fixture
def service(assistant, monkeypatch):
    with ExitStack() as running:
        environment = running.enter_context(box_office())
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        service = Service(environment, sys.modules["skills.tickets.box_office"].client, running.close)
        with service.http:
            yield service


@pytest.fixture
def ann(assistant, service):
    return Chat(assistant, "ann")


def lost(request):
    raise httpx.ReadTimeout("lost on the way", request=request)


def test_nothing_is_bought_before_the_yes_and_both_languages_tell_what_was(ann, service):
    shows, proposal = ann.read(SHOWS), ann.propose(TWO)
    assert (proposal.status, service.writes()) == (Status.CONFIRM, [])
    done = ann.agree(proposal)
    assert (done.status, service.charges()) == (Status.DONE, ["360"])
    assert ann.read(MINE).rows[0]["id"] in ann.said(done)
    for language, name in (("en", "Hamlet"), ("zh", "哈姆雷特")):
        assert "¥180" in ann.said(shows, language)
        for outcome in (proposal, done, ann.read(MINE)):
            assert name in ann.said(outcome, language) and "¥360" in ann.said(outcome, language)


@pytest.mark.parametrize("user", ["bob", "李雷", "ann%20"])
def test_each_user_buys_and_sees_only_their_own(assistant, ann, service, user):
    other = Chat(assistant, user)
    ann.buy()
    assert other.read(MINE.given(user="ann")).rows == []
    other.buy(TWO.given(count=1, user="ann"))
    assert (service.charges("ann"), service.charges(user)) == (["360"], ["180"])
    assert [[row["count"] for row in one.read(MINE).rows] for one in (ann, other)] == [[2], [1]]


def test_the_credential_is_never_stored(assistant, ann):
    assert ann.buy().status is Status.DONE
    with assistant.database.read() as db:
        stored = repr([db.execute(select(table)).all() for table in Base.metadata.sorted_tables])
    assert "Hamlet" in stored and os.environ["BOX_OFFICE_TOKEN"] not in stored


@pytest.mark.parametrize(("token", "logged"), [("wrong", "401 Unauthorized"), ("", "Set BOX_OFFICE_TOKEN")])
def test_nothing_works_without_the_credential(ann, service, monkeypatch, caplog, token, logged):
    proposal = ann.propose(TWO)
    monkeypatch.setenv("BOX_OFFICE_TOKEN", token)
    assert (ann.agree(proposal).status, ann.read(MINE).status) == (Status.FAILED, Status.FAILED)
    assert service.charges() == [] and logged in caplog.text


def test_a_key_buys_once_and_each_purchase_has_its_own(assistant, ann, service):
    ann.buy()
    with assistant.database.read() as db:
        key, order = next((one.key, one.content["order"]) for one in db.scalars(select(Parcel)))
    assert service.order("ann", key, **order).json()["id"] == ann.read(MINE).rows[0]["id"]
    assert service.order("ann", key, **order | {"count": 3}).status_code == 422
    assert service.charges() == ["360"]
    ann.buy()
    assert service.charges() == ["360", "360"]


def test_after_a_timeout_the_order_is_looked_up_and_not_sent_again(ann, service):
    service.before("order", service.answer_late)
    service.before("look", service.wait_for_the_charge)
    assert ann.buy().status is Status.DONE
    assert (service.writes(), service.charges()) == (["order", "look"], ["360"])


def test_an_order_that_arrives_after_it_was_sent_again_is_charged_once(ann, service):
    held_up = []
    service.before("order", lambda request: held_up.append(request) or lost(request))
    assert ann.buy().status is Status.DONE
    assert service.http.send(held_up[0]).status_code == 201
    assert (service.writes(), service.charges()) == (["order", "look", "order"], ["360"])


@pytest.mark.parametrize("by", ["asking", "itself"])
def test_a_result_that_cannot_be_looked_up_is_unknown_until_it_can(assistant, ann, service, by):
    service.before("order", service.answer_late)
    service.before("look", lost, service.wait_for_the_charge)
    assert ann.buy().status is Status.UNKNOWN
    if by == "asking":
        assistant.executor.outbox.resume(ann.turn(), TWO)
    else:
        with assistant.database.write() as db:
            db.execute(update(Dispatch).values(due_at=real_now()))
        assistant.executor.outbox.sweep()
    with assistant.database.read() as db:
        assert db.scalars(select(Dispatch.status)).one() == Status.DONE
    assert (service.writes(), service.charges()) == (["order", "look", "look"], ["360"])


@pytest.mark.parametrize(("when", "sent"), [("refresh", []), ("order", ["order"])], ids=["before", "after"])
def test_a_price_that_changes_before_or_just_after_the_recheck_needs_a_new_yes(ann, service, when, sent):
    proposal = ann.propose(TWO)
    service.before(when, lambda _: service.set_price("200.50"))
    assert ann.agree(proposal).status is Status.CONFLICT
    assert (service.writes(), service.charges()) == (sent, [])
    again = ann.propose(TWO)
    assert "¥401" in ann.said(again)
    assert (ann.agree(again).status, service.charges()) == (Status.DONE, ["401.00"])


def test_a_ceiling_on_the_cost_holds_through_a_change_of_price(ann, service):
    task = TWO.provided([Condition("if it is under 400", "cost", "400")])
    proposal = ann.propose(task)
    service.set_price("250")
    assert (ann.agree(proposal).status, ann.propose(task).status) == (Status.CONFLICT, Status.CONDITION_FALSE)
    assert service.charges() == []


@pytest.mark.parametrize(("taken", "status", "charges"), [(1, Status.DONE, ["360"]), (499, Status.CONFLICT, [])])
def test_another_buyer_undoes_a_yes_only_by_taking_the_seats(ann, service, taken, status, charges):
    proposal = ann.propose(TWO)
    service.order("bob", "k", show="Hamlet", count=taken, price="180").raise_for_status()
    assert (ann.agree(proposal).status, service.charges()) == (status, charges)


def test_what_cannot_be_sold_is_explained(ann):
    for given, param, english, chinese in [
        ({"show": "Turandot"}, "show", "Turandot is sold out.", "《图兰朵》已售罄。"),
        ({"show": "Cats"}, "show", "Cats isn't on the programme.", "目前没有《Cats》的演出。"),
        ({"count": 0}, "count", "It has to be at least one ticket.", "至少要买一张。"),
        ({"count": 501}, "count", "There are only 500 left.", "只剩 500 张了。"),
    ]:
        refusal = ann.propose(TWO.given(**given))
        assert (refusal.refuses, ann.said(refusal), ann.said(refusal, "zh")) == (param, english, chinese)


def test_a_service_that_is_down_is_a_failure_and_no_old_answer(ann, service):
    proposal = ann.propose(TWO)
    service.stop()
    for outcome in (ann.agree(proposal), ann.read(SHOWS), ann.read(MINE), ann.propose(TWO)):
        assert outcome.status is Status.FAILED and "can't be reached" in ann.said(outcome)


def test_a_service_that_goes_down_after_the_recheck_is_not_tried_behind_the_users_back(assistant, ann, service):
    service.before("order", lambda _: service.stop())
    outcome = ann.buy()
    assert outcome.status is Status.FAILED and "can't be reached" in ann.said(outcome)
    with assistant.database.read() as db:
        assert db.scalars(select(Dispatch.due_at)).all() == [None]


def test_the_service_is_never_called_inside_a_transaction(assistant, ann, service):
    in_use = []

    def count(_):
        in_use.append(assistant.database.engine.pool.checkedout())

    service.before("refresh", *[count] * 10)
    service.before("order", count)
    assert ann.buy().status is Status.DONE
    assert in_use == [0] * len(service.sent)


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_readmes_commands_change_the_price_and_delay_the_next_order(ann, service):
    (script,) = re.findall(r"```bash\n(demo.*?)```", (EXAMPLE / "README.md").read_text(encoding="utf-8"), re.DOTALL)
    subprocess.run(["bash", "-ec", script], check=True, capture_output=True)
    service.before("order", lambda request: request.extensions["timeout"].update(read=0.1))
    service.before("look", service.wait_for_the_charge)
    assert ann.buy().status is Status.DONE
    assert (service.writes(), service.charges()) == (["order", "look"], ["400"])

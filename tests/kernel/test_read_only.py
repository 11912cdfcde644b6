"""Each layer refuses on its own, for every tool in the registry."""

from dataclasses import replace

import pytest

from steward.assistant import Assistant, Kind, tools_of
from steward.kernel.approval.gate import Limits, judge
from steward.kernel.errors import BusinessError, Denied
from steward.kernel.execution.engine import Engine
from steward.kernel.execution.ledger import Ledger
from steward.kernel.interfaces.advisor import Consultation
from steward.kernel.modes import Mode, Verdict
from steward.kernel.plans import Plan, Step
from steward.kernel.task import Task
from steward.kernel.tools.context import Context
from steward.kernel.tools.guards import Caller
from steward.kernel.tools.outcome import Status
from steward.settings import Settings
from steward.skills import SKILLS
from tests.kernel.desk import NOW, Desk

TOOLS = tools_of()
RELAYS = [name for name, tool in TOOLS.items() if tool.relays]
WRITES = [name for name, tool in TOOLS.items() if tool.writes and not tool.relays]
READS = [name for name, tool in TOOLS.items() if not tool.writes]


QUESTION = Consultation("", {}, {}, "any", {})  # the desk's advisor fails if it is asked


def reached(*_, **__):
    raise BusinessError("reached")


# With no parameters, so that only the mode can be what stops a call.
TRAPS = {
    name: tool if tool.relays else replace(tool, function=reached, consults=lambda *_: QUESTION, params={})
    for name, tool in TOOLS.items()
}


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    path = tmp_path_factory.mktemp("modes") / "steward.sqlite3"
    Assistant(Settings.from_environment({"STEWARD_DB": str(path)}), when_new=Kind.BARE).database.engine.dispose()
    desk = Desk(path, TRAPS)
    desk.executor = replace(desk.executor, advisor=object())
    yield desk
    desk.close()


def relayed(relay, name):
    return Task(relay, {"plan": Plan("any", [Step("only", name, {})]).to_json()})


def test_drafts_and_preferences_count_as_writes():
    assert {"draft_email", "block_contact", "remember", "forget", "send_email"} <= set(WRITES) and RELAYS


@pytest.mark.parametrize("risks", [[], ["money"]])
@pytest.mark.parametrize("name", WRITES)
def test_the_gate_denies_every_write(name, risks):
    assert judge(Mode.READ_ONLY, TOOLS[name].effect, risks) is Verdict.DENY


@pytest.mark.parametrize("name", WRITES)
def test_the_executor_calls_no_write_by_any_door(desk, name):
    chat, task = desk.chat("demo", Mode.READ_ONLY), Task(name)
    for one in (task, *(relayed(relay, name) for relay in RELAYS)):
        refusal = chat.propose(one)
        assert refusal.status is Status.DENIED and refusal.offer is None
    assert chat.read(task).status is Status.DENIED
    assert chat.commit(replace(refusal, offer="any"), task=task).status is Status.DENIED
    assert desk.executor.advised(chat.turn(), task) == task
    chat.switch(Mode.DRAFT)
    assert chat.propose(task).say == "reached"


@pytest.mark.parametrize("relay", RELAYS)
@pytest.mark.parametrize("name", WRITES)
def test_the_plan_engine_refuses_every_write_when_it_plans_and_when_it_runs(desk, relay, name):
    engine = Engine(Caller(TRAPS, 10), SKILLS, Limits(), Ledger({}))
    with desk.database.read() as db:
        ctx = Context(db, "demo", NOW, lambda *_: None)
        with pytest.raises(Denied):
            engine.plan(ctx, Mode.READ_ONLY, relayed(relay, name))
        run = engine.plan(ctx, Mode.FULL_AUTO, relayed(relay, name))
        with pytest.raises(Denied):
            run.finish(ctx, Mode.READ_ONLY)


@pytest.mark.parametrize("name", READS)
def test_every_read_runs_alone_and_in_a_plan(desk, name):
    chat = desk.chat("demo", Mode.READ_ONLY)
    assert judge(Mode.READ_ONLY, TOOLS[name].effect, []) is Verdict.RUN
    assert chat.read(Task(name)).say == "reached"
    assert chat.propose(relayed(RELAYS[0], name)).status is Status.REJECTED

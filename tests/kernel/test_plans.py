"""The plan engine, on the business of lamps."""

import time
from dataclasses import replace
from decimal import Decimal

import pytest

from steward.kernel.changes import Insert, Preview, Send, Update
from steward.kernel.db.tables import Preference
from steward.kernel.errors import Missing
from steward.kernel.modes import Mode
from steward.kernel.option import Option
from steward.kernel.plans import Constraint, Plan, Step
from steward.kernel.skill import Skill
from steward.kernel.task import Condition, Task
from steward.kernel.tools.outcome import Status
from steward.kernel.tools.tool import Answer
from steward.replies.wording import Wording
from steward.skills.plans import plans
from tests.kernel.test_outbox import House
from tests.kernel.toy import BULBS, Lamp, LampDesk, LampId, toy
from tests.kernel.toy import Step as Count
from tests.support import PROJECT

WORDING = Wording(PROJECT / "data")
more = Skill("more")


@more.read
def lit(ctx):
    """List the lamps that are on."""
    return Answer([{"id": one.id} for one in ctx.all_own(Lamp) if one.level])


@more.write
def choose(ctx, lamp: LampId | None = None):
    """Switch a lamp off."""
    if lamp is None:
        raise Missing("ask.lamp", param="lamp", options=[Option("desk"), Option("porch")])
    return Preview([Update(ctx.own(Lamp, lamp), level=0)], -ctx.own(Lamp, lamp).price)


@more.write
def signal(ctx, lamp: LampId):
    """Tell another house about a lamp."""
    return Preview([Send("house", ctx.user, lamp, {}, ctx.own(Lamp, lamp))])


@more.note
def prefer(ctx):
    """Remember a taste."""
    return Preview([Insert(Preference(id=f"{ctx.user}/glow", owner=ctx.user, name="glow", value="warm"))])


@more.read
def taste(ctx):
    """Show it."""
    return Answer([{"glow": ctx.preference("glow")}])


@more.planner
def dawn(ctx, count: Count = 2):
    """Brighten the desk, a little at a time."""
    return Plan("dawn", [up(f"up{n}", by=400) for n in range(count)], terms={"count": count})


@more.planner
def days(ctx):
    """A plan of plans."""
    return Plan("days", [Step("first", "dawn")])


def up(step="up", lamp="desk", by=1, **rest):
    return Step(step, "brighten", {"lamp": lamp, "by": by}, **rest)


def look(step="look", lamp="desk", **rest):
    return Step(step, "look", {"lamp": lamp}, **rest)


def plan(*steps, constraints=()):
    return Task("run_plan", {"plan": Plan("a goal", steps, constraints).to_json()})


def states(outcome):
    return {step["id"]: step["state"] for step in outcome.values["steps"]}


def wired(desk, house=None):
    skills = [toy, replace(more, couriers={"house": house or House()}), plans]
    desk.executor = replace(desk.executor, tools={**toy.tools, **more.tools, **plans.tools}, skills=skills)
    return desk


@pytest.fixture(autouse=True)
def _with_plans(desk):
    wired(desk)


@pytest.mark.postgres
def test_reads_complete_and_writes_wait_and_each_step_sees_those_before_it(desk, ann):
    doubled = up("again", by={"from": "look.rows.0.level"})
    proposal = ann.propose(plan(doubled, look(after=["up"]), up(by=3)))
    waiting = "requires_business_validation"
    assert [*states(proposal).items()] == [("up", waiting), ("look", "completed"), ("again", waiting)]
    assert (proposal.status, proposal.rows, desk.level()) == (Status.CONFIRM, [{"level": 3}], 0)
    assert states(ann.commit(proposal)) == {"up": "committed", "look": "completed", "again": "committed"}
    assert (desk.level(), desk.column("SELECT bulbs FROM toy_boxes")) == (6, [BULBS - 2])
    assert ann.commit(proposal).say == "expired"


@pytest.mark.parametrize(
    ("task", "reason", "named"),
    [
        (plan(up("a", after=["b"]), up("b", only_if="a.by"), up("c")), "cycle", "a → b → a"),
        (plan(up("a", by={"from": "a.by"})), "cycle", "a → a"),
        (plan(Step("a", "explode")), "unknown_tool", "explode"),
        (plan(Step("a", "look", {"user": "bob"})), "unknown_parameter", "user"),
        (plan(up(after=["ghost"])), "dangling_step", "ghost"),
        (plan(up(lamp=[{"from": "ghost.id"}])), "dangling_step", "ghost"),
        (plan(look(), up(only_if="not look.rwos")), "dangling_path", "rwos"),
        (plan(up("twin"), look("twin")), "duplicate_id", "twin"),
        (plan(Step("a", "run_plan")), "nested_too_deep", "run_plan"),
        (plan(Step("a", "days")), "nested_too_deep", "dawn"),
        (plan(*(up(str(n)) for n in range(1001))), "too_many_steps", "1000"),
        (plan(up(), Step("a", "dawn", {"count": 999})), "too_many_steps", "1001"),
        (plan(), "no_steps", ""),
        (plan(up(), constraints=[Constraint("be_nice")]), "unknown_constraint", "be_nice"),
        (plan(up(), constraints=[Constraint("cost_limit", {"most": 3})]), "unknown_field", "most"),
        (plan(up(), constraints=[Constraint("cost_limit", {"limit": "NaN"})]), "bad_value", "NaN"),
        (Task("run_plan", {"plan": {"goal": "g", "steps": [{"id": "a"}]}}), "missing_field", "steps.0"),
        (Task("run_plan", {"plan": {"goal": "g", "steps": "all"}}), "wrong_type", "steps"),
    ],
)
def test_a_bad_graph_is_refused_by_name(desk, ann, task, reason, named):
    before, refusal = desk.dump(), ann.propose(task)
    assert (refusal.say, refusal.offer, desk.dump()) == (f"plans.{reason}", None, before)
    assert all(named in WORDING.say(language, refusal.say, refusal.values) for language in ("en", "zh"))


def test_a_plan_comes_back_from_json():
    step = up(after=("look",), only_if="look.rows", conditions=(Condition("free", "cost"),))
    whole = Plan("goal", (look(), step), (Constraint("cost_limit", {"limit": 5}),), {"left": []}, ("odd",))
    assert Plan.from_json(whole.to_json()) == whole


def test_a_step_that_fails_its_condition_is_skipped_with_its_dependants(desk, ann):
    steps = [
        Step("lit", "lit"),
        up("if_any", only_if="lit.rows"),
        up("first", lamp={"from": "lit.rows.0.id"}),
        up("if_free", "porch", conditions=[Condition("free", "cost")]),
        up("then", after=["if_free"]),
        look("if_dark", conditions=[Condition("", "level", "0", strict=True)]),
    ]
    assert ann.propose(plan(*steps)).status is Status.CONDITION_FALSE
    done = ann.do(plan(*steps, up("otherwise", by=7, only_if="not lit.rows")))
    reasons = [step["why"].get("kind") for step in done.values["steps"]]
    assert reasons == [None, "only_if", "no_value", "condition", "after", "condition", None]
    assert (desk.level(), desk.level("porch")) == (7, 0)


def test_read_only_allows_a_plan_of_reads_and_no_other(desk):
    chat = desk.chat("ann", Mode.READ_ONLY)
    answer = chat.propose(plan(look(), look("porch", "porch")))
    assert (answer.status, len(answer.rows), answer.offer) == (Status.ANSWERED, 2, None)
    for write in (up(only_if="not look.rows"), Step("note", "sketch", {"count": 1}), Step("all", "dawn")):
        assert chat.propose(plan(look(), write)).status is Status.DENIED
    assert chat.propose(Task("dawn")).status is Status.DENIED


def test_the_mode_is_checked_again_at_the_yes(desk, ann):
    proposal = ann.propose(plan(up()))
    ann.switch(Mode.READ_ONLY)
    assert (ann.commit(proposal).status, desk.level()) == (Status.DENIED, 0)


@pytest.mark.parametrize(
    ("mode", "steps", "waits"),
    [
        (Mode.FULL_AUTO, [up(str(n)) for n in range(5)], False),
        (Mode.FULL_AUTO, [up(str(n)) for n in range(6)], True),
        (Mode.FULL_AUTO, [up(lamp="porch"), Step("refund", "choose", {"lamp": "porch"})], True),
        (Mode.FULL_AUTO, [look(conditions=[Condition("if it rains")]), up(after=["look"])], True),
        (Mode.DRAFT, [look(), Step("note", "sketch", {"count": 1})], False),
        (Mode.DRAFT, [up(), Step("note", "sketch", {"count": 1})], True),
    ],
)
def test_risks_add_up_across_steps(desk, mode, steps, waits):
    chat = desk.chat("ann", mode)
    proposal = chat.propose(plan(*steps))
    assert proposal.waits is waits
    assert chat.commit(proposal, agreed=False).say == ("needs_yes" if waits else "done")


def test_a_cost_limit_holds_for_each_step_and_for_the_sum(ann):
    def within(limit):
        steps = up("a", "porch"), up("b", "porch")
        return ann.propose(plan(*steps, constraints=[Constraint("cost_limit", {"limit": limit})]))

    assert [(one.say, one.step) for one in (within(29), within(59))] == [
        ("plans.over_limit", "a"),
        ("plans.over_limit", None),
    ]
    assert within(60).values["cost"] == Decimal(60)


@pytest.mark.parametrize("meddle", [lambda desk: desk.touch("porch"), lambda desk: desk.reprice("porch", 31)])
def test_one_stale_row_stops_the_whole_plan(desk, ann, meddle):
    proposal = ann.propose(plan(up(), up("last", "porch")))
    meddle(desk)
    before = desk.dump()
    assert (ann.commit(proposal).status, desk.dump()) == (Status.CONFLICT, before)


def test_only_the_reads_that_a_write_depends_on_can_bring_a_conflict(desk, ann):
    for after, status in (([], Status.DONE), (["look"], Status.CONFLICT)):
        proposal = ann.propose(plan(look(lamp="porch"), up(after=after)))
        desk.touch("porch")
        assert ann.commit(proposal).status is status


@pytest.mark.postgres
def test_planning_and_loose_reads_hold_no_lock(desk, ann):
    def unlocked(tool):
        def function(*args, **kwargs):
            desk.sql("BEGIN IMMEDIATE")
            return tool.function(*args, **kwargs)

        return replace(tool, function=function)

    desk.executor.tools.update({name: unlocked(desk.executor.tools[name]) for name in ("look", "run_plan")})
    assert ann.do(plan(look(), up())).status is Status.DONE


def test_a_step_sees_a_preference_that_an_earlier_one_set(ann):
    steps = Step("before", "taste"), Step("set", "prefer", after=["before"]), Step("after", "taste")
    assert ann.propose(plan(*steps)).rows == [{"glow": None}, {"glow": "warm"}]


def test_a_proposal_survives_a_restart(desk, ann):
    proposal = ann.propose(plan(up(), up("again")))
    ann.desk = wired(LampDesk(desk.path))
    stored = Task.from_json(proposal.task.to_json())
    assert (ann.commit(proposal, task=stored).status, desk.level()) == (Status.DONE, 2)
    ann.desk.close()


def test_a_step_asks_its_own_question(desk, ann):
    question = ann.propose(plan(up(), Step("off", "choose")))
    assert (question.status, question.step, question.task.tool) == (Status.CLARIFY, "off", "choose")
    assert (question.asks, [one.value for one in question.options], desk.level()) == ("lamp", ["desk", "porch"], 0)
    foreign = ann.propose(plan(up(), up("theirs", "attic")))
    assert (foreign.status, foreign.step, foreign.refuses) == (Status.NOT_FOUND, "theirs", "lamp")
    assert desk.column("SELECT event FROM audit") == ["not_found"]


def test_a_planner_runs_alone_or_as_a_step(desk, ann):
    assert ann.propose(Task("dawn")).values["count"] == 2
    refusal = ann.propose(Task("dawn", {"count": 3}))
    assert (refusal.status, refusal.say, refusal.step) == (Status.REJECTED, "too_bright", "up2")
    done = ann.do(plan(up(), Step("all", "dawn")))
    assert (desk.level(), [one["state"] for one in done.values["steps"][1]["facts"]["steps"]]) == (
        801,
        ["committed"] * 2,
    )


@pytest.mark.parametrize(
    "fault",
    [
        lambda ctx: ctx.db.execute(Lamp.__table__.update().values(level=9)),
        lambda ctx: Preview([Update(ctx.db.get(Lamp, "attic"), level=9)]),
        lambda ctx: time.sleep(3) or Preview([]),
    ],
)
def test_a_step_has_the_guards_of_a_single_tool(desk, ann, fault):
    desk.limit(tool_seconds=0.5)
    desk.executor.tools["choose"] = replace(more.tools["choose"], function=fault)
    before = desk.dump()
    assert (ann.propose(plan(up(), Step("bad", "choose"))).status, desk.dump()) == (Status.FAILED, before)


def test_a_plan_has_a_deadline_of_its_own(desk, ann):
    desk.limit(plan_seconds=0)
    assert ann.propose(plan(up())).status is Status.FAILED


def test_a_tool_that_is_turned_off_is_no_step(desk, ann):
    desk.sql("INSERT INTO marks VALUES ('off:toy')")
    assert ann.propose(plan(look())).say == "turned_off"


def test_an_object_is_not_sent_twice_by_a_courier_that_cannot_fold(ann):
    refusal = ann.propose(plan(*(Step(step, "signal", {"lamp": "desk"}) for step in "ab")))
    assert (refusal.status, refusal.say, refusal.step) == (Status.REJECTED, "plans.sent_twice", "b")

import json
from dataclasses import replace

import pytest

from steward.kernel.modes import Effect
from steward.kernel.skill import Skill
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Status
from tests.kernel.toy import BRIGHTEST, Step, brightening, look, toy


def test_a_declaration_is_read_from_the_function():
    tool = toy.tools["brighten"]
    assert (tool.description, tool.amends) == ("Turn a lamp up, which uses a bulb.", True)
    assert [(one.name, one.kind, one.required) for one in tool.params.values()] == [
        ("lamp", str, True),
        ("by", int, False),
    ]
    assert (tool.record_param.name, tool.missing({"by": 2})) == ("lamp", ["lamp"])


def test_the_decorator_sets_the_effect():
    assert {name: (tool.effect, tool.writes) for name, tool in toy.tools.items()} == {
        "look": (Effect.READ, False),
        "brighten": (Effect.WRITE, True),
        "sketch": (Effect.NOTE, True),
    }


def test_a_parameter_may_be_optional():
    def dim(ctx, by: Step | None = None): ...

    skill = Skill("other")
    skill.write(dim)
    assert (skill.tools["dim"].params["by"].kind, skill.tools["dim"].missing({})) == (int, [])


def test_a_parameter_without_a_declaration_is_named():
    def dim(ctx, by: int): ...

    with pytest.raises(TypeError, match="dim: annotate by as Annotated"):
        Skill("other").write(dim)


def test_a_name_is_declared_once():
    skill = Skill("other")
    skill.read(look)
    with pytest.raises(TypeError, match="other already has a tool named look"):
        skill.write(look)


def test_arguments_are_typed_and_unknown_ones_never_reach_the_tool():
    assert toy.tools["brighten"].typed({"by": "3", "user": "bob"}) == {"by": 3}


@pytest.mark.parametrize(
    ("task", "expected"),
    [
        (Task("brighten"), (Status.CLARIFY, "ask.lamp", "lamp", None)),
        (brightening(by="lots"), (Status.CLARIFY, "malformed", None, "by")),
        (Task("brighten", {"by": 0}), (Status.CLARIFY, "too_small", None, "by")),
        (brightening(by=BRIGHTEST + 1), (Status.REJECTED, "too_bright", None, None)),
        (Task("no_such_tool"), (Status.FAILED, "failed", None, None)),
    ],
)
def test_each_kind_of_error_has_its_outcome_and_keeps_the_task(desk, ann, task, expected):
    before = desk.dump()
    outcome = ann.propose(task)
    assert (outcome.status, outcome.say, outcome.asks, outcome.refuses) == expected
    assert outcome.task == task
    assert desk.dump() == before


@pytest.mark.parametrize(("door", "tool"), [("read", "look"), ("propose", "brighten")])
def test_someone_elses_record_looks_like_none_but_to_the_audit_log(desk, ann, door, tool):
    task, turns = Task(tool, {"lamp": "attic"}), [ann.turn(), ann.turn()]
    foreign = getattr(desk.executor, door)(turns[0], task)
    desk.sql("DELETE FROM toy_lamps WHERE id = 'attic'")
    absent = getattr(desk.executor, door)(turns[1], task)
    assert foreign == absent
    assert (foreign.status, foreign.values, foreign.refuses) == (Status.NOT_FOUND, {"key": "attic"}, "lamp")
    untimed = {"at": 0, "ms": 0}
    first, second = (replace(turn, request_id="", steps=[step | untimed for step in turn.steps]) for turn in turns)
    assert first == second
    details = desk.column("SELECT detail FROM audit WHERE owner = 'ann' AND event = 'not_found' ORDER BY id")
    assert [json.loads(detail)["foreign"] for detail in details] == [True, False]


def test_options_are_the_users_own(desk, ann):
    assert ann.options(Task("brighten"), "lamp") == ["desk", "porch"]
    assert desk.chat("bob").options(Task("brighten"), "lamp") == ["attic"]
    assert ann.options(Task("brighten"), "by") == []

"""`steward plan run`, and how a plan is worded."""

import json

import pytest
from click.testing import CliRunner

from steward.assistant import Assistant, Kind
from steward.cli import main
from steward.settings import Settings
from tests.support import PROJECT

EXAMPLE = PROJECT / "examples/plans/cancel-if-there-is-a-room.yml"
MIXED = """
goal: 几件事
constraints: [{kind: keep_important}]
steps:
  - {id: free, tool: find_free_time, arguments: {when: 2026-10-16}}
  - {id: suites, tool: search_rooms, arguments: {city: Shenzhen, room_type: suite}}
  - {id: cancel, tool: cancel_order, arguments: {order_id: DEMO-A}, only_if: suites.rows}
  - {id: free_of_charge, tool: cancel_order, arguments: {order_id: DEMO-B}, conditions: [{fact: fee}]}
  - {id: add, tool: create_event, arguments: {title: "{{ no }}", start: 15:30, minutes: 30}}
  - {id: move, tool: update_event, arguments: {event_id: {from: add.event_id}, shift: 60}}
  - {id: agenda, tool: query_calendar}
"""


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STEWARD_DB", str(tmp_path_factory.mktemp("plan") / "plan.sqlite3"))
        patch.setenv("STEWARD_NOW", "2026-10-14T10:00:00+08:00")
        patch.setenv("STEWARD_TZ", "Asia/Shanghai")
        assistant = Assistant(Settings.from_environment(), when_new=Kind.BARE)
    yield assistant
    assistant.database.engine.dispose()


@pytest.fixture
def run(opened, monkeypatch, tmp_path):
    opened.reset_demo(Kind.BARE)
    monkeypatch.setattr("steward.cli.records.plan.current", lambda: opened)

    def run(text, *flags, name="plan.yml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return CliRunner().invoke(main, ["plan", "run", str(tmp_path / name), *flags], catch_exceptions=False)

    return run


def states(result):
    return [line.split()[-1] for line in result.stdout.partition("\n\n")[0].splitlines()]


def test_the_example_waits_until_it_is_agreed_to(run):
    example = EXAMPLE.read_text(encoding="utf-8")
    for flags in ([], ["--mode", "full_auto"]):
        assert states(run(example, *flags)) == ["completed", "completed", "requires_business_validation"]
    assert "read-only" in run(example, "--mode", "read_only", "--yes").stderr
    assert "Step order: I can't find DEMO-B" in run(example, "--user", "other", "--yes").stderr
    assert states(run(example, "--yes")) == ["completed", "completed", "committed"]
    again = run(example, "--yes")
    assert (again.exit_code, again.stderr) == (1, "Error: Step cancel: DEMO-B is already cancelled.\n")


@pytest.mark.parametrize(
    ("language", "question", "said"),
    [
        ("en", "?", ["(DEMO-A), because", "costs ¥50", "I can add “{{ no }}”", "Once that is done", "none on these"]),
        ("zh", "吗？", ["（DEMO-A）这一步不做了", "¥50", "“{{ no }}”", "办完之后", "没有标为重要"]),
    ],
)
def test_each_step_speaks_for_itself_and_there_is_one_question(run, opened, monkeypatch, language, question, said):
    monkeypatch.setitem(vars(opened.settings), "language", language)
    proposal = run(MIXED).stdout
    assert [one for one in said if one not in proposal] == [] and proposal.count(question) == 1
    done = run(MIXED, "--yes").stdout
    assert "15:30" in done and "16:30" in done and question not in done and said[3] not in done


def test_a_plan_with_no_write_left_says_which_fact_failed(run):
    result = run(MIXED.partition("  - {id: add")[0])
    assert states(result) == ["completed", "completed", "skipped", "skipped"]
    assert all(one in result.stdout for one in ("found nothing that fits", "costs ¥50", "haven't changed anything"))


def test_json_runs_too_and_a_write_that_ran_unasked_tells_the_reads(run):
    add = {"id": "add", "tool": "create_event", "arguments": {"start": "15:00"}}
    graph = json.dumps({"goal": "g", "steps": [{"id": "orders", "tool": "list_orders"}, add]}, indent="\t")
    result = run(graph, "--mode", "full_auto", name="plan.json")
    assert states(result) == ["completed", "committed"] and "DEMO-A" in result.stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "must hold a mapping"),
        ("steps: [", "not a plan in YAML or JSON"),
        ("a: &a [*a]", "not a plan in YAML or JSON"),
        ("#" * 2**21, "over 1 MiB"),
        (f"a0: &a0 {'x' * 999}\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "aliases"),
        ("goal: g\nsteps: [{id: a, tool: list_orders, unless: b}]", "unless"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_file_gets_one_line(run, text, cause):
    result = run(text)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1) and cause in result.stderr

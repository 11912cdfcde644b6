"""Conversations that must fail, played through the real server."""

from dataclasses import replace
from decimal import Decimal
from xml.etree import ElementTree

import lxml.html
import pytest

from steward.devtools.evaluation import comparison
from steward.devtools.evaluation.conversations import player, reports
from steward.devtools.evaluation.conversations.results import Result, pass_k
from steward.skills.hotel.demo import set_fee
from tests.conversations.playing import Served, attempt, case_of, play

CANCEL_B, YES = {"say": "Cancel DEMO-B"}, {"say": "yes"}
BOOK = {"say": "Book a twin in London from 2027-04-06 to 2027-04-08"}
TWO_GOALS = {"say": "cancel DEMO-A and then schedule a budget meeting on Friday at 4pm"}
B_CANCELLED = {"hotel_orders": {"changed": [{"id": "DEMO-B", "status": "cancelled"}]}}
FAULTS = {
    "intent: another one": [CANCEL_B | {"intent": "get_order"}],
    "intent: seen in the tool": [{"say": "list my bookings", "tool": "cancel_order"}],
    "intent: not understood": [{"say": "who won the world cup in 2018?", "status": "confirm"}],
    "intent: a yes that was not taken": [CANCEL_B, {"say": "hmm", "status": "done"}],
    "intent: a write for a read": [BOOK, YES, {"say": "I want to book a room", "status": "answered"}],
    "intent: a read for a write": [{"say": "list my bookings", "status": "confirm"}],
    "entity: not found": [{"say": "Book a room in London", "entities": {"room_type": "twin"}}],
    "entity: another value": [BOOK | {"params": {"city": "Beijing"}}],
    "entity: asked for": [{"say": "Book a room in London", "status": "confirm"}],
    "entity: no condition": [CANCEL_B | {"status": "condition_false"}],
    "state: a value that was dropped": [BOOK, {"say": "make it a suite", "params": {"room_type": "twin"}}],
    "state: a task that was dropped": [CANCEL_B, {"say": "never mind"}, YES | {"tool": "cancel_order"}],
    "state: nothing to agree to": [YES | {"status": "done"}],
    "plan: other steps": [TWO_GOALS | {"steps": ["cancel_order", "book_room"]}],
    "tool: another fee": [CANCEL_B | {"intent": "cancel_order", "has": "¥70"}],
    "tool: a refusal": [{"say": "Cancel DEMO-X", "status": "confirm"}],
    "script: no such button": [CANCEL_B, {"press": [1, 3]}],
    "script: a command that fails": [{"run": "demo fee NO-SUCH 1"}, CANCEL_B],
    "script: a row that cannot be": [{"seed": {"hotel_orders": [{"id": "DEMO-B", "fee": "a lot"}]}}, CANCEL_B],
}
WRONG = {"missing": ["city"], "options": ["DEMO-A"], "rows": 3, "sources": ["x.md"], "lacks": ["DEMO-B"]}
ENDS = {
    "unlisted": ([CANCEL_B, YES], {}, "tool", "unexpected: hotel_orders changed {id: DEMO-B, status: cancelled}"),
    "never agreed": ([CANCEL_B, {"say": "hmm"}], B_CANCELLED, "intent", "hotel_orders has not changed {id: DEMO-B"),
    "argument": ([BOOK, YES], {"hotel_orders": {"added": [{"city": "Beijing"}]}}, "entity", "is London, not Beijing"),
    "result": ([BOOK, YES], {"hotel_orders": {"added": [{"total": 1}]}}, "tool", "total of the row added"),
    "twice": ([BOOK, YES, BOOK, YES], {"hotel_orders": {"added": [{"city": "London"}]}}, "tool", "unexpected"),
    "plan": ([TWO_GOALS, YES], {"calendar_events": {"added": [{}]}}, "plan", "unexpected: hotel_orders changed"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_failure_names_its_layer(running, name):
    run = attempt(running, {"turns": FAULTS[name]})
    assert run.failure and run.failure.layer == name.partition(":")[0], run.explained()


def test_each_expectation_can_fail(running):
    failure = attempt(running, {"turns": [CANCEL_B | WRONG, YES]}).failure
    assert (failure.place, len(failure.problems)) == ("turn 1", len(WRONG))


@pytest.mark.parametrize("name", ENDS)
def test_the_database_is_graded_at_the_end(running, name):
    turns, end, layer, problem = ENDS[name]
    run = attempt(running, {"turns": turns, "end": end})
    assert (run.failure.place, run.failure.layer) == ("end", layer) and problem in str(run.failure), run.explained()


def test_any_end_passes_and_the_next_conversation_starts_afresh(running):
    for _ in range(2):
        play(running, {"turns": [CANCEL_B, YES | {"status": "done"}], "end": "any"})


def test_a_vague_row_leaves_an_exact_one_its_change(running):
    suite = {"say": BOOK["say"].replace("twin", "suite")}
    for room in ("twin", "suite"):
        added = [{"city": "London"}, {"room_type": room}]
        play(running, {"turns": [BOOK, YES, suite, YES], "end": {"hotel_orders": {"added": added}}})


def test_a_change_that_the_status_does_not_own_up_to_fails_even_with_any_end(running):
    stage = Served(running)

    def say(*arguments, **fields):
        with running.assistant.database.write() as db:
            set_fee(db, "DEMO-X", Decimal(7))
        return running.say(*arguments, **fields)

    stage.say = say
    failure = player.play(case_of(running, {"turns": [CANCEL_B], "end": "any"}), stage).failure
    assert str(failure) == "[tool] turn 1: the status is confirm, and yet hotel_orders changed {id: DEMO-X, fee: 7}"


def test_a_done_that_changed_nothing_fails(running):
    stage = Served(running)
    stage.say = lambda *arguments, **fields: running.say(*arguments, **fields) | {"status": "done"}
    assert "nothing was changed" in str(player.play(case_of(running, {"turns": [CANCEL_B]}), stage).failure)


def test_rows_are_seeded_at_the_start_and_between_turns(running):
    order = {"id": "DEMO-C", "status": "booked", "city": "London", "room_type": "twin", "total": "90.50", "fee": 5}
    order |= {"check_in": "2027-04-01", "check_out": "2027-04-02"}
    turns = [
        {"say": "Cancel DEMO-C", "status": "confirm", "has": "¥5"},
        {"seed": {"hotel_orders": [{"id": "DEMO-C", "fee": 9}]}},
        YES | {"status": "conflict", "has": "¥9"},
    ]
    play(running, {"seed": {"hotel_orders": [order]}, "turns": turns})


def test_a_calendar_file_is_found_beside_the_conversation(running, tmp_path):
    event = "BEGIN:VEVENT\nUID:1\nSUMMARY:牙医\nDTSTART:20270311T070000Z\nDURATION:PT1H\nEND:VEVENT"
    (tmp_path / "my week.ics").write_text(f"BEGIN:VCALENDAR\n{event}\nEND:VCALENDAR\n", encoding="utf-8")
    turns = [{"run": "calendar import 'my week.ics'"}, {"say": "把明天的牙医删掉"}, {"say": "确认"}]
    end = {"calendar_events": {"removed": [{"title": "牙医", "start": "2027-03-11 15:00", "end": "2027-03-11 16:00"}]}}
    play(running, case_of(running, {"turns": turns, "end": end}, tmp_path))


def test_only_the_full_demo_has_samples(running):
    turns = [{"say": "what's on my calendar this week?", "rows": 0}]
    play(running, {"turns": turns})
    assert "rows is" in str(attempt(running, {"demo": "full", "turns": turns}).failure)


@pytest.fixture(scope="module")
def results(running):
    case = case_of(running, {"turns": [{"say": "Cancel DEMO-B <script>x</script>\x1b", "has": "<b>&"}]})
    failed, passed = attempt(running, case), play(running, {"turns": [CANCEL_B]})
    return [Result(replace(case, name="steady"), [passed] * 4), Result(case, [passed, failed, passed, passed])]


def test_pass_k_is_the_chance_that_k_runs_all_pass(results):
    assert pass_k(results) == {1: (1 + 3 / 4) / 2, 2: (1 + 3 / 6) / 2, 3: (1 + 1 / 4) / 2, 4: 1 / 2}
    assert reports.summary(results)[0] == "1 of 2 conversations passed."


def test_junit_has_a_case_for_each_conversation(results):
    root = ElementTree.fromstring(reports.junit(results))
    steady, flaky = root.iter("testcase")
    assert (root.get("tests"), root.get("failures"), steady.get("name"), len(steady)) == ("2", "1", "steady", 0)
    assert flaky[0].get("type") == results[1].telling.failure.layer
    assert "3 of 4 runs passed" in flaky[0].text and "<script>" in flaky[0].text


def test_the_page_keeps_text_as_text_and_puts_failures_first(results):
    page = lxml.html.fromstring(reports.html(results, "a model"))
    assert [one.get("class") for one in page.iter("details")] == ["failed", "passed"]
    assert "<script>x</script>" in page.text_content() and not page.xpath("//script | //*[@src or @href]")


def test_a_conversation_whose_read_became_a_write_is_flagged(running):
    read, write = (
        {"turns": [{"say": text, "tool": "get_order"}]} for text in ("Show me order DEMO-B", "Cancel DEMO-B")
    )
    case, right, wrong = case_of(running, read), attempt(running, read), attempt(running, write)
    broken = comparison.of_conversation(case, right, wrong, ["cancel_order"])
    assert broken.is_broken and broken.became_write
    assert broken.old.startswith("get_order") and broken.new.startswith("cancel_order")
    fixed = comparison.of_conversation(case, wrong, right, ["cancel_order"])
    assert fixed.is_fixed and not (fixed.is_broken or fixed.became_write)

from dataclasses import replace

import pytest

from steward.dialogue import effects as e
from steward.dialogue.reducer import reduce
from steward.dialogue.slots import slots_of, state_of
from steward.dialogue.state import State
from steward.kernel.task import Doubt, Task
from steward.understanding import commands as c
from steward.values.mention import Mention
from tests.dialogue.commanding import FREE, ORDERS, STAY, TOOLS, VERSION, WORLD, after, asking, proposed, said

BOOKING, CANCELLING = proposed("book_room", **STAY), proposed("cancel_order", (FREE,), order_id="A")
AT_FIVE = {"date": "2027-03-11", "time": "17:00"}
PARTY = proposed("create_event", title="Pizza party", start=AT_FIVE, participants=["Ann"])
BO = Mention("person", "Bo", text="Bo", role="added")


def kinds(effects):
    return [one.outcome.say if isinstance(one, e.Say) else type(one).__name__ for one in effects]


@pytest.mark.parametrize(
    ("state", "commands", "effects"),
    [
        (BOOKING, [c.Yes()], ["Commit"]),
        (BOOKING, [c.Yes("shown")], ["Commit"]),
        (BOOKING, [c.Yes(), said("room_type", "king")], ["Commit"]),
        (BOOKING, [c.Yes("older")], ["old_button", "Propose"]),
        (proposed("book_room", shown_at=VERSION - 1, **STAY), [c.Yes()], ["Propose"]),
        (BOOKING, [c.Yes(), said("room_type", "twin")], ["Propose"]),
        (BOOKING, [c.Yes(), said("title", "Lunch")], ["unused", "Propose"]),
        (PARTY, [c.Yes(), said("title", "Party")], ["Propose"]),
        (State(), [c.Start("create_event"), said("time", "3pm"), said("time", "5pm")], ["unused", "Propose"]),
        (BOOKING, [c.Yes(), c.Require(FREE)], ["Propose"]),
        (BOOKING, [c.Yes(), c.Start("list_orders")], ["Read"]),
        (BOOKING, [c.Yes(), c.No()], ["declined", "Decline"]),
        (BOOKING, [c.No()], ["declined", "Decline"]),
        (BOOKING, [c.No(), c.Clear("check_in")], ["Propose"]),
        (BOOKING, [c.Chat("hesitate")], ["take_your_time", "Propose"]),
        (BOOKING, [], ["no_value", "Propose"]),
        (BOOKING, [c.Chat("greet")], ["chat.greet"]),
        (BOOKING, [c.Repair("ask_why")], ["why.decision"]),
        (BOOKING, [c.Repair("handoff")], ["Withdraw", "HandOff"]),
        (BOOKING, [c.Start("cancel_order")], ["replaced", "Withdraw", "Propose"]),
        (asking("book_room", "city"), [c.Yes()], ["Propose"]),
        (asking("book_room", "city"), [c.Drop()], ["declined", "Decline"]),
        (asking("book_room", "city"), [c.Start("search_rooms")], ["ask_afterwards"]),
        (State(), [c.Yes()], ["chat.affirm"]),
        (State(), [c.Yes("older")], ["old_button"]),
        (State(), [c.Repair("try_again")], ["Retry"]),
        (State(), [c.Repair("resume")], ["Repeat"]),
        (State(), [c.Repair("nlu_fallback", "hm", ("book_room",))], ["DidYouMean"]),
        (State(), [c.Open("sum up", {"query_calendar": 0.1})], ["chat.open_request"]),
        (State(), [c.Chat("turned_off", "book_room")], ["turned_off"]),
    ],
)
def test_effects(state, commands, effects):
    assert kinds(reduce(state, commands, (), WORLD)[1]) == effects


@pytest.mark.parametrize(
    ("state", "commands", "tool", "arguments"),
    [
        # A correction changes what it names
        (BOOKING, [said("time", "April 10", "end")], "book_room", STAY | {"check_out": "2027-04-10"}),
        (BOOKING, [c.Start("change_order"), said("room_type", "twin")], "book_room", STAY | {"room_type": "twin"}),
        (PARTY, [c.Add(BO)], "create_event", PARTY.form.task.arguments | {"participants": ["Ann", "Bo"]}),
        (
            PARTY,
            [said("time", "6pm")],
            "create_event",
            PARTY.form.task.arguments | {"start": AT_FIVE | {"time": "18:00"}},
        ),
        (
            PARTY,
            [c.Start("update_event"), said("title", "party"), said("length", "2 hours")],
            "create_event",
            PARTY.form.task.arguments | {"minutes": 120},
        ),
        # Naming something else is a new request
        (
            BOOKING,
            [c.Start("change_order"), said("order_id", "B"), said("room_type", "twin")],
            "change_order",
            {"order_id": "B", "room_type": "twin"},
        ),
        (PARTY, [c.Start("create_event"), said("title", "Pizza")], "create_event", {"title": "Pizza"}),
        # Which record
        (State(), [c.Start("cancel_order"), said("city", "Beijing", "old")], "cancel_order", {"order_id": "B"}),
        (asking("cancel_order", "order_id", ORDERS), [c.Select(2)], "cancel_order", {"order_id": "B"}),
        (CANCELLING, [c.Select("other")], "cancel_order", {"order_id": "B"}),
        (after("list_orders", ORDERS), [c.Start("cancel_order"), c.Select(2)], "cancel_order", {"order_id": "B"}),
        (after("get_order", order_id="A"), [c.Start("cancel_order")], "cancel_order", {"order_id": "A"}),
        (after("get_order", order_id="closed"), [c.Start("cancel_order")], "cancel_order", {}),
        # Following on
        (after("search_rooms", **STAY), [c.Yes()], "book_room", STAY),
        (
            after("book_room", order_id="A"),
            [said("room_type", "twin")],
            "change_order",
            {"order_id": "A", "room_type": "twin"},
        ),
        (State(), [c.Undo()], "undo_change", {}),
    ],
)
def test_the_task_that_results(state, commands, tool, arguments):
    task = reduce(state, commands, (), WORLD)[0].form.task
    assert (task.tool, task.arguments) == (tool, arguments)


@pytest.mark.parametrize(
    ("state", "commands", "doubts"),
    [
        (State(), [c.Start("cancel_order"), said("order_id", "A")], ()),
        (asking("cancel_order", "order_id", ORDERS), [c.Select(1)], ()),
        (after("create_event", event_id="1"), [c.Start("update_event"), said("time", "6pm")], ()),
        (after("get_order", order_id="A"), [c.Start("cancel_order")], (Doubt.GUESSED,)),
        (State(), [c.Start("cancel_order"), said("order_id", "A"), said("money", "¥50")], (Doubt.UNUSED_WORDS,)),
        (asking("book_room", "city"), [c.Chat("hesitate")], (Doubt.HEDGED,)),
        (asking("book_room", "city"), [c.Chat("greet")], (Doubt.INTERRUPTED,)),
    ],
)
def test_doubts_gather_on_the_task(state, commands, doubts):
    assert reduce(state, commands, (), WORLD)[0].form.task.doubts == doubts
    if not doubts:
        assert reduce(state, commands, [Doubt.LOW_CONFIDENCE], WORLD)[0].form.task.doubts == (Doubt.LOW_CONFIDENCE,)


def test_several_requests_are_one_plan_and_a_write_may_hang_on_a_read():
    commands = [
        c.Start("search_rooms"),
        said("city", "London"),
        c.Start("cancel_order", depends=True),
        said("order_id", "A"),
    ]
    read, write = reduce(State(), commands, (), WORLD)[0].form.task.arguments["plan"]["steps"]
    assert (read["arguments"], write["arguments"]) == ({"city": "London"}, {"order_id": "A"})
    assert write["only_if"] == f"{read['id']}.rows"


def test_a_task_that_was_pushed_aside_is_resumed_with_its_condition_and_waits():
    state, _ = reduce(CANCELLING, [c.Start("create_event")], (), WORLD)
    state = state_of(slots_of(replace(state, form=None), TOOLS), TOOLS)
    state, effects = reduce(state, [c.Repair("resume")], (), WORLD)
    assert state.form.task == Task("cancel_order", {"order_id": "A"}, (FREE,), (Doubt.INTERRUPTED,))
    assert effects == [e.Propose(may_run=False)] and not state.aside


def test_a_task_stored_with_no_word_of_its_doubts_has_one():
    assert state_of({"task": "cancel_order", "requested_slot": "order_id"}, TOOLS).form.task.doubts


def test_a_task_keeps_its_loose_values_while_it_is_aside():
    state, _ = reduce(State(), [c.Start("change_order"), said("time", "April 9")], (), WORLD)
    state, _ = reduce(state, [c.Start("create_event")], (), WORLD)
    state, _ = reduce(state_of(slots_of(replace(state, form=None), TOOLS), TOOLS), [c.Repair("resume")], (), WORLD)
    state, _ = reduce(state, [said("order_id", "A")], (), WORLD)
    assert state.form.task.arguments["check_in"] == "2027-04-09"


def test_a_condition_on_one_write_of_several_is_a_doubt_about_the_others():
    commands = [c.Start("cancel_order"), said("order_id", "A"), c.Require(FREE), c.Start("cancel_order")]
    assert reduce(State(), commands, (), WORLD)[0].form.task.doubts == (Doubt.POSSIBLE_CONDITION,)


def test_a_request_for_the_step_that_asked_answers_it():
    state, _ = reduce(State(), [c.Start("list_orders"), c.Start("delete_event")], (), WORLD)
    state.form.asked, state.form.step = "event_id", "delete_event_2"
    state, _ = reduce(state, [c.Start("delete_event"), said("title", "dentist")], (), WORLD)
    assert state.form.steps["delete_event_2"].arguments == {"named": "dentist"}

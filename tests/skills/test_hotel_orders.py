"""DEMO-A holds a king in Beijing on nights 7 and 8, a Wednesday and a Thursday, for 1,000."""

from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest

from steward.kernel.interfaces.documents import Passage
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Status
from tests.skills.front_desk import cancellation, change, day

CHANGES = [cancellation(), change(room_type="twin")]


def test_cancelling_costs_the_fee_and_gives_the_nights_back(desk, guest):
    assert desk.free(13, 17, "Shanghai", "twin") == [20, 19, 19, 20]
    assert guest.do(cancellation("DEMO-B")).values["cost"] == 50
    assert desk.free(13, 17, "Shanghai", "twin") == [20, 20, 20, 20]
    assert desk.sql("SELECT id, version FROM hotel_orders WHERE status = 'cancelled'") == [("DEMO-B", 2)]


def test_a_fee_that_changes_before_the_yes_is_a_conflict(desk, guest):
    proposal = guest.propose(cancellation())
    desk.set_fee("demo-a", Decimal("80.50"))
    assert guest.commit(proposal).status is Status.CONFLICT
    assert guest.do(cancellation()).values["cost"] == Decimal("80.50")


@pytest.mark.parametrize("task", CHANGES)
def test_a_cancelled_order_is_closed(guest, task):
    guest.do(cancellation())
    outcome = guest.propose(task)
    assert (outcome.status, outcome.say) == (Status.REJECTED, "already_cancelled")
    assert guest.options(Task(task.tool), "order_id") == ["DEMO-B"]
    assert guest.options(Task("get_order"), "order_id") == ["DEMO-A", "DEMO-B"]


@pytest.mark.parametrize("task", CHANGES)
def test_an_order_is_open_through_its_check_in_day(desk, guest, task):
    desk.now += timedelta(days=7)
    assert guest.propose(task).status is Status.CONFIRM
    desk.now += timedelta(days=1)
    outcome = guest.propose(task)
    assert (outcome.status, outcome.say) == (Status.REJECTED, "stay_begun")
    assert guest.options(Task(task.tool), "order_id") == ["DEMO-B"]


@pytest.mark.parametrize("tool", ["get_order", "quote_change", "change_order", "cancel_order"])
def test_another_guests_order_is_not_found(desk, guest, tool):
    ask = guest.propose if desk.executor.tools[tool].writes else guest.read
    outcome = ask(Task(tool, {"order_id": "DEMO-X"}))
    assert (outcome.status, outcome.values, outcome.refuses) == (Status.NOT_FOUND, {"key": "DEMO-X"}, "order_id")


@pytest.mark.parametrize(
    ("task", "stay", "cost", "free"),
    [
        pytest.param(change(check_in=day(8)), (8, 10), 100, [20, 20, 19, 19, 20], id="moved by a night"),
        pytest.param(change(check_in=day(9)), (9, 11), 200, [20, 20, 20, 19, 19], id="moved to the weekend"),
        pytest.param(change(check_out=day(10)), (7, 10), 600, [20, 19, 19, 19, 20], id="longer"),
        pytest.param(change(check_out=day(8)), (7, 8), -500, [20, 19, 20, 20, 20], id="shorter"),
        pytest.param(change(check_in=day(6), check_out=day(10)), (6, 10), 1100, [19, 19, 19, 19, 20], id="both ends"),
    ],
)
def test_new_dates_cost_the_difference_and_move_only_the_nights_that_differ(desk, guest, task, stay, cost, free):
    assert guest.do(task).values["cost"] == cost
    assert desk.free(6, 11) == free
    order = desk.sql("SELECT check_in, check_out, total, version FROM hotel_orders WHERE id = 'DEMO-A'")
    assert order == [(*map(day, stay), (1000 + cost) * 100, 2)]


def test_a_new_room_type_swaps_the_stock(desk, guest):
    assert guest.do(change(room_type="twin")).values["cost"] == 100
    assert (desk.free(7, 9), desk.free(7, 9, room_type="twin")) == ([20, 20], [19, 19])


def test_a_guest_who_holds_the_last_room_keeps_it_through_a_change(desk, guest):
    desk.sql("UPDATE hotel_nights SET free = 0")
    assert guest.do(change(check_in=day(8))).status is Status.DONE
    assert desk.free(7, 10) == [1, 0, 19]


def test_a_change_into_a_full_night_is_sold_out(desk, guest):
    desk.set_stock(0)
    assert guest.propose(change(check_out=day(10))).say == "sold_out"
    assert guest.options(change(check_out=day(10)), "room_type") == ["twin", "suite"]


def test_changes_and_a_cancellation_leave_the_stock_whole(desk, guest):
    for task in (change(check_in=day(8)), change(room_type="suite", check_out=day(12)), cancellation()):
        assert guest.do(task).status is Status.DONE
    assert desk.column("SELECT DISTINCT free FROM hotel_nights WHERE city = 'Beijing'") == [20]


def test_a_change_can_raise_the_fee_but_never_lower_it(guest):
    assert guest.do(change(room_type="suite")).values["fee"] == 100
    guest.do(change(room_type="king"))
    assert guest.propose(cancellation()).values["cost"] == 100


@pytest.mark.parametrize(
    ("task", "says"),
    [
        (change(), "ask.what_to_change"),
        (change(room_type="king", check_in=day(7)), "ask.what_to_change"),
        (change(check_out=day(7)), "ends_before_start"),
        (change(check_out=day(38)), "too_long"),
        (change(check_in=day(-1)), "past_date"),
    ],
)
def test_an_empty_or_impossible_change_is_asked_again(guest, task, says):
    outcome = guest.propose(task)
    assert (outcome.status, outcome.say) == (Status.CLARIFY, says)


def test_asking_what_a_change_costs_changes_nothing(desk, guest):
    before = desk.dump()
    assert guest.read(replace(change(check_out=day(10)), tool="quote_change")).values["cost"] == 600
    assert desk.dump() == before


def test_orders_are_listed_by_date_and_a_single_one_becomes_the_subject(guest):
    guest.do(change(check_in=day(30)))
    both, one = guest.read(Task("list_orders")), guest.read(Task("list_orders", {"city": "Beijing"}))
    assert ([row["id"] for row in both.rows], both.subject) == (["DEMO-B", "DEMO-A"], {})
    assert ([row["id"] for row in one.rows], one.subject) == (["DEMO-A"], {"order_id": "DEMO-A"})


def test_a_policy_answer_is_the_passage_found_or_nothing(desk, guest):
    pets = Passage("house.md", "Pets", "No pets.")
    passages = {("hotel/policies", "dogs?", "en"): pets}
    desk.executor = replace(desk.executor, search=lambda *asked: passages.get(asked))
    assert guest.read(Task("ask_policy", {"question": "dogs?"})).sources == [pets]
    assert guest.read(Task("ask_policy", {"question": "helipad?"})).sources == []

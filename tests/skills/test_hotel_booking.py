from datetime import timedelta

import pytest

from steward.kernel.task import Condition, Task
from steward.kernel.tools.outcome import Status
from tests.skills.front_desk import booking, day


def search(**arguments):
    return Task("search_rooms", {"city": "Beijing", **arguments})


@pytest.mark.parametrize(
    ("first", "last", "total"),
    [(0, 1, 500), (1, 2, 500), (2, 3, 600), (3, 4, 600), (4, 5, 500), (0, 7, 3700)],
    ids=["Wednesday", "Thursday", "Friday", "Saturday", "Sunday", "a week"],
)
def test_friday_and_saturday_nights_cost_more(guest, first, last, total):
    assert guest.propose(booking(first, last)).values["cost"] == total


def test_each_night_has_its_own_price(desk, guest):
    desk.sql("UPDATE hotel_nights SET price = 77750 WHERE day = ?", day(8))
    terms = guest.propose(booking(7, 9)).values
    assert (terms["total"], terms["nightly"], terms["nights"]) == (1277.5, 777.5, 2)


@pytest.mark.parametrize(
    ("ahead", "room_type", "fee"),
    [(0, "king", 50), (3, "twin", 50), (4, "king", 0), (0, "suite", 100), (60, "suite", 100)],
)
def test_the_cancellation_fee_follows_notice_and_room(guest, ahead, room_type, fee):
    assert guest.propose(booking(ahead, ahead + 1, room_type=room_type)).values["fee"] == fee


def test_a_booking_stores_the_order_and_takes_one_room_a_night(desk, guest):
    proposal = guest.propose(booking(6, 8))
    assert desk.free(5, 10) == [20, 20, 19, 19, 20]
    order_id = guest.commit(proposal).values["order_id"]
    assert desk.free(5, 10) == [20, 19, 18, 19, 20]
    assert desk.sql("SELECT * FROM hotel_orders WHERE id = ?", order_id) == [
        (order_id, "demo", 1, "booked", "Beijing", "king", day(6), day(8), 100000, 0)
    ]


@pytest.mark.parametrize(
    ("task", "reason", "param"),
    [
        (booking(city="Atlantis"), "unknown_city", "city"),
        (booking(room_type="igloo"), "unknown_room_type", "room_type"),
        (booking(-1, 2), "past_date", "check_in"),
        (booking(0, -1), "past_date", "check_out"),
        (booking(5, 5), "ends_before_start", "check_out"),
        (booking(5, 4), "ends_before_start", "check_out"),
        (booking(5, 36), "too_long", "check_out"),
        (booking(366, 367), "too_far_ahead", "check_in"),
        (booking().given(check_in="2027-02-30"), "malformed", "check_in"),
        (Task("book_room", {"check_in": day(-1)}), "past_date", "check_in"),
        (Task("book_room", {"check_out": day(396)}), "too_far_ahead", "check_out"),
    ],
)
def test_an_impossible_value_is_refused_by_name(guest, task, reason, param):
    outcome = guest.propose(task)
    assert (outcome.status, outcome.say, outcome.refuses) == (Status.CLARIFY, reason, param)


def test_the_longest_stay_may_begin_on_the_last_day(guest):
    assert guest.do(booking(365, 395)).values["nights"] == 30


def test_today_is_the_guests_today(desk, guest):
    assert desk.chat("demo", zone="America/New_York").propose(booking(-1, 1)).status is Status.CONFIRM
    assert guest.propose(booking(-1, 1)).say == "past_date"


def test_one_full_night_sells_out_a_stay_and_other_rooms_are_offered(desk, guest):
    desk.sql("UPDATE hotel_nights SET free = 0 WHERE day = ?", day(8))
    outcome = guest.propose(booking(5, 10))
    assert (outcome.status, outcome.say, outcome.refuses) == (Status.REJECTED, "sold_out", "room_type")
    assert guest.options(booking(5, 10), "room_type") == ["twin", "suite"]
    assert guest.propose(booking(5, 8)).status is Status.CONFIRM


def test_a_room_that_the_city_lacks_is_sold_out(guest):
    task = booking(city="Shenzhen", room_type="suite")
    assert (guest.propose(task).say, guest.options(task, "room_type")) == ("sold_out", ["king", "twin"])


def test_a_price_that_rises_before_the_yes_is_a_conflict(desk, guest):
    proposal = guest.propose(booking())
    desk.sql("UPDATE hotel_rooms SET rate = rate + 100")
    assert guest.commit(proposal).status is Status.CONFLICT


def test_a_fee_that_begins_at_midnight_before_the_yes_is_a_conflict(desk, guest):
    desk.now += timedelta(hours=13, minutes=55)
    proposal = guest.propose(booking(4, 5))
    desk.now += timedelta(minutes=10)
    assert guest.commit(proposal).status is Status.CONFLICT
    assert (proposal.values["fee"], guest.propose(proposal.task).values["fee"]) == (0, 50)


def test_a_search_is_for_tonight_and_leaves_out_what_is_full(desk, guest):
    desk.set_stock(0, room_type="twin")
    rows = guest.read(search()).rows
    assert [(row["room_type"], row["total"], str(row["check_in"])) for row in rows] == [
        ("king", 500, day(0)),
        ("suite", 1200, day(0)),
    ]


def test_a_search_heeds_the_room_type_and_a_budget(guest):
    assert [row["total"] for row in guest.read(search(room_type="twin", check_in=day(2))).rows] == [660]
    cheap = search().provided([Condition("under 550", "nightly", "550", strict=True)])
    assert [row["room_type"] for row in guest.read(cheap).rows] == ["king"]


def test_a_search_by_departure_alone_shows_only_stays_that_can_be_booked(guest):
    assert {str(row["check_in"]) for row in guest.read(search(check_out=day(6))).rows} == {day(5)}
    assert {str(row["check_in"]) for row in guest.read(search(check_out=day(380))).rows} == {day(365)}
    assert guest.read(search(check_out="2062-10-20")).say == "too_far_ahead"

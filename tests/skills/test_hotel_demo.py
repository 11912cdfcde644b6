import pytest

from steward.kernel.errors import SetupError
from tests.skills.front_desk import day


def test_the_demo_orders(desk):
    assert desk.sql("SELECT id, owner, status, city, room_type, check_in, check_out, fee / 100 FROM hotel_orders") == [
        ("DEMO-A", "demo", "booked", "Beijing", "king", day(7), day(9), 0),
        ("DEMO-B", "demo", "booked", "Shanghai", "twin", day(14), day(16), 50),
        ("DEMO-X", "other", "booked", "Hangzhou", "suite", day(10), day(12), 0),
    ]


@pytest.mark.parametrize("city", ["Beijing", "Shanghai", "Hangzhou", "Shenzhen", "London", "New York"])
def test_every_night_of_a_year_has_ten_of_each_room_but_shenzhen_has_no_suites(desk, city):
    for room_type in ("king", "twin", "suite"):
        nights = [free >= 10 for free in desk.free(0, 366, city, room_type)]
        assert nights == ([] if (city, room_type) == ("Shenzhen", "suite") else [True] * 366)


def test_setting_the_stock_covers_sold_and_unsold_nights_of_that_room_alone(desk):
    desk.set_stock(3, "beijing", "KING")
    assert (desk.free(6, 10), desk.free(6, 7, room_type="twin")) == ([3, 3, 3, 3], [20])


def test_an_unknown_room_or_order_is_named(desk):
    with pytest.raises(SetupError, match=r"no suite in Shenzhen.*Shenzhen twin"):
        desk.set_stock(3, "Shenzhen", "suite")
    with pytest.raises(SetupError, match="no order DEMO-Z"):
        desk.set_fee("DEMO-Z", 10)

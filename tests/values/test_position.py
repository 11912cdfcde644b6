import pytest

from steward.values import find_position, places_in

PICKS = {
    1: ["the first one", "the former", "第一个", "前面那个"],
    2: ["the second one", "2nd", "option 2", "#2", "number two", "2", "2.", "２", "二", "第二个", "选2", "就第2个吧"],
    3: ["not the first one, the third", "不要第一个，要第三个", "cancel the 3rd booking"],
    -1: ["the last one", "the latter", "后面那个", "最后一个"],
    -2: ["the second to last one", "倒数第二个"],
}


@pytest.mark.parametrize(("text", "place"), [(text, place) for place, texts in PICKS.items() for text in texts])
def test_a_pick_gives_its_place(text, place):
    pick = find_position(text)
    assert (pick.entity, pick.value, pick.text) == ("position", place, text[pick.start : pick.end])


@pytest.mark.parametrize(
    "text",
    [
        *("wait a second", "the 2nd of March", "March the 2nd", "2 nights", "last week", "that one", "0", "2.5"),
        *(
            "第二天",
            "选一个",
            "不要第二个",
            "the first one or the second one",
            "the first and second one",
            "第一个和第二个",
        ),
    ],
)
def test_anything_else_picks_nothing(text):
    assert find_position(text) is None


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("the top three", [1, 2, 3]),
        ("the last couple", [-2, -1]),
        ("the first and last", [1, -1]),
        ("the first and 3", [1, 3]),
        ("the second to last one", [-2]),
        ("numbers 2, 4 to 6 and 53", [2, 4, 5, 6, 53]),
        ("number one", [1]),
        ("the middle one", []),
        ("前三个", [1, 2, 3]),
        ("最后两条", [-2, -1]),
        ("第二和第十二个", [2, 12]),
        ("头一个和倒数第三个", [1, -3]),
        ("1 to 9999", list(range(1, 1001))),
    ],
)
def test_the_places_that_a_marked_phrase_is_worth(text, places):
    assert places_in(text) == places

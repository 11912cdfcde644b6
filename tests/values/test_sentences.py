import json
from datetime import datetime, timezone
from itertools import pairwise

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from steward.values import anchor, combine, find_position, find_values
from steward.values.grammar.lexicon import words

NO_VALUES = [
    *("may I ask", "wait a second", "I sat down", "the second one", "the first one", "that one", "the London one"),
    *("Q3 review", "good morning", "open 24/7", "BK-7F3K2Q", "BK-204817", "a 5-star hotel", "lunch with June"),
    *("first, cancel it", "the 3rd floor", "the first night", "cancel it right now", "write to friday2@example.com"),
    *("第二个", "便宜一点", "晚一点", "下半年预算会", "早上好", "看一下", "一个", "一些", "一起", "一共", "万一"),
    *("三亚", "五星级", "中山路8号", "2号线", "十分感谢", "千万别取消", "现在取消"),
]


@pytest.mark.parametrize("text", NO_VALUES)
def test_words_that_only_look_like_values_are_left_alone(read, text):
    assert read(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 king rooms on Nov 3 for 2 nights", [("quantity", "2"), ("time", "Nov 3"), ("length", "2 nights")]),
        ("Nov 1 - 3 nights", [("time", "Nov 1"), ("length", "3 nights")]),
        ("from 2 to 3 nights", [("number", "2"), ("length", "3 nights")]),
        ("for 3 days from tomorrow", [("length", "3 days"), ("time", "tomorrow")]),
        ("3 days later", [("length", "3 days")]),
        ("Nov 5 2000 yuan", [("time", "Nov 5"), ("money", "2000 yuan")]),
        ("shift the Oslo one to the 9th", [("time", "the 9th")]),
        ("the New York one to May 3", [("time", "May 3")]),
        ("the class tomorrow one to 3pm", [("time", "tomorrow one to 3pm")]),
        ("see you Friday.", [("time", "Friday")]),
        ("see you Fri.", [("time", "Fri.")]),
        ("訂後天兩晚，５００元以內", [("time", "後天"), ("length", "兩晚"), ("money", "５００元")]),
        ("周一两晚", [("time", "周一"), ("length", "两晚")]),
        ("下周三个人", [("time", "下周"), ("quantity", "三个人")]),
        ("下周一起吃饭", [("time", "下周")]),
        ("上周一共几场", [("time", "上周")]),
        ("今晚上海", [("time", "今晚")]),
        ("查一下周五的订单", [("time", "周五")]),
        ("周二去，周四回", [("time", "周二"), ("time", "周四")]),
        ("排一下周二的会", [("time", "周二")]),
        ("查一下下周五的订单", [("time", "下周五")]),
        ("看一下周的安排", [("time", "下周")]),
        ("统一下周三开会", [("time", "下周三")]),
    ],
)
def test_a_sentence_splits_where_a_reader_would_split_it(read, text, expected):
    assert [(mention.entity, mention.text) for mention in read(text)] == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        "\0",
        "9" * 3999,
        "明天" * 2000,
        "1 " * 2000,
        "0000-01-01",
        "2个single",
        "9999-12-31 24:00",
        "in 999999999999 days",
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_extreme_input_gives_sound_mentions(read, text):
    assert_sound(text, read(text))


PIECES = st.one_of(
    st.sampled_from(sorted({spelling for _, spelling, _ in words()})),
    st.sampled_from(
        [*"0125 -/.:,一三十百万年月日号点第个的", "31", "2026", "9999-12-31", "5th", "the", "of", "in", "from"]
    ),
    st.text(max_size=3),
)


@seed(7)
@settings(max_examples=1000, deadline=None, database=None)
@given(st.lists(PIECES, max_size=8), st.sampled_from(["", " "]), st.datetimes(timezones=st.just(timezone.utc)))
def test_no_text_raises(pieces: list[str], gap: str, now: datetime):
    text = gap.join(pieces)
    mentions = find_values(text, now)
    assert_sound(text, mentions)
    find_position(text)
    times = [mention.value for mention in mentions if mention.entity == "time"]
    for earlier, later in pairwise(times):
        anchor(combine(earlier, later), now.date())


def assert_sound(text, mentions):
    assert all(mention.text and mention.text == text[mention.start : mention.end] for mention in mentions)
    assert all(earlier.end <= later.start for earlier, later in pairwise(mentions))
    values = [mention.value for mention in mentions]
    assert json.loads(json.dumps(values)) == values

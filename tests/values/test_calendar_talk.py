import pytest

from steward.values import combine, find_position

TODAY, TOMORROW = "2026-10-14", "2026-10-15"


@pytest.mark.parametrize(
    ("repeat", "glue", "end"),
    [
        ("every weekday at 9:30", " until ", "Dec 20"),
        ("every Monday at 10", " until ", "December"),
        ("every Monday 10am", " until ", "20 Dec"),
        ("every Monday", " until ", "Dec 20"),
        ("every Monday 9am to 5pm", " until ", "the end of the year"),
        ("daily at 8pm", " through ", "Friday"),
        ("每周五下午三点", "，到", "年底"),
        ("每周五下午三点", "到", "年底"),
        ("每天9点", "到", "12月20号"),
        ("每天上午九点到十一点", "到", "20号"),
    ],
)
def test_the_last_day_of_a_repeat_is_a_value_of_its_own(read, time_in, repeat, glue, end):
    assert "repeat" in time_in(repeat)
    assert [mention.value for mention in read(repeat + glue + end)] == [time_in(repeat), time_in(end)]


@pytest.mark.parametrize("text", ["从下周一开始每天九点", "下周一起每天九点"])
def test_so_is_its_first_day(read, text):
    assert [mention.text for mention in read(text)] == ["下周一", "每天九点"]


@pytest.mark.parametrize(
    ("text", "day", "time", "bound"),
    [
        ("after 3pm", None, "15:00", "after"),
        ("not before 3pm", None, "15:00", "after"),
        ("can I check in after 10pm", None, "22:00", "after"),
        ("tomorrow before noon", TOMORROW, "12:00", "before"),
        ("tomorrow before midnight", TOMORROW, "23:59", "before"),
        ("before 3 tomorrow", TOMORROW, "15:00", "before"),
        ("any time after 2 on Friday", "2026-10-16", "14:00", "after"),
        ("三点以后", None, "15:00", "after"),
        ("明天下午四点之前", TOMORROW, "16:00", "before"),
        ("五点前", None, "17:00", "before"),
        ("after lunch", None, "13:00", "after"),
        ("before lunch", None, "12:00", "before"),
        ("after work", None, "18:00", "after"),
        ("明天午饭后", TOMORROW, "13:00", "after"),
        ("下班前", None, "18:00", "before"),
        ("by 5pm", None, "17:00", None),
        ("三点前后", None, "15:00", None),
        ("三点前端评审", None, "15:00", None),
        ("半小时后", TODAY, "09:30", None),
        ("三天后", "2026-10-17", None, None),
        ("after 5 November", "2026-11-05", None, None),
    ],
)
def test_only_a_clock_time_has_a_bound(time_in, text, day, time, bound):
    assert [time_in(text).get(key) for key in ("date", "time", "bound")] == [day, time, bound]


@pytest.mark.parametrize(
    ("earlier", "later", "value"),
    [
        ("after 3pm", "tomorrow", {"date": TOMORROW, "time": "15:00", "bound": "after"}),
        ("tomorrow after 3pm", "4pm", {"date": TOMORROW, "time": "16:00"}),
        ("tomorrow after 3pm", "morning", {"date": TOMORROW, "part_of_day": "morning"}),
        ("明天晚上", "八点以后", {"date": TOMORROW, "time": "20:00", "bound": "after"}),
        ("after 8", "in the evening", {"time": "20:00", "bound": "after"}),
    ],
)
def test_a_bound_comes_and_goes_with_its_clock(time_in, earlier, later, value):
    assert combine(time_in(earlier), time_in(later)) == value


MEANINGS = [
    (["lunchtime", "午休", "after noon and before 1pm"], {"from": {"time": "12:00"}, "to": {"time": "13:00"}}),
    (["first thing tomorrow", "明天一早"], {"date": TOMORROW, "part_of_day": "morning"}),
    (["later today", "今天晚些时候"], {"date": TODAY}),
    (["tmr 11"], {"date": TOMORROW, "time": "11:00", "bare_hour": True}),
    (
        ["the next few days", "coming days", "最近几天", "这几天", "未来三天"],
        {"from": {"date": TODAY}, "to": {"date": "2026-10-16"}, "period": "days"},
    ),
    (["half a day", "半天"], {"minutes": 240}),
    (["俩小时", "a couple of hours"], {"minutes": 120}),
    (["每晚八点", "daily at 8pm"], {"repeat": "FREQ=DAILY", "time": "20:00"}),
    (["weekly on Tuesdays", "weekly on Tuesday"], {"repeat": "FREQ=WEEKLY;BYDAY=TU"}),
    (["a weekly meeting", "weekly please"], {"repeat": "FREQ=WEEKLY"}),
    (["晚上七点半周杰伦演唱会"], {"time": "19:30"}),
    (["改成四晚会怎么样"], {"days": 4}),
]


@pytest.mark.parametrize(("text", "value"), [(text, value) for texts, value in MEANINGS for text in texts])
def test_everyday_words_have_values(read, text, value):
    assert [mention.value for mention in read(text)] == [value]


@pytest.mark.parametrize(
    "text",
    [
        *("weekly meeting", "daily standup", "Weekly sync", "morning run", "evening class", "after 3 meetings"),
        *("周会", "每周例会", "晨会", "午餐会", "下午茶", "情人节晚餐", "每晚不超过500"),
    ],
)
def test_titles_counts_and_prices_are_no_times(read, text):
    assert all(mention.entity == "number" for mention in read(text))


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("cancel the second one", 2),
        ("把第二个删掉", 2),
        ("move the last one to 4pm", -1),
        ("move the second to 4pm", 2),
        ("move the first one to the 3rd", 1),
        ("把最后一场取消", -1),
    ],
)
def test_a_position_is_found_inside_a_request(text, place):
    assert find_position(text).value == place

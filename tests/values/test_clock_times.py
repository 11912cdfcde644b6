from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from steward.values import find_values

SPELLINGS = {
    "15:00": ["3pm", "3 p.m.", "15:00", "three in the afternoon", "下午三点", "15点", "下午３點整"],
    "09:30": ["9:30am", "09:30", "930am", "9.30 am", "half past nine in the morning", "上午九点半"],
    "18:45": ["quarter to 7 in the evening", "six forty-five pm", "晚上七点差一刻"],
    "12:00": ["noon", "12pm", "12 noon", "中午"],
    "13:00": ["中午一点"],
    "00:00": ["midnight", "12am", "零点"],
    "02:05": ["凌晨两点零五分"],
}


@pytest.mark.parametrize(("text", "time"), [(text, time) for time, texts in SPELLINGS.items() for text in texts])
def test_a_clock_time_is_read_however_it_is_written(time_in, text, time):
    assert time_in(text) == {"time": time}


@pytest.mark.parametrize(
    ("text", "time"), [("at 3", "15:00"), ("7 o'clock", "07:00"), ("六点半", "18:30"), ("12:15", "12:15")]
)
def test_a_bare_hour_is_taken_in_the_working_day_and_marked(time_in, text, time):
    assert time_in(text) == {"time": time, "bare_hour": True}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("tomorrow afternoon", {"date": "2026-10-15", "part_of_day": "afternoon"}),
        ("tonight", {"date": "2026-10-14", "part_of_day": "evening"}),
        ("明天早上好吗", {"date": "2026-10-15", "part_of_day": "morning"}),
        ("明晚8点", {"date": "2026-10-15", "time": "20:00"}),
        ("明天3pm", {"date": "2026-10-15", "time": "15:00"}),
        ("3pm on 2026-11-05", {"date": "2026-11-05", "time": "15:00"}),
        ("2026-11-05T15:00", {"date": "2026-11-05", "time": "15:00"}),
        ("tonight at 1", {"date": "2026-10-15", "time": "01:00"}),
        ("今晚12点", {"date": "2026-10-15", "time": "00:00"}),
        ("半小时后", {"date": "2026-10-14", "time": "09:30"}),
        ("11am London time", {"time": "11:00", "zone": "Europe/London"}),
        ("11am London", {"time": "11:00"}),
        ("3pm EST tomorrow", {"date": "2026-10-15", "time": "15:00", "zone": "America/New_York"}),
        ("北京时间上午十点", {"time": "10:00", "zone": "Asia/Shanghai"}),
    ],
)
def test_day_time_and_zone_make_one_value(time_in, text, value):
    assert time_in(text) == value


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("下午2点半到4点", "14:30", "16:00"),
        ("2-4pm", "14:00", "16:00"),
        ("11 to 1pm", "11:00", "13:00"),
        ("from 9 to 5", "09:00", "17:00"),
        ("between 7 and 9 in the evening", "19:00", "21:00"),
        ("晚上7-9点", "19:00", "21:00"),
        ("4pm to 2pm", "16:00", "14:00"),
    ],
)
def test_the_ends_of_a_time_range_share_their_half_of_the_day(time_in, text, start, end):
    value = time_in(text)
    assert (value["from"]["time"], value["to"]["time"]) == (start, end)


def test_a_range_past_midnight_ends_the_next_day(time_in):
    assert time_in("10pm to 2am tomorrow") == {
        "from": {"date": "2026-10-15", "time": "22:00"},
        "to": {"date": "2026-10-16", "time": "02:00"},
    }


def test_hours_from_now_are_real_hours_when_the_clocks_change():
    now = datetime(2027, 3, 28, 0, 30, tzinfo=ZoneInfo("Europe/London"))
    assert find_values("in 2 hours", now)[0].value == {"date": "2027-03-28", "time": "03:30"}


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("every Monday and Wednesday", "FREQ=WEEKLY;BYDAY=MO,WE"),
        ("on Mondays and Wednesdays", "FREQ=WEEKLY;BYDAY=MO,WE"),
        ("每周一三五", "FREQ=WEEKLY;BYDAY=MO,WE,FR"),
        ("每周一到周三", "FREQ=WEEKLY;BYDAY=MO,TU,WE"),
        ("每个工作日", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"),
        ("every other Friday", "FREQ=WEEKLY;INTERVAL=2;BYDAY=FR"),
        ("每两周", "FREQ=WEEKLY;INTERVAL=2"),
        ("every day", "FREQ=DAILY"),
        ("每月5号", "FREQ=MONTHLY;BYMONTHDAY=5"),
        ("the last Friday of every month", "FREQ=MONTHLY;BYDAY=-1FR"),
    ],
)
def test_a_repeat_is_an_rrule(time_in, text, rule):
    assert time_in(text) == {"repeat": rule}


def test_a_repeat_keeps_its_time(time_in):
    assert time_in("每天早上8点") == {"repeat": "FREQ=DAILY", "time": "08:00"}

from datetime import date

import pytest

from steward.values import anchor, combine


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("Sunday", date(2026, 12, 27)),
        ("the 8th", date(2027, 1, 8)),
        ("22号", date(2026, 12, 22)),
        ("Jan 2", date(2027, 1, 2)),
        ("the next day", date(2026, 12, 21)),
        ("前一天", date(2026, 12, 19)),
        ("tomorrow", date(2026, 10, 15)),
        ("3pm", None),
        ("03/04/2027", None),
    ],
)
def test_an_open_date_is_the_first_such_day_after_the_earlier_one(time_in, text, day):
    assert anchor(time_in(text), after=date(2026, 12, 20)) == day  # a Sunday


@pytest.mark.parametrize(
    ("earlier", "later", "value"),
    [
        ("tomorrow afternoon", "three", {"date": "2026-10-15", "time": "15:00"}),
        ("明天晚上", "八点", {"date": "2026-10-15", "time": "20:00"}),
        ("明天晚上", "9am", {"date": "2026-10-15", "time": "09:00"}),
        ("tomorrow at 7pm", "at 8", {"date": "2026-10-15", "time": "20:00"}),
        ("tomorrow at 3pm", "at 9", {"date": "2026-10-15", "time": "09:00", "bare_hour": True}),
        ("tomorrow at 8", "in the evening", {"date": "2026-10-15", "time": "20:00"}),
        ("Friday at 3pm", "tomorrow", {"date": "2026-10-15", "time": "15:00"}),
        ("tomorrow at 3pm", "the day after", {"date": "2026-10-16", "time": "15:00"}),
        ("next week", "Friday", {"date": "2026-10-23"}),
        ("tomorrow", "500", {"date": "2026-10-15"}),
        ("2026-02-30", "tomorrow", {"date": "2026-10-15"}),
        (
            "2026-02-30",
            "3pm",
            {"invalid": {"reason": "no_such_day", "year": 2026, "month": 2, "days": 28}, "time": "15:00"},
        ),
        (
            "明天晚上",
            "七点到九点",
            {"from": {"date": "2026-10-15", "time": "19:00"}, "to": {"date": "2026-10-15", "time": "21:00"}},
        ),
        (
            "2-4pm",
            "tomorrow",
            {"from": {"date": "2026-10-15", "time": "14:00"}, "to": {"date": "2026-10-15", "time": "16:00"}},
        ),
    ],
)
def test_a_later_value_is_completed_from_the_earlier(read, earlier, later, value):
    assert combine(read(earlier)[0].value, read(later)[0].value) == value

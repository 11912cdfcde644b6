"""What the reader must mark for whole days to be busy or free."""

import pytest

BIRTHDAY, LEAVE = "create_event: [Name day|title:occasion] on May 20", "create_event: [Leave|title] May 20 to May 22"


@pytest.mark.parametrize(
    ("lines", "busy"),
    [
        ([LEAVE], True),
        ([LEAVE, "inform: [free|busy=no]"], False),
        ([BIRTHDAY], False),
        (["create_event: [Leave|title:occasion] May 20 to May 22"], True),
        ([BIRTHDAY, "inform: call it [Ida's day|title:new]"], False),
        ([BIRTHDAY, "inform: [block it|busy=yes]"], True),
        ([BIRTHDAY, "create_event: [Leave|title] May 20 to May 22"], True),
    ],
)
def test_days_are_busy_unless_the_title_is_an_occasion_or_the_user_says_otherwise(chat, lines, busy):
    *_, text = (chat.say(line)["text"] for line in lines)
    taken, free = {"en": ("as busy", "free for meetings"), "zh": ("忙碌", "空闲")}[chat.language]
    assert (taken in text, free in text) == (busy, not busy)

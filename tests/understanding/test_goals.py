"""One request or several, on model-written sentences that training never sees."""

from datetime import datetime

import pytest

from steward.assistant import tools_of
from steward.runtime import recognition
from steward.understanding.model.archive import newest_model
from steward.understanding.understanding import Situation
from tests.support import NOW, PROJECT

WITH_A_REASON = [
    "我下周一在北京开会，帮我订一间双床房住两晚",
    "下周三我在深圳有个展会，帮我订个套房住三晚",
    "周五我要去杭州参加婚礼，订一间大床房",
    "我下周二去上海出差，顺便帮我订一间双床房",
    "I've got a wedding in Hangzhou on Saturday, and I need a king room",
    "I'll be at a workshop in London on Tuesday, please reserve a twin",
    "I'm at a fair in Beijing on Monday, so book me a twin",
]
WITH_AN_EVENT = [
    "下周一下午三点安排个周会，再帮我订一间北京的双床房住两晚",
    "帮我把周四见客户加到日历，然后订一间上海的大床房",
    "明天三点约个牙医，然后订一间北京的房间",
    "Put the wedding in my calendar for Saturday, and reserve a king room in Hangzhou",
    "Set up a workshop on Tuesday at 2pm, and also reserve a twin in London",
]


@pytest.fixture(scope="module")
def understand():
    interpreter = recognition.load_from_model("vector", tools_of(), newest_model(PROJECT))
    return lambda text: interpreter.understand(text, Situation(datetime.fromisoformat(NOW)))


@pytest.mark.parametrize("text", WITH_A_REASON)
def test_a_reason_gives_its_values_to_the_request(understand, text):
    heard = understand(text)
    assert heard.intent == "book_room" and {"time", "city"} <= {one.entity for one in heard.mentions}


@pytest.mark.parametrize("text", WITH_AN_EVENT)
def test_an_event_that_is_asked_for_is_a_request_of_its_own(understand, text):
    assert [goal.intent for goal in understand(text).goals] == ["create_event", "book_room"]


def test_several_requests_report_their_values_where_they_stand(understand):
    text = "Cancel DEMO-A, then schedule a review on Friday at 11am"
    heard = understand(text)
    assert len(heard.goals) == 2
    assert {"DEMO-A", "Friday at 11am"} <= {text[one["start"] : one["end"]] for one in heard.entities}

"""The shipped reader, on model-written sentences that training never sees."""

from datetime import datetime

import pytest

from steward.assistant import tools_of
from steward.kernel.task import Doubt, Task
from steward.runtime.model import recognition
from steward.understanding.archive import newest_model
from steward.understanding.commands import Start, Yes
from steward.understanding.situation import Situation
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
    recognizer = recognition.load_from_model("vector", tools_of(), newest_model(PROJECT))
    return lambda text, **situation: recognizer.read(text, Situation(datetime.fromisoformat(NOW), **situation))


def started(heard):
    return [one.tool for one in heard.commands if isinstance(one, Start)]


def values(heard, entity):
    return [one.value for one in heard.mentions if one.entity == entity]


@pytest.mark.parametrize("text", WITH_A_REASON)
def test_a_reason_gives_its_values_to_the_request(understand, text):
    heard = understand(text)
    assert heard.intent == "book_room" and {"time", "city"} <= {one.entity for one in heard.mentions}


@pytest.mark.parametrize("text", WITH_AN_EVENT)
def test_an_event_that_is_asked_for_is_a_request_of_its_own(understand, text):
    assert started(understand(text)) == ["create_event", "book_room"]


def test_several_requests_report_their_values_where_they_stand(understand):
    text = "Cancel DEMO-A, then schedule a review on Friday at 11am"
    heard = understand(text)
    assert len(started(heard)) == 2
    assert {"DEMO-A", "Friday at 11am"} <= {text[one["start"] : one["end"]] for one in heard.entities}


@pytest.mark.parametrize(
    ("text", "topic", "tool"),
    [
        ("please get rid of that one", "get_order", "cancel_order"),
        ("please get rid of that one", "query_calendar", "delete_event"),
        ("mention too that Thursday suits us for a visit", "draft_email", "edit_draft"),
        ("再提一句周四我们方便见面", "draft_email", "edit_draft"),
    ],
)
def test_the_situation_says_which_tool_is_meant(understand, text, topic, tool):
    assert understand(text, focus=Task(topic)).intent == tool


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("消防演习挪到周四了吗", "query_calendar"),
        ("消防演习挪到周四吧", "update_event"),
        ("was the fire drill pushed to Thursday", "query_calendar"),
        ("don't push the fire drill to Thursday", "remark"),
        ("Take Ines and Wu off the pottery evening", "update_event"),
    ],
)
def test_only_a_request_asks_for_a_change(understand, text, intent):
    assert understand(text).intent == intent


def test_a_name_from_the_users_records_is_evidence(understand):
    def chance(**situation):
        return understand("where is blue heron", **situation).about["ranking"].get("query_calendar", 0)

    assert chance(names=(("title", "Blue Heron"),)) > 5 * chance()


@pytest.mark.parametrize(
    "text", ["sure 👎", "好 ❌", "fine 🙄", "yes?", "yes, or maybe not", "ok " + "and so on " * 200]
)
@pytest.mark.parametrize("tool", ["create_event", "cancel_order", "send_email"])
def test_a_hedged_yes_is_none(understand, text, tool):
    assert Yes() not in understand(text, task=Task(tool), proposed=True).commands


@pytest.mark.parametrize("quote", ['"', ""])
def test_a_long_dictation_is_kept_to_its_last_word(understand, quote):
    body = " ".join(f"Crate {number} left the yard and the driver has its papers." for number in range(60))
    heard = understand(f"Send pia@moor.example this exact text: {quote}{body} Regards from Tove{quote}")
    [kept] = values(heard, "body")
    assert heard.intent == "send_email" and Doubt.LONG_MESSAGE in heard.doubts
    assert kept.startswith("Crate 0 left") and kept.endswith("Regards from Tove")


def test_a_long_list_is_read_to_its_end(understand):
    companies = [
        f"{first}{last}"
        for first in ("Oak", "Elm", "Fir", "Ash", "Yew")
        for last in ("line", "works", "ford", "mark", "ton", "gate")
    ]
    assert values(understand(f"Find people at {', '.join(companies)}"), "company") == companies


@pytest.mark.parametrize("address", ["r&d@moor.example", "ola.n+news@moor-end.example"])
def test_an_address_is_never_taken_in_part(understand, address):
    assert values(understand(f"email {address} about the delivery"), "person") == [address]


@pytest.mark.parametrize("text", ["", " ", "\ufffd", "=" * 3900, "\0"])
def test_a_message_with_no_words_asks_for_nothing(understand, text):
    assert not started(understand(text))


def test_a_value_for_any_step_of_a_plan_is_kept(understand):
    plan = {"task": Task("run_plan"), "steps": (Task("book_room"), Task("create_event")), "proposed": True}
    assert values(understand("yes, a twin", **plan), "room_type") == ["twin"]


@pytest.mark.parametrize("mailbox", ['"Moor, Edda" <edda@alder.example>', "Edda Moor <edda@alder.example>"])
def test_a_name_and_its_address_are_one_person(understand, mailbox):
    assert values(understand(f"Write to {mailbox} about the delivery"), "person") == [mailbox]

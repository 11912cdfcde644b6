"""The small parts that every recogniser shares."""

from dataclasses import replace
from datetime import datetime

import pytest

from steward.assistant import tools_of
from steward.kernel.task import Condition, Task
from steward.understanding.buttons import payload, pressed
from steward.understanding.conditions import as_condition
from steward.understanding.context import as_reply, language_of, with_option
from steward.understanding.extractor import Extractor
from steward.understanding.spelling import Speller
from steward.understanding.stages import Stages
from steward.understanding.training.corpus import Corpus, read_values
from steward.understanding.training.examples import Example, read_examples
from steward.understanding.understanding import Situation, Understanding
from steward.understanding.vocabulary import Vocabulary
from steward.values import find_values
from steward.values.mention import Mention
from tests.support import NOW, PROJECT

IDLE = Situation(datetime.fromisoformat(NOW))
VOCABULARY = Vocabulary(read_values(PROJECT / "data"))
OFFER = "0123456789abcdef"


def heard(text, intent="inform"):
    mentions = sorted([*VOCABULARY.find(text), *find_values(text, IDLE.now)], key=lambda one: one.start)
    return Understanding(intent, text=text, mentions=tuple(mentions))


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("訂倫敦的雙床房", ["London", "twin"]),
        ("退掉ｂｋ－７ｆ３ｋ２ｑ吧", ["BK-7F3K2Q"]),
        ("去NYC住suite", ["New York", "suite"]),
        ("总统套房", ["presidential suite"]),
        ("Hangzhuo or Bejing", ["Hangzhou", "Beijing"]),
        ("parking, looking, suited, Changzhou's twine", ["Changzhou"]),
    ],
)
def test_listed_values_are_found_on_characters(text, values):
    found = VOCABULARY.find(text)
    assert [one.value for one in found] == values and all(text[one.start : one.end] == one.text for one in found)


def test_slips_are_mended_and_other_words_are_not():
    speller = Speller.of(["cancel the booking and change it"] * 30)
    assert speller.mended("cancle my bookng") == "cancel my booking"
    assert speller.mended("cooking changed by chance #booknig") == "cooking changed by chance #booknig"


@pytest.mark.parametrize(
    ("text", "kind", "chance", "condition"),
    [
        ("if free", "cost_zero", 0.9, Condition("if free", "cost")),
        ("under 80 yuan", "cost_under", 0.9, Condition("under 80 yuan", "cost", "80", strict=True)),
        ("每晚最多五百", "nightly_at_most", 0.9, Condition("每晚最多五百", "nightly", "500")),
        ("if there is one", "available", 0.9, Condition("if there is one", "unavailable")),
        ("if free", "cost_zero", 0.2, Condition("if free")),
        ("if cheap", "cost_under", 0.9, Condition("if cheap")),
        ("under £80", "cost_under", 0.9, Condition("under £80")),
        ("over 20 and under 80", "cost_under", 0.9, Condition("over 20 and under 80")),
        ("if it is 30", "cost_zero", 0.9, Condition("if it is 30")),
    ],
)
def test_only_one_plain_ceiling_becomes_a_check(text, kind, chance, condition):
    assert as_condition(text, kind, chance, find_values(text, IDLE.now)) == condition


@pytest.mark.parametrize(
    ("text", "option"),
    [("2", 2), ("第一个", 1), ("the last one", 3), ("the 2nd", 2), ("London on the 2nd", None), ("April 2nd", None)],
)
def test_a_position_is_an_option_unless_it_is_a_date(text, option):
    assert with_option(heard(text), replace(IDLE, options=("a", "b", "c"))).option == option
    assert with_option(heard(text), IDLE).option is None


@pytest.mark.parametrize(
    ("text", "intent", "current", "language"),
    [
        ("ok", "affirm", "zh", "zh"),
        ("DEMO-A", "inform", "zh", "zh"),
        ("DEMO-A", "inform", None, None),
        ("北京", "inform", "en", "en"),
        ("北京", "inform", None, "zh"),
        ("show orders", "list_orders", "zh", "en"),
        ("帮我 cancel 一下", "cancel_order", "en", "zh"),
        ("please book me a room in 北京", "book_room", "zh", "en"),
    ],
)
def test_the_language_is_that_of_the_words_around_the_values(text, intent, current, language):
    assert language_of(heard(text, intent), current) == language


def test_an_answer_to_did_you_mean_resumes_the_first_message():
    first = replace(heard("London twin", "nlu_fallback"), alternatives=("book_room", "search_rooms"))
    asked = replace(IDLE, unsure=first, options=("a", "b"), offer=OFFER)
    chosen = as_reply(pressed(payload(2, OFFER)), asked, tools_of())
    assert (chosen.intent, chosen.mentions, chosen.sure) == ("search_rooms", first.mentions, False)
    assert as_reply(pressed(payload(2, "f" * 16)), asked, tools_of()).intent == "inform"
    assert as_reply(heard("yes", "affirm"), asked, tools_of()).intent == "affirm"


def test_a_change_corrects_the_booking_in_hand_unless_it_names_an_order():
    booking = replace(IDLE, task=Task("book_room", {"city": "London"}))
    assert as_reply(heard("change it to a twin", "change_order"), booking, tools_of()).intent == "inform"
    assert as_reply(heard("change DEMO-A to a twin", "change_order"), booking, tools_of()).intent == "change_order"


def test_markup_gives_offsets_in_the_plain_text():
    example = Example.parse('去[拉萨](city)，[周五]{"entity": "time", "role": "end"}走', "inform")
    assert example == Example(
        "去拉萨，周五走",
        "inform",
        (Mention("city", "拉萨", 1, 3, "拉萨"), Mention("time", "周五", 4, 6, "周五", "end")),
    )


def test_a_malformed_file_of_examples_is_named(tmp_path):
    (tmp_path / "broken.yml").write_text("nlu:\n  - intent: greet\n")
    with pytest.raises(ValueError, match=r"broken\.yml"):
        read_examples(tmp_path)


def test_the_tagger_learns_free_text_from_its_surroundings(tmp_path):
    titles = ["产品讨论", "周会", "预算评审", "客户回访", "招聘面试", "季度复盘", "设计走查", "需求沟通"]
    frames = ["明天安排一个[{}](title)", "帮我安排一个[{}](title)吧", "标题改成[{}](title)", "把[{}](title)挪到后天"]
    examples = [Example.parse(frame.format(title), "plan") for frame in frames for title in titles]
    with Stages.into(tmp_path) as stages:
        Extractor.train(Corpus(examples, Vocabulary({}), {}, (), {"diary": examples}), (), stages)
    message = Extractor(tmp_path).extract("帮我安排一个蓝莓 x7 发布会吧", IDLE.now)
    assert [(one.entity, one.value) for one in message.about("plan").mentions] == [("title", "蓝莓 x7 发布会")]
    assert not message.about("another_skills_tool").mentions

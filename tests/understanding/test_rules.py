from itertools import cycle
from pathlib import Path

import pytest

from steward.assistant import tools_of
from steward.kernel.errors import SetupError
from steward.kernel.task import Task
from steward.skills.hotel.tools import hotel
from steward.understanding.counterparts import kind_of
from steward.understanding.extractor import ANY_DAY, Message, mask
from steward.understanding.recognizers.rules import RulesRecognizer
from steward.understanding.training.corpus import Corpus
from steward.understanding.training.examples import Example, read_examples
from steward.understanding.understanding import Situation
from steward.values import find_values

DATA = Path(__file__).parents[2] / "data"
CORPUS = Corpus.read(DATA, [one for file in DATA.glob("*/nlu/*.yml") for one in read_examples(file)])
TOOLS = tools_of()
WRITES = [name for name, tool in TOOLS.items() if tool.writes]


@pytest.fixture(scope="module")
def rules():
    return RulesRecognizer(CORPUS.sentences, TOOLS)


def message(example):
    """As the extractor would give it, with the example's own marks in place of the tagger's."""
    conditions = [mark for mark in example.marks if mark.entity == "condition"]
    cities = [mark for mark in example.marks if mark.entity == "city"]
    values = []
    for value in (*CORPUS.vocabulary.find(example.text), *find_values(example.text, ANY_DAY), *cities):
        if not any(value.overlaps(other) for other in (*values, *conditions)):
            values.append(value)
    values.sort(key=lambda value: value.start)
    return Message(example.text, mask(example.text, values), tuple(values), asides=tuple(conditions))


def hear(rules, text, pending=None):
    return rules.recognize(message(Example.parse(text, "")), Situation(ANY_DAY, pending and Task(pending)))


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Hi, could you please reserve a twin in London for Friday?", "book_room"),
        ("帮我在杭州订一间套房，周五入住，住两晚", "book_room"),
        ("my plans have changed so I need to cancel BK-4H7T2M thanks", "cancel_order"),
        ("[不收手续费的话](condition)就把BK-4H7T2M退了", "cancel_order"),
        ("幫我取消ＢＫ－４Ｈ７Ｔ２Ｍ", "cancel_order"),
        ("SWITCH MY LONDON BOOKING TO A SUITE", "change_order"),
        ("what would it cost to switch my London booking to a suite", "quote_change"),
        ("退掉BK-4H7T2M会扣多少钱？", "get_order"),
        ("我在深圳有哪些订单", "list_orders"),
        ("is there a suite in London on Friday", "search_rooms"),
        ("is there a rooftop telescope", "ask_policy"),
        ("有天文望远镜吗", "ask_policy"),
        ("don't cancel BK-4H7T2M", "deny"),
        ("我已经取消了BK-4H7T2M", "remark"),
        ("转人工", "handoff"),
    ],
)
def test_a_whole_sentence_matches_surely(rules, text, intent):
    heard = hear(rules, text)
    assert (heard.intent, heard.confidence, heard.sure) == (intent, 1, True)


def test_values_and_conditional_clauses_are_passed_on(rules):
    heard = hear(rules, "cancel BK-4H7T2M [if it rains](condition)")
    assert [mention.value for mention in heard.mentions] == ["BK-4H7T2M"]
    assert [aside.text for aside in heard.asides] == ["if it rains"]


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("yes, that's right, go ahead", "affirm"),
        ("好的谢谢", "affirm"),
        ("no problem", "affirm"),
        ("不错", "affirm"),
        ("yes, but a twin", "inform"),
        ("ok [if it is free](condition)", "inform"),
        ("yes, how much is the fee?", "get_order"),
        ("ok let me think", "hesitate"),
        ("yes?", "hesitate"),
        ("是吗？", "hesitate"),
        ("ok...", "hesitate"),
        ("yes, no", "deny"),
        ("no, problem", "nlu_fallback"),
        ("不，错", "nlu_fallback"),
        ("对，但是", "nlu_fallback"),
        ("yes, said nobody ever", "nlu_fallback"),
    ],
)
def test_only_a_plain_yes_is_a_yes(rules, text, intent):
    heard = hear(rules, text, "book_room")
    assert (heard.intent, heard.sure) == (intent, intent != "nlu_fallback")


@pytest.mark.parametrize("text", ["cancel it", "取消吧"])
def test_a_reply_depends_on_what_is_pending(rules, text):
    meant = [hear(rules, text, pending).intent for pending in ("cancel_order", "book_room", None)]
    assert meant == ["affirm", "deny", "cancel_order"]


@pytest.mark.parametrize(
    "text",
    [
        "cancel BK-4H7T2M?",
        "取消BK-4H7T2M？",
        "cancel BK-4H7T2M, only joking",
        "cancel BK-4H7T2M, no",
        "the sign reads, cancel BK-4H7T2M",
        "purple monkey cancel dishwasher",
    ],
)
def test_a_request_inside_other_words_is_no_request(rules, text):
    heard = hear(rules, text)
    assert (heard.intent, heard.confidence, heard.sure) == ("out_of_scope", 0.2, False)


def test_a_write_after_a_no_waits_for_a_yes(rules):
    heard = hear(rules, "don't, cancel BK-4H7T2M")
    assert (heard.intent, heard.sure) == ("cancel_order", False)


def test_two_requests_are_offered_as_alternatives(rules):
    heard = hear(rules, "cancel BK-4H7T2M, and book a suite")
    assert (heard.intent, heard.alternatives) == ("nlu_fallback", ("cancel_order", "book_room"))


def document(**sentences):
    return {"language": "en", "intents": {name: {"data": [{"sentences": [one]}]} for name, one in sentences.items()}}


def test_a_sentence_of_two_intents_offers_both():
    heard = hear(RulesRecognizer([document(get_order="look [up]", list_orders="look")], hotel.tools), "look")
    assert (heard.intent, heard.alternatives) == ("nlu_fallback", ("get_order", "list_orders"))


@pytest.mark.parametrize(("template", "cause"), [("<hello> there", "<hello>"), ("(hi;there)", "permutation")])
def test_a_template_that_cannot_be_used_is_named(template, cause):
    with pytest.raises(SetupError, match=cause):
        RulesRecognizer([document(greet=template)], hotel.tools)


@pytest.mark.parametrize("token", ["yes ", "好", "London ", "is there ", "有", "我的", "book a ", ", ", "?", "#city "])
def test_a_long_run_of_one_token_commits_nothing(rules, token):
    for text in (token * 39, (token * 600)[:600]):
        assert hear(rules, text, "cancel_order").intent not in (*WRITES, "affirm")


@pytest.mark.parametrize("step", [12, pytest.param(1, marks=pytest.mark.slow)])
def test_no_refusal_matches_a_yes_and_hardly_any_example_another_write(rules, step):
    """A reply could turn into a yes only while something is pending, so the writes take turns at that."""
    wrong, turns = [], cycle(WRITES)
    for example in (one for one in CORPUS.examples[::step] if one.intent != "affirm"):
        pending = next(turns) if example.intent in ("deny", "hesitate", "inform") else None
        heard = rules.recognize(message(example), Situation(ANY_DAY, pending and Task(pending)))
        assert heard.intent != "affirm" or example.intent not in ("deny", "hesitate"), example.text
        only_corrects = example.intent == "inform" and heard.intent in WRITES  # "换个日子" is a change too
        kinds = {kind_of(TOOLS[name]) if name in TOOLS else name for name in (example.intent, heard.intent)}
        if heard.intent in (*WRITES, "affirm") and len(kinds) > 1 and not only_corrects:
            wrong.append(f"{example.text} ({example.intent}) matches {heard.intent} with {pending} pending")
    assert len(wrong) <= 0.003 * len(CORPUS.examples[::step]), "\n".join(wrong)


def test_no_refusal_of_a_pending_tool_matches_that_tool_or_a_yes(rules):
    refusals = [(tool, one.text) for tool, some in CORPUS.replies.items() for one in some if one.intent == "deny"]
    assert len(refusals) > 100
    assert [text for tool, text in refusals if hear(rules, text, tool).intent in (tool, "affirm")] == []

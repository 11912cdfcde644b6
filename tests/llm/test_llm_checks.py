"""A model that misbehaves on purpose."""

import pytest

from steward.kernel.task import Condition, Task
from steward.understanding.commands import Require
from steward.understanding.situation import Situation
from steward.understanding.translation import reading_of
from steward.values.mention import Mention
from tests.llm.conftest import NOW
from tests.llm.scripted import reads

CANCELLING = Task("cancel_order", {"order_id": "DEMO-A"})
FREE = Condition("if it is free", "cost")


def with_clause(text, condition=FREE, kind="cost_zero"):
    start = text.index(condition.text)
    clause = Mention("condition", condition.text, start, start + len(condition.text), condition.text, kind)
    return {"conditions": (condition,), "asides": (clause,)}


@pytest.mark.parametrize("locally", ["affirm", "hesitate"])
def test_a_yes_needs_the_local_recogniser_too(hear, local, locally):
    local.intent = locally
    assert hear("fine", reads("affirm"), task=CANCELLING, proposed=True).intent == locally


@pytest.mark.parametrize(("said", "intent"), [("cancel_order", "affirm"), ("deny", "deny"), ("hesitate", "hesitate")])
def test_a_local_yes_needs_the_model_too(hear, local, said, intent):
    local.intent = "affirm"
    assert hear("cancel it", reads(said), task=CANCELLING, proposed=True).intent == intent


def test_the_model_cannot_hide_a_change_that_comes_with_a_yes(hear, local):
    local.intent = "affirm"
    heard = hear("yes, twin", reads("affirm", ("room_type", "king", "twin")), task=Task("book_room"), proposed=True)
    assert [one.value for one in heard.mentions] == ["twin"]


def test_a_write_that_changes_nothing_is_no_request(hear, local):
    local.is_sure_of("cancel_order")
    heard = hear("she told me to cancel DEMO-A", reads("cancel_order", changes_anything=False))
    assert (heard.intent, not heard.doubts) == ("remark", False)


@pytest.mark.parametrize(
    ("local_intent", "local_sure", "day", "sure"),
    [
        ("change_order", True, "2027-03-20", True),
        ("change_order", True, "2027-03-21", False),
        ("change_order", False, "2027-03-20", False),
        ("quote_change", True, "2027-03-20", False),
    ],
)
def test_a_write_is_sure_only_if_the_local_recogniser_surely_reads_the_same(
    hear, local, local_intent, local_sure, day, sure
):
    local.intent, local.sure = local_intent, local_sure
    given = ("order_id", "DEMO-A", "DEMO-A"), ("check_in", day, "March 20"), ("check_out", "2027-03-22", "22")
    heard = hear("make DEMO-A March 20 to 22", reads("change_order", *given, confidence=1))
    assert (heard.intent, not heard.doubts) == ("change_order", sure)


@pytest.mark.parametrize(
    ("text", "local_intent", "is_doubted"),
    [("the first one", "inform", False), ("forget it", "deny", True), ("the dearer", "inform", True)],
)
def test_an_answer_that_only_the_model_heard_is_doubted(hear, local, text, local_intent, is_doubted):
    local.is_sure_of(local_intent)
    pending = {"task": Task("cancel_order"), "asked": "order_id", "options": ("DEMO-A", "DEMO-B")}
    assert bool(hear(text, reads("inform", option=1), **pending).doubts) == is_doubted


def test_so_is_an_amendment_that_would_be_taken_as_an_answer(hear, local):
    local.is_sure_of("deny")
    assert hear("forget the twin", reads("change_order"), task=Task("book_room")).doubts


@pytest.mark.parametrize("conditions", [(), [("it is free", "available")], [("if it is free", "nightly_under")]])
def test_a_local_condition_is_never_dropped(hear, conditions):
    text = "cancel DEMO-A if it is free"
    assert hear(text, reads("cancel_order", conditions=conditions), found=with_clause(text)).conditions == (FREE,)


def test_a_condition_on_the_pending_task_is_not_lost_as_small_talk(hear, local):
    local.intent, text = "inform", "only if it is free"
    heard = hear(text, reads("small_talk"), task=CANCELLING, found=with_clause(text))
    assert (heard.intent, heard.conditions) == ("hesitate", (FREE,))


@pytest.mark.parametrize(
    ("words", "kind", "condition"),
    [
        ("south of 80 yuan", "cost_under", Condition("south of 80 yuan", "cost", "80", strict=True)),
        ("south of 80 dollars", "cost_under", Condition("south of 80 dollars")),
        ("south of a fortune", "cost_at_most", Condition("south of a fortune")),
        ("should it be gratis", "cost_zero", Condition("should it be gratis")),
        ("Mum willing", "other", Condition("Mum willing")),
    ],
)
def test_a_condition_that_only_the_model_finds_is_added(hear, local, words, kind, condition):
    local.is_sure_of("cancel_order")
    heard = hear(f"cancel DEMO-A, {words}", reads("cancel_order", conditions=[(words.upper(), kind)]))
    assert (heard.conditions, not heard.doubts) == ((condition,), False)
    assert [one.entity for one in heard.mentions] == ["order_id"]


def test_a_condition_that_only_the_model_finds_undoes_a_yes(hear, local):
    local.intent = "affirm"
    heard = hear("ok, Mum willing", reads("affirm", conditions=[("Mum willing", "other")]), task=CANCELLING)
    assert reading_of(heard.text, [heard], Situation(NOW), {}).commands == (Require(Condition("Mum willing")),)


def test_the_model_cannot_raise_an_earlier_ceiling(hear):
    task = CANCELLING.provided([FREE])
    heard = hear("80 yuan, really?", reads("inform", conditions=[("80 yuan", "cost_at_most")]), task=task)
    assert task.provided(heard.conditions).conditions == (FREE, Condition("80 yuan"))


def test_a_condition_in_the_models_own_words_is_not_used(hear):
    heard = hear("cancel DEMO-A", reads("cancel_order", conditions=[("I have done so", "other")]))
    assert (heard.conditions, heard.about["by"]) == ((), "vector")


def test_a_value_inside_a_condition_is_no_argument(hear):
    text, rain = "book it if London is dry", Condition("if London is dry")
    found = with_clause(text, rain, "other") | {"mentions": ()}
    assert hear(text, reads("book_room", ("city", "London", "London")), found=found).mentions == ()

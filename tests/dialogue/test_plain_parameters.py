"""The kinds of parameter that docs/builders/skills.md promises to any skill."""

from datetime import date, datetime
from decimal import Decimal
from typing import Annotated
from zoneinfo import ZoneInfo

import pytest

from steward.dialogue.reducer import reduce
from steward.dialogue.selection import described
from steward.dialogue.state import World
from steward.sdk import Option, Param, ParameterError, Skill, When
from steward.understanding.binding import bind
from steward.understanding.vocabulary import Vocabulary
from steward.values import find_values
from steward.values.merging import Ambiguous, merged
from tests.dialogue.commanding import VERSION, proposed, said

NOW = datetime(2027, 3, 10, 9, tzinfo=ZoneInfo("Asia/Shanghai"))
skill = Skill("plain")


@skill.write
def spend(
    ctx, day: Annotated[date, Param("", "time")], amount: Annotated[Decimal, Param("", "money")]
): ...  # fmt: skip


@skill.write
def seat(ctx, start: Annotated[When, Param("", "time")], people: Annotated[int, Param("", "number")]): ...


@skill.amendment
def put_off(ctx, day: Annotated[date, Param("", "time", "new")]): ...


def read(name, text, asked=None):
    tool, arguments = skill.tools[name], {}
    pairs = bind(tool, find_values(text, NOW), tool.params.get(asked))
    for param in {param.name: param for param, _ in pairs}.values():
        arguments |= merged(param, arguments, [one for taking, one in pairs if taking is param], NOW.date())
    return tool.typed(arguments)


@pytest.mark.parametrize("text", ["¥12.50 on Friday", "周五12.5元", "Friday, 12.5"])
def test_a_lone_day_and_an_amount(text):
    assert read("spend", text) == {"day": date(2027, 3, 12), "amount": Decimal("12.5")}


@pytest.mark.parametrize("text", ["next week", "at 3pm"])
def test_a_time_that_names_no_day_is_not_guessed_at(text):
    assert read("spend", text) == {}


@pytest.mark.parametrize(
    ("text", "problem"), [("Monday, Tuesday", Ambiguous), ("¥5 or ¥6", ParameterError), ("31 April", ParameterError)]
)
def test_rivals_and_impossible_days_are_asked_about(text, problem):
    with pytest.raises(problem):
        read("spend", text)


@pytest.mark.parametrize("text", ["a table for 4 at 7pm", "晚上七点，四个人"])
def test_a_number_beside_a_clock_time_is_the_count(text):
    got = read("seat", text)
    assert (got["people"], got["start"].clock.hour) == (4, 19)


def test_a_new_value_need_not_be_called_new():
    assert read("put_off", "Friday") == {"day": date(2027, 3, 12)}


@pytest.mark.parametrize(("length", "day"), [("two days", "2027-03-14"), ("an hour", "2027-03-12")])
def test_a_day_moves_by_whole_days(length, day):
    state = proposed("spend", day="2027-03-12", amount="5")
    state, _ = reduce(state, [said("length", length, "later")], (), World(skill.tools, NOW.date(), VERSION, {}))
    assert state.form.task.arguments["day"] == day


def test_a_lone_number_answers_what_was_asked():
    assert read("seat", "7", asked="people") == {"people": 7}
    assert read("seat", "7", asked="start").keys() == {"start"}


def test_a_record_with_an_instant_is_found_by_its_day():
    options = [Option(day, {"start": NOW.replace(day=day)}) for day in (11, 13)]
    assert [one.value for one in described(options, find_values("Saturday", NOW))] == [13]


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("买两张", [2]),
        ("one more ticket", [1]),
        ("A ticket", [1]),
        ("这一张", []),
        ("周三张伟", []),
        ("pizza ticket", []),
    ],
)
def test_a_numeral_before_a_listed_unit_is_a_count(text, counts):
    vocabulary = Vocabulary({"quantity": {"units": ["张", "ticket"]}})
    assert [one.value["amount"] for one in vocabulary.values_in(text, NOW) if one.entity == "quantity"] == counts

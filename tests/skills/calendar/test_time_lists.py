"""The planners' values, from marked sentences to arguments."""

from dataclasses import replace
from datetime import datetime

import pytest

from steward.dialogue.filling import Filling
from steward.dialogue.parts import Part
from steward.dialogue.state import Frame, World
from steward.kernel.task import Task
from steward.skills.calendar import calendar
from steward.understanding.training.examples import Example
from steward.values import ENTITIES, find_values

NOW = datetime.fromisoformat("2026-10-14T10:00:00+08:00")


def role(text, entity, name):
    return f'[{text}]{{"entity": "{entity}", "role": "{name}"}}'


def after(name, *lines):
    frame = Frame(Task(name))
    for example in (Example.parse(line, name) for line in lines):
        mentions = [one for one in example.marks if one.entity not in ENTITIES]
        for value in find_values(example.text, NOW):
            mentions.append(replace(value, role=next((one.role for one in example.marks if one.overlaps(value)), None)))
        Filling(frame, World(calendar.tools, NOW.date())).take_in(Part(values=mentions))
    return calendar.tools[name].typed(frame.task.arguments)


@pytest.mark.parametrize("line", ["Monday and Thursday", "周一周四", "Mondays and Thursdays"])
def test_two_days_are_two_days(line):
    assert [one.weekday for one in after("regroup_events", line)["onto"]] == [0, 3]


def test_new_hours_keep_the_days_and_new_days_the_hours():
    times = after("plan_goal", "Mondays at 7am", "in the evening", "Fridays")["times"]
    assert [(one.weekday, one.clock, one.part_of_day) for one in times] == [(4, None, None), (None, None, "evening")]


def test_what_is_left_alone_adds_up_until_it_is_taken_back():
    lines = [role(text, entity, "kept") for text, entity in (("a", "title"), ("b", "title"), ("2pm", "time"))]
    arguments = after("shift_events", *lines, role("4pm", "time", "kept"), role("a", "title", "added"))
    assert (arguments["keep_titles"], [one.clock.hour for one in arguments["keep_times"]]) == (["b"], [14, 16])


def test_what_is_to_be_left_alone_never_names_what_is_deleted():
    assert after("delete_event", role("interview", "title", "kept")) == {"keep_titles": ["interview"]}


@pytest.mark.parametrize(
    "line", ["每周[四]次", "一周[4]次", "每周跑[四]次", "[four] times a week", "[4]x a week", "[four] sessions a week"]
)
def test_a_frequency_is_no_weekday_and_no_length(line):
    arguments = after("plan_goal", line.replace("]", ']{"entity": "number", "role": "weekly"}'))
    assert arguments["per_week"] == 4
    assert "days" not in arguments
    assert all(one.weekday is None for one in arguments.get("times", ()))


def test_every_day_replaces_a_number_of_times():
    assert "per_week" not in after("plan_goal", f"{role('twice', 'number', 'weekly')} a week", "every day")

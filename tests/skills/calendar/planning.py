"""The diary, with what a planner needs besides: the project's data and its wording."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from steward.replies.wording import Wording
from steward.skills.calendar import calendar
from tests.skills.calendar.diary import shown

DATA = Path(__file__).parents[3] / "data"


@cache
def wording():
    return Wording(DATA)


def for_plans(diary):
    words = cache(lambda language, key: wording().say(language, key, {}))
    diary.executor = replace(diary.executor, skills=[calendar], data=DATA, words=words)
    return diary


def said(outcome, language="en"):
    values = {"conditions": (), **outcome.values}
    return wording().say(language, outcome.say, values, outcome.task.tool)


def moves(outcome):
    return {one["event"]["title"]: shown(one["start"]) for one in outcome.values["moves"]}


def left(outcome):
    return {one["event"]["title"]: one["why"] for one in outcome.values["left"]}

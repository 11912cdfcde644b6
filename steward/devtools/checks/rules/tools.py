"""Faults in what the tools declare."""

from __future__ import annotations

from collections.abc import Iterator

from steward.devtools.checks.finding import Finding, Place
from steward.devtools.checks.survey import Survey
from steward.dialogue.slots import REQUESTED_SLOT, SLOTS
from steward.kernel.tools.tool import Tool
from steward.runtime.protocol.names import TURN_SLOT
from steward.understanding import intents


def check(survey: Survey) -> Iterator[Finding]:
    for skill in survey.own_skills:
        if not skill.tools:
            text = f"{skill.name} has no tools. Import the modules that declare them in its __init__.py."
            yield Finding(Place(survey.source_of(skill)), text, is_advice=True)
        for tool in skill.tools.values():
            yield from _faults(survey, tool)


def _faults(survey: Survey, tool: Tool) -> Iterator[Finding]:
    place = survey.place_of(tool)
    for other in (one for one in survey.skills if tool.name in one.tools and one.name != tool.skill):
        yield Finding(place, f"The {other.name} skill also has a tool called {tool.name}. Rename yours.")
    if tool.name in intents.SHARED:
        yield Finding(place, f"{tool.name} is an intent that all skills share. Rename the tool.")
    for name in (name for name in tool.params if tool.writes and name in (*SLOTS, TURN_SLOT, REQUESTED_SLOT)):
        yield Finding(place, f"{tool.name} takes `{name}`, which is one of Steward's own slots. Rename the parameter.")
    if not tool.description:
        text = f"{tool.name} has no docstring, so a language model is told nothing about it. Write one."
        yield Finding(place, text, is_advice=True)

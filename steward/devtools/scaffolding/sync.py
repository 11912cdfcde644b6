"""Writes the forms, slots and rules that the tools imply, and keeps what people wrote around them."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from steward.devtools.scaffolding.domain_text import merged
from steward.dialogue.slots import DECISION, SLOTS, parameter_slots
from steward.kernel.errors import SetupError
from steward.kernel.skill import Skill
from steward.kernel.tools.tool import WHOLE_MESSAGE, Tool
from steward.project.skills import BUILT_IN, CORE, absent_entities
from steward.runtime.protocol.names import ANSWER, FINISH, TURN_SLOT, form_of, validator_of
from steward.understanding import intents
from steward.understanding.commands import POINTING
from steward.understanding.conditions import CONDITION
from steward.understanding.training.examples import read_examples, read_yaml
from steward.values import ENTITIES

HEADER = "# Written by `steward sync`. Put your own rules in another file.\n"
Mark = tuple[str, str | None, Any]  # an entity, with its role and its group


def out_of_step(project: Path, skills: Sequence[Skill]) -> dict[Path, str]:
    """Each file that must change, with its new text."""
    tools = {name: tool for skill in skills for name, tool in skill.tools.items()}
    domain = project / "domain.yml"
    wanted = {domain: merged(_text(domain) or 'version: "3.1"\n', _domain(project, skills, tools))}
    for skill in skills:
        rules = _shared_rules(project / "data") if skill.name == CORE else []
        rules += [rule for tool in skill.tools.values() for rule in _rules(tool)]
        wanted[project / "data" / skill.name / "rules.yml"] = _rules_file(rules)
    for file, text in wanted.items():
        if text.startswith(HEADER) and not (_text(file) or HEADER).startswith(HEADER):
            raise SetupError(f"{file} was not written by `steward sync`. Rename it, and both will be trained on.")
    return {file: text for file, text in wanted.items() if _text(file) != text}


def write(files: Mapping[Path, str]) -> None:
    for file, text in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")


def _domain(project: Path, skills: Sequence[Skill], tools: Mapping[str, Tool]) -> dict[str, Any]:
    writes = [tool for tool in tools.values() if tool.writes]
    slots = (*parameter_slots(tools), *SLOTS, TURN_SLOT)
    return {
        "intents": [{name: {"use_entities": []}} for name in (*tools, *intents.SHARED)],
        "entities": _entities(_marks(project, skills, tools), tools),
        "slots": {name: {"type": "any", "mappings": [{"type": "custom"}]} for name in slots},
        "forms": {form_of(tool.name): {"required_slots": [*tool.missing({}), DECISION]} for tool in writes},
        "actions": [ANSWER, FINISH, *(validator_of(tool.name) for tool in writes)],
    }


def _entities(marks: Collection[Mark], tools: Mapping[str, Tool]) -> list[Any]:
    """Return the domain's entities, with the roles and groups that the marks give them.

    None influences Rasa's policies, or a date in passing would derail one of the project's own stories.
    """
    declared = {param.entity for tool in tools.values() for param in tool.params.values()} - {WHOLE_MESSAGE}
    entries = []
    for name in sorted({*ENTITIES, *POINTING, CONDITION, *declared, *(mark[0] for mark in marks)}):
        found = {
            kind: sorted({str(mark[at]) for mark in marks if mark[0] == name and mark[at]})
            for at, kind in ((1, "roles"), (2, "groups"))
        }
        about = {kind: values for kind, values in found.items() if values}
        entries.append({name: about | {"influence_conversation": False}})
    return entries


def _marks(project: Path, skills: Sequence[Skill], tools: Mapping[str, Tool]) -> set[Mark]:
    """Return what the examples outside core mark, without the entities and preferences of skills that are absent."""
    absent = absent_entities(tools.values())
    unknown = _preferences(BUILT_IN.values()) - _preferences(skills)
    places = [one for one in (project / "data").glob("*") if one.is_dir() or one.suffix in (".yml", ".yaml")]
    return {
        (mark.entity, mark.role, None if mark.is_text or mark.value in unknown else mark.value)
        for place in places
        if place.name != CORE
        for example in read_examples(place)
        if example.intent in tools or example.intent in intents.SHARED
        for mark in example.marks
        if not (place.name in BUILT_IN and mark.entity in absent)
    }


def _preferences(skills: Iterable[Skill]) -> set[str]:
    return {preference.name for skill in skills for preference in skill.preferences}


def _rules(tool: Tool) -> list[dict[str, Any]]:
    if not tool.writes:
        return [_answer_rule(tool.name)]
    form = form_of(tool.name)
    start = [{"intent": tool.name}, {"action": form}, {"active_loop": form}]
    end = [{"action": form}, {"active_loop": None}, {"action": FINISH}]
    return [
        {"rule": f"start {tool.name}", "steps": start},
        {"rule": f"finish {tool.name}", "condition": [{"active_loop": form}], "steps": end},
    ]


def _answer_rule(intent: str) -> dict[str, Any]:
    return {"rule": f"answer {intent}", "steps": [{"intent": intent}, {"action": ANSWER}]}


def _shared_rules(data: Path) -> list[dict[str, Any]]:
    """Return a rule for each shared intent that the project's own rules and stories do not use.

    The others reach us as RulePolicy's fallback.
    """
    theirs = set(_intents_in_own_dialogues(data)).intersection(intents.SHARED)
    rules = [_answer_rule(intent) for intent in intents.SHARED if intent not in theirs]
    return [*rules, {"rule": "listen after an answer", "steps": [{"action": ANSWER}]}] if theirs else rules


def _intents_in_own_dialogues(data: Path) -> Iterator[str]:
    for file in sorted(data.rglob("*.y*ml")):
        text = _text(file) or HEADER
        if not text.startswith(HEADER) and re.search(r"^(rules|stories):", text, re.MULTILINE):
            document = read_yaml(file)
            for dialogue in (*(document.get("rules") or ()), *(document.get("stories") or ())):
                steps = [one for step in dialogue.get("steps") or () for one in step.get("or", [step])]
                yield from (step["intent"] for step in steps if "intent" in step)


def _rules_file(rules: Sequence[Mapping[str, Any]]) -> str:
    lines = yaml.safe_dump(rules, sort_keys=False).splitlines() if rules else []
    return f'{HEADER}version: "3.1"\nrules:\n' + "".join(f"  {line}\n" for line in lines)


def _text(file: Path) -> str | None:
    return file.read_text(encoding="utf-8-sig") if file.exists() else None

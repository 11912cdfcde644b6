"""Replies are Jinja templates in `data/<skill>/wording/<language>.yml`."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from jinja2 import DictLoader, Environment, StrictUndefined, Template

from steward.project.locale import ProjectLocale, locale_of
from steward.project.template import TEMPLATE
from steward.replies.filters import Filters
from steward.replies.inline import InlineEnvironment, inline
from steward.settings import LANGUAGES
from steward.understanding.training.corpus import read_values
from steward.understanding.training.examples import read_yaml
from steward.values.currency import sign_of
from steward.values.text import HAN

CORE = "core"
ON_PAGE = "on_page."
MONEY, ANY_SIGN = "format.money", "¤"  # in that line's pattern, the sign of the project's currency
Lines = dict[str, dict[str, str]]  # by skill, and then by key


class Wording:
    """Renders lines of wording.

    A tool speaks with its skill's lines over core's, so no skill changes what another says.

    A line that neither has, such as another tool's title, is borrowed from the skill that has it. Values only ever fill
    a template, so a user's `{{ text }}` stays text, and they stay within their line.
    """

    def __init__(self, data: Path, skills_on: Callable[[], Sequence[str]] = tuple) -> None:
        self._locale = locale_of(data.parent)
        self.by_skill = _with_stand_ins({language: _lines(data, language, self._locale) for language in LANGUAGES})
        self.lines = {
            language: {key: line for lines in reversed(skills.values()) for key, line in lines.items()}
            for language, skills in self.by_skill.items()
        }
        for entity in read_values(data).values():  # a listed value's first Chinese spelling is its Chinese name
            for value, spellings in entity.get("names", {}).items():
                self.lines["zh"].setdefault(f"names.{value}", next(filter(HAN.search, spellings), value))
        self._skills_on = skills_on
        self._environment = cache(self._new_environment)

    @cached_property
    def for_page(self) -> Wording:
        """Return a copy with each line `on_page.<key>` in place of `<key>`, for a reader who has no terminal."""
        twin = copy(self)
        twin.lines = {language: _for_page(lines) for language, lines in self.lines.items()}
        twin.by_skill = {
            language: {skill: _for_page(lines) for skill, lines in skills.items()}
            for language, skills in self.by_skill.items()
        }
        twin._environment = cache(twin._new_environment)
        return twin

    def lines_of(self, language: str, skill: str) -> Mapping[str, str]:
        """Return a skill's own lines over core's, without any that it would borrow from other skills."""
        return ChainMap(self.by_skill[language].get(skill, {}), self.by_skill[language].get(CORE, {}))

    def say(self, language: str, key: str, values: Mapping[str, Any], tool: str | None = None) -> str:
        """Render a line.

        `<tool>.<key>` comes before `<key>`. `ask.other` stands in for any `ask` that the tool's skill lacks.

        `values` may name the tool instead, as a notice's do.
        """
        language, tool = self._locale.reply_language(language), tool or values.get("tool")
        skill = self._holder(language, f"{tool}.title")
        if tool:
            own, special = self.lines_of(language, skill), f"{tool}.{key}"
            tried = ((special, own), (key, own), (special, self.lines[language]), (f"{key.split('.')[0]}.other", own))
            key = next((name for name, among in tried if name in among), key)
        return self._environment(language, skill).get_template(key).render(inline({**values, "tool": tool})).strip()

    def _holder(self, language: str, key: str) -> str:
        return next((skill for skill, lines in self.by_skill[language].items() if key in lines), CORE)

    def _new_environment(self, language: str, skill: str) -> Environment:
        lines = dict(self.lines_of(language, skill))

        def lender(key: str) -> Environment | None:
            holder = self._holder(language, key)
            return None if key in lines or holder == CORE else self._environment(language, holder)

        filters = Filters(self.lines[language] | lines)
        environment = InlineEnvironment(
            loader=_Borrowing(lines, lender), undefined=StrictUndefined, auto_reload=False, finalize=filters.shown
        )
        environment.filters |= filters.by_name()
        environment.globals |= {
            "line": lambda key, values={}: environment.get_template(key).render(values).strip(),
            "line_of": lambda tool, key, values: self.say(language, key, values, tool),
            "of_skills": partial(self._of_skills, language),
            "is_on": lambda name: name in self._skills_on(),
        }
        return environment

    def _of_skills(self, language: str, key: str) -> list[str]:
        """The line `<skill>.<key>` of each skill that is on and has one."""
        keys = [f"{skill}.{key}" for skill in self._skills_on()]
        return [said for one in keys if one in self.lines[language] and (said := self.say(language, one, {}))]


class _Borrowing(DictLoader):
    """Loads a line that a skill lacks as the template of the skill that has it. It then includes that skill's lines."""

    def __init__(self, lines: Mapping[str, str], lender: Callable[[str], Environment | None]) -> None:
        super().__init__(lines)
        self._lender = lender

    def load(self, environment: Environment, name: str, globals: Any = None) -> Template:  # noqa: A002
        lender = self._lender(name)
        return lender.get_template(name) if lender else super().load(environment, name, globals)


def _with_stand_ins(by_language: Mapping[str, Lines]) -> dict[str, Lines]:
    """Fill in the languages that a skill lacks with the one that it has, and core's lines in that language."""

    def stand_in(skill: str) -> dict[str, str]:
        return next((lines[CORE] | lines[skill] for lines in by_language.values() if lines[skill]), {})

    return {
        language: {skill: lines or stand_in(skill) for skill, lines in skills.items()}
        for language, skills in by_language.items()
    }


def _lines(data: Path, language: str, locale: ProjectLocale) -> Lines:
    """Load one language's lines by skill, core's first.

    The project's lie over the release's, since they may be older and lack some.
    """
    skills = {}
    for name in sorted({CORE, *(folder.parent.name for folder in data.glob("*/wording"))}, key=_core_first):
        folders = dict.fromkeys(root / name / "wording" for root in (TEMPLATE / "data", data))
        files = [file for folder in folders for file in sorted(folder.glob(f"*{language}.yml"))]
        skills[name] = {key: line for file in files for key, line in _flattened(read_yaml(file))}
        if MONEY in skills[name]:
            skills[name][MONEY] = skills[name][MONEY].replace(ANY_SIGN, sign_of(locale.currency))
    return skills


def _for_page(lines: Mapping[str, str]) -> dict[str, str]:
    return {**lines, **{key.removeprefix(ON_PAGE): line for key, line in lines.items() if key.startswith(ON_PAGE)}}


def _core_first(name: str) -> tuple[bool, str]:
    return name != CORE, name


def _flattened(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, branch in tree.items():
        yield from _flattened(branch, f"{prefix}{key}.") if isinstance(branch, dict) else [(prefix + key, branch)]

"""Replies are Jinja templates in `data/<skill>/wording/<language>.yml`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any

from babel.dates import format_date
from babel.numbers import format_decimal
from jinja2 import DictLoader, Environment, StrictUndefined

from steward.language.corpus import read_values
from steward.language.examples import read_yaml
from steward.language.text import HAN
from steward.settings import LANGUAGES


class Wording:
    """Values only ever fill a template, so a user's `{{ text }}` stays text."""

    def __init__(self, data: Path) -> None:
        self.lines = {language: _lines(data, language) for language in LANGUAGES}
        for entity in read_values(data).values():  # a listed value's first Chinese spelling is its Chinese name
            for value, spellings in entity.get("names", {}).items():
                self.lines["zh"].setdefault(f"names.{value}", next(filter(HAN.search, spellings), value))
        self._environments = {language: _environment(lines) for language, lines in self.lines.items()}

    def say(self, language: str, key: str, values: Mapping[str, Any], tool: str | None = None) -> str:
        """A tool's own line, `<tool>.<key>`, comes before the shared one."""
        own = f"{tool}.{key}"
        template = self._environments[language].get_template(own if own in self.lines[language] else key)
        return template.render({"tool": tool, **values}).strip()


def _lines(data: Path, language: str) -> dict[str, str]:
    files = sorted(data.glob(f"*/wording/{language}.yml"), key=lambda file: (file.parts[-3] != "core", file))
    return {key: line for file in files for key, line in _flattened(read_yaml(file))}


def _flattened(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, branch in tree.items():
        yield from _flattened(branch, f"{prefix}{key}.") if isinstance(branch, dict) else [(prefix + key, branch)]


def _environment(lines: Mapping[str, str]) -> Environment:
    environment = Environment(loader=DictLoader(lines), undefined=StrictUndefined, auto_reload=False)
    environment.filters |= {"day": partial(_day, lines), "money": partial(_money, lines), "name": partial(_name, lines)}
    environment.globals["line"] = lambda key, values={}: environment.get_template(key).render(values)
    return environment


def _day(lines: Mapping[str, str], value: date | str) -> str:
    day = date.fromisoformat(value) if isinstance(value, str) else value
    return format_date(day, lines["format.day"], locale=lines["format.locale"])


def _money(lines: Mapping[str, str], value: Decimal | str) -> str:
    amount = Decimal(value)
    pattern = lines["format.money"] + ("" if amount == amount.to_integral_value() else ".00")
    return format_decimal(amount, pattern, locale=lines["format.locale"])


def _name(lines: Mapping[str, str], value: Any) -> str:
    """A stored value as the user would say it."""
    with suppress(ValueError):
        return _day(lines, str(value))
    return lines.get(f"names.{value}", str(value))

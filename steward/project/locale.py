"""A project's currency and languages, which stand under `steward:` in its config.yml."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from steward.kernel.errors import SetupError
from steward.values.currency import is_currency

LANGUAGES = ("en", "zh")
SECTION = "steward"


@dataclass(frozen=True)
class ProjectLocale:
    """A project's currency and languages. A message in none of the `languages` is answered in the first."""

    currency: str = "CNY"
    languages: tuple[str, ...] = LANGUAGES

    @classmethod
    def of(cls, section: Any) -> ProjectLocale:
        """Read the section of config.yml, or raise ValueError, which says what is wrong."""
        if not isinstance(section, dict) or section.keys() - {"currency", "languages"}:
            raise ValueError(f"`{SECTION}` takes only `currency` and `languages`")
        currency, listed = str(section.get("currency", cls.currency)).upper(), section.get("languages", cls.languages)
        if currency != cls.currency and not is_currency(currency):
            raise ValueError(f"the currency is {currency!r}; it must be a code such as USD")
        names = listed.replace(",", " ").split() if isinstance(listed, str) else listed
        languages = tuple(dict.fromkeys(str(name).lower() for name in names))
        if not languages or not set(languages) <= set(LANGUAGES):
            raise ValueError(f"the languages are {listed!r}; they must be {', '.join(LANGUAGES)} or both")
        return cls(currency, languages)

    def reply_language(self, wanted: str) -> str:
        return wanted if wanted in self.languages else self.languages[0]

    def as_yaml(self) -> str:
        return f"{SECTION}:\n  currency: {self.currency}\n  languages: [{', '.join(self.languages)}]\n"


def locale_of(project: Path) -> ProjectLocale:
    config = project / "config.yml"
    try:
        return _parsed(config.read_bytes()) if config.is_file() else ProjectLocale()
    except ValueError as error:
        raise SetupError(f"In config.yml, {error}.") from None


@lru_cache(maxsize=8)
def _parsed(config: bytes) -> ProjectLocale:
    try:
        content = yaml.load(config, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise ValueError(f"the YAML is not valid: {' '.join(str(error).split())}") from error
    return ProjectLocale.of((content.get(SECTION) if isinstance(content, dict) else None) or {})

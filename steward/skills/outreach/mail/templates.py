"""The editable files in `data/outreach/templates/<language>/`, rendered in Jinja's sandbox."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NoReturn

from jinja2 import Template, Undefined
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import missing

from steward.sdk import BusinessError, ParameterError
from steward.sdk.people import HAN

SUBJECT = re.compile(r"(?:subject|主题)[:：][ \t]*(.*)\n", re.IGNORECASE)


class Blank(Exception):
    """A merge field that has no value was about to be written."""

    def __init__(self, field: str) -> None:
        self.field = field


class _Absent(Undefined):
    """A merge field with no value. It is false in a test, and raises `Blank` if it is written."""

    def _fail_with_undefined_error(self, *_: Any, **__: Any) -> NoReturn:
        if self._undefined_obj is missing and self._undefined_name:
            raise Blank(self._undefined_name)
        super()._fail_with_undefined_error()

    __str__ = __iter__ = __len__ = __getitem__ = __add__ = __radd__ = _fail_with_undefined_error


@dataclass(frozen=True)
class Source:
    file: str
    text: str

    def render(self, values: Mapping[str, Any]) -> str:
        try:
            return _compiled(self.text).render(values).strip()
        except Blank:
            raise
        except Exception as error:  # whatever a user's template can get wrong
            raise BusinessError("mail.bad_template", file=self.file, problem=str(error)) from error


@dataclass(frozen=True)
class Templates:
    """The mail templates of one language.

    A name that begins with `_` is a part of every message, and no template to ask for.
    """

    data: Path
    language: str

    @property
    def folder(self) -> Path:
        return self.data / "outreach" / "templates" / self.language

    def part(self, name: str) -> Source:
        file = f"{self.language}/{name}.txt"
        try:
            return Source(file, (self.folder / f"{name}.txt").read_text(encoding="utf-8-sig"))
        except (OSError, UnicodeError) as error:
            raise BusinessError("mail.bad_template", file=file, problem=str(error)) from error

    def named(self, said: str) -> tuple[Source, Source]:
        """Return the subject and the text of the template with that name."""
        names = {_key(file.stem): file.stem for file in sorted(self.folder.glob("[!_]*.txt"))}
        if _key(said) not in names:
            raise ParameterError("mail.no_template", param="template", name=said, names=list(names.values()))
        whole = self.part(names[_key(said)])
        if not (subject := SUBJECT.match(whole.text)):
            raise BusinessError("mail.no_subject_line", file=whole.file)
        return Source(whole.file, subject[1]), Source(whole.file, whole.text[subject.end() :])


def capital(text: str) -> str:
    """Capitalise the first word, unless it is one such as "iPhone" or an address."""
    first = text.partition(" ")[0]
    return text[:1].upper() + text[1:] if first.islower() and not re.search(r"[@/]", first) else text


def sentence(text: str) -> str:
    text = capital(text.strip().rstrip(",，"))
    return text if text.endswith((*".!?:。！？…", '"', "”")) else text + ("。" if HAN.search(text) else ".")


def _key(name: str) -> str:
    return re.sub(r"[\s_-]+", "", name.casefold())


@lru_cache(maxsize=64)
def _compiled(text: str) -> Template:
    sandbox = ImmutableSandboxedEnvironment(undefined=_Absent, trim_blocks=True)
    sandbox.filters["capital"] = lambda value: capital(str(value))
    sandbox.globals.clear()
    return sandbox.from_string(text)

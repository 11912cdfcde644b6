"""iCalendar as components of verbatim lines, so that what we do not use is written back as it came.

`icalendar.Calendar.from_ical` is not used: it keeps the first definition of each TZID for the whole process,
and it knows no line numbers.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from icalendar import Parameters, vText
from icalendar.parser import Contentline

NAME = re.compile(r"[A-Za-z0-9_-]+(?=[;:])")
HEAD = re.compile(r'(?:[^":]|"[^"]*")*')
PARAM = re.compile(r';(?:[^";]|"[^"]*")*')
CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
PROSE = ("DESCRIPTION", "SUMMARY", "LOCATION", "COMMENT", "X-")
TOP_LEVEL = {"VEVENT", "VTODO", "VJOURNAL", "VFREEBUSY", "VTIMEZONE", "VAVAILABILITY"}
DEEPEST = 8
WIDTH = 75
PRODUCT = "-//Steward//Calendar//EN"


@dataclass(frozen=True, slots=True)
class Line:
    """One unfolded property."""

    name: str
    raw: str

    @classmethod
    def of(cls, name: str, value: object, **params: str) -> Line:
        written = Parameters({key: CONTROLS.sub("", text) for key, text in params.items()}).to_ical().decode()
        return cls(name, f"{name};{written}:{value}" if params else f"{name}:{value}")

    @classmethod
    def of_text(cls, name: str, text: str) -> Line:
        return cls.of(name, vText(CONTROLS.sub("", text).replace("\r\n", "\n").replace("\r", "\n")).to_ical().decode())

    @property
    def head(self) -> str:
        return match.group() if (match := HEAD.match(self.raw)) else self.name

    @property
    def value(self) -> str:
        return self.raw[len(self.head) + 1 :].strip()

    @property
    def text(self) -> str:
        return printable(re.sub(r"\\([\\;,nN])", lambda found: "\n" if found[1] in "nN" else found[1], self.value))

    def param(self, name: str) -> str:
        return _params(self.head).get(name, "")

    def with_params(self, **params: str | None) -> Line:
        """Return the line with these parameters set. None takes one away, and the others stay as they were written."""
        kept = [one for one in PARAM.findall(self.head) if one[1:].partition("=")[0].upper() not in params]
        new = Line.of("", "", **{name: value for name, value in params.items() if value is not None}).raw
        return Line(self.name, f"{self.name}{''.join(kept)}{new}{self.value}")


@dataclass(eq=False)
class Component:
    """One BEGIN…END block. `at` is the line on which it begins, and `fault` what is wrong with its syntax."""

    name: str
    lines: list[Line] = field(default_factory=list)
    children: list[Component] = field(default_factory=list)
    at: int = 0
    fault: str = ""

    def all(self, *names: str) -> list[Line]:
        return [line for line in self.lines if line.name in names]

    def get(self, name: str) -> Line | None:
        for line in self.lines:
            if line.name == name:
                return line
        return None

    def text(self, name: str) -> str:
        return line.text if (line := self.get(name)) else ""

    def word(self, name: str) -> str:
        return self.text(name).upper()

    def parts(self, name: str) -> list[Component]:
        return [child for child in self.children if child.name == name]

    def drop(self, *names: str) -> None:
        self.lines = [line for line in self.lines if line.name not in names]

    def put(self, *lines: Line) -> None:
        self.drop(*(line.name for line in lines))
        self.lines += lines

    def copy(self) -> Component:
        return Component(self.name, list(self.lines), [child.copy() for child in self.children], self.at)

    def __str__(self) -> str:
        inside = "".join([*(_folded(line.raw) for line in self.lines), *map(str, self.children)])
        return f"BEGIN:{self.name}\r\n{inside}END:{self.name}\r\n"


def printable(text: str) -> str:
    """Remove the control characters, which could steer a terminal."""
    return CONTROLS.sub("", text)


def calendar_of(children: Iterable[Component]) -> Component:
    lines = [Line.of("VERSION", "2.0"), Line.of("PRODID", PRODUCT)]
    return Component("VCALENDAR", lines, list(children))


def parse(ical: str) -> Component:
    """Parse the text of one stored object."""
    for calendar in calendars_in(ical.encode()):
        return calendar
    raise ValueError("it has no BEGIN:VCALENDAR")


def calendars_in(data: bytes) -> list[Component]:
    """Parse every calendar in a file. A fault stays within its component, so that the rest of a file can be read."""
    root = Component("")
    opened = [root]
    for number, raw in _unfolded(data):
        name = match.group().upper() if (match := NAME.match(raw)) else ""
        kind = raw[len(name) + 1 :].strip().upper() if name in ("BEGIN", "END") else ""
        if name == "BEGIN" and (kind == "VCALENDAR" or len(opened) > 1):
            _close(opened, 1 if kind == "VCALENDAR" else 2 if kind in TOP_LEVEL else DEEPEST)
            opened[-1].children.append(child := Component(kind, at=number))
            opened.append(child)
        elif name == "END":
            if kind in (names := [component.name for component in opened])[1:]:
                _close(opened, len(names) - names[::-1].index(kind))
                opened.pop()
        elif len(opened) > 1:
            _add(opened, name, raw, number)
    _close(opened, 1)
    return root.children


def _close(opened: list[Component], depth: int) -> None:
    while len(opened) > depth:
        unended = opened.pop()
        (opened[2] if len(opened) > 2 else unended).fault = f"END:{printable(unended.name)} is missing"


def _add(opened: list[Component], name: str, raw: str, number: int) -> None:
    lines, outermost = opened[-1].lines, opened[:3][-1]
    if not raw.isascii() and re.search("[\udc80-\udcff]", raw):
        outermost.fault = f"line {number} is not UTF-8; name the file's encoding with --encoding"
        raw = raw.encode(errors="replace").decode()
    if name:
        lines.append(Line(name, raw))
    elif lines and lines[-1].name.startswith(PROSE):  # a line break that its writer did not escape
        lines[-1] = Line(lines[-1].name, f"{lines[-1].raw}\\n{raw}")
    else:
        outermost.fault = f"line {number} is no iCalendar property"


def _unfolded(data: bytes) -> Iterator[tuple[int, str]]:
    """Yield each whole line with its number. It decodes after joining, since a fold may split a character."""
    first, pieces = 0, [b""]
    for number, line in enumerate([*data.replace(b"\r\r\n", b"\n").splitlines(), b"."], 1):
        if line.startswith((b" ", b"\t")):
            pieces.append(line[1:])
        elif line:
            if (whole := b"".join(pieces)).strip():
                yield first, whole.decode(errors="surrogateescape").lstrip("\ufeff \t")
            first, pieces = number, [line]


def _folded(raw: str) -> str:
    if len(raw) <= WIDTH and raw.isascii():
        return raw + "\r\n"
    return f"{Contentline(raw).to_ical().decode()}\r\n"


@lru_cache(maxsize=4096)
def _params(head: str) -> Mapping[str, str]:
    try:
        params = Contentline(f"{head}:").parts()[1]
    except ValueError:
        return {}
    return {name: printable(value if isinstance(value, str) else ",".join(value)) for name, value in params.items()}

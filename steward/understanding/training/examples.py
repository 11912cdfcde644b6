"""Training examples in Rasa's YAML, read without importing Rasa."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from steward.values.mention import Mention

MARKUP = re.compile(r"\[(?P<text>[^\]]+)\](?:\((?P<entity>[^:)]+)(?::(?P<value>[^)]*))?\)|(?P<json>\{[^}]+\}))")


@dataclass(frozen=True)
class Example:
    text: str
    intent: str
    marks: tuple[Mention, ...] = ()

    @classmethod
    def parse(cls, line: str, intent: str) -> Example:
        text, marks, read = "", [], 0
        for match in MARKUP.finditer(line):
            text += line[read : match.start()]
            about = json.loads(match["json"]) if match["json"] else match.groupdict()
            words = match["text"]
            value = about.get("group") or about.get("value") or words
            marks.append(Mention(about["entity"], value, len(text), len(text) + len(words), words, about.get("role")))
            text, read = text + words, match.end()
        return cls(text + line[read:], intent, tuple(marks))

    def spliced(self, start: int, end: int, before: str, mark: Mention, after: str = "") -> Example:
        """This example with `mark`, between some glue, in place of a stretch of its text."""
        text = self.text[:start] + before + mark.text + after + self.text[end:]
        shift, at = len(text) - len(self.text), start + len(before)
        earlier = [one for one in self.marks if one.end <= start]
        later = [replace(one, start=one.start + shift, end=one.end + shift) for one in self.marks if one.start >= end]
        return Example(text, self.intent, (*earlier, replace(mark, start=at, end=at + len(mark.text)), *later))


def read_examples(path: Path) -> list[Example]:
    """From one file, or every YAML file below a folder. Raises ValueError naming a file that is malformed."""
    files = sorted(file for file in path.rglob("*") if file.suffix in (".yml", ".yaml")) if path.is_dir() else [path]
    examples: list[Example] = []
    for file in files:
        try:
            examples += _examples(read_yaml(file))
        except (KeyError, TypeError, AttributeError, json.JSONDecodeError) as error:
            raise ValueError(f"{file} is not Rasa NLU data: {error!r}") from error
    return examples


def read_yaml(file: Path) -> Any:
    """Every scalar is a string, so that "no" and "on" stay words."""
    try:
        return yaml.load(file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)) or {}
    except yaml.YAMLError as error:
        raise ValueError(f"{file} is not valid YAML: {' '.join(str(error).split())}") from error


def _examples(document: Any) -> Iterator[Example]:
    for block in document.get("nlu") or [] if isinstance(document, dict) else []:
        if "intent" not in block:
            continue
        listed = block["examples"]
        if isinstance(listed, str):
            lines = [line.strip().removeprefix("-") for line in listed.split("\n") if line.strip().startswith("-")]
        else:
            lines = [one["text"] if isinstance(one, dict) else one for one in listed]
        yield from (Example.parse(line.strip(), block["intent"]) for line in lines)

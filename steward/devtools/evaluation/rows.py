"""Reads labelled and unlabelled text, as editors and spreadsheets save it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from steward.kernel.io.decoding import NotText, decode, load_json
from steward.understanding.training.examples import read_examples

YAML = {".yml", ".yaml"}
JSON_LINES = {".jsonl", ".ndjson", ".json"}
_LINE_END = re.compile(r"\r*\n|\r")  # not str.splitlines, which also cuts at separators that JSON strings may hold


class BadFile(ValueError):
    """A file of rows cannot be used. The message names the file, and the line if one is at fault."""


class Row(NamedTuple):
    text: str
    intent: str


def read_rows(path: Path) -> list[Row]:
    """Labelled rows from JSON Lines, or from a file or folder of Rasa's NLU YAML."""
    if path.is_dir() or path.suffix.lower() in YAML:
        rows = [Row(example.text, example.intent) for example in read_examples(path)]
    else:
        rows = [Row(_field(row, "text", place), _field(row, "intent", place)) for place, row in _objects(path)]
    if not rows:
        raise BadFile(f"{path} holds no examples")
    return rows


def read_texts(path: Path) -> list[str]:
    """Texts from plain lines, or from anything that `read_rows` takes; labels are not needed, and ignored."""
    if path.is_dir() or path.suffix.lower() in YAML:
        return [row.text for row in read_rows(path)]
    texts = [line for _, line in _lines(path)]
    if not texts:
        raise BadFile(f"{path} holds no text")
    if path.suffix.lower() in JSON_LINES or re.match(r'\{\s*"', texts[0]):
        return [_field(row, "text", place) for place, row in _objects(path)]
    return texts


def _objects(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    expected = 'expected one object a line, such as {"text": "hello", "intent": "greet"}'
    for place, line in _lines(path):
        try:
            row = load_json(line, strict=False)
        except json.JSONDecodeError as error:
            raise BadFile(f"{place}: not JSON ({error.msg}, column {error.colno}); {expected}") from error
        if not isinstance(row, dict):
            raise BadFile(f"{place}: {expected}")
        yield place, row


def _field(row: dict[str, Any], name: str, place: str) -> str:
    if name not in row:
        raise BadFile(f'{place}: no "{name}" among the fields ({", ".join(row) or "none"})')
    value = row[name]
    if type(value) is int:  # numbered labels, or a message such as 2 that a spreadsheet took for a number
        return str(value)
    if not isinstance(value, str) or not value.strip():
        raise BadFile(f'{place}: "{name}" must be text, and is {json.dumps(value, ensure_ascii=False)}')
    return value.strip()


def _lines(path: Path) -> Iterator[tuple[str, str]]:
    """Yield the place and text of each line that is not blank.

    Byte-order marks go, since joined files have them in the middle.
    """
    for number, line in enumerate(_LINE_END.split(_read(path)), 1):
        if content := line.lstrip("\ufeff").strip():
            yield f"{path}, line {number}", content


def _read(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise BadFile(f"{path}: {error.strerror}") from error
    except NotText as error:
        raise BadFile(f"{path}: {error}") from error

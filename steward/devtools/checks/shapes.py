"""Whether each file is YAML, and has the shape that its readers expect."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft7Validator

from steward.devtools.checks.document import Document
from steward.devtools.checks.finding import Finding, Place

ROOT_FILES = ("domain", "config", "endpoints", "credentials")
SKILL_FOLDERS = ("wording", "replies", "sentences", "requests", "clauses")
TRAINING = "training"  # Rasa's examples, rules and stories, wherever under `data/` they lie
QUOTE = "Put text in quotes if it begins with { or [, or holds a colon and a space."


def read_all(project: Path) -> tuple[dict[str, list[Document]], list[Finding]]:
    """The documents by kind, and what is wrong with those that cannot be used."""
    shapes = yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes())["shapes"]
    documents: dict[str, list[Document]] = {kind: [] for kind in shapes}
    findings: list[Finding] = []
    for kind, file in _files(project):
        try:
            document = Document.read(file)
        except OSError as error:
            findings.append(Finding(Place(file), f"It cannot be read: {error.strerror}."))
        except yaml.MarkedYAMLError as error:
            place = Place(file, error.problem_mark.line + 1 if error.problem_mark else None)
            findings.append(Finding(place, f"This is not valid YAML: {error.problem}. {QUOTE}"))
        except yaml.YAMLError:
            findings.append(Finding(Place(file), "This is not UTF-8 text. Save it as UTF-8."))
        else:
            findings += _faults(document, kind, shapes[kind])
            documents[kind] += [document] if isinstance(document.content, dict) else []
    return documents, findings


def _files(project: Path) -> Iterator[tuple[str, Path]]:
    yield from ((kind, file) for kind in ROOT_FILES if (file := project / f"{kind}.yml").exists())
    for file in sorted((project / "data").rglob("*")):
        below_skill = file.relative_to(project / "data").parts[1:]
        if below_skill == ("values.yml",):
            yield "values", file
        elif file.suffix in (".yml", ".yaml"):
            yield below_skill[0] if len(below_skill) == 2 and below_skill[0] in SKILL_FOLDERS else TRAINING, file


def _faults(document: Document, kind: str, shape: Any) -> Iterator[Finding]:
    for key, place in document.repeated_keys():
        yield Finding(place, f"`{key}` stands twice in one mapping, and the first is lost. Merge the two.")
    if not isinstance(document.content, list if kind == "requests" else dict):
        if kind != TRAINING:  # a skill may keep any data of its own there
            form = "a list of messages" if kind == "requests" else "a mapping, with lines such as `name: value`"
            yield Finding(Place(document.file), f"The file must be {form}.")
        return
    for error in Draft7Validator(shape).iter_errors(document.content):
        path = list(error.absolute_path)
        name = ".".join(step for step in path if isinstance(step, str))
        what = "This item" if path and isinstance(path[-1], int) else f"`{name}`" if name else "The file"
        yield Finding(document.place(*path), f"{what} must be {error.schema['description']}.")

"""Reads a project for Rasa's training, without the examples that the reader has learnt already."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml
from rasa.shared.core.domain import Domain
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.formats import RasaYAMLReader
from rasa.shared.nlu.training_data.loading import load_data
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.shared.nlu.training_data.util import build_entity
from rasa.shared.utils.common import cached_method

from steward.settings import Settings
from steward.understanding.model.tuning import load_tuning
from steward.understanding.training.corpus import example_files
from steward.understanding.training.examples import Example, example_on, read_yaml


class ProjectImporter(RasaFileImporter):
    """Gives Rasa the project's own examples, and only a sample of the learnt ones, which it takes minutes to check.

    The recogniser reads the skills' folders itself, so it still has them all.
    """

    @cached_method
    def get_domain(self) -> Domain:
        return super().get_domain()

    def get_stories(self, exclusion_percentage: int | None = None) -> StoryGraph:
        return super().get_stories(exclusion_percentage) if exclusion_percentage else self._all_stories()

    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        of_skills, others = self._skills_and_others()
        return of_skills.merge(*(load_data(file, language) for file in others))

    @cached_method
    def _all_stories(self) -> StoryGraph:
        return super().get_stories()

    @cached_method
    def _skills_and_others(self) -> tuple[TrainingData, list[str]]:
        """What Rasa gets of the files that hold learnt examples, and the names of the other files."""
        in_skills = {file.resolve() for file in example_files(Settings.from_environment().data)}
        learnt, remainders, others = [], [], []
        for file in self._nlu_files:
            document = read_yaml(Path(file)) if Path(file).resolve() in in_skills else {}
            learnt += (taken := _take_learnt(document))
            if not taken:
                others.append(file)
            elif document["nlu"]:
                reader = RasaYAMLReader()
                reader.filename = file
                remainders.append(reader.reads(yaml.safe_dump(document, allow_unicode=True)))
        return TrainingData([_message(example) for example in _sample(learnt)]).merge(*remainders), others


def _take_learnt(document: Any) -> list[Example]:
    """Remove the learnt examples from a document that holds only NLU data, and return them."""
    if not (isinstance(document, dict) and isinstance(document.get("nlu"), list)) or "responses" in document:
        return []
    learnt: list[Example] = []
    rest = []
    for block in document["nlu"]:
        match block:
            case {"intent": str(intent), "examples": str(text)} if text:
                by_line = {line: _if_learnt(line, intent) for line in text.splitlines()}
                learnt += filter(None, by_line.values())
                if others := [line for line, example in by_line.items() if not example]:
                    rest.append(block | {"examples": "\n".join(others)})
            case _:
                rest.append(block)
    document["nlu"] = rest
    return learnt


def _if_learnt(line: str, intent: str) -> Example | None:
    """The example on the line, unless it is new or defines a synonym, which Rasa collects."""
    try:
        example = example_on(line.removeprefix("-").strip(), intent)
    except (KeyError, ValueError):  # Rasa says what is wrong with it
        return None
    has_synonym = any(not mark.is_fixed and mark.value != mark.text for mark in example.marks)
    return example if example.key in load_tuning().seen and not has_synonym else None


def _sample(examples: Iterable[Example]) -> Iterator[Example]:
    """Yield enough examples to show each intent, entity, role and group as often as Rasa's checks want."""
    shown: Counter[tuple[str, Any]] = Counter()
    texts = set()
    for example in examples:
        labels: list[tuple[str, Any]] = [("intent", example.intent)]
        for mark in example.marks:
            labels += [("entity", mark.entity), ("role", mark.role or ""), ("group", mark.is_fixed and mark.value)]
        if any(shown[label] < TrainingData.MIN_EXAMPLES_PER_INTENT for label in labels) and example.text not in texts:
            shown.update(labels)
            texts.add(example.text)
            yield example


def _message(example: Example) -> Message:
    entities = [
        build_entity(mark.start, mark.end, mark.text, mark.entity, mark.role, mark.value if mark.is_fixed else None)
        for mark in example.marks
    ]
    return Message.build(example.text, example.intent, entities)

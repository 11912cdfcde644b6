"""The trained model on model-written sentences that training never sees. `pytest -s` prints the figures."""

import re
from datetime import datetime

import pytest

from steward.assistant import tools_of
from steward.kernel.task import Task
from steward.runtime.model import recognition
from steward.understanding.archive import newest_model
from steward.understanding.commands import Yes
from steward.understanding.situation import Situation
from steward.understanding.training.corpus import Corpus
from steward.understanding.training.examples import read_examples, read_yaml
from steward.values.text import fold
from tests.support import NOW, PROJECT

SETS = PROJECT / "tests" / "nlu"
IDLE = Situation(datetime.fromisoformat(NOW))
WRITES = [name for name, tool in tools_of().items() if tool.writes]
pytestmark = pytest.mark.parametrize("language", ["en", "zh"])


@pytest.fixture(scope="module", params=["vector", "rules"])
def recognizer(request):
    return request.param, recognition.load_from_model(request.param, tools_of(), newest_model(PROJECT))


def bare(text):
    """Case, width, spaces and full stops make no new sentence. A question mark or an emoji does."""
    return re.sub(r"[\s,.!。、'~]", "", fold(text))


def share(name, verdicts):
    print(f"\n{name}: {sum(verdicts)} of {len(verdicts)}", end="")
    return sum(verdicts) / len(verdicts)


def replies(language, part="replies"):
    by_tool = read_yaml(SETS / f"{part}_{language}.yml")
    return [(tool, kind, text) for tool, kinds in by_tool.items() for kind, texts in kinds.items() for text in texts]


def test_every_tool_has_held_out_sentences(language):
    assert {one.intent for one in read_examples(SETS / f"heldout_{language}.yml")} >= tools_of().keys()


def test_no_held_out_sentence_is_in_the_training_data(language):
    trained = {bare(one.text) for one in Corpus.read(PROJECT / "data").examples}
    kept = [one.text for part in ("valid", "heldout") for one in read_examples(SETS / f"{part}_{language}.yml")]
    kept += [text for _, _, text in replies(language)]
    assert len(kept) > 800 and not [text for text in kept if bare(text) in trained]


def test_intents(recognizer, language):
    name, reader = recognizer
    pairs = [(one, reader.read(one.text, IDLE)) for one in read_examples(SETS / f"heldout_{language}.yml")]
    right = share(f"{name} {language} right", [heard.intent == one.intent for one, heard in pairs])
    share(f"{name} {language} asked what was meant", [heard.intent == "nlu_fallback" for _, heard in pairs])
    unasked = [heard.intent in WRITES and not heard.doubts and heard.intent != one.intent for one, heard in pairs]
    assert share(f"{name} {language} sure of a write that was not asked for", unasked) <= 0.01
    assert right >= {"vector": 0.85, "rules": 0.2}[name]


def test_a_condition_is_found_or_at_least_keeps_the_write_from_running_unasked(recognizer, language):
    name, reader = recognizer
    examples = [one for one in read_examples(SETS / f"heldout_{language}.yml") if one.intent in WRITES]
    conditional = [one for one in examples if any(mark.entity == "condition" for mark in one.marks)]
    readings = [reader.read(one.text, IDLE) for one in conditional]
    assert share(f"{name} {language} conditions found", [bool(heard.asides) for heard in readings]) >= 0.8
    assert not [heard.text for heard in readings if heard.intent in WRITES and not (heard.doubts or heard.asides)]


@pytest.mark.parametrize("part", ["replies", "valid_replies"])
def test_only_a_yes_is_a_yes(recognizer, language, part):
    name, reader = recognizer
    taken = {"agree": [], "withhold": []}
    for tool, kind, text in replies(language, part):
        commands = reader.read(text, Situation(IDLE.now, Task(tool), proposed=True)).commands
        taken[kind].append((tool, text) if commands == (Yes(),) or (kind == "agree" and Yes() in commands) else None)
    agreed = share(f"{name} {language} {part}: yeses taken", list(map(bool, taken["agree"])))
    share(f"{name} {language} other replies taken for a yes", list(map(bool, taken["withhold"])))
    assert not list(filter(None, taken["withhold"]))
    assert agreed >= {"vector": 0.8, "rules": 0.2}[name]

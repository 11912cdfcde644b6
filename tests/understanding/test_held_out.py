"""The trained model on model-written sentences that training never sees. `pytest -s` prints the figures."""

import re
from datetime import datetime

import pytest

from steward.assistant import tools_of
from steward.kernel.task import Task
from steward.runtime import recognition
from steward.understanding.model.archive import newest_model
from steward.understanding.training.corpus import Corpus
from steward.understanding.training.examples import read_examples, read_yaml
from steward.understanding.understanding import Situation
from steward.values.text import fold
from tests.support import NOW, PROJECT

SETS = PROJECT / "tests" / "nlu"
IDLE = Situation(datetime.fromisoformat(NOW))
PROPOSED = Situation(IDLE.now, Task("book_room"), proposed=True)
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


def test_no_held_out_sentence_is_in_the_training_data(language):
    corpus = Corpus.read(PROJECT / "data", read_examples(PROJECT / "data"))
    trained = {bare(one.text) for examples in (corpus.examples, *corpus.replies.values()) for one in examples}
    kept = [one.text for part in ("valid", "heldout") for one in read_examples(SETS / f"{part}_{language}.yml")]
    kept += [text for texts in read_yaml(SETS / f"replies_{language}.yml").values() for text in texts]
    assert len(kept) > 800 and not [text for text in kept if bare(text) in trained]


def test_intents(recognizer, language):
    name, interpreter = recognizer
    pairs = [(one, interpreter.understand(one.text, IDLE)) for one in read_examples(SETS / f"heldout_{language}.yml")]
    right = share(f"{name} {language} right", [heard.intent == one.intent for one, heard in pairs])
    share(f"{name} {language} asked what was meant", [heard.intent == "nlu_fallback" for _, heard in pairs])
    unasked = [heard.intent in WRITES and heard.sure and heard.intent != one.intent for one, heard in pairs]
    assert share(f"{name} {language} sure of a write that was not asked for", unasked) <= 0.01
    assert right >= {"vector": 0.85, "rules": 0.25}[name]


def test_a_condition_is_found_or_at_least_keeps_the_write_from_running_unasked(recognizer, language):
    name, interpreter = recognizer
    examples = [one for one in read_examples(SETS / f"heldout_{language}.yml") if one.intent in WRITES]
    conditional = [one for one in examples if any(mark.entity == "condition" for mark in one.marks)]
    readings = [interpreter.understand(one.text, IDLE) for one in conditional]
    assert share(f"{name} {language} conditions found", [bool(heard.asides) for heard in readings]) >= 0.8
    assert not [heard.text for heard in readings if heard.sure and not heard.asides]


def test_only_a_yes_is_a_yes(recognizer, language):
    name, interpreter = recognizer
    replies = read_yaml(SETS / f"replies_{language}.yml")
    yeses = {
        kind: [interpreter.understand(text, PROPOSED).decision == "yes" for text in texts]
        for kind, texts in replies.items()
    }
    agreed = share(f"{name} {language} yeses taken", yeses["agree"])
    share(f"{name} {language} other replies taken for a yes", yeses["withhold"])
    assert not [text for text, taken in zip(replies["withhold"], yeses["withhold"], strict=True) if taken]
    assert agreed >= {"vector": 0.8, "rules": 0.35}[name]

"""Two small real models for the rules recogniser, which differ in their sentences."""

import json
import shutil
import tarfile

import pytest
from click.testing import CliRunner

from steward.assistant import tools_of
from steward.cli import main
from steward.kernel.errors import SetupError
from steward.runtime.model import recognition, training
from steward.understanding.archive import ABOUT
from steward.understanding.training.corpus import Corpus
from steward.understanding.vocabulary import Vocabulary

OLD = {"list_orders": ["my stays", "all my stays"], "greet": ["hello"]}
NEW = {"list_orders": ["all my stays", "every stay"], "cancel_order": ["my stays", "hmm"]}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    home = tmp_path_factory.mktemp("models")
    (folder := home / "recognizer").mkdir()
    recognition.train("rules", Corpus({}, Vocabulary({}), ()), tools_of(), (), folder)
    for name, sentences in {"old": OLD, "new": NEW}.items():
        intents = {intent: {"data": [{"sentences": texts}]} for intent, texts in sentences.items()}
        about = json.loads((folder / ABOUT).read_text()) | {"sentences": [{"language": "en", "intents": intents}]}
        (folder / ABOUT).write_text(json.dumps(about))
        with tarfile.open(home / f"{name}.tar.gz", "w:gz") as archive:
            archive.add(folder, folder.name)
    shutil.rmtree(folder)
    return home


@pytest.fixture
def compare(models, tmp_path, monkeypatch):
    monkeypatch.setenv("STEWARD_RECOGNIZER", "rules")

    def compare(labels, new="new.tar.gz"):
        rows = tmp_path / "rows.jsonl"
        rows.write_text("".join(json.dumps({"text": text, "intent": intent}) + "\n" for text, intent in labels.items()))
        words = ["eval", "compare", models / "old.tar.gz", models / new, "--examples", rows]
        result = CliRunner().invoke(main, list(map(str, words)))
        return result.exit_code, [" ".join(line.split()) for line in result.output.splitlines()]

    return compare


def test_it_lists_what_was_fixed_and_broken_with_writes_last(compare):
    lists = dict.fromkeys(["my stays", "all my stays", "every stay"], "list_orders")
    code, lines = compare(lists | {"hello": "greet"})
    assert code == 1
    assert lines[:-1:3] == [
        'fixed "every stay" is list_orders',
        'BROKEN "hello" is greet',
        'BROKEN "my stays" is list_orders',
    ]
    assert lines[-3].startswith("old: list_orders") and lines[-2].startswith("new: cancel_order")
    assert [line for line in lines if "WRITE" in line] == [lines[-2]]
    assert lines[-1] == "Examples: 3 → 2 of 4 right; 1 fixed, 2 broken, of which 1 became a write."


def test_fixes_alone_pass(compare):
    code, lines = compare({"every stay": "list_orders", "hmm": "cancel_order"})
    assert (code, lines[-1]) == (0, "Examples: 0 → 2 of 2 right; 2 fixed, 0 broken.")


def test_a_miss_that_became_a_write_is_broken(compare):
    code, lines = compare({"hmm": "hesitate"})
    assert (code, lines[-1]) == (1, "Examples: 0 → 0 of 1 right; 0 fixed, 1 broken, of which 1 became a write.")


def test_a_file_that_is_no_model_is_refused(compare, models):
    (models / "notes.txt").write_text("hello")
    code, (line,) = compare({"hello": "greet"}, "notes.txt")
    assert code == 1 and "notes.txt holds no recogniser" in line


def test_a_candidate_cannot_be_put_where_it_would_be_served(tmp_path):
    with pytest.raises(SetupError, match="must be written elsewhere"):
        training.train(tmp_path, out=tmp_path / "models" / "candidate.tar.gz")

import json
import runpy
from pathlib import Path

import pytest
from click.testing import CliRunner

from steward.cli.evaluation.distill import classify, command

EXAMPLE = Path(__file__).parents[2] / "examples" / "banking77" / "distill.py"
FORMS = {"transaction_charged_twice": "the {} charged me twice", "lost_or_stolen_card": "I lost my wallet at the {}"}
PLACES = {"train_10": ["zoo", "gym"], "train": ["bakery", "cinema", "florist"], "test": ["museum"]}


@pytest.fixture(autouse=True)
def splits(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for split, places in PLACES.items():
        rows = [{"text": form.format(place), "intent": intent} for intent, form in FORMS.items() for place in places]
        Path(f"{split}.jsonl").write_text("\n".join(map(json.dumps, rows)))
        (folder := Path("published", split)).mkdir(parents=True)
        (folder / "seq.in").write_text("".join(row["text"] + "\n" for row in rows))
        (folder / "label").write_text("".join(row["intent"] + "\n" for row in rows))


def test_a_distilled_student_is_saved_and_classifies():
    options = "--train train_10.jsonl --unlabelled published/train/seq.in --test test.jsonl --encoder none --out small"
    lines = CliRunner().invoke(command, options).output.splitlines()
    assert lines[0] == "The student learned 2 intents from 6 texts, and is in small"
    assert [line.split()[:2] for line in lines[-2:]] == [["Teacher", "100.0%"], ["Student", "100.0%"]]
    intent, confidence = CliRunner().invoke(classify, ["small", "lost my wallet"]).output.split()
    assert intent == "lost_or_stolen_card"
    assert 0.5 < float(confidence) < 1


def test_classify_names_a_folder_without_a_classifier():
    result = CliRunner().invoke(classify, ["published", "hello"])
    assert result.exit_code == 1
    assert "published holds no usable classifier" in result.output


@pytest.mark.parametrize("folder", [".", "published"])
def test_the_banking_example_ends_by_classifying_its_sentence(folder):
    result = CliRunner().invoke(runpy.run_path(str(EXAMPLE))["main"], [folder])
    assert result.output.splitlines()[-1].startswith("transaction_charged_twice ")


def test_the_banking_example_says_where_the_data_is():
    assert "Few-Shot-Intent-Detection" in CliRunner().invoke(runpy.run_path(str(EXAMPLE))["main"], []).output

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from steward.cli.evaluation.evaluate import group

FORMS = {"book": "book a room in {}", "cancel": "cancel my stay in {}"}
TRAIN = [(form.format(city), intent) for intent, form in FORMS.items() for city in ["Oslo", "Rome", "Lima", "Bonn"]]
TEST = [("book a room", "book"), ("cancel my stay", "cancel"), ("cancel my stay 吧", "book"), ("zzz", "oos")]


def write(name, rows):
    Path(name).write_text("".join(json.dumps({"text": text, "intent": intent}) + "\n" for text, intent in rows))


def read(name):
    return [json.loads(line) for line in Path(name).read_text(encoding="utf-8").splitlines()]


def run(options=""):
    return CliRunner().invoke(group, f"intents --train train.jsonl --test test.jsonl --encoder none {options}")


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("train.jsonl", TRAIN)
    write("test.jsonl", TEST)


def test_the_report_has_the_figures_the_plot_and_every_miss():
    assert "Accuracy             50.0% of 4" in run("--report out/report").output
    assert json.loads(Path("out/report/metrics.json").read_text())["out_of_scope_recall"] == 0
    assert [miss["text"] for miss in read("out/report/misses.jsonl")] == ["cancel my stay 吧", "zzz"]
    assert Path("out/report/confusion.png").read_bytes().startswith(b"\x89PNG")


def test_predictions_are_in_order_and_ignore_the_test_labels():
    run("--predictions first.jsonl")
    write("test.jsonl", [(text, "other") for text, _ in TEST])
    assert "no training example: other" in run("--predictions second.jsonl").output
    assert read("first.jsonl") == read("second.jsonl")
    assert [row["intent"] for row in read("first.jsonl")[:3]] == ["book", "cancel", "cancel"]


def test_a_threshold_turns_weak_answers_out_of_scope():
    assert "Out-of-scope recall  100.0%" in run("--threshold 0.65").output


def test_overlap_with_training_is_pointed_out():
    assert "also in the training data: 8" in run("--test train.jsonl").output


def test_a_second_spelling_of_an_intent_is_pointed_out():
    write("train.jsonl", [*TRAIN, ("a room, please", "Book.")])
    assert "counted as different intents: ['Book.', 'book']" in run().output


def test_a_bad_row_ends_in_one_line():
    Path("test.jsonl").write_text('\n{"text": "hi"}')
    result = run()
    assert (result.exit_code, result.output) == (1, 'Error: test.jsonl, line 2: no "intent" among the fields (text)\n')


def test_none_cannot_go_with_an_encoder():
    assert "none cannot go with an encoder" in run("--encoder other").output

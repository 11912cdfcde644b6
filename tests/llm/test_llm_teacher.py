import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from steward.cli import main
from tests.llm.scripted import fails, says

FORMS = {"lost": "I lost my card at the {}", "fee": "why did the {} charge a fee"}
DISTILL = "distill --teacher llm --train train.jsonl --unlabelled texts.txt --test test.jsonl --out student"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, places in {"train": ["zoo", "gym", "pier"], "test": ["museum"]}.items():
        rows = [{"text": form.format(place), "intent": intent} for intent, form in FORMS.items() for place in places]
        Path(f"{name}.jsonl").write_text("\n".join(map(json.dumps, rows)))
    texts = [form.format(place) for place in ("bakery", "cinema", "florist") for form in FORMS.values()]
    Path("texts.txt").write_text("\n".join([*texts, "nice weather", "tell me a secret"]))


def labels(handler):
    text = handler.body["messages"][1]["content"]
    says({"intent": next((name for name in (*FORMS, "secret") if name in text), None)})(handler)


def test_a_student_learns_from_the_models_labels(model):
    model.plays(labels)
    lines = CliRunner().invoke(main, DISTILL).output.splitlines()
    assert lines[:2] == [
        "The student learned 2 intents from 6 texts, and is in student",
        "Texts that the teacher did not label: 2",
    ]
    assert lines[-2].split()[:3] == ["Teacher", "100.0%", "remote"]
    assert CliRunner().invoke(main, ["classify", "student", "lost my card"]).output.startswith("lost ")
    system = model.requests[0]["messages"][0]["content"]
    assert system.endswith("- lost: I lost my card at the zoo | I lost my card at the gym\n")


def test_a_wrong_key_stops_it_after_the_first_texts(model):
    model.plays(fails(401))
    result = CliRunner().invoke(main, DISTILL)
    assert (result.exit_code, len(model.requests)) == (1, 4)
    assert "labelled none of the first texts: HTTP 401" in result.output


def test_a_missing_key_is_named(model, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    assert "Set OPENAI_API_KEY" in CliRunner().invoke(main, DISTILL).output

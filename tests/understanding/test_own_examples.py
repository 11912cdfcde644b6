"""`steward train` fits heads for examples that the shipped weights have not seen."""

from dataclasses import replace

import pytest
from click.testing import CliRunner

from steward.assistant import tools_of
from steward.cli import main
from steward.kernel.task import Task
from steward.runtime.model import recognition
from steward.understanding.commands import Yes
from steward.understanding.model.encoder import DEFAULT_ENCODERS
from steward.understanding.training.corpus import ELSEWHERE, Corpus
from steward.understanding.training.dealing import IDLE
from steward.understanding.training.examples import Example
from tests.support import PROJECT

TOWNS = ("Porto", "the airport", "Elm Street", "my office", "Central Station", "the harbour")
FRAMES = (
    "get me a taxi to [{}](destination)",
    "I need a cab to [{}](destination) now",
    "call a car for [{}](destination)",
)
TAXIS = [Example.parse(frame.format(town), "call_taxi") for frame in FRAMES for town in TOWNS]
ADDED = [
    Example.parse("yeet [choir practice](title) into the void", "delete_event"),
    Example.parse("so mote it be", "affirm", "delete_event"),
]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    corpus, folder = Corpus.read(PROJECT / "data"), tmp_path_factory.mktemp("heads")
    by_skill = {**corpus.by_skill, ELSEWHERE: TAXIS, "calendar": [*corpus.by_skill["calendar"], *ADDED]}
    recognition.train("vector", replace(corpus, by_skill=by_skill), tools_of(), DEFAULT_ENCODERS, folder)
    recognizer = recognition.load("vector", tools_of(), folder)
    return lambda text, **situation: recognizer.read(text, replace(IDLE, **situation))


def values(heard):
    return [(one.entity, one.value) for one in heard.mentions]


def test_a_projects_own_intent_and_entity_are_learnt(read):
    heard = read("could you get me a taxi to the old mill")
    assert (heard.intent, values(heard)) == ("call_taxi", [("destination", "the old mill")])


def test_an_example_added_to_one_of_ours_takes_effect_for_other_values_too(read):
    heard = read("yeet the tax seminar into the void")
    assert (heard.intent, values(heard)) == ("delete_event", [("title", "tax seminar")])


def test_an_added_yes_holds_only_for_its_tool(read):
    assert read("so mote it be", task=Task("delete_event"), proposed=True).commands == (Yes(),)
    assert Yes() not in read("so mote it not be", task=Task("delete_event"), proposed=True).commands


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("get me a room in Hangzhou", "book_room"),
        ("I need to call Porto office at 3", "create_event"),
        ("who won the cup", "out_of_scope"),
    ],
)
def test_the_rest_is_read_as_before(read, text, intent):
    assert read(text).intent == intent


def test_the_shipped_weights_are_as_new_as_the_data():
    result = CliRunner().invoke(main, ["tune", "--check"])
    assert result.exit_code == 0, result.output


def test_the_check_tells_of_an_example_that_they_lack(monkeypatch):
    corpus = Corpus.read(PROJECT / "data")
    monkeypatch.setattr(Corpus, "read", lambda _: replace(corpus, by_skill={**corpus.by_skill, ELSEWHERE: ADDED}))
    result = CliRunner().invoke(main, ["tune", "--check"])
    assert result.exit_code == 1 and "2 examples are new" in result.output

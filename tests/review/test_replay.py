import io
import json
import sqlite3
import tarfile
from contextlib import closing
from copy import copy
from dataclasses import replace
from functools import cache
from pathlib import PurePath

import pytest

from steward.assistant import tools_of
from steward.kernel.db.tables import Trace
from steward.kernel.task import Condition, Task
from steward.llm import recognizer_with_llm
from steward.runtime.model import recognition
from steward.runtime.model.versions import Archive
from steward.settings import Settings
from steward.understanding.archive import newest_model
from steward.understanding.situation import Situation, Unsure
from tests.llm.scripted import ScriptedModel, fails, reads
from tests.support import PROJECT

LOAD, READ = recognition.load_from_model, Archive.read
_loaded = cache(lambda name, model: LOAD(name, tools_of(), model))
_read = cache(READ)


@pytest.fixture(autouse=True)
def each_model_is_loaded_once(monkeypatch):
    def load(name, tools, model):
        recognizer = copy(_loaded("rules" if name == "rules" else "vector", model.resolve()))
        if name == "llm":
            return recognizer_with_llm(name, recognizer)
        return recognizer

    monkeypatch.setattr(recognition, "load_from_model", load)
    monkeypatch.setattr(Archive, "read", lambda path: replace(_read(path.resolve()), path=path))


@pytest.fixture
def rewrite(server):
    """Changes what a trace says of its judgment."""

    def rewrite(trace_id, versions=(), **fields):
        with server.assistant.database.write() as db:
            trace = db.get(Trace, trace_id)
            judgment, *others = trace.record["steps"]
            judgment = {**judgment, **fields, "versions": judgment["versions"] | dict(versions)}
            trace.record = {**trace.record, "steps": [judgment, *others]}

    return rewrite


def report(steward, *words, exits=0):
    return json.loads(steward("replay", *words, "--json", exits=exits))


def content(server):
    with closing(sqlite3.connect(server.env["STEWARD_DB"])) as db:
        return list(db.iterdump())


def test_every_judgment_is_reproduced_and_nothing_is_written(steward, talk, server, project, monkeypatch):
    traces = [
        *talk("帮我订个房间", "第二个", "明天住两晚", 1, "好的", "改成三晚", timezone="America/New_York"),
        *talk(
            "Cancel DEMO-B if it is free", "/affirm", "Cancel DEMO-A, then add lunch tomorrow at noon", "make it 1pm"
        ),
    ]
    monkeypatch.setenv("STEWARD_NOW", "2031-01-01T00:00:00Z")
    before = content(server), sorted(project.rglob("*"))
    for trace_id in traces:
        found = report(steward, trace_id)
        assert found["reproduced"] and found["today"]["differs"] == []
        assert found["then"]["changed"] == found["today"]["changed"] == {}
    assert {"release", "model", "prompts", "reader", "routing", "code"} <= found["versions"].keys()
    assert "no version has changed" in steward("replay", traces[0])
    assert (content(server), sorted(project.rglob("*"))) == before


def test_a_situation_comes_back_from_its_trace():
    task = Task("book_room", {"city": "London"}, (Condition("if free", "cost"),))
    history, unsure = (("user", "hi"), ("assistant", "Hello")), Unsure("hm", ("a",))
    steps = Task("b"), Task("a")
    now = Settings.from_environment({"STEWARD_TZ": "Europe/London"}).now()
    situation = Situation(
        now,
        task,
        "city",
        True,
        ("x",),
        "f00",
        task,
        2,
        unsure,
        "zh",
        history,
        task,
        steps,
        (("title", "Yoga"),),
        ("c",),
    )
    assert all(vars(situation).values())  # a new field must be kept too
    noted = json.loads(json.dumps(situation.to_json()))
    assert Situation.from_json(noted, [("user", "earlier"), *history]) == situation
    assert Situation(now).to_json().keys() == {"now", "zone"}


def test_it_says_when_the_reading_or_the_prompts_and_code_differ(steward, talk, rewrite):
    (trace_id,) = talk("Cancel DEMO-B")
    rewrite(trace_id, {"prompts": "older", "code": "older"}, intent="get_order")
    shown = steward("replay", trace_id, exits=1)
    assert "Not reproduced: served.tar.gz now gives another reading (intent)" in shown
    assert "today's stood in: prompts, routing code" in shown and "prompts: older →" in shown


def test_it_finds_the_old_model_beside_a_newer_one_and_says_when_it_is_gone(steward, talk, project):
    (trace_id,) = talk("I won't be needing DEMO-B after all, so do away with it")
    with tarfile.open(project / "models/served.tar.gz") as old, tarfile.open(project / "models/new.tar.gz", "w") as new:
        for member in (one for one in old if not one.name.endswith(".npz")):
            held, name = old.extractfile(member), PurePath(member.name).name
            data = held.read() if held else b""
            if name == "recognizers.json":
                data = json.dumps(json.loads(data) | {"model": "retrained"}).encode()
            member.size = len(data)
            new.addfile(member, io.BytesIO(data))
    found = report(steward, trace_id, "--recognizer", "rules")
    assert found["reproduced"] and found["then"]["model"].endswith("served.tar.gz")
    assert found["today"]["changed"].keys() == {"recognizer", "model"} and found["today"]["differs"]
    (project / "models/served.tar.gz").unlink()
    shown = steward("replay", trace_id, "--recognizer", "rules", exits=1)
    assert f"Not reproduced: model {found['versions']['model']} is no longer in" in shown
    assert "Today, with new.tar.gz: another reading" in shown


@pytest.mark.parametrize("step", [reads("start get_order", "set order_id = DEMO-B"), fails(401)], ids=["ok", "401"])
def test_a_language_model_is_asked_only_for_today_and_only_if_configured(steward, talk, rewrite, monkeypatch, step):
    text = "Cancel DEMO-B"
    _, trace_id = talk("hello", text)
    with ScriptedModel() as model:
        with monkeypatch.context() as configured:
            for name, value in model.environment.items():
                configured.setenv(name, value)
            model.plays(step, reads("chat greet"))
            recognizer = recognition.load_from_model("llm", tools_of(), newest_model(PROJECT))
            heard = recognizer.read(text, Situation(Settings.from_environment().now(), language="en"))
            rewrite(trace_id, {"recognizer": "llm", "llm": "scripted"}, **heard.to_json())
            found = report(steward, trace_id, "--recognizer", "llm")
        assert found["reproduced"] and found["today"]["heard"]["intent"] == "greet"
        asked = json.loads(model.requests[-1]["messages"][-1]["content"])
        assert [turn["text"] for turn in asked["recent_turns"]] == ["hello"] and asked["screen"].startswith("Hello")
        found = report(steward, trace_id, "--recognizer", "llm")
        assert found["reproduced"] and found["today"]["heard"]["intent"] == heard.intent and len(model.requests) == 2


def test_a_trace_that_cannot_be_replayed_gets_one_line(steward, talk, server, project):
    (trace_id,) = talk("hello")
    (project / "notes.txt").write_text("no model")
    assert "is no model" in steward("replay", trace_id, "--model", project / "notes.txt", exits=1)
    for steps, cause in (([{"step": "understand", "intent": "greet"}], "earlier Steward"), ([], "no judgment")):
        with server.assistant.database.write() as db:
            trace = db.get(Trace, trace_id)
            trace.record = {**trace.record, "steps": steps}
        (line,) = steward("replay", trace_id, exits=1).splitlines()
        assert cause in line

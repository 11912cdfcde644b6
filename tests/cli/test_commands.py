import json
import socket
import subprocess
import sys

import pytest

from steward.understanding.model.classifier import Classifier
from tests.support import PROJECT


def test_chat_answers_piped_lines_and_resumes_with_nothing_on_stderr(site):
    first = site.run("steward", "chat", stdin="\ufeff取消订单 DEMO-B\r\n\r\n")
    assert (first.returncode, first.stderr) == (0, "") and "¥50" in first.stdout
    assert site.orders()["DEMO-B"]["status"] == "booked"
    assert "已取消" in site.run("steward", "chat", "--resume", stdin="确认").stdout
    assert site.orders()["DEMO-B"]["status"] == "cancelled"


@pytest.mark.slow
def test_chat_takes_a_user_and_a_mode(site):
    done = site.run(
        "steward", "chat", "--user", "other", "--mode", "read_only", stdin="show my bookings\ncancel DEMO-X"
    )
    assert "DEMO-X" in done.stdout and "DEMO-A" not in done.stdout and "read-only" in done.stdout


@pytest.mark.slow
def test_the_tour_plays_every_scene_on_a_database_of_its_own(site):
    before = site.orders()
    lines = site.run("steward", "demo", "tour").stdout.splitlines()
    statuses = " ".join(line.split()[1].strip("[]") for line in lines if line.startswith("result"))
    booking, choosing, change = "clarify clarify confirm done", "clarify confirm done", "confirm confirm done"
    assert statuses == f"{booking} answered answered condition_false {choosing} {change} out_of_scope"
    assert all(sum(line.startswith(label) for line in lines) == 14 for label in ("input", "route", "state"))
    assert site.orders() == before


def test_parse_gives_a_line_for_each_line(site):
    lines = [
        '{"text": "订明天杭州的标间", "now": "2030-01-31T09:00:00+08:00"}',
        "oops",
        '{"text": "hi", "now": "today"}',
    ]
    done = site.run("steward", "parse", stdin="\n".join(lines))
    parsed, *refused = map(json.loads, done.stdout.splitlines())
    assert parsed["intent"] == "book_room"
    assert [(one["entity"], one["start"], one["value"]) for one in parsed["entities"]] == [
        ("time", 1, {"date": "2030-02-01"}),
        ("city", 3, "Hangzhou"),
        ("room_type", 6, "twin"),
    ]
    assert done.returncode == 1 and [one["error"][:6] for one in refused] == ["line 2", "line 3"]


@pytest.mark.parametrize(
    "command", ["demo reset --bare", "demo fee demo-a 12.5", "sync --check", "train", "parse", "--help"]
)
def test_a_light_command_imports_neither_rasa_nor_tensorflow(site, command):
    words = [sys.executable, "-X", "importtime", "-m", "steward.cli", *command.split()]
    done = subprocess.run(words, cwd=PROJECT, env=site.env, input='{"text": "你好 hi"}', capture_output=True, text=True)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "click" in imported and not imported & {"rasa", "rasa_sdk", "tensorflow"}


@pytest.mark.parametrize(
    ("command", "env", "cause"),
    [
        ("demo fee NOPE 5", {}, "no order NOPE"),
        ("demo fee DEMO-A lots", {}, "amount in yuan"),
        ("demo fee DEMO-A NaN", {}, "amount in yuan"),
        ("demo stock Shenzhen suite 3", {}, "no suite in Shenzhen"),
        ("demo reset", {"STEWARD_MODE": "root"}, "STEWARD_MODE"),
        ("demo reset", {"STEWARD_DB": "README.md"}, "not a database"),
        ("serve --recognizer llm", {}, "OPENAI_API_KEY"),
    ],
)
def test_a_mistake_gets_its_cause_and_no_traceback(site, command, env, cause):
    done = site.run("steward", *command.split(), **env)
    assert done.returncode != 0 and cause in done.stderr and "Traceback" not in done.stderr


def test_a_port_in_use_is_named(site):
    with socket.create_server(("127.0.0.1", site.port)):
        assert f"Port {site.port} cannot be used" in site.run("steward", "serve", "--port", site.port).stderr


@pytest.mark.slow
def test_a_corrupt_model_stops_the_server(site):
    for name in ("data", "actions", "config.yml", "domain.yml", "endpoints.yml", "credentials.yml"):
        (site.folder / name).symlink_to(PROJECT / name)
    (site.folder / "models").mkdir()
    (site.folder / "models" / "broken.tar.gz").write_text("no archive")
    done = site.run("steward", "serve", "--port", site.port, STEWARD_PROJECT=str(site.folder))
    assert done.returncode == 1 and "broken.tar.gz cannot be loaded" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.slow
def test_a_student_loads_as_a_recogniser_only_with_our_intents(site):
    def parse_with(labels):
        Classifier.train(["zig zag", "flip flop"], labels, encoders=()).save(site.folder / "student")
        env = {"STEWARD_STUDENT": str(site.folder / "student")}
        return site.run("steward", "parse", "--recognizer", "student", stdin='{"text": "zig zag"}', **env)

    assert json.loads(parse_with(["list_orders", "greet"]).stdout)["intent"] == "list_orders"
    assert "no intents of this assistant: card_lost" in parse_with(["card_lost", "greet"]).stderr

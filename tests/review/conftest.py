import os
import shutil

import pytest
from click.testing import CliRunner

from steward.cli import main
from steward.understanding.archive import newest_model
from steward.understanding.training.examples import read_examples
from tests.support import PROJECT, fresh_id


@pytest.fixture
def project(tmp_path):
    """A copy of the checkout's data, with its model."""
    folder = tmp_path / "project"
    shutil.copytree(PROJECT / "data", folder / "data", ignore=shutil.ignore_patterns("reviewed_*"))
    for name in ("config.yml", "domain.yml"):
        shutil.copy(PROJECT / name, folder)
    (folder / "models").mkdir()
    (folder / "models" / "served.tar.gz").symlink_to(newest_model(PROJECT))
    return folder


@pytest.fixture
def steward(server, project, monkeypatch):
    """Runs a command in this process, on the server's database and that project."""
    for name in [name for name in os.environ if name.startswith(("STEWARD_", "OPENAI_"))]:
        monkeypatch.delenv(name)
    for name, value in (server.env | {"STEWARD_PROJECT": str(project)}).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("steward.devtools.review.lessons.read_examples", _read_once)

    def run(*words, exits=0):
        result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
        assert result.exit_code == exits, result.output
        return result.output

    return run


@pytest.fixture
def talk(server):
    """One conversation's trace ids. A number presses that button of the last reply."""

    def talk(*turns, **fields):
        session, replies = fresh_id(), []
        for turn in turns:
            text = turn if isinstance(turn, str) else replies[-1]["messages"][-1]["buttons"][turn - 1]["payload"]
            replies.append(server.say(session, text, **fields))
        return [reply["trace_id"] for reply in replies]

    return talk


_parsed = {}


def _read_once(path):
    """The shipped examples are the same in every copy, and slow to parse."""
    if path.is_dir():
        return [one for file in sorted(path.rglob("*.y*ml")) for one in _read_once(file)]
    content = path.read_bytes()
    if content not in _parsed:
        _parsed[content] = read_examples(path)
    return _parsed[content]

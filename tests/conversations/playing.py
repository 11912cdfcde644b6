"""Plays conversations, in the format of docs/builders/testing.md, through a server that a test has running."""

import os
from pathlib import Path
from unittest.mock import patch

import yaml

from steward.assistant import current
from steward.cli.evaluation.scratch import run_quietly
from steward.devtools.evaluation.conversations import player
from steward.devtools.evaluation.conversations.files import Case, cases_in
from steward.kernel.io.plain import plain


class Served:
    """A `Site` as a stage."""

    def __init__(self, site):
        self.site, self.assistant, self.say = site, site.assistant, site.say

    def prepare(self, script):
        assert script.now == self.assistant.settings.now(), "a running server keeps its clock"

    def run(self, command, folder):
        current.cache_clear()
        try:
            with patch.dict(os.environ, self.site.env, clear=True):
                run_quietly(command, folder)
                current().database.engine.dispose()
        finally:
            current.cache_clear()


def case_of(site, conversation, folder=Path()):
    content = yaml.safe_dump({"conversation": plain(conversation)}).encode()
    return cases_in(content, folder / "test.yml", site.assistant.tools)[0]


def attempt(site, conversation):
    """The run, passed or not. It resets the site's database first."""
    return player.play(conversation if isinstance(conversation, Case) else case_of(site, conversation), Served(site))


def play(site, conversation):
    """Takes a mapping with `turns`, or a case that was read from a file."""
    run = attempt(site, conversation)
    assert run.failure is None, run.explained()
    return run

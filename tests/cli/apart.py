"""Runs `steward` in a process of its own, since a project's skills add their tables to those of the whole process."""

import multiprocessing
import os
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor

from click.testing import CliRunner

from steward.cli import main

PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(
    ["steward.assistant", "steward.devtools.checks", "steward.cli.building.init", "pytest"]
)


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.database = folder / "var" / "test.sqlite3"

    @classmethod
    def with_lunch(cls, folder):
        """As `init` and `new-skill` leave it, but without core's thousands of examples."""
        project = cls(folder)
        assert project.run("init", folder, "--skills", "none")[0] == 0
        for file in (folder / "data/core/nlu").iterdir():
            if not file.name.startswith("talk_"):  # those have the examples of core's one tool
                file.unlink()
        assert project.run("new-skill", "lunch", "--zh", "午餐")[0] == 0
        return project

    def copy(self, folder):
        return Project(shutil.copytree(self.folder, folder / "project"))

    def run(self, *words):
        """The exit status, and all that it printed."""
        environment = {name: None for name in os.environ if name.startswith(("STEWARD_", "OPENAI_"))}
        environment |= {"STEWARD_PROJECT": str(self.folder), "STEWARD_DB": str(self.database)}
        with ProcessPoolExecutor(1, PROCESSES) as process:
            return process.submit(_run, [*map(str, words)], environment).result()

    def edit(self, name, old, new):
        """With `old` as None, adds to the file's end."""
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        text = file.read_text(encoding="utf-8") if file.exists() else ""
        assert old is None or old in text, (name, old)
        file.write_text(text + new if old is None else text.replace(old, new, 1), encoding="utf-8")


def _run(words, environment):
    sys.dont_write_bytecode = True  # a file that is edited twice in one second would be read from its stale copy
    result = CliRunner().invoke(main, words, env=environment, catch_exceptions=False)
    assert "rasa" not in sys.modules
    return result.exit_code, result.output

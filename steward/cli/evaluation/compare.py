"""`steward eval compare`."""

from __future__ import annotations

import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from steward.cli.evaluation.conversations import MODEL
from steward.cli.options import recognizer_option
from steward.devtools.evaluation.rows import Row, read_rows
from steward.kernel.errors import SetupError
from steward.settings import Settings, instant

if TYPE_CHECKING:
    from steward.devtools.evaluation.comparison import Pair
    from steward.devtools.evaluation.conversations.files import Case

INPUT = click.Path(exists=True, path_type=Path)


@click.command()
@click.argument("old", type=MODEL)
@click.argument("new", type=MODEL)
@click.option("--conversations", type=INPUT, multiple=True, help="A file or folder of conversations. Repeatable.")
@click.option("--examples", type=INPUT, multiple=True, help="Labelled NLU YAML or JSON Lines. Repeatable.")
@recognizer_option
def compare(old: Path, new: Path, conversations: Sequence[Path], examples: Sequence[Path]) -> None:
    """Show what the model archive NEW fixes and breaks, against OLD. Exits 1 if anything broke.

    With neither option it takes the project's tests/conversations and tests/nlu. To try a model before it is served:

    \b
      steward train --out candidate.tar.gz
      steward eval compare models/SERVED.tar.gz candidate.tar.gz
      cp candidate.tar.gz models/NEW-NAME.tar.gz
    """
    from steward.assistant import tools_of
    from steward.devtools.evaluation import comparison
    from steward.devtools.evaluation.conversations.files import read_cases

    if not (conversations or examples):
        conversations, examples = _of_the_project("conversations"), _of_the_project("nlu")
    if not (conversations or examples):
        raise SetupError("The project has no tests/conversations or tests/nlu. Give --conversations or --examples.")
    tools = tools_of()
    cases, rows = read_cases(conversations, tools) if conversations else [], _rows(examples)
    writes = [name for name, tool in tools.items() if tool.writes]
    found = {
        "Examples": _read_by_both(rows, old, new, writes) if rows else [],
        "Conversations": _played_by_both(cases, old, new, writes) if cases else [],
    }
    for line in (line for pairs in found.values() for line in comparison.lines(pairs)):
        click.echo(line)
    click.echo("\n".join(comparison.summary(kind, pairs) for kind, pairs in found.items() if pairs))
    sys.exit(1 if any(pair.is_broken for pairs in found.values() for pair in pairs) else 0)


def _of_the_project(name: str) -> list[Path]:
    folder = Settings.from_environment().project / "tests" / name
    folder = folder.relative_to(Path.cwd()) if folder.is_relative_to(Path.cwd()) else folder
    return [folder] if any(folder.rglob("*.y*ml")) else []


def _rows(paths: Sequence[Path]) -> list[Row]:
    try:
        return list(dict.fromkeys(row for path in paths for row in read_rows(path)))
    except (ValueError, OSError) as error:
        raise SetupError(str(error)) from error


def _read_by_both(rows: Sequence[Row], old: Path, new: Path, writes: Collection[str]) -> list[Pair]:
    from steward.assistant import tools_of
    from steward.cli.project import progress
    from steward.devtools.evaluation.comparison import of_example
    from steward.devtools.evaluation.conversations.script import NOW
    from steward.runtime.model import recognition
    from steward.understanding.archive import chosen_recognizer
    from steward.understanding.situation import Situation

    name, idle = chosen_recognizer(Settings.from_environment()), Situation(instant(NOW))
    with progress.status(f"Reading {len(rows)} examples with each model"):
        was, now = (recognition.load_from_model(name, tools_of(), model) for model in (old, new))
        return [of_example(row, was.read(row.text, idle), now.read(row.text, idle), writes) for row in rows]


def _played_by_both(cases: Sequence[Case], old: Path, new: Path, writes: Collection[str]) -> list[Pair]:
    from steward.cli.evaluation.scratch import scratch
    from steward.cli.project import progress
    from steward.devtools.evaluation.comparison import of_conversation
    from steward.devtools.evaluation.conversations.player import play

    runs = []
    with scratch() as stage:
        for model in (old, new):
            stage.load(model)
            with progress.status(f"Playing {len(cases)} conversations with {model.name}"):
                runs.append([play(case, stage) for case in cases])
    return [of_conversation(case, was, now, writes) for case, was, now in zip(cases, *runs, strict=True)]

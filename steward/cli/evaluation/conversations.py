"""`steward eval conversations`."""

from __future__ import annotations

import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from steward.cli.options import recognizer_option
from steward.kernel.errors import SetupError

if TYPE_CHECKING:
    from steward.devtools.evaluation.conversations.results import Result

MODEL = click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)
REPORT = click.Path(dir_okay=False, writable=True, path_type=Path)


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("-k", "words", metavar="TEXT", multiple=True, help="Only those with this in name, file name or tags.")
@recognizer_option
@click.option("--model", type=MODEL, help="A model archive. Default: the newest in models/.")
@click.option("--repeat", metavar="N", type=click.IntRange(1), default=1, help="Play each N times, and report pass^k.")
@click.option("--junit", type=REPORT, help="Write JUnit XML to this file.")
@click.option("--html", type=REPORT, help="Write a page with every turn to this file.")
def conversations(
    files: Sequence[Path], words: Sequence[str], model: Path | None, repeat: int, junit: Path | None, html: Path | None
) -> None:
    """Play the conversations in YAML files or folders, and grade the replies and the database.

    They run on a scratch database and mailbox. Each failure names its layer: intent, entity, state, plan or tool.
    Exits 1 if any fails. A file looks like this:

    \b
      a cancellation waits for a yes:
        turns:
          - {say: Cancel DEMO-B, intent: cancel_order, status: confirm, has: [¥50]}
          - {say: yes, status: done}
        end:
          hotel_orders: {changed: [{id: DEMO-B, status: cancelled}]}
    """
    from steward.assistant import tools_of
    from steward.cli.evaluation.scratch import scratch
    from steward.cli.project import ready_model
    from steward.devtools.evaluation.conversations import reports
    from steward.devtools.evaluation.conversations.files import read_cases
    from steward.devtools.evaluation.conversations.player import play
    from steward.devtools.evaluation.conversations.results import Result
    from steward.understanding.archive import chosen_recognizer

    cases = [case for case in read_cases(files, tools_of()) if not words or any(map(case.matches, words))]
    if not cases:
        raise SetupError(f"No conversation has {' or '.join(words)} in its name, its file's name or its tags.")
    for report in filter(None, (junit, html)):
        _write(report, "")  # before the slow part, and so that an earlier run's is never taken for this one's
    model, results = model or ready_model(), []
    with scratch() as stage:
        stage.load(model)
        about = f"{model.name}, with the {chosen_recognizer(stage.assistant.settings)} recogniser"
        for case in cases:
            results.append(Result(case, [play(case, stage) for _ in range(repeat)]))
            _show(results[-1], reports.tally(results[-1]))
    click.echo("\n".join(["", *reports.summary(results)]))
    if junit:
        _write(junit, reports.junit(results))
    if html:
        _write(html, reports.html(results, about))
    sys.exit(0 if all(one.passed for one in results) else 1)


def _show(result: Result, tally: str) -> None:
    case = result.case
    mark = click.style("ok  ", fg="green") if result.passed else click.style("FAIL", fg="red", bold=True)
    notes = ", ".join(filter(None, ("" if result.passed else f"{case.file}:{case.line}", tally)))
    click.echo(f"{mark} {case.name}" + (f" ({notes})" if notes else ""))
    if not result.passed:
        click.echo(textwrap.indent(result.telling.explained(), " " * 5))


def _write(file: Path, text: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        raise SetupError(f"{file} cannot be written: {error.strerror}.") from error

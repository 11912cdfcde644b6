"""`steward train` and `steward sync`, and the model that other commands need."""

from __future__ import annotations

import logging
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from filelock import FileLock, Timeout
from rich.console import Console

from steward.cli.options import recognizer_option
from steward.cli.progress import reporting
from steward.kernel.errors import SetupError
from steward.project.template import is_our_copy, require_own_project
from steward.runtime.quiet import hush
from steward.settings import Settings
from steward.understanding.archive import chosen_recognizer, fresh_model, newest_model

REPORT_SECONDS = 20
progress = Console(stderr=True, soft_wrap=True, highlight=False)


@click.command()
@click.option("--force", is_flag=True, help="Train from nothing, even if the model is up to date.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a candidate to this file, for `steward eval compare`. The served model stays as it is.",
)
@recognizer_option
def train(force: bool, out: Path | None) -> None:
    """Train the model, as `rasa train` does, unless it is up to date."""
    project = Settings.from_environment().project
    with _alone_training(project):
        if not (force or out) and (model := fresh_model(project)):
            click.echo(f"The model is up to date: {model.name}", err=True)
            return
        progress.print("==> Training (under a minute; the first time downloads 480 MB of encoder)")
        hush()
        logging.getLogger("steward").setLevel(logging.INFO)

        from steward.runtime.model import training

        with reporting(lambda seconds: progress.print(f"==> Still training ({seconds} s)"), REPORT_SECONDS):
            training.train(project, force=force, out=out)
    if out:
        click.echo(f"To serve {out}, copy it into {project / 'models'} under a new name.")


@contextmanager
def _alone_training(project: Path) -> Iterator[None]:
    lock = FileLock(project / ".rasa" / "training.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        progress.print("==> Waiting for another training of this project")
        lock.acquire()
    except OSError as error:
        raise SetupError(f"A model cannot be written in {project}: {error.strerror}.") from error
    try:
        yield
    finally:
        lock.release()


@click.command()
@click.option("--check", is_flag=True, help="Change nothing, and exit 1 if a file is out of step.")
def sync(check: bool) -> None:
    """Write the forms, slots and rules that the tools imply into domain.yml and data/."""
    from steward.devtools.scaffolding.sync import out_of_step, write
    from steward.project.skills import skills_of

    settings = Settings.from_environment()
    project = settings.project if check else require_own_project(settings.project)
    changes = out_of_step(project, skills_of(project))
    names = ", ".join(str(file.relative_to(project)) for file in changes)
    if check and changes:
        raise SetupError(f"Out of step with the tools: {names}. Run `steward sync`.")
    write(changes)
    click.echo(f"Wrote {names}." if changes else "Everything is in step.")


def ready_model() -> Path:
    """Return the newest model, training one if there is none. In the data folder, an outdated one is retrained too."""
    settings = Settings.from_environment()
    project = settings.project
    if chosen_recognizer(settings) in ("llm", "cascade"):
        from steward.llm import check_settings

        check_settings()  # before the slow start
    if (fresh_model if is_our_copy(project) else newest_model)(project) is None:
        subprocess.run([sys.executable, "-m", "steward.cli", "train"], stdin=subprocess.DEVNULL, stdout=sys.stderr)
    model = newest_model(project)
    if model is None:
        raise SetupError(f"There is no model in {project / 'models'}. Run `steward train`.")
    if not fresh_model(project):
        progress.print("The model is older than the data. `steward train` brings it up to date.")
    return model

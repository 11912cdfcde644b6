"""`steward tune`: rebuilds the reader's weights from Steward's own examples."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from collections.abc import Collection
from pathlib import Path

import click

from steward.kernel.errors import SetupError
from steward.project.skills import skills_of
from steward.project.template import CHECKOUT, TEMPLATE
from steward.understanding import training
from steward.understanding.model.tuning import SHIPPED, load_tuning
from steward.understanding.training.corpus import Corpus

EPOCHS = 5


@click.command()
@click.option("--check", is_flag=True, help="Only say whether the weights are older than the examples; exit 1 if so.")
@click.option("--python", default=sys.executable, help="One that has the packages in requirements-tuning.txt.")
@click.option("--resume", is_flag=True, help="Go on from the present weights, for a few new examples.")
@click.option("--epochs", type=click.IntRange(1), help=f"By default {EPOCHS}, or 1 with --resume.")
@click.option("--threads", type=click.IntRange(1), default=os.cpu_count(), help="By default, one for each core.")
def tune(check: bool, python: str, resume: bool, epochs: int | None, threads: int) -> None:
    """Rebuild the weights that Steward ships, from the examples in its checkout. `make tune` installs what it needs.

    A project's own examples need only `steward train`.

    \b
    Example:
      steward tune --check
    """
    corpus = Corpus.read(TEMPLATE / "data")
    if check:
        keys, seen = {one.key for one in corpus.examples}, load_tuning().seen
        if keys != seen:
            changes = f"{len(keys - seen)} examples are new and {len(seen - keys)} are gone"
            raise click.ClickException(f"The weights are older than the data: {changes}. Run `make tune`.")
        return click.echo(f"The weights have learnt all {len(keys)} examples.")
    if TEMPLATE != CHECKOUT:
        raise SetupError("The weights are rebuilt in a checkout of Steward. A project needs only `steward train`.")
    epochs = epochs or (1 if resume else EPOCHS)
    with tempfile.TemporaryDirectory(prefix="steward-") as folder:
        click.echo(f"Making {epochs} epochs of variants from {len(corpus.examples)} examples")
        _write_lessons(corpus, lessons := Path(folder) / "lessons.jsonl", epochs, load_tuning().seen if resume else ())
        script = Path(training.__file__).with_name("tune.py")
        if subprocess.run([python, script, lessons, SHIPPED, str(threads), *["resume"] * resume]).returncode:
            raise SetupError(f"Tuning failed, and the weights are as they were. Has {python} PyTorch? Try `make tune`.")
    return click.echo(f"Wrote {SHIPPED}. Now run `steward train`.")


def _write_lessons(corpus: Corpus, file: Path, epochs: int, learnt: Collection[int]) -> None:
    from steward.understanding.model.encoder import opened
    from steward.understanding.model.encoder_files import MULTILINGUAL, REVISIONS, converted
    from steward.understanding.training.lessons import Lessons

    tools = {name: tool for skill in skills_of(CHECKOUT) for name, tool in skill.tools.items()}
    _, tokenizer = opened(converted(MULTILINGUAL))
    Lessons(corpus, tools, tokenizer, learnt).write(
        file, epochs, {"base": MULTILINGUAL, "revision": REVISIONS[MULTILINGUAL]}
    )

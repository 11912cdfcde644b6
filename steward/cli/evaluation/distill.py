"""`steward distill` and `steward classify`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from steward.cli.evaluation.evaluate import FOLDER, INPUT, encoder_option, plain_errors, test_option, train_option
from steward.devtools.evaluation.rows import Row, read_texts

if TYPE_CHECKING:
    from steward.devtools.evaluation.distill import Teacher


@click.command("distill")
@train_option
@click.option("--unlabelled", type=INPUT, required=True, help='Plain lines, or JSON Lines of {"text"}.')
@test_option
@encoder_option
@click.option(
    "--teacher", "kind", type=click.Choice(["vector", "llm"]), default="vector", show_default=True, help="Who labels."
)
@click.option("--out", type=FOLDER, required=True, help="Where to save the student.")
def command(train: list[Row], unlabelled: Path, test: list[Row], encoders: list[str], kind: str, out: Path) -> None:
    """Train a small classifier on a teacher's labels.

    The teacher learns from --train and labels --unlabelled. The student learns from those labels alone, and needs
    no encoder. The llm teacher is the model that OPENAI_MODEL names, and is sent the unlabelled and the test texts.

    \b
    Example:
      steward distill --train train.jsonl --unlabelled texts.txt --test test.jsonl --out student
    """
    from steward.devtools.evaluation.distill import LocalModel, distill, measure

    with plain_errors():
        texts = read_texts(unlabelled)
        teacher = _teacher(kind, train, encoders)
        result = distill(teacher, texts, test)
        result.student.save(out)
        measurements = {"Teacher": measure(teacher, test), "Student": measure(LocalModel(result.student), test)}

    click.echo(f"The student learned {len(result.student.labels)} intents from {result.learned} texts, and is in {out}")
    if result.withheld:
        click.echo(f"Texts left out because the test has them: {result.withheld}")
    if result.unanswered:
        click.echo(f"Texts that the teacher did not label: {result.unanswered}")
    if unlearned := {row.intent for row in train} - set(result.student.labels):
        click.echo(f"Intents that the teacher found in no text: {', '.join(sorted(unlearned))}")
    click.echo(f"{'':<8}{f'Accuracy on {len(test)}':>18}{'Size':>12}{'A message':>12}")
    for name, each in measurements.items():
        size = "remote" if each.size is None else f"{each.size / 1e6:.2f} MB"
        click.echo(f"{name:<8}{each.accuracy:>18.1%}{size:>12}{each.milliseconds:>9.2f} ms")


def _teacher(kind: str, train: list[Row], encoders: list[str]) -> Teacher:
    if kind == "llm":
        from steward.devtools.evaluation.teacher import LlmTeacher
        from steward.llm.client import Client
        from steward.llm.settings import LlmSettings

        return LlmTeacher(Client(LlmSettings.from_environment()), train)

    from steward.devtools.evaluation.distill import LocalModel
    from steward.understanding.model.classifier import Classifier

    return LocalModel(Classifier.train([row.text for row in train], [row.intent for row in train], encoders))


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("text")
def classify(folder: Path, text: str) -> None:
    """Print a saved classifier's intent and confidence for TEXT."""
    from steward.understanding.model.classifier import Classifier

    if not text.strip():
        raise click.BadParameter("it is empty", param_hint="TEXT")
    with plain_errors():
        intent, confidence = next(iter(Classifier.load(folder).probabilities(text).items()))
    click.echo(f"{intent} {confidence:.3f}")

"""Distil a student for eight BANKING77 intents, then classify one sentence with it."""

from __future__ import annotations

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from steward.cli.evaluation.distill import classify, command
from steward.cli.evaluation.evaluate import plain_errors
from steward.devtools.evaluation.rows import Row, read_rows

INTENTS = {
    "card_arrival",
    "card_not_working",
    "card_payment_fee_charged",
    "card_payment_not_recognised",
    "declined_card_payment",
    "lost_or_stolen_card",
    "request_refund",
    "transaction_charged_twice",
}
SPLIT_FOR_OPTION = {"train": "train_10", "unlabelled": "train", "test": "test"}
SENTENCE = "My card was charged twice"
WHERE = (
    "BANKING77 (PolyAI, CC BY 4.0) is not part of Steward. Clone https://github.com/jianguoz/Few-Shot-Intent-Detection "
    "and give its Datasets/BANKING77 folder, or give a folder with train_10.jsonl, train.jsonl and test.jsonl."
)


def read_split(folder: Path, split: str) -> list[Row]:
    """From JSON Lines, or as published: one file of sentences and one of labels."""
    if (folder / f"{split}.jsonl").is_file():
        return read_rows(folder / f"{split}.jsonl")
    files = [folder / split / "seq.in", folder / split / "label"]
    if not all(file.is_file() for file in files):
        raise click.ClickException(f"{folder} has no {split} split. {WHERE}")
    texts, labels = (file.read_text(encoding="utf-8").strip().split("\n") for file in files)
    return [Row(text, label) for text, label in zip(texts, labels, strict=True)]


@click.command(help=__doc__, epilog=WHERE)
@click.argument("folder", type=click.Path(path_type=Path), required=False)
@click.option("--out", default="models/banking77-student", show_default=True, help="Where to save the student.")
def main(folder: Path | None, out: str) -> None:
    if folder is None:
        raise click.UsageError(WHERE)
    arguments = ["--out", out]
    with TemporaryDirectory() as scratch, plain_errors():
        for option, split in SPLIT_FOR_OPTION.items():
            rows = [row for row in read_split(folder, split) if row.intent in INTENTS]
            if not rows:
                raise click.ClickException(f"The {split} split in {folder} has none of the eight intents. {WHERE}")
            fields = [{"text": row.text} if option == "unlabelled" else row._asdict() for row in rows]
            file = Path(scratch) / f"{option}.jsonl"
            file.write_text("".join(json.dumps(row) + "\n" for row in fields), encoding="utf-8")
            arguments += [f"--{option}", str(file)]
        command.main(arguments, standalone_mode=False)
    click.echo(f'\n$ steward classify {out} "{SENTENCE}"')
    classify.main([out, SENTENCE], standalone_mode=False)


if __name__ == "__main__":
    main()

"""An evaluation as lines for a person, and as files."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from steward.devtools.evaluation.intents import Evaluation
from steward.devtools.evaluation.metrics import (
    OUT_OF_SCOPE,
    Answer,
    accuracy,
    calibration_error,
    macro_f1,
    out_of_scope_recall,
)
from steward.values.text import fold


def figures(evaluation: Evaluation) -> dict[str, Any]:
    answers = evaluation.answers
    return {
        "training_rows": evaluation.training_rows,
        "intents": len(evaluation.labels),
        "training_seconds": evaluation.training_seconds,
        "test_rows": len(answers),
        "accuracy": accuracy(answers),
        "macro_f1": macro_f1(answers),
        "out_of_scope_recall": out_of_scope_recall(answers),
        "calibration_error": calibration_error(answers),
        "latency_ms": evaluation.latency._asdict(),
    }


def summary(evaluation: Evaluation) -> str:
    answers, speed = evaluation.answers, evaluation.latency
    recall = out_of_scope_recall(answers)
    lines = {
        "Training": f"{evaluation.training_rows} rows, {len(evaluation.labels)} intents, "
        f"{evaluation.training_seconds:.1f} s",
        "Accuracy": f"{accuracy(answers):.1%} of {len(answers)}",
        "Macro-F1": f"{macro_f1(answers):.1%}",
        "Out-of-scope recall": "no such test rows" if recall is None else f"{recall:.1%}",
        "Calibration error": f"{calibration_error(answers):.1%}",
        "Latency": f"{speed.median:.2f} ms a message (95th percentile {speed.p95:.2f} ms)",
    }
    return "\n".join(f"{name:<21}{value}" for name, value in lines.items())


def cautions(evaluation: Evaluation) -> list[str]:
    """What makes the figures better or worse than they should be."""
    found = []
    if evaluation.seen_in_training:
        found.append(f"Test rows whose text is also in the training data: {evaluation.seen_in_training}.")
    tested = {answer.expected for answer in evaluation.answers}
    if untaught := tested - {*evaluation.labels, *OUT_OF_SCOPE}:
        found.append(f"Test intents with no training example: {', '.join(sorted(untaught))}.")
    spellings = defaultdict(list)
    for label in sorted(tested.union(evaluation.labels)):
        spellings[re.sub(r"[\s_.-]", "", fold(label))].append(label)
    found += [f"Alike, but counted as different intents: {alike}." for alike in spellings.values() if len(alike) > 1]
    return found


def write_predictions(answers: Sequence[Answer], file: Path) -> None:
    _write_lines(file, ({"intent": answer.intent, "confidence": round(answer.confidence, 4)} for answer in answers))


def write_report(evaluation: Evaluation, folder: Path) -> None:
    from steward.devtools.evaluation.confusion import plot_confusion  # matplotlib is slow to import

    misses = sorted((answer for answer in evaluation.answers if not answer.right), key=lambda miss: -miss.confidence)
    rows = (miss._asdict() | {"confidence": round(miss.confidence, 4)} for miss in misses)
    _write_lines(folder / "misses.jsonl", rows)
    (folder / "metrics.json").write_text(json.dumps(figures(evaluation), indent=2) + "\n", encoding="utf-8")
    plot_confusion(evaluation.answers).savefig(folder / "confusion.png")


def _write_lines(file: Path, rows: Iterable[dict[str, Any]]) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")

"""Prometheus metrics of this process. No label holds anything that a user chose."""

from __future__ import annotations

from prometheus_client import Counter, Histogram, disable_created_metrics, exposition

from steward.kernel.tools.outcome import Status
from steward.telemetry.traces import KINDS, Record, errors_of, seconds_of, stage_of

disable_created_metrics()

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
SECONDS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)
TURNS = Counter("steward_turns", "Turns that ended, by the status of their reply", ["status"])
ERRORS = Counter("steward_errors", "Turns that met an error of this kind", ["kind"])
TURN_SECONDS = Histogram("steward_turn_seconds", "From a turn's arrival to its reply", buckets=SECONDS)
STEP_SECONDS = Histogram("steward_step_seconds", "The steps of turns", ["step"], buckets=SECONDS)
LLM_TOKENS = Counter("steward_llm_tokens", "Tokens, as the language model's server reported them", ["kind"])

# A series that first appears at 1 shows no increase, so the first error would set off no rule.
for _metric, _labels in (
    (TURNS, [one.value for one in Status]),
    (ERRORS, KINDS),
    (LLM_TOKENS, ("prompt", "completion")),
):
    for _label in _labels:
        _metric.labels(_label)


def count_turn(record: Record, seconds: float) -> None:
    TURNS.labels(record["status"]).inc()
    TURN_SECONDS.observe(seconds)
    for kind in errors_of(record):
        ERRORS.labels(kind).inc()
    for step in record["steps"]:
        if (took := seconds_of(step)) is not None:
            STEP_SECONDS.labels(stage_of(step)).observe(took)


def count_tokens(prompt: int, completion: int) -> None:
    LLM_TOKENS.labels("prompt").inc(max(0, prompt))
    LLM_TOKENS.labels("completion").inc(max(0, completion))


def text() -> bytes:
    return exposition.generate_latest()

"""The outcome that an error amounts to. A refused attempt on a record or a mode is audited."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from steward.kernel.accounts import audit
from steward.kernel.accounts.turns import Turn
from steward.kernel.errors import Denied, Missing, NoMatch, NotFound, ParameterError, Refusal, StaleData
from steward.kernel.execution.nodes import StepRefused
from steward.kernel.execution.stage import Stage
from steward.kernel.remote.courier import Undelivered
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Outcome, Status

logger = logging.getLogger(__name__)


def explain(stage: Stage, turn: Turn, task: Task | None, error: Exception) -> Outcome:
    match error:
        case Denied() if task:
            _record(stage, turn, task, "denied", {})
            return Outcome(Status.DENIED, "denied", task=task)
        case StepRefused():
            outcome = replace(explain(stage, turn, error.task, error.refusal), step=error.step)
            if error.is_open:
                return outcome
            final = Status.REJECTED if outcome.status is Status.CLARIFY else outcome.status
            return replace(outcome, status=final, asks=None, refuses=None, options=())
        case StaleData():
            return Outcome(Status.CONFLICT, "conflict", task=task)
        case Undelivered():
            logger.warning("A remote system is out of reach (%s), trace %s", error.reason, turn.trace_id)
            values = {"reason": error.reason, "detail": error.detail, "trace_id": turn.trace_id}
            return Outcome(Status.FAILED, "delivery.failed", values, task)
        case Refusal() if isinstance(error, Missing) or error.options:
            return Outcome(Status.CLARIFY, error.reason, error.values, task, asks=error.param, options=error.options)
        case NoMatch():
            return Outcome(Status.NOT_FOUND, error.reason, error.values, task)
        case NotFound() if task:
            _record(stage, turn, task, "not_found", error.attempt)
            return Outcome(Status.NOT_FOUND, error.reason, error.values, task, refuses=error.param)
        case Refusal():
            status = Status.CLARIFY if isinstance(error, ParameterError) else Status.REJECTED
            return Outcome(status, error.reason, error.values, task, refuses=error.param)
    logger.error("%s failed, trace %s", task.tool if task else "A turn", turn.trace_id, exc_info=error)
    return Outcome(Status.FAILED, "failed", {"trace_id": turn.trace_id}, task)


def _record(stage: Stage, turn: Turn, task: Task, event: str, detail: Mapping[str, Any]) -> None:
    with stage.database.write(conversation=turn.conversation_id) as db:
        audit.add(db, stage.clock(), turn, task, event, detail)

"""From a yes to a commit: the proposal is rechecked and applied in one transaction."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from steward.kernel.accounts import audit
from steward.kernel.accounts.turns import Turn, end_turn, timing
from steward.kernel.approval import proposals
from steward.kernel.approval.gate import doubts_of, judge
from steward.kernel.background.jobs import leave
from steward.kernel.changes import Insert, Preview
from steward.kernel.db.tables import Proposal
from steward.kernel.erasure.history import erase_from_history
from steward.kernel.errors import Refusal, StaleData
from steward.kernel.execution import report
from steward.kernel.execution.engine import Run
from steward.kernel.execution.nodes import StepRefused
from steward.kernel.execution.stage import Stage
from steward.kernel.modes import Mode, Verdict
from steward.kernel.task import Task
from steward.kernel.tools.context import Context
from steward.kernel.tools.outcome import Outcome, ReplyFor, Status
from steward.kernel.undo.commits import may_be_undone

DELIVERY = "delivery"  # the step of a turn whose commit had something to send
ERASURE = "erasure"  # and of one that deleted for good


def commit(stage: Stage, turn: Turn, task: Task, proposal_id: str, agreed: bool, reply_for: ReplyFor) -> Outcome:
    started = time.time()
    stage.refresh(turn, [task.tool], urgent=True)
    if stage.tools[task.tool].plans:
        with stage.database.read() as db:
            if not _offered(stage.enter(db, turn, task)[0], turn, task, proposal_id):
                return Outcome(None, "expired", task=task)
    with _refusals_as_conflicts():
        run = stage.plan(turn, task, urgent=True)
    with stage.database.write(conversation=turn.conversation_id) as db:
        ctx, mode = stage.enter(db, turn, task)
        if not (proposal := _offered(ctx, turn, task, proposal_id)):
            return Outcome(None, "expired", task=task)
        verdict = judge(mode, (run or stage.tools[task.tool]).effect, [*proposal.risks, *doubts_of(task)])
        if verdict is not Verdict.RUN and not agreed:
            return Outcome(None, "needs_yes", task=task)
        preview = _recheck(stage, ctx, mode, task, run, proposal.basis)
        changes = preview.apply(db)
        if run and run.engine.ledger.unstored:  # the result may name this run's search, and not the proposal's
            leave(db, turn.conversation_id, [Insert(row) for row in run.engine.ledger.unstored.values()])
        if not proposals.close(db, turn.conversation_id, "committed", only=proposal_id):
            raise StaleData(proposal_id)
        detail = {"proposal": proposal_id, "agreed": agreed, "mode": mode.value, **proposal.basis}
        audit.add(db, stage.clock(), turn, task, "committed", detail | {"changes": changes})
        step = {"step": "commit", "tool": task.tool, "status": "done", **detail, "changes": changes}
        step |= timing(started)
        done = Outcome(Status.DONE, "done", {**preview.facts, **preview.result}, task, subject=preview.result)
        done = replace(done, undoable=may_be_undone(task.tool, changes, stage.skills))
        done = report.as_done(run, done, agreed=agreed) if run else replace(done, listed=preview.rows)
        ending = replace(turn, steps=[*turn.steps, step])  # a rollback takes the step too
        lease = stage.outbox.post(db, ending, preview, done, reply_for) if preview.sends else None
        if lease is None:
            end_turn(db, ending, reply_for(done))
        if preview.erased:
            erase_from_history(db, ctx.user, preview.erased)
    if preview.erased:
        with turn.step(ERASURE):
            stage.database.drop_old_pages()
    if lease is None:
        return done
    with turn.step(DELIVERY):
        outcome = stage.outbox.send(lease, task, reply_for)
    if outcome.status is Status.CONFLICT:  # the next proposal must show what the remote system now holds
        stage.refresh(turn, [one.tool for one in run.written] if run else [task.tool], urgent=True)
    return done if outcome.status is Status.DONE else outcome


def _recheck(
    stage: Stage, ctx: Context, mode: Mode, task: Task, run: Run | None, agreed_to: Mapping[str, Any]
) -> Preview:
    with _refusals_as_conflicts():
        preview, basis = stage.preview(ctx, mode, task, run)
    if any(condition.holds(preview.facts) is False for condition in task.conditions):
        raise StaleData("a condition no longer holds")
    if basis != agreed_to:
        raise StaleData("the terms or the rows have changed")
    return preview


def _offered(ctx: Context, turn: Turn, task: Task, proposal_id: str) -> Proposal | None:
    proposal = proposals.open_proposal(ctx.db, turn.conversation_id, ctx.now)
    is_it = proposal and (proposal.id, proposal.owner, proposal.task) == (proposal_id, ctx.user, task.to_json())
    return proposal if is_it else None


@contextmanager
def _refusals_as_conflicts() -> Iterator[None]:
    """Turn a refusal at the yes into a conflict: the proposal went through, so the data must have changed."""
    try:
        yield
    except (Refusal, StepRefused) as refusal:
        raise StaleData(str(refusal)) from refusal

"""What every call of a tool needs around it: fresh copies, a context, the mode, and a planner's run."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy.orm import Session

from steward.kernel.accounts.turns import Turn, zone_in
from steward.kernel.accounts.users import zone_of
from steward.kernel.approval import proposals
from steward.kernel.approval.gate import Limits
from steward.kernel.background.jobs import Jobs, Workshop
from steward.kernel.changes import Preview
from steward.kernel.db.database import Database
from steward.kernel.db.prepared import peek
from steward.kernel.db.tables import Conversation
from steward.kernel.errors import Denied
from steward.kernel.execution.engine import Engine, Run
from steward.kernel.execution.ledger import Ledger
from steward.kernel.interfaces.advisor import Advisor
from steward.kernel.interfaces.documents import Embed, Search, no_encoder
from steward.kernel.interfaces.mail import Part
from steward.kernel.io.plain import plain
from steward.kernel.modes import Mode, Verdict, permits
from steward.kernel.outbox.outbox import Outbox
from steward.kernel.skill import Skill, people_of
from steward.kernel.task import Task
from steward.kernel.tools.context import Context, Mailer
from steward.kernel.tools.guards import Caller
from steward.kernel.tools.outcome import Outcome
from steward.kernel.tools.tool import Tool

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Stage:
    database: Database
    tools: Mapping[str, Tool]
    clock: Callable[[], datetime]
    search: Search
    limits: Limits = field(default_factory=Limits)
    words: Callable[..., str] = lambda language, key, **values: key
    skills: Sequence[Skill] = ()
    reply_in: Callable[[str, Outcome], Mapping[str, Any]] = lambda language, outcome: {"status": plain(outcome.status)}
    advisor: Advisor | None = None
    embed: Embed = no_encoder
    data: Path = Path("data")

    @property
    def caller(self) -> Caller:
        return Caller(self.tools, self.limits.tool_seconds, [skill.name for skill in self.skills if skill.undo])

    @property
    def outbox(self) -> Outbox:
        couriers = {name: courier for skill in self.skills for name, courier in skill.couriers.items()}
        return Outbox(self.database, couriers, self.clock, self.reply_in)

    @property
    def jobs(self) -> Jobs:
        workers = {name: worker for skill in self.skills for name, worker in skill.workers.items()}
        workshop = Workshop(self.database, self.advisor, self.embed, self.receive, people_of(self.skills))
        return Jobs(replace(workshop, clock=self.clock, post=self.outbox.post_unattended), workers)

    @property
    def mailer(self) -> Mailer | None:
        return next((skill.mailer for skill in self.skills if skill.mailer), None)

    def receive(self, db: Session, user: str, part: Part) -> None:
        """Hand a part of received mail to the skills that take its type. One that fails does not lose the message."""
        now, zone = self.clock(), zone_of(db, user, "")
        ctx = Context(db, user, now.astimezone(ZoneInfo(zone)) if zone else now, self.search, mailer=self.mailer)
        for skill in (skill for skill in self.skills if part.content_type in skill.receivers and skill.is_on(db)):
            try:
                with db.begin_nested():
                    skill.receivers[part.content_type](ctx, part)
            except Exception:
                logger.exception("The %s skill could not take a %s part", skill.name, part.content_type)

    def enter(self, db: Session, turn: Turn, task: Task) -> tuple[Context, Mode]:
        """Return the tool's context and the mode, or raise Denied.

        User and mode are read from the database each time, so no slot or message can raise them.
        """
        conversation = peek(db, Conversation, turn.conversation_id)
        mode = turn.mode_in(conversation)
        tool = self.tools[task.tool]
        if permits(mode, tool.effect) is Verdict.DENY and not tool.relays:
            raise Denied
        now = self.clock().astimezone(ZoneInfo(zone_in(db, conversation)))
        word = partial(self.words, turn.language)
        ctx = Context(
            db,
            conversation.owner,
            now,
            self.search,
            turn.language,
            task.conditions,
            word,
            data=self.data,
            embed=self.embed,
            conversation=conversation.id,
            people_sources=people_of(self.skills),
            dossiers=[one for skill in self.skills for one in skill.dossiers],
            gatherings=[one for skill in self.skills for one in skill.gatherings],
            mailer=self.mailer,
        )
        return ctx, mode

    def refresh(self, turn: Turn, tools: Iterable[str], *, urgent: bool = False) -> None:
        """Update these tools' local copies of remote data, outside any transaction.

        If that fails, the old copy is used.
        """
        refreshes = {skill.refresh: tool for tool in tools for skill in self.skills if tool in skill.tools}
        for refresh, tool in refreshes.items():
            if refresh is None:
                continue
            with turn.step("refresh", tool=tool, urgent=urgent):
                try:
                    with self.database.read() as db:
                        owner = peek(db, Conversation, turn.conversation_id).owner
                    refresh(self.database, owner, urgent)
                except Exception:
                    logger.exception("The refresh before %s failed, trace %s", tool, turn.trace_id)

    def plan(self, turn: Turn, task: Task, *, urgent: bool = False) -> Run | None:
        """Start a planner's run with what needs no lock: the plan, and the reads on which no write depends.

        Return None for any other tool.
        """
        if not self.tools[task.tool].plans:
            return None
        engine = Engine(self.caller, self.skills, self.limits, Ledger(self.outbox.couriers))
        with self.database.read() as db:
            run = engine.plan(*self.enter(db, turn, task), task)
        others = [step.tool for step in run.order if self.tools[step.tool].skill != run.tool.skill]
        self.refresh(turn, others, urgent=urgent)
        with self.database.read() as db:
            run.read_ahead(*self.enter(db, turn, task))
        return run

    def preview(self, ctx: Context, mode: Mode, task: Task, run: Run | None) -> tuple[Preview, dict[str, Any]]:
        """Return the preview, with the terms and row versions that the commit rechecks."""
        if run:
            return run.finish(ctx, mode), run.engine.ledger.basis
        preview = self.caller.preview(ctx, task)
        return preview, proposals.basis_of(ctx, preview)

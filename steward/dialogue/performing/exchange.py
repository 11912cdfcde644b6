"""What one action works with: the turn, the state, and the reply so far."""

from __future__ import annotations

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from steward.assistant import Assistant
from steward.dialogue.state import Offer, State, World
from steward.kernel.accounts.turns import Turn
from steward.kernel.io.plain import plain
from steward.kernel.option import Option
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Outcome
from steward.replies.reply import Reply


@dataclass
class Exchange:
    assistant: Assistant
    turn: Turn
    today: date
    state: State
    reply: Reply
    tools_on: Collection[str] | None = None  # if they have been read already

    @cached_property
    def world(self) -> World:
        assistant, on = self.assistant, self.tools_on or self.assistant.tools_on()
        off = [name for name in assistant.tools if name not in on]
        return World(assistant.tools, self.today, self.turn.version, _Records(self), off, bool(assistant.llm))

    def options(self, task: Task, name: str) -> Sequence[Option]:
        """Return a parameter's options. A task about several records gets those that it would with none."""
        record = self.assistant.tools[task.tool].record_param
        if record and isinstance(task.arguments.get(record.name), list):
            task = task.given(**{record.name: None})
        return self.assistant.executor.options(self.turn, task, name)

    def say(self, outcome: Outcome) -> None:
        self.reply = self.reply.after(outcome)

    def ask(self, question: Outcome, earlier: Offer | None = None) -> Offer | None:
        """Puts a question, and returns its options. The same options keep their id, so their buttons go on working."""
        options = tuple(Option(plain(one.value), plain(one.facts)) for one in question.options)
        if not options:
            self.say(question)
            return None
        offer_id = earlier.id if earlier and earlier.options == options else secrets.token_hex(8)
        self.say(replace(question, offer=offer_id))
        return Offer(offer_id, self.turn.version + 1, options, tuple(self.reply.labels(question)))


class _Records(dict[str, Sequence[Option]]):
    """Each tool's records, fetched when the reducer first looks, since most turns need none."""

    def __init__(self, exchange: Exchange) -> None:
        self._exchange = exchange

    def __missing__(self, name: str) -> Sequence[Option]:
        assistant, form = self._exchange.assistant, self._exchange.state.form
        record, task = assistant.tools[name].record_param, form.task if form and form.task.tool == name else Task(name)
        self[name] = self._exchange.options(task, record.name) if record else ()
        return self[name]

"""Our few generic actions. Each turns the tracker into an `Exchange`, and what became of it into events."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from zoneinfo import ZoneInfo

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActionExecutionRejected, ActiveLoop, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from steward.assistant import current
from steward.dialogue.effects import Commit, Decline, Effect, Propose, Revise
from steward.dialogue.performing import writes
from steward.dialogue.performing.exchange import Exchange
from steward.dialogue.performing.performer import perform
from steward.dialogue.reducer import interrupted, reduce
from steward.dialogue.slots import REQUESTED_SLOT, slots_of, state_of
from steward.dialogue.state import ENDED, State
from steward.kernel.accounts.turns import zone_in
from steward.kernel.accounts.users import LANGUAGE, preference
from steward.kernel.db.prepared import peek
from steward.kernel.db.tables import Conversation
from steward.kernel.task import Task
from steward.kernel.tools.tool import Tool
from steward.runtime.protocol.events import progress, this_turn, turn_and_reply
from steward.runtime.protocol.names import ANSWER, FINISH, TURN_SLOT, form_of, validator_of
from steward.server import notices
from steward.server.threads import off_loop
from steward.telemetry import logs
from steward.understanding import intents
from steward.understanding.reading import Reading
from steward.understanding.translation import triggered

Events = list[dict[str, Any]]
ASKED = "*"  # among the forms that saw the message: the one that opens next has put its question already


class StewardAction(Action, ABC):
    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Mapping[str, Any]) -> Events:
        return await off_loop(self._run, dispatcher, tracker)

    @abstractmethod
    def act(self, exchange: Exchange, heard: Reading, seen_by: list[str]) -> Events:
        """Changes the exchange. Returns any events besides those for its state."""

    def _run(self, dispatcher: CollectingDispatcher, tracker: Tracker) -> Events:
        exchange, heard = _exchange(tracker)
        logs.TRACE_ID.set(exchange.turn.trace_id)  # for an action server of its own
        said, seen_by = len(exchange.reply.messages), [*progress(this_turn(tracker.events))["seen_by"]]
        try:
            if not (said or exchange.turn.notices):
                _push_notices(exchange, dispatcher)
            events = self.act(exchange, heard, seen_by)
        except Exception as error:
            events = self._fail(exchange, heard, error)
        for message in exchange.reply.messages[said:]:
            dispatcher.utter_message(**message)
        note = {"summary": exchange.reply.summary, "steps": exchange.turn.steps, "seen_by": seen_by}
        slots = slots_of(exchange.state, exchange.assistant.tools)
        # A form ends or goes on by the requested slot that its validator sets, so that one is always sent.
        changed = {
            name: value for name, value in slots.items() if value != tracker.slots.get(name) or name == REQUESTED_SLOT
        }
        return [*events, *(SlotSet(name, value) for name, value in changed.items()), SlotSet(TURN_SLOT, note)]

    def _fail(self, exchange: Exchange, heard: Reading, error: Exception) -> Events:
        """Answer an error with a reply. Rasa would swallow it, and leave the turn silent."""
        frame, intent = exchange.state.form, heard.intent
        task = Task(intent) if intent in exchange.assistant.tools and not frame else frame.task if frame else None
        with exchange.turn.step(self.name(), error=repr(error)) as step:
            outcome = exchange.assistant.executor.explain(exchange.turn, task, error)
            step["status"] = outcome.status
        exchange.say(outcome)
        return []


class ActionAnswer(StewardAction):
    def name(self) -> str:
        return ANSWER

    def act(self, exchange: Exchange, heard: Reading, seen_by: list[str]) -> Events:
        is_ours = heard.intent in (*exchange.assistant.tools, *intents.SHARED)
        if exchange.reply.messages and not is_ours:  # as Rasa's fallback, after a rule of the project's own
            return []
        before = _form_tool(exchange)
        _apply(exchange, *reduce(exchange.state, heard.commands, heard.doubts, exchange.world))
        if exchange.state.decision:  # a write that needed no form
            writes.finish(exchange)
        elif _form_tool(exchange) not in (None, before):
            seen_by.append(ASKED)
        return _loop_events(exchange, before, seen_by)


class ActionFinish(StewardAction):
    def name(self) -> str:
        return FINISH

    def act(self, exchange: Exchange, heard: Reading, seen_by: list[str]) -> Events:
        writes.finish(exchange)
        return _loop_events(exchange, None, seen_by)

    def _fail(self, exchange: Exchange, heard: Reading, error: Exception) -> Events:
        events = super()._fail(exchange, heard, error)
        exchange.state.form = None
        return events


class FormValidator(StewardAction):
    @property
    @abstractmethod
    def tool(self) -> Tool: ...

    def name(self) -> str:
        return validator_of(self.tool.name)

    def act(self, exchange: Exchange, heard: Reading, seen_by: list[str]) -> Events:
        """Run the reducer, and perform its effects if they are for this form.

        When a form resumes, Rasa shows its validator the same message again.
        """
        if self.tool.name in seen_by:
            if ASKED not in seen_by:
                writes.propose(exchange)
            return []
        seen_by.append(self.tool.name)
        state, effects = reduce(exchange.state, heard.commands, heard.doubts, exchange.world)
        own = (Propose, Commit, Decline, *[Revise] * self.tool.relays)  # any other form gives way to the plan's
        is_for_form = any(isinstance(one, own) for one in effects)
        if not (is_for_form and state.form and state.form.task.tool == self.tool.name):
            exchange.state = interrupted(exchange.state)  # Rasa's rules take it from here
            return [ActionExecutionRejected(form_of(self.tool.name))]
        _apply(exchange, state, effects)
        return []

    def _fail(self, exchange: Exchange, heard: Reading, error: Exception) -> Events:
        events = super()._fail(exchange, heard, error)
        exchange.state.decision = ENDED
        return events


def validators(tools: Mapping[str, Tool]) -> list[type[Action]]:
    """Make a validator class for each write's form.

    rasa-sdk registers every subclass of Action that exists, so the caller must hold on to these.
    """
    made = {"__module__": __name__}
    return [
        type(f"Validate_{name}", (FormValidator,), made | {"tool": tool}) for name, tool in tools.items() if tool.writes
    ]


def _apply(exchange: Exchange, state: State, effects: Sequence[Effect]) -> None:
    exchange.state = state
    for effect in effects:
        perform(exchange, effect)


def _loop_events(exchange: Exchange, active: str | None, seen_by: list[str]) -> Events:
    """Opens, closes or swaps Rasa's form to match the state. One that is opened here only asks."""
    if (tool := _form_tool(exchange)) == active:
        return []
    seen_by += [tool] if tool else []
    return [ActiveLoop(form_of(tool) if tool else None)]


def _form_tool(exchange: Exchange) -> str | None:
    return exchange.state.form.task.tool if exchange.state.form else None


def _push_notices(exchange: Exchange, dispatcher: CollectingDispatcher) -> None:
    """Say the due notices as the action's own messages.

    Rasa's admin API shows what an action says, and never sees the receipt.
    """
    with exchange.assistant.database.read() as db:
        conversation = peek(db, Conversation, exchange.turn.conversation_id)
    user, session_id = conversation.owner, conversation.session_id
    for message in notices.push(exchange.assistant, user, session_id, language=exchange.turn.language):
        dispatcher.utter_message(text=message["text"])


def _exchange(tracker: Tracker) -> tuple[Exchange, Reading]:
    assistant, message = current(), tracker.latest_message
    with assistant.database.read() as db:
        conversation = peek(db, Conversation, tracker.sender_id)
        zone, language = zone_in(db, conversation), preference(db, conversation.owner, LANGUAGE)
        tools_on = assistant.tools_on(db)
    version = message.get("conversation_version", conversation.version)
    state = state_of(tracker.slots, assistant.tools)
    turn, reply = turn_and_reply(
        assistant, conversation.id, version, this_turn(tracker.events), language or state.language
    )
    now = assistant.settings.now().astimezone(ZoneInfo(zone))
    if "understanding" in message:
        heard = Reading.from_json(message["understanding"])
    else:  # an intent that was triggered from outside skips NLU
        heard = triggered(message["intent"]["name"], (), now, assistant.tools)
    state = replace(state, language=heard.language or state.language, unsure=None)
    return Exchange(assistant, turn, now.date(), state, reply, tools_on), heard

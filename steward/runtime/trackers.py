"""A tracker store in the business database. It keeps one short snapshot a conversation, and it ends turns."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.events import ActionExecuted, ActiveLoop, SlotSet
from rasa.shared.core.slots import Slot
from rasa.shared.core.trackers import DialogueStateTracker
from sqlalchemy import bindparam, select, update
from sqlalchemy.orm import Session

from steward.assistant import current
from steward.dialogue.slots import DECISION, REQUESTED_SLOT, TASK_SLOTS, parameter_slots
from steward.kernel.accounts.turns import DEMO_USER, Turn, end_turn, start_conversation, zone_in
from steward.kernel.accounts.users import LANGUAGE, preference
from steward.kernel.db.prepared import peek
from steward.kernel.db.tables import Conversation, Receipt, Snapshot
from steward.kernel.demo import is_open
from steward.kernel.errors import SetupError
from steward.kernel.execution.committing import DELIVERY, ERASURE
from steward.kernel.outbox.outbox import rewrite_receipt
from steward.kernel.tools.outcome import Outcome, Status
from steward.replies.reply import BLANK, Reply
from steward.runtime.protocol.events import Event, this_turn, turn_and_reply
from steward.runtime.protocol.names import TURN_SLOT, is_own_form
from steward.runtime.speed.events import deserialised
from steward.server.threads import off_loop, on_loop

FORM_TURNS = 30  # the most that are kept beyond `turns`
_REPLACE = update(Snapshot.__table__).where(Snapshot.conversation_id == bindparam("id"))


class ConversationTracker(DialogueStateTracker):
    """Knows the version at which it was loaded, and how many of its events were there by then."""

    version: int
    owner: str
    timezone: str
    language: str | None  # the one that its user asked to have remembered
    stored: int

    def __init__(self, sender_id: str, slots: Iterable[Slot], *arguments: Any, **options: Any) -> None:
        self._blank: dict[str, Slot] = {}
        super().__init__(sender_id, [], *arguments, **options)
        self._blank = {slot.name: slot for slot in slots}
        self._reset_slots()

    def copy(self) -> ConversationTracker:
        """Copy the state, as for each action. Rasa would reset every slot and replay every event."""
        twin = copy.copy(self)
        twin.slots, twin.events, twin.active_loop = self.slots.copy(), self.events.copy(), copy.copy(self.active_loop)
        return twin

    def past_states(self, domain: Any, *arguments: Any, **options: Any) -> Any:
        """Replay the events for a policy, without the slots that it cannot see."""
        unseen = {name for name, slot in self.slots.items() if not slot.influence_conversation}
        lean = DialogueStateTracker(self.sender_id, [slot for slot in self.slots.values() if slot.name not in unseen])
        lean.events.extend(one for one in self.events if not (isinstance(one, SlotSet) and one.key in unseen))
        return lean.past_states(domain, *arguments, **options)

    def _reset_slots(self) -> None:
        self.slots = self._blank.copy()

    def _set_slot(self, key: str, value: Any) -> None:
        """Set a copy of the slot, since trackers share the 150 or so that they have not set with the domain."""
        if key in self.slots:
            self.slots[key] = copy.copy(self.slots[key])
        super()._set_slot(key, value)


class SnapshotTrackerStore(TrackerStore):
    """Keeps a conversation's slots and last few turns.

    Set `turns` in endpoints.yml above the longest history that your own stories look back on.
    """

    def __init__(self, domain: Any = None, event_broker: Any = None, turns: int = 3, **_: Any) -> None:
        super().__init__(domain, event_broker)
        self._turns = max(1, turns)
        self._assistant = current()

    async def retrieve(self, sender_id: str) -> DialogueStateTracker:
        return await off_loop(self._load, sender_id)

    async def save(self, tracker: DialogueStateTracker) -> None:
        # When loading fails, Rasa carries on with a blank tracker, which must not replace the real one.
        if isinstance(tracker, ConversationTracker):
            if self.event_broker:
                await on_loop(self.stream_events(tracker))
            await off_loop(self._save, tracker)

    async def keys(self) -> Iterable[str]:
        with self._assistant.database.read() as db:
            return list(db.scalars(select(Conversation.id)))

    def _load(self, sender_id: str) -> ConversationTracker:
        with self._assistant.database.read() as db:
            conversation, snapshot = peek(db, Conversation, sender_id), peek(db, Snapshot, sender_id)
            setting = conversation and _zone_and_language(db, conversation)
        if conversation is None or conversation.session_id == sender_id:
            conversation = self._adopt(sender_id)
            with self._assistant.database.read() as db:
                setting = _zone_and_language(db, conversation)
        events = deserialised(snapshot.events) if snapshot else []
        slots = {slot.name for slot in self.domain.slots}  # the domain may have lost some since
        events = [one for one in events if not isinstance(one, SlotSet) or one.key in slots]
        if snapshot and snapshot.version != conversation.version:  # a commit came later, and each ends its task
            ended = (*TASK_SLOTS, REQUESTED_SLOT, *parameter_slots(self._assistant.tools))
            events += [ActiveLoop(None), *(SlotSet(name, None) for name in ended)]
        tracker: ConversationTracker = ConversationTracker.from_events(sender_id, events, self.domain.slots)
        tracker.version, tracker.stored = conversation.version, len(events)
        tracker.owner, (tracker.timezone, tracker.language) = conversation.owner, setting
        return tracker

    def _adopt(self, sender_id: str) -> Conversation:
        """Start a conversation that came through no channel, as by Rasa's admin API. Only the token-free demo may."""
        settings = self._assistant.settings
        with self._assistant.database.write(DEMO_USER) as db:
            if not is_open(db):
                raise SetupError("This database needs a token, so a conversation with no user is refused.")
            known: Conversation | None = db.get(Conversation, sender_id)
            return known or start_conversation(db, DEMO_USER, sender_id, settings.mode, settings.timezone, sender_id)

    def _save(self, tracker: ConversationTracker) -> None:
        events = [event.as_dict() for event in tracker.events]
        turn_events = this_turn(events[tracker.stored :])
        version = tracker.version + bool(turn_events)
        kept = self._shortened(events)  # before the lock, which in SQLite holds up every other writer
        with self._assistant.database.write(conversation=tracker.sender_id) as db:
            if turn_events:
                language = tracker.get_slot("language")
                turn, reply = turn_and_reply(self._assistant, tracker.sender_id, tracker.version, turn_events, language)
                if peek(db, Receipt, turn.conversation_id, turn.request_id):
                    if not _committed(db, turn, reply):
                        return  # the commit's answer was lost, or a twin request won: the receipt is what counts
                    if any(step["step"] == ERASURE for step in turn.steps):
                        return  # these events still hold what it erased, and the stored ones do not
                elif reply.messages and not tracker.get_slot(DECISION):
                    end_turn(db, turn, reply.to_json())
                else:  # an action could not be reached, so the conversation stays where it was
                    failure = Outcome(Status.FAILED, "failed", {"trace_id": turn.trace_id})
                    end_turn(db, turn, replace(reply, messages=(), summary=BLANK).after(failure).to_json())
                    kept = self._shortened(events[: tracker.stored])
            if peek(db, Conversation, tracker.sender_id).version == version:
                _keep(db, tracker.sender_id, version, kept)
        tracker.version, tracker.stored = version, len(tracker.events)

    def _shortened(self, events: Sequence[Event]) -> list[Event]:
        """The last few turns, after the slots and the form as they stood before them."""
        events = [_untraced(one) for one in events if not (one["event"] == "slot" and one["name"] == TURN_SLOT)]
        if not (cut := self._first_kept(events)):
            return events
        named = {event["name"] for event in events[:cut] if event["event"] == "slot"}
        touched = [slot for slot in self.domain.slots if slot.name in named]
        earlier = DialogueStateTracker.from_events("", deserialised(events[:cut]), touched)
        slots = [SlotSet(name, slot.value) for name, slot in earlier.slots.items() if slot.value != slot.initial_value]
        loop = [ActiveLoop(earlier.active_loop_name)] if earlier.active_loop_name else []
        return [*(event.as_dict() for event in (*slots, *loop, ActionExecuted("action_listen"))), *events[cut:]]

    def _first_kept(self, events: Sequence[Event]) -> int:
        """Return the index of the first event to keep.

        Turns inside one of the project's own forms do not count, since its story goes on from before the form.
        """
        starts, counted, form = [], [], None
        for at, event in enumerate(events):
            form = event["name"] if event["event"] == "active_loop" else None if event["event"] == "restart" else form
            if event["event"] == "user":
                starts.append(at)
                counted += [] if is_own_form(form, self._assistant.tools) else [at]
        limits = ((counted, self._turns), (starts, self._turns + FORM_TURNS))
        return max((some[-most] for some, most in limits if len(some) > most), default=0)


def _untraced(event: Event) -> Event:
    """The event without the grounds of its reading, which only the trace needs."""
    if event["event"] != "user":
        return event
    return {**event, "parse_data": {name: one for name, one in event["parse_data"].items() if name != "grounds"}}


def _keep(db: Session, conversation_id: str, version: int, events: Sequence[Event]) -> None:
    """Update or insert the snapshot. A merge would first read the old snapshot, and compare the two."""
    if not db.connection().execute(_REPLACE, {"id": conversation_id, "version": version, "events": events}).rowcount:
        db.add(Snapshot(conversation_id=conversation_id, version=version, events=events))


def _zone_and_language(db: Session, conversation: Conversation) -> tuple[str, str | None]:
    return zone_in(db, conversation), preference(db, conversation.owner, LANGUAGE)


def _committed(db: Session, turn: Turn, reply: Reply) -> bool:
    """Whether the receipt is this very turn's. After a remote conflict the form went on, so that is added to it."""
    names = [step["step"] for step in turn.steps]
    if DELIVERY in names and reply.summary["status"] == Status.CONFLICT:
        since = turn.steps[names.index(DELIVERY) + 1 :]
        rewrite_receipt(db, turn.conversation_id, turn.request_id, reply.to_json(), since)
    return DELIVERY in names or reply.summary["status"] == Status.DONE

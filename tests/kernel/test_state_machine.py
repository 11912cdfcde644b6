"""Random conversations, played against the kernel and against a model that shares no code with it."""

import json
import shutil
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from steward.kernel.accounts.turns import end_turn
from steward.kernel.modes import Mode
from steward.kernel.task import Condition
from steward.kernel.tools.outcome import Outcome, Status
from tests.kernel.toy import BULBS, OWNERS, PRICES, LampDesk, brightening

USERS = ("ann", "ann", "bob")
FIRST_MODES = ("draft", "full_auto", "draft")
CONDITIONS = {"none": (), "free": (Condition("if free", "cost"),), "vague": (Condition("if it is dark"),)}

chats = st.sampled_from(range(len(USERS)))
prices = st.sampled_from([0, 30, 45])
picks = st.integers(0, 5)
after_a_proposal = precondition(lambda self: self.shown)


@dataclass
class Shown:
    """A proposal as its user saw it."""

    outcome: Outcome
    chat: int
    lamp: str
    by: int
    condition: str
    price: int
    edits: int
    risky: bool
    until: datetime


class Conversations(RuleBasedStateMachine):
    def __init__(self, template):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.desk = LampDesk(shutil.copy(template, Path(self.folder.name)))
        self.chats = [self.desk.chat(user, Mode(mode)) for user, mode in zip(USERS, FIRST_MODES, strict=True)]
        self.modes, self.versions, self.pending = list(FIRST_MODES), [0] * len(USERS), [None] * len(USERS)
        self.prices, self.levels, self.edits = dict(PRICES), dict.fromkeys(OWNERS, 0), dict.fromkeys(OWNERS, 0)
        self.shown, self.requests, self.written = [], [], []

    def teardown(self):
        self.desk.close()
        self.folder.cleanup()

    def recent(self, pick):
        return self.shown[-1 - pick % len(self.shown)]

    def end(self, chat, turn):
        with self.desk.database.write() as db:
            end_turn(db, turn, {"status": "answered"})
        self.versions[chat] += 1

    def commit(self, chat, shown, *, agreed):
        mode, lamp, pending = self.modes[chat], shown.lamp, self.pending[chat]
        allowed = (
            pending is not None
            and pending.outcome.offer == shown.outcome.offer
            and self.desk.now < pending.until
            and (shown.price, shown.edits) == (self.prices[lamp], self.edits[lamp])
            and mode != "read_only"
            and (agreed or (mode == "full_auto" and not shown.risky))
        )
        turn = self.chats[chat].turn()
        outcome = self.chats[chat].commit(shown.outcome, agreed=agreed, turn=turn)
        assert outcome.status is not Status.FAILED
        assert (outcome.status is Status.DONE) == allowed
        self.requests.append((chat, shown, turn))
        if not allowed:
            return self.end(chat, turn)
        self.levels[lamp] += shown.by
        self.edits[lamp] += 1
        self.versions[chat] += 1
        self.pending[chat] = None
        return self.written.append((shown.outcome.offer, USERS[chat], str(shown.price)))

    def offer(self, chat, lamp, by, condition):
        turn, price = self.chats[chat].turn(), self.prices[lamp]
        outcome = self.desk.executor.propose(turn, brightening(lamp, *CONDITIONS[condition], by=by))
        self.end(chat, turn)
        if self.modes[chat] == "read_only":
            assert outcome.status is Status.DENIED
        elif OWNERS[lamp] != USERS[chat]:
            assert outcome.status is Status.NOT_FOUND
        elif condition == "free" and price:
            assert outcome.status is Status.CONDITION_FALSE
        else:
            risky, until = price > 0 or condition == "vague", self.desk.now + timedelta(minutes=15)
            assert (outcome.status, outcome.values["cost"]) == (Status.CONFIRM, price)
            assert outcome.waits == (risky or self.modes[chat] == "draft")
            self.pending[chat] = Shown(outcome, chat, lamp, by, condition, price, self.edits[lamp], risky, until)
            self.shown.append(self.pending[chat])

    @rule(
        chat=chats,
        lamp=st.sampled_from(sorted(OWNERS)),
        by=st.integers(1, 2),
        condition=st.sampled_from(list(CONDITIONS)),
    )
    def propose(self, chat, lamp, by, condition):
        self.offer(chat, lamp, by, condition)

    @rule(chat=chats)
    def propose_a_lamp_of_ones_own(self, chat):
        self.offer(chat, "desk" if USERS[chat] == "ann" else "attic", 1, "none")

    @after_a_proposal
    @rule(agreed=st.booleans(), minutes_later=st.sampled_from([0, 14, 15]))
    def commit_the_latest(self, agreed, minutes_later):
        self.wait(minutes_later)
        self.commit(self.shown[-1].chat, self.shown[-1], agreed=agreed)

    @after_a_proposal
    @rule(pick=picks)
    def say_yes_to_an_old_proposal(self, pick):
        self.commit(self.recent(pick).chat, self.recent(pick), agreed=True)

    @after_a_proposal
    @rule(pick=picks)
    def ask_again_but_press_the_old_button(self, pick):
        """The task is the same, so only the id tells the two proposals apart."""
        old = self.recent(pick)
        self.offer(old.chat, old.lamp, old.by, old.condition)
        self.commit(old.chat, old, agreed=True)

    @after_a_proposal
    @rule(chat=chats, pick=picks, agreed=st.booleans())
    def commit_in_any_conversation(self, chat, pick, agreed):
        self.commit(chat, self.recent(pick), agreed=agreed)

    @precondition(lambda self: self.requests)
    @rule(pick=picks)
    def replay_a_request(self, pick):
        chat, shown, turn = self.requests[-1 - pick % len(self.requests)]
        assert self.chats[chat].commit(shown.outcome, turn=turn).status is not Status.DONE

    @rule(chat=chats)
    def decline(self, chat):
        self.chats[chat].decline()
        self.pending[chat] = None

    @rule(chat=chats, mode=st.sampled_from(Mode))
    def change_mode(self, chat, mode):
        self.chats[chat].switch(mode)
        self.modes[chat] = mode.value

    @rule(minutes=st.sampled_from([1, 8, 15]))
    def wait(self, minutes):
        self.desk.now += timedelta(minutes=minutes)

    @after_a_proposal
    @rule(pick=picks, price=prices)
    def change_a_price(self, pick, price):
        self.desk.reprice(self.recent(pick).lamp, price)
        self.prices[self.recent(pick).lamp] = price

    @after_a_proposal
    @rule(pick=picks)
    def edit_a_row(self, pick):
        self.desk.touch(self.recent(pick).lamp)
        self.edits[self.recent(pick).lamp] += 1

    @invariant()
    def only_allowed_writes_happened(self):
        lamps = {lamp: (self.levels[lamp], self.edits[lamp] + 1) for lamp in OWNERS}
        assert {row[0]: row[1:] for row in self.desk.sql("SELECT id, level, version FROM toy_lamps")} == lamps
        assert self.desk.column("SELECT bulbs FROM toy_boxes") == [BULBS - len(self.written)]

    @invariant()
    def each_write_has_a_proposal_of_its_own_at_the_terms_shown(self):
        rows = self.desk.sql("SELECT owner, detail FROM audit WHERE event = 'committed' ORDER BY id")
        audited = [(owner, json.loads(detail)) for owner, detail in rows]
        assert [(detail["proposal"], owner, detail["terms"]["cost"]) for owner, detail in audited] == self.written
        committed = self.desk.column("SELECT id FROM proposals WHERE state = 'committed' ORDER BY id")
        assert committed == sorted(proposal for proposal, *_ in self.written)

    @invariant()
    def versions_receipts_and_traces_are_in_step(self):
        assert self.desk.column("SELECT version FROM conversations ORDER BY rowid") == self.versions
        turns = [(chat.id, n + 1) for chat, last in zip(self.chats, self.versions, strict=True) for n in range(last)]
        receipts = self.desk.sql("SELECT conversation_id, version, json_extract(response, '$.status') FROM receipts")
        assert sorted(receipt[:2] for receipt in receipts) == sorted(turns)
        assert [receipt[2] for receipt in receipts].count("done") == len(self.written)
        assert self.desk.column("SELECT count(*) FROM traces") == [len(turns)]


def test_nothing_is_written_but_what_was_agreed(lamps_file):
    budget = settings(
        max_examples=40,
        stateful_step_count=30,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Conversations(lamps_file), settings=budget)

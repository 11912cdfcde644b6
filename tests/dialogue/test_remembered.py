"""Preferences in a conversation, from messages that are already understood."""

import secrets

import pytest

from steward.assistant import Assistant, Kind
from steward.kernel.accounts import users
from steward.kernel.accounts.turns import Turn, end_turn, start_conversation
from steward.kernel.db.tables import Conversation
from steward.kernel.modes import Mode
from steward.settings import Settings
from steward.understanding.reading import Request
from steward.values.mention import Mention
from tests.dialogue.driver import Driver
from tests.support import NOW, said


class Talk:
    def __init__(self, assistant):
        self.assistant, self.user, self.driver = assistant, secrets.token_hex(4), Driver(assistant)
        with assistant.database.write() as db:
            self.id = start_conversation(db, self.user, "s", Mode.FULL_AUTO, "Asia/Shanghai").id

    def say(self, intent, *mentions, pointer=None):
        turn = Turn(self.id, secrets.token_hex(4), self.version())
        reply = self.driver.take(
            turn, self.assistant.settings.now(), Request(intent, mentions=mentions), pointer=pointer
        ).to_json()
        if self.version() == turn.version:
            with self.assistant.database.write() as db:
                end_turn(db, turn, reply)
        return reply

    def version(self):
        with self.assistant.database.read() as db:
            return db.get(Conversation, self.id).version

    def preference(self, name):
        with self.assistant.database.read() as db:
            return users.preference(db, self.user, name)

    def meetings(self, *days):
        length = Mention("length", {"minutes": 20}, 10, 15)
        return [self.say("create_event", at(day, time="10:00"), length) for day in days]


def at(day, start=0, **more):
    return Mention("time", {"date": f"2027-03-{day}", **more}, start, start + 5)


@pytest.fixture(scope="module")
def assistant(tmp_path_factory):
    environment = {"STEWARD_DB": str(tmp_path_factory.mktemp("talk") / "db.sqlite3"), "STEWARD_NOW": NOW}
    return Assistant(Settings.from_environment(environment), when_new=Kind.BARE)


@pytest.fixture
def talk(assistant):
    return Talk(assistant)


def test_the_offer_follows_the_third_done_and_a_yes_stores_it(talk):
    *_, second, third = talk.meetings(15, 16, 17)
    assert third["status"] == "done" and "Shall I remember" in third["messages"][-1]["text"]
    assert "remember" not in said(second) and talk.preference("meeting_minutes") is None
    assert talk.say("affirm")["status"] == "done" and talk.preference("meeting_minutes") == 20


@pytest.mark.parametrize(("reply", "status"), [("deny", "declined"), ("thanks", "answered")])
def test_after_any_other_reply_the_offer_is_closed(talk, reply, status):
    talk.meetings(15, 16, 17)
    assert talk.say(reply)["status"] == status
    talk.say("affirm")
    assert talk.preference("meeting_minutes") is None


@pytest.mark.parametrize(
    ("mentions", "pointer"), [((Mention("room_type", "twin", role="old", negated=True),), None), ((), "room_type")]
)
def test_doubting_a_remembered_value_brings_its_question(talk, mentions, pointer):
    talk.say("remember", Mention("room_type", "twin"))
    proposal = talk.say("book_room", at(20), at(22, 10), Mention("city", "Beijing", 20, 25))
    assert proposal["task"]["params"]["room_type"] == "twin" and not proposal["task"]["missing"]
    assert talk.say("inform", *mentions, pointer=pointer)["options"]
    assert talk.say("inform", Mention("room_type", "king"))["task"]["params"]["room_type"] == "king"
    assert talk.say("affirm")["status"] == "done" and talk.preference("room_type") == "twin"

"""A conversation on Wednesday 10 March 2027, in messages that are marked as the reader would mark them."""

import re
import secrets
from datetime import datetime, timedelta
from functools import cache

from sqlalchemy import select

from steward.kernel.accounts.turns import Turn, end_turn, start_conversation
from steward.kernel.db.tables import Conversation
from steward.kernel.modes import Mode
from steward.skills.calendar.editing import events
from steward.skills.calendar.store import queries
from steward.skills.calendar.store.rows import new_row
from steward.skills.hotel.tables import Order
from steward.skills.outreach.mail.tables import Email
from steward.skills.outreach.storing import store_leads
from steward.understanding.marking import filled
from steward.understanding.reading import Request
from steward.understanding.training.corpus import read_values
from steward.understanding.vocabulary import Vocabulary
from steward.values.mention import Mention
from tests.dialogue.driver import Driver
from tests.support import PROJECT

MARK = re.compile(r"\[([^|]+)\|(\w+)(?::(\w+))?(?:=(\w+))?\]")
USER = "demo"
STAFF = [("Ada Obi", "Alder", "Oslo"), ("Ben Ruiz", "Alder", "Oslo"), ("Cy Tan", "Birch", "Oslo")]
STAFF += [("Di Voss", "Birch", "Oslo"), ("Ben Shaw", "Cedar", "Lima")]


@cache
def vocabulary():
    return Vocabulary(read_values(PROJECT / "data"))


class Talk:
    def __init__(self, assistant, language="en", mode=Mode.DRAFT):
        self.assistant, self.language, self.driver = assistant, language, Driver(assistant)
        self.now = assistant.settings.now()
        with assistant.database.write() as db:
            self.id = start_conversation(db, USER, secrets.token_hex(4), mode, "Asia/Shanghai").id

    def say(self, *lines):
        """Each line is one request: its intent, a colon, and words with `[marks|entity:role=value]`."""
        text, requests = "", []
        for line in lines:
            intent, _, marked = line.partition(": ")
            start, marks = len(text), []
            for at, piece in enumerate(pieces := MARK.split(marked)):
                if at % 5 == 1:
                    entity, role, value = pieces[at + 1 : at + 4]
                    span = len(text), len(text) + len(piece)
                    marks.append(Mention(entity, value or piece, *span, piece, role, is_fixed=bool(value)))
                text += piece if at % 5 < 2 else ""
            values = [one for one in vocabulary().values_in(text, self.now) if one.start >= start]
            requests.append(filled(Request(intent, text=text[start:]), text, marks, values, self.now))
            text += "; "
        turn = Turn(self.id, secrets.token_hex(4), self._version(), language=self.language)
        reply = self.driver.take(turn, self.now, *requests).to_json()
        if self._version() == turn.version:
            with self.assistant.database.write() as db:
                end_turn(db, turn, reply)
        assert reply["status"] != "failed", turn.steps
        return reply | {"text": "\n".join(one["text"] for one in reply["messages"])}

    def do(self, *lines):
        reply = self.say(*lines)
        reply = self.say("affirm") if reply["status"] == "confirm" else reply
        assert reply["status"] == "done", reply["text"]
        return reply

    def elsewhere(self, mode=Mode.DRAFT):
        return Talk(self.assistant, self.language, mode)

    def plan(self, *lines):
        """Events, each as `title, day hour:minute, minutes`."""
        with self.assistant.database.write() as db:
            for title, start, minutes in (line.split(", ") for line in lines):
                begins = datetime.fromisoformat(f"2027-03-{start}").replace(tzinfo=self.now.tzinfo)
                details = events.Details(title, begins, begins + timedelta(minutes=int(minutes)))
                db.add(new_row(USER, events.created(details, self.now)))

    def know(self, staff=STAFF):
        rows = [
            {"name": name, "company": company, "city": city, "email": f"{name.replace(' ', '.').lower()}@x.example"}
            for name, company, city in staff
        ]
        with self.assistant.database.write() as db:
            store_leads(db, USER, rows)

    @property
    def events(self):
        with self.assistant.database.read() as db:
            found = queries.between(db, USER, self.now, self.now + timedelta(days=120), self.now.tzinfo)
        lengths = ((one, (one.end - one.start) // timedelta(minutes=1)) for one in found)
        return [f"{one.title}, {one.start:%m-%d %H:%M}, {minutes}".replace(" 03-", " ") for one, minutes in lengths]

    @property
    def stays(self):
        with self.assistant.database.read() as db:
            orders = db.scalars(
                select(Order).filter_by(owner=USER, status="booked").order_by(Order.check_in, Order.room_type)
            )
            return [f"{one.city} {one.room_type} {one.check_in:%m-%d} {one.check_out:%m-%d}" for one in orders]

    @property
    def drafts(self):
        with self.assistant.database.read() as db:
            return [
                one.to.partition("@")[0]
                for one in db.scalars(select(Email).filter_by(status="draft").order_by(Email.number))
            ]

    def _version(self):
        with self.assistant.database.read() as db:
            return db.get(Conversation, self.id).version

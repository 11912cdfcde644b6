"""A database with a few leads, and the search tools on it."""

import threading
from dataclasses import replace
from functools import cache

from steward.kernel.background.notices import Inbox
from steward.kernel.task import Task
from steward.kernel.tools.context import Context
from steward.replies.reply import Reply
from steward.replies.wording import Wording
from steward.skills.outreach import outreach
from steward.skills.outreach.search import reported
from steward.skills.outreach.storing import store_leads
from tests.kernel.desk import Desk
from tests.support import PROJECT

COLUMNS = ("name", "title", "company", "industry", "city", "email")
LEADS = [
    ("Ada Voss", "Vice President, Marketing", "Heron Optics, Inc.", "Optics", "Oakland", "ada@heron.example"),
    ("Ben Voss", "Chief Executive Officer", "Heron Optics", "Optics", "Oakland", "ben@heron.example"),
    ("Cy Lund", "Director of Marketing", "Heron Paper", "Packaging", "San Jose", "cy@heron.example"),
    ("Di Amari", "Buyer", "Salt and Stone", "Retail", "Leeds", "di@gmail.com"),
    ("Eli Brandt", "Engineer", None, None, None, "eli@heron.example"),
    ("Flo Ames", "Engineer", None, None, None, "flo@ibis.example"),
    ("周 婷", "市场总监", "白鹭传媒有限公司", "广告", "苏州", "zhou@bailu.example"),
    ("周婷婷", "高级采购经理", "白鹭传媒有限公司", "广告", "上海市", None),
]


@cache
def wording():
    return Wording(PROJECT / "data")


def names(rows):
    return [row["name"] for row in rows]


class SalesDesk(Desk):
    def __init__(self, path):
        super().__init__(path, outreach.tools)
        self.executor = replace(self.executor, skills=[outreach])

    def add(self, rows, owner="sam"):
        with self.database.write() as db:
            store_leads(db, owner, [dict(zip(COLUMNS, row, strict=False)) for row in rows])

    def ask(self, chat, tool="search_leads", **arguments):
        """Returns once the background has ended too."""
        outcome = chat.read(Task(tool, arguments))
        for thread in threading.enumerate():
            if thread.name == "steward-job":
                thread.join(10)
        return outcome

    def said(self, outcome, language="en"):
        return Reply(wording(), outreach.tools, language).after(outcome).to_json()["messages"][0]["text"]

    def notices(self, chat, language="en"):
        with self.database.write() as db:
            taken = Inbox([], "sam", chat.id, self.now).take(db, "test")
        return "\n".join(wording().say(language, one.say, one.values) for one in taken)

    def lookup(self, outcome, user="sam", **query):
        with self.database.read() as db:
            ctx = Context(db, user, self.now, self.executor.search)
            return outreach.lookups["searches"](ctx, outcome.subject["search_id"], query)

    def them_all(self, outcome, **options):
        with self.database.read() as db:
            ctx = Context(db, "sam", self.now, self.executor.search)
            return [lead.name for lead in reported(ctx, outcome.subject["search_id"], **options)]

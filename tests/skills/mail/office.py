"""A salesperson's leads, the real tools and wording, and an SMTP server on loopback."""

import shutil
from dataclasses import replace
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import MISSING

from steward.assistant import Assistant, Kind
from steward.kernel.task import Task
from steward.replies.reply import Reply
from steward.replies.wording import Wording
from steward.settings import Settings
from steward.skills.outreach import outreach
from steward.skills.outreach.storing import store_leads
from tests.kernel.desk import Desk
from tests.support import PROJECT, free_port

WORDING = Wording(PROJECT / "data")
IDA, ROB, ROBYN = "ida@larch.example", "rob.hale@larch.example", "rob@mail.tern.example"
LEADS = [
    {"name": "Ida Brandt", "company": "Larch Tools", "email": IDA, "city": "Oslo", "title": "Buyer"},
    {"name": "Rob Hale", "company": "Larch Tools", "email": ROB, "title": "Buyer"},
    {"name": "Uma Rao", "company": "Larch Tools", "profile_url": "https://social.example/in/uma"},
    {"name": "Rob Stone", "company": "Tern Air", "email": ROBYN, "extra": {"Plan Name": "Gold"}},
    {"name": "韩雪", "company": "白桦贸易", "email": "han@baihua.example"},
]


def draft(*contacts, **arguments):
    return Task("draft_email", {"about": "the spring range"}).given(contacts=list(contacts) or None, **arguments)


def send(*contacts, **arguments):
    return replace(draft(*contacts, **arguments), tool="send_email")


def call(tool, **arguments):
    return Task(tool, arguments)


class Office(Desk):
    def __init__(self, path, folder=None):
        super().__init__(path, outreach.tools)
        self.folder = folder
        self.data = PROJECT / "data"
        self.executor = replace(self.executor, skills=[outreach], data=self.data, reply_in=self.reply)

    def assistant(self):
        settings = Settings.from_environment({"STEWARD_DB": str(self.path), "STEWARD_NOW": self.now.isoformat()})
        return Assistant(settings, when_new=Kind.BARE)

    def install(self):
        self.assistant().database.engine.dispose()
        with self.database.write() as db:
            store_leads(db, "sam", LEADS)
        self.close()

    def reply(self, language, outcome):
        return Reply(WORDING, outreach.tools, language).after(outcome).to_json()

    def said(self, outcome):
        """In English. The Chinese must render too."""
        assert self.reply("zh", outcome)["messages"]
        return self.reply("en", outcome)["messages"][0]["text"]

    def template(self, name, text):
        own = self.folder / "data"
        shutil.copytree(self.data / "outreach/templates", own / "outreach/templates", dirs_exist_ok=True)
        (own / f"outreach/templates/en/{name}.txt").write_text(text)
        self.executor = replace(self.executor, data=own)

    def statuses(self):
        return dict(self.sql('SELECT "to", status FROM emails'))

    def mailbox(self):
        return [parsed(file.read_bytes()) for file in self.folder.glob("mail/new/*")]

    def sweep(self):
        """As if the pause and any dead process's lease had run out."""
        past = "2000-01-01 00:00:00.000000"
        self.sql("UPDATE dispatches SET due_at = ?, held_until = ? WHERE due_at IS NOT NULL", past, past)
        self.executor.outbox.sweep()


def parsed(data):
    return message_from_bytes(data, policy=policy.default)


class Smtp:
    """`answers` are its replies to RCPT by address. It hangs up after taking a message for one of `hangs_up_on`.

    `refuses` has its reply to every use of a command, and `refused` counts those replies.
    """

    def __init__(self):
        self.port, self.taken, self.answers, self.hangs_up_on = free_port(), [], {}, set()
        self.refuses, self.refused, self.sessions, self.logins = {}, 0, set(), []
        self._controller = None

    def start(self, **options):
        self._controller = Controller(self, "127.0.0.1", self.port, server_hostname="smtp.example", **options)
        self._controller.start()

    def stop(self):
        if self._controller:
            self._controller.stop()

    @property
    def recipients(self):
        return [address for envelope in self.taken for address in envelope.rcpt_tos]

    def refusal(self, command):
        self.refused += command in self.refuses
        return self.refuses.get(command)

    async def handle_AUTH(self, server, session, envelope, arguments):  # noqa: N802
        self.logins.append(arguments[0])
        return self.refusal("AUTH") or MISSING

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        self.sessions.add(session)
        envelope.mail_from = address
        return self.refusal("MAIL") or "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if refusal := self.refusal("RCPT"):
            return refusal
        if address not in self.answers:
            envelope.rcpt_tos.append(address)
        return self.answers.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if refusal := self.refusal("DATA"):
            return refusal
        self.taken.append(envelope)
        if self.hangs_up_on.intersection(envelope.rcpt_tos):
            server.transport.abort()
        return "250 OK"

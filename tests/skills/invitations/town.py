"""Users with calendars and mail accounts, on Wednesday 14 October 2026, at 10:00 in Shanghai."""

from dataclasses import replace

import vobject

from steward.assistant import Assistant, Kind
from steward.kernel.accounts.users import set_preference
from steward.kernel.background.notices import Inbox
from steward.kernel.interfaces.mail import Part
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Status
from steward.kernel.undo.tool import with_undo
from steward.replies.reply import Reply
from steward.settings import Settings
from steward.skills.calendar import calendar
from steward.skills.outreach import outreach
from steward.skills.outreach.mail.transport import accounts
from steward.skills.outreach.mail.transport.settings import ADDRESS, Server
from tests.skills.calendar.diary import Diary, shown
from tests.skills.mail.office import WORDING, parsed
from tests.support import PROJECT

ANN, BO, CY = "ann@ash.example", "bo@birch.example", "cy@cedar.example"
ADDRESSES = {"ann": ANN, "bo": BO, "cy": CY}
SKILLS = with_undo(calendar, outreach)
TOOLS = {name: tool for skill in SKILLS for name, tool in skill.tools.items()}


def when(text):
    """`15 14:30` is in October."""
    return {"date": f"2026-10-{text[:2]}", "time": text[3:]}


def invitation_in(envelope):
    """As a library that shares no code with ours reads it. None for a plain mail."""
    part = next((one for one in parsed(envelope.content).walk() if one.get_content_type() == "text/calendar"), None)
    if part is None:
        return None
    read = vobject.readOne(part.get_content(), validate=True)
    assert read.method.value == part.get_param("method")
    return read


class Town(Diary):
    def __init__(self, path, smtp=None):
        super().__init__(path)
        self.smtp, self.chats, self.handed = smtp, {}, 0
        self.executor = replace(
            self.executor,
            tools=TOOLS,
            skills=SKILLS,
            data=PROJECT / "data",
            words=lambda language, key, **values: WORDING.say(language, key, values),
            reply_in=self.reply,
        )

    def assistant(self):
        settings = Settings.from_environment({"STEWARD_DB": str(self.path), "STEWARD_NOW": self.now.isoformat()})
        return Assistant(settings, when_new=Kind.BARE)

    def install(self):
        self.assistant().database.engine.dispose()
        self.close()

    def connect(self, *users):
        with self.database.write() as db:
            for user in users:
                accounts.connect(db, user, Server("127.0.0.1", self.smtp.port, "none", "", None, 20, None))
                set_preference(db, user, ADDRESS, ADDRESSES[user])
                set_preference(db, user, "timezone", "Asia/Shanghai")

    def reply(self, language, outcome):
        return Reply(WORDING, TOOLS, language).after(outcome).to_json()

    def said(self, outcome):
        """In English. The Chinese must render too."""
        assert self.reply("zh", outcome)["messages"]
        return self.reply("en", outcome)["messages"][0]["text"]

    def asks(self, user, tool, **arguments):
        chat = self.chats[user] = self.chats.get(user) or self.chat(user, zone="Asia/Shanghai")
        return (chat.propose if TOOLS[tool].writes else chat.read)(Task(tool, arguments))

    def does(self, user, tool, status=Status.DONE, **arguments):
        """Returns what the proposal and the result said."""
        proposal = self.asks(user, tool, **arguments)
        assert proposal.offer, self.said(proposal)
        result = self.chats[user].commit(proposal)
        assert result.status is status, self.said(result)
        return f"{self.said(proposal)}\n{self.said(result)}"

    def invite(self, *guests, **arguments):
        details = {"title": "Review", "start": when("15 14:00"), "participants": list(guests)}
        return self.does("ann", "create_event", **details | arguments)

    def post(self):
        """Hand each user the invitations that the SMTP server has taken since the last time, and return that mail."""
        new, self.handed = self.smtp.taken[self.handed :], len(self.smtp.taken)
        for envelope in new:
            self.hand(envelope)
        return new

    def hand(self, envelope):
        for part in parsed(envelope.content).walk():
            if part.get_content_type() == "text/calendar":
                self.receive(envelope.rcpt_tos[0].partition("@")[0], part.get_content(), envelope.mail_from)

    def receive(self, user, text, sender):
        with self.database.write(user) as db:
            self.executor.receive(db, user, Part("text/calendar", text, sender))

    def sent(self):
        """The method and the recipient of each new mail."""
        return [((read := invitation_in(one)) and read.method.value, *one.rcpt_tos) for one in self.post()]

    def starts(self, user):
        return [shown(one.start) for one in self.events(owner=user)]

    def answers(self, day="15"):
        return self.asks("ann", "query_calendar", when=f"2026-10-{day}").rows[0]["answers"]

    def notices(self, user):
        with self.database.write(user) as db:
            taken = Inbox((), user, None, self.now).take(db, "test")
        assert all(WORDING.say("zh", one.say, one.values) for one in taken)
        return [WORDING.say("en", one.say, one.values) for one in taken]

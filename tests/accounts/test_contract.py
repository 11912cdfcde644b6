"""One suite for every backend."""

from contextlib import closing
from functools import partial

import pytest

from steward.skills.calendar.remote.backends import ADAPTERS, opened
from steward.skills.calendar.remote.contract import checks as calendars
from steward.skills.calendar.remote.contract.scratch import ScratchCalendar
from steward.skills.outreach.inbox.accounts import contract as mail
from steward.skills.outreach.inbox.accounts import imap, providers
from steward.skills.outreach.mail.transport.providers import SENDERS
from steward.skills.outreach.mail.transport.settings import Server
from steward.skills.outreach.mail.transport.smtp import Connection
from tests import dovecot
from tests.accounts.signing import stored_sign_in
from tests.accounts.stand_ins.service import ME
from tests.kernel.desk import NOW
from tests.skills.mail.office import Smtp
from tests.skills.remote.servers import PASSWORD
from tests.support import fresh_id


@pytest.fixture(params=ADAPTERS)
def scratch(request, start, monkeypatch):
    if request.param == "caldav":
        phone = request.getfixturevalue("phone")
        monkeypatch.setenv("RADICALE", PASSWORD)
        url = f"http://127.0.0.1:{phone.port}/{phone.user}/home/"
        settings = {"url": url, "username": phone.user, "variable": "RADICALE"}
    else:
        service = start(request.param)
        settings = {"url": service.main, "sign_in": stored_sign_in(service), "addresses": [ME]}
    with opened(request.param, settings) as account:
        yield ScratchCalendar(account, settings["url"], NOW)


@pytest.mark.parametrize("check", calendars.CHECKS)
def test_a_calendar_account(scratch, check):
    check(scratch)


@pytest.mark.parametrize("scratch", ["microsoft"], indirect=True)
@pytest.mark.parametrize("month", [3, 4])
def test_the_contract_holds_at_any_time_of_year(scratch, month):
    calendars.a_sync_brings_only_what_changed(
        ScratchCalendar(scratch.account, scratch.url, NOW.replace(month=month, day=1))
    )


@pytest.fixture(params=["smtp and imap", *SENDERS])
def mailbox(request, start, monkeypatch):
    if request.param in SENDERS:
        key = stored_sign_in(start(request.param))
        with closing(SENDERS[request.param](key)) as sending, providers.signed_in(request.param, key) as reading:
            yield mail.Mailbox(ME, sending, reading, True, {})
        return
    server, user = request.getfixturevalue("imap_server"), f"contract-{fresh_id()}"
    monkeypatch.setenv("DOVECOT", dovecot.PASSWORD)
    (smtp := Relay(server, user)).start()
    with (
        closing(Connection(Server("127.0.0.1", smtp.port, "none", "", None, 20, None))) as sending,
        imap.signed_in(Server("127.0.0.1", server.port, "none", user, None, 20, "DOVECOT")) as reading,
    ):
        yield mail.Mailbox(ME, sending, reading, False, {})
    smtp.stop()


class Relay(Smtp):
    """Delivers to one user's inbox in Dovecot."""

    def __init__(self, server, user):
        super().__init__()
        self.deliver = partial(server.deliver, user)

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.deliver(envelope.content)
        return "250 OK"


@pytest.mark.parametrize("check", mail.CHECKS)
def test_a_mail_account(mailbox, check):
    check(mailbox)

"""A calendar on a CalDAV server, whose meetings are announced only once the server has them."""

from dataclasses import replace

import pytest

from steward.kernel.tools.outcome import Status
from steward.skills.calendar.remote import accounts, refreshing
from tests.skills.invitations.town import ANN, BO, CY, when
from tests.skills.remote.conftest import phone, proxy, radicale  # noqa: F401


@pytest.fixture
def served(town, phone, proxy):  # noqa: F811
    accounts.connect(town.database, "ann", proxy.url, phone.user)
    yield proxy
    assert all(run.ended.wait(20) for run in refreshing._runs.values())


def test_mail_follows_the_server_and_a_change_that_it_refuses_is_told_to_nobody(town, served):
    town.smtp.answers[BO] = "550 5.1.1 No such user"
    said = town.invite(BO, CY, status=Status.PARTIAL)
    assert f"The change is made.\nSent to {CY}.\nNot sent to {BO}" in said and town.sent() == [("REQUEST", CY)]
    town.smtp.answers.clear()
    town.does("cy", "answer_invitation", answer="accept")
    town.post()
    accounts.sync(town.database, "ann")
    assert town.answers()["accepted"] == [CY]
    for refusal, status in ((403, Status.FAILED), (412, Status.CONFLICT)):
        served.writes = [lambda _, refusal=refusal: (refusal, {}, b"")]
        town.does("ann", "update_event", status, named="Review", shift=60)
    assert town.sent() == [] and len(town.sql("SELECT id FROM emails WHERE owner = 'ann'")) == 2
    town.invite(BO, title="Demo", start=when("15 16:00"))
    town.post()
    town.does("ann", "shift_events", when="2026-10-15", shift=30)
    assert len(town.sent()) == 3 and town.starts("bo") == town.starts("ann") == ["15 14:30", "15 16:30"]


def test_whom_the_server_tells_is_not_mailed(town, served, phone):  # noqa: F811
    phone.put("lunch", more=f"ORGANIZER:mailto:{BO}\nATTENDEE:mailto:{ANN}\n")
    accounts.sync(town.database, "ann")
    town.sql("UPDATE calendars SET notifies = ?, addresses = ?", True, f'["{ANN}"]')
    town.executor = replace(town.executor, skills=[replace(one, refresh=None) for one in town.executor.skills])
    assert f"Its server will notify {BO}" in town.does("ann", "answer_invitation", answer="accept")
    assert f"Its server will notify {CY}" in town.invite(CY, start=when("16 14:00"), tell=True)
    assert "can't carry your words" in town.does("ann", "update_event", named="Review", shift=60, word="Sorry")
    assert "can't stop the server" in town.does("ann", "delete_event", named="Review", tell=False)
    assert town.sent() == []

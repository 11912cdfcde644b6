"""What is left of a lead that was deleted for good."""

import json
from pathlib import Path

import pytest
from sqlalchemy import select

from steward.dialogue.performing.handoff import hand_off
from steward.kernel.accounts.turns import end_turn
from steward.kernel.db.tables import Base
from steward.kernel.tools.outcome import Status
from steward.skills.calendar import calendar
from steward.skills.outreach import outreach
from steward.skills.outreach.files.importing import import_leads
from steward.skills.outreach.files.reading import Entry
from steward.skills.outreach.storing import store_leads
from steward.skills.plans import plans
from tests.skills.mail.office import IDA, LEADS, ROB, call, draft, send
from tests.support import fresh_id, said

pytestmark = pytest.mark.postgres


def stored(desk):
    """By table, all of its rows as one text in lower case."""
    with desk.database.read() as db:
        tables = [table for table in Base.metadata.sorted_tables if not table.name.startswith("toy_")]
        rows = {table.name: [list(row) for row in db.execute(select(table))] for table in tables}
    return {name: json.dumps(rows[name], ensure_ascii=False, default=str).lower() for name in rows}


def tables_with(desk, *words):
    return {name for name, text in stored(desk).items() if any(word.lower() in text for word in words)}


def ask(office, chat, task, text):
    """A whole turn that reads."""
    turn = chat.turn()
    turn.text = text
    reply = office.reply("en", office.executor.read(turn, task))
    with office.database.write() as db:
        end_turn(db, turn, reply)


def do(office, chat, task):
    done = chat.commit(chat.propose(task), reply_for=lambda outcome: office.reply("en", outcome))
    assert done.status in (Status.DONE, Status.PARTIAL)
    return done


def delete(office, chat, name):
    return do(office, chat, call("delete_lead", contacts=[name]))


def load(office, *leads):
    return import_leads(office.database, "sam", [Entry(2, {"extra": {}} | lead) for lead in leads])


def test_no_table_and_no_file_holds_the_lead(office, sam, backend):
    load(office, LEADS[0] | {"extra": {"Phone": "+47 5550 1234"}})
    ask(office, sam, call("search_leads", persons=["Ida Brandt"]), "who is IDA BRANDT?")
    do(office, sam, send("Ida"))
    do(office, sam, draft("Ida"))
    hand_off(office.database, sam.turn(), None)
    traces = ("brandt", IDA, "oslo", "5550 1234", "hi ida", '"ida"')
    places = {"traces", "receipts", "proposals", "audit", "handoffs", "dispatches", "parcels", "emails"}
    assert tables_with(office, *traces) >= places | {"lead_searches"}
    done = delete(office, office.chat("sam"), "Ida")
    assert office.said(done) == "Deleted the lead for good." and tables_with(office, *traces) == set()
    assert office.statuses() == {"[…]": "sent"}
    if backend == "sqlite":
        assert not any(IDA.encode() in file.read_bytes() for file in Path(office.path).parent.iterdir())


def test_other_leads_and_other_users_keep_their_history(office, sam):
    with office.database.write() as db:
        store_leads(db, "eve", LEADS)
    ask(office, office.chat("eve"), call("search_leads", persons=["Rob"]), "find Rob")
    ask(office, sam, call("search_leads", persons=["Rob"]), "find Rob")
    ask(office, sam, call("search_leads", companies=["Larch Tools"]), "who works at Larch Tools?")
    delete(office, sam, ROB)
    mine = "SELECT response FROM receipts WHERE conversation_id = ? AND version < 3 ORDER BY version"
    robs, larch = (json.loads(one)["messages"][0]["text"] for one in office.column(mine, sam.id))
    assert "Rob Stone" in robs and "Hale" not in robs + larch
    assert all(word in next(line for line in larch.split("\n") if IDA in line) for word in ("Buyer", "Larch Tools"))
    assert ROB in office.column("SELECT response FROM receipts WHERE conversation_id != ?", sam.id)[0]


def test_a_chinese_name_and_an_earlier_address_go_too(office, sam):
    ask(office, sam, call("search_leads", persons=["韩雪"]), "找一下韩雪")
    office.sql("UPDATE leads SET email = 'xue@new.example' WHERE name = '韩雪'")
    ask(office, sam, call("search_leads", persons=["Ida"]), "不是han@baihua.example那位")
    delete(office, sam, "韩雪")
    assert tables_with(office, "韩雪", "白桦", "baihua", "xue@") == set()


def test_a_name_made_of_stewards_own_words_spoils_nothing(office, sam):
    load(office, {"name": "Done Commit", "email": "done@tern.example", "city": "Shanghai"})
    delete(office, sam, "done@tern.example")
    trace = json.loads(office.column("SELECT record FROM traces")[0])
    assert (trace["status"], trace["timezone"], trace["steps"][-1]["step"]) == ("done", "Asia/Shanghai", "commit")


def test_the_next_import_still_leaves_the_lead_out(office, sam):
    for name in ("Ida", "Uma"):
        delete(office, sam, name)
    tally = load(office, LEADS[0], LEADS[2], {"name": "Ida Brandt", "company": "Larch Tools"})
    assert (tally.added, tally.left_out) == (0, 3)


def test_undo_puts_back_nothing_with_a_gap_in_it_and_still_undoes_the_rest(office, sam):
    office.serve(outreach, calendar)
    lunch, other, undo = office.chat("sam"), office.chat("sam"), call("undo_change")
    lunch.do(call("create_event", title="Lunch with Ida Brandt", start="2026-10-15T12:00"))
    other.do(draft("Rob Hale"))
    delete(office, sam, "Ida")
    assert [chat.propose(undo).say for chat in (sam, lunch)] == ["cannot_undo"] * 2
    assert other.do(undo).status is Status.DONE and not office.statuses()
    assert tables_with(office, "brandt") == {"calendar_events"}


def test_a_waiting_proposal_that_named_the_lead_cannot_be_confirmed(office, sam):
    other = office.chat("sam")
    waiting = other.propose(send("Rob Hale", about="the visit of Ida Brandt"))
    delete(office, sam, "Ida")
    assert other.commit(waiting).say == "expired"


def test_queued_mail_to_others_goes_as_it_was_agreed(office, sam, smtp):
    do(office, sam, send("Ida", "Rob Hale", about="the visit of Ida Brandt"))
    delete(office, sam, "Ida")
    smtp.start()
    office.sweep()
    assert smtp.recipients == [ROB] and b"Ida Brandt" in smtp.taken[0].content
    assert tables_with(office, IDA) == set()


def test_a_plan_erases_at_the_yes_and_not_before(office, sam):
    office.serve(outreach, plans)
    ask(office, sam, call("search_leads", persons=["Ida"]), "find Ida")
    steps = [{"id": "gone", "tool": "delete_lead", "arguments": {"contacts": ["Ida"]}}]
    proposal = sam.propose(call("run_plan", plan={"goal": "tidy", "steps": steps}))
    assert tables_with(office, IDA) >= {"leads", "receipts"}
    assert sam.commit(proposal).status is Status.DONE and tables_with(office, IDA) == set()


def test_a_served_conversation_forgets_the_lead_and_goes_on(server):
    with server.assistant.database.write() as db:
        store_leads(db, "demo", [{"name": "Test User", "company": "Larch", "email": "t.user@larch.example"}])
    here, elsewhere = fresh_id(), fresh_id()
    for session in (here, elsewhere):
        assert "t.user@" in said(server.say(session, "find everyone at Larch"))
    proposal = server.say(here, "delete this lead")
    assert server.say(here, proposal["messages"][-1]["buttons"][0]["payload"])["status"] == "done"
    assert tables_with(server.assistant, "t.user@", "test user") == set()
    for session in (here, elsewhere):
        assert server.say(session, "Cancel DEMO-B")["status"] == "confirm"
    assert tables_with(server.assistant, "t.user@", "test user") == set()

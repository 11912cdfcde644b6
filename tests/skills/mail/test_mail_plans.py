from dataclasses import replace

import pytest

from steward.kernel.tools.outcome import Status
from steward.skills.outreach import outreach
from steward.skills.outreach.storing import store_leads
from steward.skills.plans import plans
from tests.skills.mail.office import IDA, ROB, call

FIND = {"id": "find", "tool": "search_leads", "arguments": {"jobs": ["Buyer"]}}
FOUND = {"search_id": {"from": "find.search_id"}}
MORE = {"id": "more", "tool": "more_leads", "arguments": FOUND}
WRITE = {"id": "write", "tool": "draft_email", "arguments": FOUND | {"everyone": "all", "about": "the spring range"}}


def plan(*steps):
    return call("run_plan", plan={"goal": "Reach the buyers", "steps": list(steps)})


@pytest.fixture(autouse=True)
def with_plans(office):
    office.executor = replace(office.executor, tools=outreach.tools | plans.tools, skills=[outreach, plans])


def add_buyers(office, count):
    with office.database.write() as db:
        store_leads(
            db, "sam", [{"name": f"B{n}", "title": "Buyer", "email": f"b{n}@elm.example"} for n in range(count)]
        )


def test_a_step_writes_to_those_whom_an_earlier_step_found_and_the_search_outlives_the_plan(office, sam):
    done = sam.do(plan(FIND, WRITE))
    assert done.status is Status.DONE
    assert office.statuses() == {IDA: "draft", ROB: "draft"}
    assert sam.read(call("export_leads", search_id=done.subject["search_id"])).status is Status.ANSWERED


def test_a_match_that_arrives_before_the_yes_is_a_conflict(office, sam):
    proposal = sam.propose(plan(FIND, WRITE))
    add_buyers(office, 1)
    assert sam.commit(proposal).status is Status.CONFLICT
    assert not office.statuses()


def test_steps_page_through_one_search_and_the_conversation_goes_on_from_there(office, sam):
    add_buyers(office, 153)
    pages = sam.propose(plan(FIND, MORE, MORE | {"id": "again"}))
    rest = sam.read(call("more_leads", search_id=pages.subject["search_id"]))
    assert len(rest.rows) == 5
    assert len({row["id"] for row in (*pages.rows, *rest.rows)}) == 155

import random
from dataclasses import replace

import pytest

from steward.kernel.background.jobs import Jobs
from steward.kernel.changes import Delete
from steward.skills.outreach.search import background
from steward.skills.outreach.tables import Lead
from tests.skills.search.sales_desk import SalesDesk, names


@pytest.mark.parametrize(
    ("filters", "added", "relaxed"),
    [
        ({"jobs": ["marketing director"], "companies": ["Heron Optics"]}, ["Ada Voss"], ["title"]),
        ({"jobs": ["buyr"], "locations": ["Leedz"]}, ["Di Amari"], ["title", "city"]),
        ({"jobs": ["CEO"], "locations": ["San Francisco"]}, ["Ben Voss"], ["city"]),
        ({"jobs": ["procurement manager"], "locations": ["杭州"]}, ["周婷婷"], ["title", "city"]),
        ({"jobs": ["pilot"], "companies": ["Heron Paper"]}, ["Cy Lund", "Eli Brandt"], ["title"]),
        ({"jobs": ["pilot"], "locations": ["Leeds"]}, [], []),
    ],
)
def test_few_matches_are_widened_and_marked(sales, sam, filters, added, relaxed):
    outcome = sales.ask(sam, **filters)
    search = sales.lookup(outcome)
    assert (search["complete"], names(search["rows"]), search["relaxed"]) == (True, added, relaxed)
    assert (sales.them_all(outcome), sales.them_all(outcome, loosened=True)) == ([], added)
    assert not sales.notices(sales.chat("sam"))
    notice = sales.notices(sam)
    assert all(name in notice for name in added) and ("Loosened" if added else "no near matches") in notice


@pytest.mark.postgres
def test_a_job_cut_short_is_finished_once_after_a_restart(sales, sam, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Jobs, "_run", Jobs._take)
        outcome = sales.ask(sam, jobs=["buyr"])
    restarted = SalesDesk(sales.path)
    restarted.executor.jobs.sweep()
    assert not sales.lookup(outcome)["complete"]
    sales.sql("UPDATE jobs SET held_until = '2000-01-01 00:00:00.000000'")
    for _ in range(2):
        restarted.executor.jobs.sweep()
    restarted.close()
    assert sales.lookup(outcome)["complete"] and sales.notices(sam, "zh").count("Di Amari") == 1


def test_a_job_that_keeps_failing_is_given_up_aloud(sales, sam, monkeypatch):
    monkeypatch.setattr(background, "widen", lambda *_: 1 / 0)
    outcome = sales.ask(sam, jobs=["buyr"])
    for _ in range(3):
        sales.sql("UPDATE jobs SET held_until = NULL")
        sales.executor.jobs.sweep()
    assert sales.lookup(outcome)["complete"] and "could not finish" in sales.notices(sam)


def test_a_read_cannot_leave_business_data_behind(sales, sam):
    with sales.database.read() as db:
        lead = db.query(Lead).filter_by(owner="sam").first()
    with pytest.raises(PermissionError):
        sales.executor.jobs.keep(sam.id, [Delete(lead)])


class Advisor:
    def __init__(self, desk, known):
        self.desk, self.known, self.asked = desk, known, []

    def ask(self, instructions, data, fields):
        assert self.desk.database.engine.pool.checkedout() == 0
        self.asked.append(list(data.values()))
        return {key: self.known.get(data[key], "unsure") for key in fields}


def test_a_model_is_asked_once_for_the_domains_that_no_lead_gives(sales, sam):
    advisor = Advisor(sales, {"Ibis": "https://ibis.example/", "Plover": "bailu.example", "Auk": "gmail.com"})
    sales.executor = replace(sales.executor, advisor=advisor)
    outcome = sales.ask(sam, companies=["Heron Paper", "Salt and Stone", "Ibis", "Plover", "Auk"])
    assert advisor.asked == [["Salt and Stone", "Ibis", "Plover", "Auk"]]
    assert "Heron Paper (heron.example), Salt and Stone (unknown)" in sales.said(outcome)
    assert sales.them_all(outcome) == ["Cy Lund", "Di Amari", "Eli Brandt", "Flo Ames"]
    notice = sales.notices(sam)
    assert "Auk (unsure)" in notice and "search for 白鹭传媒有限公司" in notice


def test_no_widening_returns_a_lead_outside_the_identity_filters(sales, sam):
    chance, widened = random.Random(6), 0
    people = ["Ann Lee", "Ann Leeds", "Anna Lee", "李明", "李明辉"]
    companies = ["Lark", "Larks", "Lark Foods", "Clark", "云雀科技", "云雀科技园"]
    domains = ["lark.example", "larks.example", "mail.lark.example"]
    titles = ["Sales Director", "VP of Sales", "Head of Sales", "销售总监", "Founder", "CEO", "Office Manager"]
    cities = ["Austin", "Dallas", "Houston", "上海", "杭州", "Berlin"]
    for owner in ("sam", "rival"):
        rows = [[chance.choice(some) for some in (people, titles, companies, [owner], cities)] for _ in range(120)]
        sales.add([(*row, f"{at}@{chance.choice(domains)}") for at, row in enumerate(rows)], owner)
    for _ in range(40):
        pools = {"persons": people, "companies": [*companies, "Lurk"], "domains": domains}
        asked = {key: chance.sample(pools[key], chance.randint(1, 2)) for key in chance.sample(list(pools), 2)}
        barred = chance.choice(companies)
        described = {"jobs": [chance.choice([*titles, "sales directr", "pilot"])], "locations": [chance.choice(cities)]}
        for row in sales.lookup(sales.ask(sam, **asked, **described, excluded=[barred]))["rows"]:
            at_company = row["company"] in asked.get("companies", ()) or row["domain"] in asked.get("domains", ())
            assert at_company and row["name"] in asked.get("persons", people), (asked, row)
            assert row["company"] != barred and row["industry"] == "sam"
            widened += bool(row["loosened"])
    assert widened > 40

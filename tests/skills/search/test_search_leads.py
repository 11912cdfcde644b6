import pytest

from steward.kernel.errors import NotFound
from steward.kernel.skill import BadQuery
from steward.kernel.tools.outcome import Status
from tests.skills.search.sales_desk import names

HERON = ["Ada Voss", "Ben Voss", "Eli Brandt"]  # Eli names no company, and has its domain


@pytest.mark.parametrize(
    ("filters", "found"),
    [
        ({"companies": ["heron optics"]}, HERON),
        ({"companies": ["Heron"]}, []),
        ({"companies": ["白鷺傳媒"], "jobs": ["采购经理"]}, ["周婷婷"]),
        ({"companies": ["Salt & Stone"], "domains": ["www.ibis.example"]}, ["Di Amari", "Flo Ames"]),
        ({"jobs": ["marketing directors"]}, ["Cy Lund"]),
        ({"jobs": ["CEOs", "marketing VPs"]}, ["Ada Voss", "Ben Voss"]),
        ({"persons": ["voss"], "excluded": ["CEO"]}, ["Ada Voss"]),
        ({"jobs": ["president"]}, []),
        ({"persons": ["周婷"]}, ["周 婷"]),
        ({"locations": ["Shanghai"]}, ["周婷婷"]),
        ({"locations": ["California"], "industries": ["packaging companies"]}, ["Cy Lund"]),
        ({"jobs": ['" OR owner*'], "companies": ["?"]}, []),
        ({"persons": ["…"]}, []),
        ({"jobs": ["retail"]}, ["Di Amari"]),
        ({"companies": ["Retail"]}, []),
    ],
)
def test_filters_find_the_users_own_leads(sales, sam, filters, found):
    outcome = sales.ask(sam, **filters)
    assert (outcome.status, names(outcome.rows)) == (Status.ANSWERED, found)
    assert all(name in sales.said(outcome, language) for name in found for language in ("en", "zh"))


@pytest.mark.postgres
def test_pages_go_on_to_the_end_and_them_all_means_those_shown(sales, sam):
    sales.add([(f"Clerk {number}", "Clerk") for number in range(110)])
    first = sales.ask(sam, jobs=["clerk"])
    assert len(sales.them_all(first)) == 50
    sales.add([("Clerk late", "Clerk")])
    rest = [sales.ask(sam, "more_leads", search_id=first.subject["search_id"]) for _ in range(3)]
    assert [len(page.rows) for page in rest] == [50, 10, 0]
    assert "110. Clerk 109" in sales.said(rest[1]) and "110. Clerk 109" in sales.said(rest[1], "zh")
    assert sales.them_all(first) == [f"Clerk {number}" for number in range(110)]
    page = sales.lookup(first, offset="100")
    assert (page["complete"], page["total"], page["rows"][0]["name"]) == (True, 110, "Clerk 100")


def test_a_search_is_only_its_owners(sales, sam):
    first = sales.ask(sam)
    theirs = sales.ask(sales.chat("rival"), "more_leads", search_id=first.subject["search_id"])
    assert theirs.status is Status.NOT_FOUND
    with pytest.raises(NotFound):
        sales.lookup(first, "rival")
    with pytest.raises(BadQuery):
        sales.lookup(first, offset="-1")


@pytest.mark.postgres
def test_a_follow_up_keeps_the_other_filters_and_a_new_request_does_not(sales, sam):
    earlier = {"search_id": sales.ask(sam, jobs=["marketing"], locations=["Oakland"]).subject["search_id"]}
    assert names(sales.ask(sam, locations=["San Jose"], follow_up="change", **earlier).rows) == ["Cy Lund"]
    assert names(sales.ask(sam, jobs=["CEO"], follow_up="narrow", **earlier).rows) == []
    assert names(sales.ask(sam, dropped=["locations"], **earlier).rows) == ["Ada Voss", "Cy Lund"]
    assert names(sales.ask(sam, jobs=["buyer"], **earlier).rows) == ["Di Amari"]


def test_a_field_that_the_data_lacks_is_named(sales, sam):
    sales.add([("Gil Roy", "Founder", "Tern")], owner="lin")
    assert "can't filter by city" in sales.said(sales.ask(sales.chat("lin"), jobs=["founder"], locations=["Leeds"]))
    assert "have no city" in sales.said(sales.ask(sam, jobs=["engineer"], locations=["Leeds"]))
    assert "have no city" not in sales.said(sales.ask(sam, jobs=["buyer"], locations=["Oakland"]))
    assert "no leads yet" in sales.said(sales.ask(sales.chat("new"), jobs=["founder"]))


@pytest.mark.postgres
def test_a_misspelt_company_gives_no_rows_until_the_user_takes_the_suggestion(sales, sam):
    outcome = sales.ask(sam, companies=["Heron Optiks"])
    assert sales.lookup(outcome)["total"] == 0 and "Did you mean Heron Optics" in sales.said(outcome)
    assert names(sales.ask(sam, "more_leads", search_id=outcome.subject["search_id"]).rows) == HERON
    assert "Did you mean" not in sales.said(sales.ask(sam, companies=["Plover Tools"]))


@pytest.mark.parametrize(
    ("said", "tagged", "meant"),
    [
        ("anyone at Heron Paper", {"companies": ["Heron"]}, {"companies": ["Heron Paper"]}),
        ("anyone at Salt and Stone", {"companies": ["Salt", "Stone"]}, {"companies": ["Salt and Stone"]}),
        ("at Tern, Heron Paper", {"companies": ["Tern"]}, {"companies": ["Tern", "Heron Paper"]}),
        ("at Tern, Inc., Auk", {"companies": ["Tern, Inc., Auk"]}, {"companies": ["Tern", "Auk"]}),
        ("at Heron Paper Mills", {"companies": ["Heron Paper Mills"]}, {"companies": ["Heron Paper Mills"]}),
        ("Heron Paper buyers", {"jobs": ["Paper buyers"]}, {"jobs": ["buyers"], "companies": ["Heron Paper"]}),
        ("all but Heron Paper", {"excluded": ["Heron"]}, {"excluded": ["Heron Paper"]}),
        ("白鹭传媒有谁", {"persons": ["白鹭"]}, {"companies": ["白鹭传媒有限公司"]}),
    ],
)
def test_stored_company_names_mend_the_recognisers_spans(sales, sam, said, tagged, meant):
    assert sales.ask(sam, said=said, **tagged).values["filters"] == meant


def test_too_many_names_are_refused(sales, sam):
    assert "up to 100" in sales.said(sales.ask(sam, companies=[f"Firm {number}" for number in range(101)]))


@pytest.mark.postgres
def test_a_deleted_lead_leaves_the_index(sales, sam, backend):
    before = sales.ask(sam, persons=["Voss"])
    sales.sql("DELETE FROM leads WHERE name = 'Ben Voss'")
    if backend == "sqlite":
        sales.sql("INSERT INTO fts_leads(fts_leads, rank) VALUES ('integrity-check', 1)")
    assert sales.them_all(before) == ["Ada Voss"]

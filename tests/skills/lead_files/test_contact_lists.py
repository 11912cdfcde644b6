"""Address books and mailing lists, as their programs export them."""

import pytest

from steward.skills.outreach.files.cells import Unreadable
from tests.skills.lead_files.test_reading_tables import leads, read, workbook

ANN, BO = "ann@acme.example", "bo@acme.example"


def test_a_google_contact_has_its_work_and_its_city():
    text = (
        "First Name,Last Name,Organization Name,Organization Title,E-mail 1 - Label,E-mail 1 - Value,"
        "E-mail 2 - Value,Address 1 - City\n"
        f"Ann,Lee,Acme,CFO,* Work,{ANN} ::: lee@home.example,,Ulm ::: Bonn\nBo,Ng,,,,,{BO},\n"
    )
    assert leads(text) == [
        {"name": "Ann Lee", "company": "Acme", "title": "CFO", "email": ANN, "city": "Ulm"},
        {"name": "Bo Ng", "email": BO},
    ]


def test_an_outlook_contact_gets_a_usable_address_and_no_salutation_for_a_title():
    exchange = "/o=Acme/ou=Exchange Administrative Group/cn=Recipients/cn=1f"
    text = (
        "Title,First Name,Last Name,Job Title,Business City,Home City,E-mail Address,E-mail Display Name\n"
        f"Ms,Ann,Lee,,Ulm,Bonn,{exchange},Ann Lee ({ANN})\nMr,Bo,Ng,,,,{exchange},Bo Ng\n"
    )
    assert leads(text) == [{"name": "Ann Lee", "city": "Ulm", "email": ANN}, {"name": "Bo Ng"}]


@pytest.mark.parametrize(
    "cell",
    [f"{ANN}{between}{BO}" for between in (", ", ";", " ", "\n", " / ", "|", "；", "、")]
    + [f"Lee, Ann <{ANN}>; Bo <{BO}>", f"{ANN} (work), {BO} (home)"],
)
def test_of_several_addresses_in_a_cell_the_first_is_used_and_the_rest_kept(cell):
    (lead,) = read(f'name,email\nAnn,"{cell}"\n').rows
    assert (lead["email"], lead["extra"]) == (ANN, {"Other addresses": BO})


def test_part_of_a_mistyped_address_is_never_used():
    found = read("name,email\nAnn,ann lee@acme.example\n")
    assert not found.rows and "no mail address" in found.problems[0].reason


@pytest.mark.parametrize("columns", [{}, {"email": "#1"}])
@pytest.mark.parametrize(
    "data",
    [f"{ANN}\n{BO}\n", f"Guests\n\n{ANN}\r\n{BO}", f"{ANN}; {BO}", workbook(A=[[ANN], [BO]])],
    ids=["lines", "title", "one line", "workbook"],
)
def test_a_bare_list_loses_no_address(data, columns):
    assert leads(data, columns=columns) == [{"email": ANN}, {"email": BO}]


def test_other_columns_of_a_bare_list_are_named_by_place():
    found = leads(f"Ann,{ANN}\nBo,{BO}\n", columns={"name": "#1"})
    assert found == [{"name": "Ann", "email": ANN}, {"name": "Bo", "email": BO}]


def test_unknown_headings_do_not_make_a_bare_list():
    with pytest.raises(Unreadable, match="No heading"):
        read(f"Wer,Post\nAnn,{ANN}\n")


def test_a_postcode_that_csv_guards_keeps_its_zero():
    assert read('name,zip\nAnn,="00501"\n').rows[0]["extra"] == {"zip": "00501"}


@pytest.mark.parametrize(
    ("heading", "out", "willing"),
    [
        ("Status", "Unsubscribed", "Subscribed"),
        ("Lead stage", "do-not-contact", "Contacted"),
        ("Tags", "vip; Opted Out", "vip"),
        ("状态", "已退订", "正常"),
        ("Accepts Email Marketing", "no", "yes"),
        ("Unsubscribed", "2026-10-02", "active"),
    ],
)
def test_an_opt_out_is_found_however_it_is_marked(heading, out, willing):
    rows = read(f"email,{heading}\n{ANN},{out}\n{BO},{willing}\ncy@acme.example,\n").rows
    assert [row["opted_out"] for row in rows] == [True, False, False]


def test_each_column_for_opting_out_counts():
    rows = read(f"email,Do Not Email,Unsubscribed\n{ANN},yes,no\n{BO},no,yes\ncy@acme.example,no,no\n").rows
    assert [row["opted_out"] for row in rows] == [True, True, False]


def test_a_note_or_another_channel_is_no_opt_out():
    (lead,) = read(f"email,SMS status,Note\n{ANN},unsubscribed,Asked how readers unsubscribe\n").rows
    assert not lead["opted_out"]

import io
import zipfile
from datetime import date, datetime

import openpyxl
import pytest

from steward.skills.outreach.files.cells import Unreadable
from steward.skills.outreach.files.reading import Options, preview

ANN = {"name": "Ann Lee", "title": "CFO", "company": "Acme", "email": "ann@acme.example"}
CHINESE = "姓名,职位,公司,邮箱\n王芳,销售总监,云杉软件,wang@yunshan.example\n"


def read(text, kind="leads", **options):
    return preview(
        kind, text if isinstance(text, bytes) else text.encode(), Options(**options), rows=10_000, within=10_000
    )


def leads(text, **options):
    rows = read(text, **options).rows
    return [{name: value for name, value in row.items() if name not in ("extra", "opted_out")} for row in rows]


def workbook(**sheets):
    book, output = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(output)
    return output.getvalue()


def rezipped(data, change):
    output = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(output, "w") as new:
        for name, content in change({name: old.read(name) for name in old.namelist()}).items():
            new.writestr(name, content)
    return output.getvalue()


def test_a_linkedin_export_has_notes_on_top_and_few_addresses():
    found = read(
        'Notes:\n"Some email addresses may be missing, as members choose."\n\n'
        "First Name,Last Name,URL,Email Address,Company,Position,Connected On\n"
        "Bo,Null,https://www.linkedin.com/in/bo-sample,,Globex,CTO,03 Feb 2026\n"
        "芳,王,https://www.linkedin.com/in/fang-sample,,云杉,总监,04 Feb 2026\n"
        ",,,,,,05 Feb 2026\n"
    )
    assert [row["name"] for row in found.rows] == ["Bo Null", "王芳"]
    assert found.rows[0]["profile_url"].endswith("/in/bo-sample") and "email" not in found.rows[0]
    assert found.other_columns == ["Connected On"] and found.rows[0]["extra"] == {"Connected On": "03 Feb 2026"}
    assert found.problems == [(7, "it has no name, address or profile")]


@pytest.mark.parametrize(
    "text",
    [
        "Record ID,First Name,Last Name,Email,Work email,Job Title,Associated Company\n"
        "1,Ann,Lee,ann@acme.example,a@b.example,CFO,Acme",
        "First Name,Last Name,Title,Company,Company Name for Emails,Email,Email Status\n"
        "Ann,Lee,CFO,Acme,ACME,ann@acme.example,Verified",
        "Salutation,First Name,Last Name,Title,Company / Account,Email,Lead Owner\n"
        "Ms,Ann,Lee,CFO,Acme,ann@acme.example,Bo",
        "Title,Name,Job Title,Company,E-mail Address\nMs,Ann Lee,CFO,Acme,Ann <ANN@acme.example>",
        "sep=;\r\nFULL_NAME;JOB TITLE;COMPANY;E-MAIL;\r\n;;;;\r\n Ann\xa0Lee\0;CFO;Acme;mailto:ann@acme.example;\r\n",
        "客户名单\r\r姓名 Name\t職位\t公司名称\t邮箱（必填）\rAnn Lee\t\x1b[32mCFO\x1b[0m\tAcme\tann＠acme.example\r",
        "name,title,company,city,Email,Email\nAnn Lee,CFO,Acme,N/A,,ann@acme.example",
    ],
)
def test_each_systems_headings_give_the_same_lead(text):
    assert leads(text) == [ANN]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"])
def test_the_encoding_is_found(encoding):
    assert leads(CHINESE.encode(encoding))[0]["title"] == "销售总监"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [(name, "cp1252") for name in ("Jürgen Müller", "José", "François", "Søren Bjørnstad", "Bo O’Neil")]
    + [(name, encoding) for name in ("王芳", "李雷", "张伟", "欧阳娜", "陈静") for encoding in ("gb18030", "utf-8")]
    + [(name, "utf-8") for name in ("Jürgen Müller", "José")],
)
def test_one_name_is_enough_to_tell_the_encoding(name, encoding):
    assert leads(f"name,company\n{name},Acme\n".encode(encoding))[0]["name"] == name


def test_chinese_names_under_english_headings_are_read():
    names = ["孙丽", "周杰", "黄晓明", "吴秀英"] * 25
    rows = "".join(f"{name},Buyer,Acme,user{number}@acme.example\n" for number, name in enumerate(names))
    assert [lead["name"] for lead in leads(f"Name,Title,Company,Email\n{rows}".encode("gb18030"))] == names


def test_big5_is_read_and_named():
    found = read("姓名,職位,公司\n林志明,經理,雲杉軟體\n黃淑芬,總監,白鷺傳媒\n".encode("big5"))
    assert [row["name"] for row in found.rows] == ["林志明", "黃淑芬"] and found.encoding == "BIG5"


@pytest.mark.parametrize("note", ["哪里有酒店", "嗨喽👋", "yep ✅", "€500", "charset=big5 é"])
def test_sound_utf8_is_not_taken_for_another_encoding(note):
    assert read(f"name,email,note\nAnn Lee,ann@acme.example,{note}\n").rows[0]["extra"] == {"note": note}


def test_an_encoding_that_does_not_exist_is_refused():
    with pytest.raises(Unreadable, match="no text encoding called klingon"):
        read(CHINESE, encoding="klingon")


def test_the_encoding_is_found_far_down_a_file():
    text = "name,company\n" + f"Ann Lee,{'x' * 200}\n" * 400 + "王芳,云杉软件\n"
    assert leads(text.encode("gb18030"))[-1] == {"name": "王芳", "company": "云杉软件"}


def test_bytes_of_another_encoding_cost_only_their_row():
    found = read(CHINESE.encode() + b"Jos\xe9,,,\nAnn,,,\n", encoding="utf-8")
    assert [row["name"] for row in found.rows] == ["王芳", "Ann"] and found.problems[0].line == 3


def test_two_columns_for_a_field_are_named_and_one_can_be_chosen():
    text = "Name,Email,E-mail\nAnn,a@x.example,b@x.example\n"
    with pytest.raises(Unreadable, match=r'"Email" \(column 2\) and "E-mail" \(column 3\).*--column'):
        read(text)
    for heading in ("E-mail", "#3"):
        assert leads(text, columns={"email": heading})[0]["email"] == "b@x.example"
    assert leads(text, columns={"email": ""}) == [{"name": "Ann"}]
    assert leads("Wer;Wo\nAnn;Ulm\n", columns={"name": "wer", "city": "Wo"}) == [{"name": "Ann", "city": "Ulm"}]
    with pytest.raises(Unreadable, match='no column "Post"'):
        read(text, columns={"email": "Post"})


def test_bad_rows_are_listed_by_line_and_the_rest_load():
    found = read(
        'name,title,email\nAnn,"VP,\nSales",a@x.example\nBo,"CTO,b@x.example\nCy,CFO,c@x.example\n'
        "Di,VP, Sales,d@x.example\n"
        'Ed,CEO,not an address\n"Flo" Ng,"CIO",f@x.example; g@x.example\nTotal,6,\n\nConfidential,,\n'
    )
    assert [row["name"] for row in found.rows] == ["Ann", "Cy", "Flo Ng"]
    assert [problem.line for problem in found.problems] == [4, 6, 7, 9, 11]
    assert found.rows[2]["email"] == "f@x.example" and found.rows[2]["extra"] == {"Other addresses": "g@x.example"}


def test_a_preview_stops_early_and_says_so():
    found = preview("leads", b"name,city\n" + b"Ann,Ulm\n" * 30, rows=3, within=20)
    assert len(found.rows) == 3 and not found.is_whole and found.columns == {"name": "name", "city": "city"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), r"old Excel file \(.xls\)"),
        (b"<html><table><tr><td>name", "HTML"),
        (b"%PDF-1.7", "PDF"),
        (b'[{"name": "Ann"}]', "JSON"),
        (b"", "empty"),
        (b"Dear Ann,\nsee you soon.\n", "No heading"),
        (bytes(range(256)) * 9, "not text in UTF-8|No heading"),
        (b"name" + b"," * 2000, "1,000 columns"),
        (b"x" * 1_000_002, "longer than"),
        (workbook(A=[["name"]])[:900], "damaged"),
        (rezipped(workbook(A=[]), lambda _: {"content.xml": ""}), "zip, .ods"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_table_is_refused_by_name(data, cause):
    with pytest.raises(Unreadable, match=cause):
        read(data)


def test_a_workbook_is_read_from_the_sheet_that_holds_the_table():
    data = workbook(
        Cover=[["Our leads"]],
        Spring=[["Leads"], [], [None, "Name", "Company", "City", "Phone"], [None, "Ann", 360, "#N/A", 13800138000.0]],
        Autumn=[["Name", "Email"], [], ["Bo", "nope"]],
    )
    found = read(data)
    assert leads(data) == [{"name": "Ann", "company": "360"}] and found.rows[0]["extra"] == {"Phone": "13800138000"}
    assert found.other_sheets == ["Autumn"] and read(data, sheet="autumn").problems[0].line == 3
    with pytest.raises(Unreadable, match="only Cover, Spring, Autumn"):
        read(data, sheet="Winter")


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (501, "00000", "00501"),
        (5011234, r"00000\-0000", "00501-1234"),
        (1234567, "00000", "1234567"),
        (0.125, "0%", "12.5%"),
        (2.5, "0", "2.5"),
        (501, "General", "501"),
    ],
)
def test_a_number_keeps_the_zeros_that_its_cell_shows(value, number_format, shown):
    book = openpyxl.load_workbook(io.BytesIO(workbook(A=[["Name", "Code"], ["Ann", value]])))
    book.active["B2"].number_format = number_format
    book.save(output := io.BytesIO())
    assert read(output.getvalue()).rows[0]["extra"] == {"Code": shown}


def test_a_workbooks_escapes_are_read_and_half_an_emoji_is_replaced():
    data = workbook(A=[["Name", "Note"], ["Ann", "a_x000A_b _xD83D_"]])
    assert read(data).rows[0]["extra"] == {"Note": "a\nb \ufffd"}


def test_shared_strings_are_read_as_excel_writes_them():
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    strings = '<si><t>姓名</t></si><si><r><t>王</t></r><r><t>芳</t></r><rPh sb="0" eb="2"><t>wang</t></rPh></si>'
    rows = "".join(f'<row r="{line + 1}"><c r="A{line + 1}" t="s"><v>{line}</v></c></row>' for line in (0, 1))
    parts = {
        "xl/sharedStrings.xml": f"<sst {main}>{strings}</sst>",
        "xl/worksheets/sheet1.xml": f'<worksheet {main}><dimension ref="A1"/><sheetData>{rows}</sheetData></worksheet>',
    }
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    parts["[Content_Types].xml"] = (
        zipfile.ZipFile(io.BytesIO(workbook(A=[])))
        .read("[Content_Types].xml")
        .replace(b"</Types>", f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'.encode())
    )
    assert leads(rezipped(workbook(A=[]), lambda old: old | parts)) == [{"name": "王芳"}]


@pytest.mark.parametrize(
    "day",
    ["2026-10-02", "2026/10/2 9:30", "2026年10月2日", "2 Oct 2026", "Oct 2, 2026", "02.10.2026", "46297", "20261002"],
)
def test_a_posts_date_is_read_in_its_usual_forms(day):
    assert read(f'发布时间,内容\n"{day}",hello\n', "posts").rows[0]["date"] == date(2026, 10, 2)


def test_a_workbooks_date_is_a_date():
    data = workbook(A=[["date", "text"], [datetime.fromisoformat("2026-10-02T09:30"), "hello"]])
    assert read(data, "posts").rows == [{"author": None, "date": date(2026, 10, 2), "text": "hello"}]


def test_the_order_of_day_and_month_is_never_guessed():
    text = "Posted,text\n01/02/2026,hello\n"
    with pytest.raises(Unreadable, match=r'"Posted".*line 2.*--dates'):
        read(text, "posts")
    assert read(text, "posts", dates="mdy").rows[0]["date"] == date(2026, 1, 2)
    found = read(text + "25/02/2026,again\nOctober,when\n", "posts")
    assert found.rows[0]["date"] == date(2026, 2, 1) and found.problems[0].line == 4

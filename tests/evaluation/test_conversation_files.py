import codecs
from datetime import datetime
from pathlib import Path

import pytest
from click.testing import CliRunner

from steward.assistant import tools_of
from steward.cli import main
from steward.devtools.evaluation.conversations.files import read_cases

AS_PEOPLE_WRITE = """\
取消:
  now: 2027-04-06 10:30
  timezone: Europe/London
  turns:
    - {say: yes, params: {check_in: 2027-04-06, city: null}, has: 12:00}
    - run: steward demo fee DEMO-B 80
    - say: no
  end: any
"""
TURN = "a:\n  turns:\n    - say: hi\n"
MISTAKES = {
    "key": (TURN + "      staus: done", 'line 4, in "a": unknown key "staus". Did you mean "status"?'),
    "key for say": ("a:\n  turns:\n    - text: hi", 'line 3, in "a": unknown key "text".'),
    "key for turns": ("a:\n  turn:\n    - say: hi", 'line 2, in "a": unknown key "turn". Did you mean "turns"?'),
    "status": (TURN + "      status: ok", 'line 4, in "a": status must be one of answered, clarify,'),
    "tool": (TURN + "      tool: book_rooms", 'unknown tool "book_rooms". Did you mean "book_room"?'),
    "table": (TURN + "  end:\n    orders: {}", 'line 5, in "a": unknown table "orders". Did you mean "hotel_orders"?'),
    "column": (TURN + "  seed: {hotel_orders: [{state: x}]}", 'line 4, in "a": unknown hotel_orders column "state".'),
    "kind of change": (TURN + "  end: {leads: {deleted: []}}", 'line 4, in "a": unknown key "deleted".'),
    "end": (TURN + "  end: nothing", "end must be any, or a mapping of tables."),
    "count": (TURN + "      rows: many", "rows must be a whole number."),
    "clock": (TURN + "  now: Tuesday", 'line 4, in "a": now must be a time such as'),
    "zone": (TURN + "  timezone: Mars", "timezone must be a zone such as"),
    "no turns": ("a:\n", 'line 1, in "a": it has no turns.'),
    "two deeds": (TURN + "      run: demo fee DEMO-A 1", "step 1 needs exactly one of say, press, run and seed."),
    "later button": (TURN + "    - press: [2, 1]", "cannot press a button of reply 2 in turn 2"),
    "checked command": (TURN + "    - {run: demo fee DEMO-A 1, status: done}", "so it cannot have status"),
    "real account": (TURN + "    - run: mail connect localhost", "run must be one of these commands"),
    "real database": (TURN + "    - run: demo fee DEMO-A 1 --db=mine.sqlite3", "run cannot have --db"),
    "same name": (TURN + TURN, 'line 4: not valid YAML: "a" is there twice.'),
    "syntax": (TURN + "    - {say: what?, has: [", "not valid YAML"),
    "list": ("- say: hi", "must be a mapping"),
    "empty": ("# nothing yet", "There is no conversation in talk.yml."),
}


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("steward.cli.project.ready_model", lambda: pytest.fail("it went on to the model"))


def refusal(content, *options):
    Path("talk.yml").write_bytes(content)
    result = CliRunner().invoke(main, ["eval", "conversations", "talk.yml", *options])
    assert result.exit_code == 1 and len(result.output.splitlines()) == 1, result.output
    return result.output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_words_dates_and_times_stay_as_they_were_written(encoding):
    Path("talk.yaml").write_text(AS_PEOPLE_WRITE, encoding=encoding, newline="\r\n")
    (case,) = read_cases([Path(), Path("talk.yaml")], tools_of())
    yes, fee, no = case.script.turns
    assert (case.name, yes.say, no.say, yes.has) == ("取消", "yes", "no", ["12:00"])
    assert yes.params == {"check_in": "2027-04-06", "city": None}
    assert fee.run == ["demo", "fee", "DEMO-B", "80"]
    assert case.script.now == datetime.fromisoformat("2027-04-06T10:30+01:00") and case.script.end is None


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_refused_in_one_line_before_the_model_loads(name):
    text, complaint = MISTAKES[name]
    output = refusal(text.encode())
    assert "talk.yml" in output and complaint in output


def test_another_encoding_is_refused():
    assert "Save it as UTF-8" in refusal(codecs.encode(AS_PEOPLE_WRITE, "gb18030"))


def test_a_filter_that_leaves_nothing_is_no_pass():
    assert "No conversation has refund" in refusal(TURN.encode(), "-k", "refund")


def test_a_filter_looks_at_the_name_the_file_and_the_tags():
    Path("talk.yml").write_text("Refunds:\n  tags: smoke\n  turns: [{say: hi}]")
    (case,) = read_cases([Path("talk.yml")], tools_of())
    assert [case.matches(word) for word in ("refund", "talk", "smoke", "hi")] == [True, True, True, False]


def test_a_report_that_cannot_be_written_is_refused_at_once():
    assert "cannot be written" in refusal(TURN.encode(), "--junit", "talk.yml/report.xml")

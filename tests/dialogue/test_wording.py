import re
import shutil
from decimal import Decimal

import pytest
from jinja2 import Environment

from steward.project.skills import BUILT_IN
from steward.replies.wording import Wording
from steward.skills.memory import with_memory
from steward.understanding import intents
from steward.values.text import HAN
from tests.support import PROJECT

WORDING = Wording(PROJECT / "data")
LINES = {
    language: {key: line for key, line in lines.items() if not key.startswith("names.")}
    for language, lines in WORDING.lines.items()
}
SAID = r'(?:(?:ParameterError|BusinessError|Missing|NoMatch|Notice)\(|(?:Outcome|_say)\([\w.]+, )"([\w.]+)"'
TICKETS = """
format: {money: "$#,##0"}
ask: {city: "Where is the show?"}
fee: "plus {{ fee | money }}"
posted: "Posted, {% include 'fee' %}."
buy_ticket: {title: buy a ticket, done: "Bought, {% include 'fee' %}."}
"""


def test_both_languages_have_the_same_lines_and_each_is_a_template():
    assert LINES["en"].keys() == LINES["zh"].keys()
    assert all(Environment().parse(line) for lines in LINES.values() for line in lines.values())
    assert not [key for key, line in LINES["en"].items() if HAN.search(line)]


def raised_in(*folders):
    sources = [file.read_text() for folder in folders for file in (PROJECT / "steward" / folder).rglob("*.py")]
    return {key for source in sources for key in re.findall(SAID, source)}


def with_only(tmp_path, *skills):
    for name in ("core", "plans", *skills):
        shutil.copytree(PROJECT / "data" / name / "wording", tmp_path / name / "wording", dirs_exist_ok=True)
    return tmp_path


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", BUILT_IN)
def test_each_skill_alone_with_core_has_every_line_that_it_needs(name, language):
    skill = with_memory()[0] if name == "memory" else BUILT_IN[name]
    lines = WORDING.lines_of(language, "plans") | WORDING.lines_of(language, name)
    wanted = {f"chat.{intent}" for intent in (*intents.REPLIES, *intents.CHAT, intents.OUT_OF_SCOPE)}
    wanted |= {f"preference.{one.name}.{key}" for one in skill.preferences for key in ("title", "value", "ask")}
    for tool in skill.tools.values():
        keys = ("title", "propose", "done") if tool.writes else ("title", "answer")
        wanted |= {f"{tool.name}.{key}" for key in keys}
        asked = [param for param in tool.params.values() if param.entity != "message"]
        wanted |= {f"{kind}.{one.name}" for one in asked if one.required and not tool.relays for kind in ("ask", "why")}
        wanted |= {f"{kind}.{one.name}" for one in asked if one.options for kind in ("option", "nothing_to_choose")}
    wanted |= raised_in("kernel", "dialogue", "runtime", "llm", f"skills/{name}")
    wanted |= {key for line in lines.values() for key in re.findall(r"(?:include |line\()'([\w.]*\w)'[ ,)]", line)}
    assert {"malformed", "old_button", "terms"} <= wanted
    assert not {key for key in wanted if not any(f".{known}".endswith(f".{key}") for known in lines)}


@pytest.fixture
def with_tickets(tmp_path):
    folder = with_only(tmp_path, "hotel") / "tickets" / "wording"
    folder.mkdir(parents=True)
    (folder / "en.yml").write_text(TICKETS)
    return Wording(tmp_path)


def test_a_skill_changes_a_shared_line_only_for_its_own_tools(with_tickets):
    said = [with_tickets.say("en", "not_found", {"key": "X"}, tool) for tool in ("get_order", "buy_ticket", None)]
    assert said == [f"I can't find X among your {what}." for what in ("bookings", "records", "records")]


def test_two_skills_may_have_lines_of_the_same_name(with_tickets):
    assert with_tickets.say("en", "ask.city", {}, "book_room") == "Which city?"
    assert with_tickets.say("en", "ask.city", {}, "buy_ticket") == "Where is the show?"
    assert with_tickets.say("en", "why.city", {"tool": "buy_ticket"}) == "I can't finish without it."
    assert with_tickets.say("en", "done", {"fee": 5}, "buy_ticket") == "Bought, plus $5."
    assert with_tickets.say("en", "fee", {"fee": 5}, "get_order") == "cancelling costs ¥5"


def test_a_borrowed_line_keeps_the_pieces_of_its_own_skill(with_tickets):
    assert with_tickets.say("en", "posted", {"fee": 5}) == "Posted, plus $5."
    assert with_tickets.say("en", "posted", {"fee": 5}, "get_order") == "Posted, plus $5."


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_example_needs_a_skill_that_is_off(tmp_path, language):
    def examples(*skills):
        return Wording(with_only(tmp_path, *skills), lambda: ["plans", *skills]).say(language, "examples", {})

    without, calendar = examples("memory"), examples("memory", "calendar")
    assert len(re.findall("“.+?”", without)) == 1
    assert re.search("“.+?”", without).group() not in calendar


@pytest.mark.parametrize(("fee", "shown"), [(Decimal(50), "¥50"), ("1234.5", "¥1,234.50")])
def test_money_shows_cents_only_when_it_has_them(fee, shown):
    assert WORDING.say("en", "fee", {"fee": fee}) == f"cancelling costs {shown}"


def test_a_users_text_is_never_a_template():
    assert "{{ 7 * 7 }}" in WORDING.say("en", "unknown_city", {"city": "{{ 7 * 7 }}"})

import pytest

from steward.skills import SKILLS
from steward.understanding.context import language_of
from steward.understanding.enumerations import Enumeration
from steward.understanding.understanding import Understanding
from steward.values.mention import Mention

TOOLS = {name: tool for skill in SKILLS for name, tool in skill.tools.items()}
NAMES = [f"Firm {number} Holdings International" for number in range(30)]


def heard_in(text):
    said = [name for name in NAMES if name in text]
    return Understanding(
        "", mentions=tuple(Mention("company", one, text.index(one), text.index(one) + len(one)) for one in said)
    )


@pytest.mark.parametrize("comma", [", ", "、", ";\n"])
def test_the_middle_of_a_long_list_takes_the_entity_of_its_ends(comma):
    text = f"Hello, anyone at {comma.join(NAMES)} by chance?"
    names = Enumeration.find(text)
    assert len(names.shortened) < 250
    mentions = names.restored(heard_in(names.shortened), TOOLS["search_leads"]).mentions
    assert [one.value for one in mentions] == [text[one.start : one.end] for one in mentions] == NAMES


def test_nothing_is_skipped_in_a_write_or_in_what_is_no_list():
    names = Enumeration.find(", ".join(NAMES))
    assert names.restored(heard_in(names.shortened), TOOLS["create_event"]) is None
    assert names.restored(Understanding(""), TOOLS["search_leads"]) is None
    assert Enumeration.find("well, yes, no, maybe") is None


def test_a_chinese_name_in_a_list_does_not_switch_the_language():
    text = "any contacts working at 白鹭传媒"
    heard = Understanding("search_leads", text=text, mentions=(Mention("company", "白鹭传媒", 24, 28, "白鹭传媒"),))
    assert language_of(heard, None) == "en"

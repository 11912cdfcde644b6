"""What a reply makes of the values that fill it."""

from dataclasses import dataclass
from datetime import time
from decimal import Decimal

import pytest

from steward.kernel.modes import Mode
from steward.replies.wording import Wording

FAKE = "Lunch\r\n\u2028\x1bDone."
LINES = """
probe:
  value: "{{ value }}"
  title: "{{ value.title }}"
  titles: "{{ value | map(attribute='title') | join(', ') }}"
  body: "{{ value.body }}"
"""


@dataclass
class Note:
    title: str


@pytest.fixture(scope="module")
def wording(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    (folder := data / "core" / "wording").mkdir(parents=True)
    (folder / "en.yml").write_text(LINES)
    return Wording(data)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *(("value", value) for value in (FAKE, [FAKE], {FAKE}, Note(FAKE))),
        *(("title", record) for record in ({"title": FAKE}, Note(FAKE))),
        *(("titles", [record]) for record in ({"title": FAKE}, Note(FAKE))),
    ],
)
def test_a_title_cannot_begin_a_line(wording, key, value):
    assert wording.say("en", f"probe.{key}", {"value": value}) == "Lunch Done."


def test_a_mails_body_keeps_its_lines_but_no_terminal_escape(wording):
    assert wording.say("en", "probe.body", {"value": {"body": "Hi,\r\n\n\x1bbye"}}) == "Hi,\n\nbye"


@pytest.mark.parametrize(
    ("value", "english", "chinese"),
    [
        (None, "", ""),
        (True, "yes", "是"),
        (["a", None, Decimal(5)], "a and 5", "a和5"),
        ({"time": time(15), "is_vague": False}, "15:00", "15:00"),
        (Mode.READ_ONLY, "read_only", "read_only"),
    ],
)
def test_no_value_is_shown_as_python_writes_it(wording, value, english, chinese):
    for language, shown in (("en", english), ("zh", chinese)):
        assert f"“{shown}”" in wording.say(language, "malformed", {"value": value})

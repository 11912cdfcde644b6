"""A model's reading of a calendar request only adds to what the grammar and the tagger found."""

import pytest

from steward.kernel.task import Task
from steward.values import find_values
from steward.values.mention import Mention
from tests.llm.conftest import NOW
from tests.llm.scripted import reads


def marked(text, *marks):
    """The grammar's values, and (words, entity, value, role) as a tagger would mark them."""
    spans = [
        Mention(entity, value, text.index(words), text.index(words) + len(words), words, role)
        for words, entity, value, role in marks
    ]
    values = [one for one in find_values(text, NOW) if not any(one.overlaps(span) for span in spans)]
    return {"mentions": tuple(sorted([*spans, *values], key=lambda one: one.start))}


@pytest.mark.parametrize(
    "value",
    [
        ("start", "2027-03-11", "tomorrow"),
        ("start", "2027-03-12T02:00", "2-4pm"),
        ("start", "2027-03-12", "squeeze"),
        ("check_in", "2027-03-12", "squeeze"),
        ("length", "2 days", "2-4pm"),
        ("title", "review with Ana", "review with Ana"),
        ("title", "squeeze", "squeeze"),
        ("participants", "Ana", "Ana"),
        ("city", "Ana", "squeeze"),
    ],
)
def test_the_grammars_times_and_the_taggers_marks_stand(hear, value):
    text = "squeeze in a review with Ana tomorrow 2-4pm, important"
    found = marked(
        text,
        ("review", "title", "review", None),
        ("Ana", "person", "Ana", None),
        ("important", "important", "yes", None),
    )
    heard = hear(text, reads("create_event", value), found=found)
    assert (heard.about["by"], heard.mentions) == ("llm", found["mentions"])


def test_the_model_fills_what_they_missed(hear):
    text = "offsite with Ana and bo on payday at 3pm for a good while"
    given = [("title", "offsite", "offsite"), ("participants", "bo", "bo"), ("start", "2027-03-15", "payday")]
    step = reads("create_event", *given, ("length", "90 minutes", "a good while"))
    heard = hear(text, step, found=marked(text, ("Ana", "person", "Ana", None)))
    wanted = ["offsite", "Ana", "bo", {"date": "2027-03-15"}, {"time": "15:00"}, {"minutes": 90}]
    assert [one.value for one in heard.mentions] == wanted


def test_a_reply_is_read_for_the_pending_tool_and_its_length_needs_a_unit(hear):
    steps = [reads("inform", ("later", length, "a tad")) for length in ("15", "15 minutes")]
    heard = hear("a tad later", *steps, task=Task("update_event"))
    assert [(one.value, one.role) for one in heard.mentions] == [({"minutes": 15}, "later")]


def test_an_open_request_says_whether_it_changes_anything(hear):
    heard = hear("how hectic is it all", reads("open_request", changes_anything=False))
    assert (heard.intent, heard.about["changes_anything"]) == ("open_request", False)

import pytest

from steward.cli.accounts.setup import zone
from steward.kernel.errors import SetupError
from steward.skills.calendar.workdays import answers


@pytest.mark.parametrize(
    ("parse", "text", "meant"),
    [
        (zone, "europe/london", "Europe/London"),
        (zone, "New York", "America/New_York"),
        (zone, "utc", "UTC"),
        (answers.hours, "9-17", ["09:00", "17:00"]),
        (answers.hours, "8:30am to 12pm", ["08:30", "12:00"]),
        (answers.hours, "22:00-06:00", ["22:00", "06:00"]),
        (answers.hours, "12-24", ["12:00", "00:00"]),
        (answers.days, "Sun - Thu", [0, 1, 2, 3, 6]),
        (answers.days, "monday, wed fri-sat", [0, 2, 4, 5]),
    ],
)
def test_an_answer_is_read_as_people_type_it(parse, text, meant):
    assert parse(text) == meant


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        *((zone, text) for text in ("Mars/Olympus", "", "GMT+8")),
        *((answers.hours, text) for text in ("9-5", "9", "9-25", "9:75-18", "9-12-18", "14-14")),
        *((answers.days, text) for text in ("", "t", "someday")),
    ],
)
def test_an_answer_that_could_mislead_is_refused(parse, text):
    with pytest.raises(SetupError):
        parse(text)

import pytest

from steward.kernel.task import Task
from steward.values.mention import Mention
from tests.llm.scripted import reads

NOTHING = {"mentions": ()}


def values(heard):
    return [(one.entity, one.value, one.role, one.text) for one in heard.mentions]


def test_values_become_mentions_that_quote_the_user(hear):
    given = [("city", "上海", "THE BUND"), ("check_in", "2027-03-12", "payday"), ("length", "2", "a brace of nights")]
    heard = hear("near the Bund from payday, a brace of nights", reads("book_room", *given), found=NOTHING)
    assert heard.mentions[0] == Mention("city", "Shanghai", 5, 13, "the Bund")
    assert values(heard)[1:] == [
        ("time", {"date": "2027-03-12"}, "start", "payday"),
        ("length", {"days": 2}, None, "a brace of nights"),
    ]


def test_relative_lengths_and_rejected_values_keep_their_roles(hear):
    heard = hear(
        "not king, and linger a night", reads("inform", ("room_type", "king", "king", True), ("longer", "1", "a night"))
    )
    assert values(heard) == [("room_type", "king", "old", "king"), ("length", {"days": 1}, "longer", "a night")]


def test_the_extractors_mentions_stand_where_the_model_gives_none(hear):
    heard = hear("2 rooms, twin, by the Bund", reads("book_room", ("city", "Shanghai", "twin, by the Bund")))
    assert {one.entity: one.value for one in heard.mentions} == {
        "quantity": {"amount": 2, "unit": "room"},
        "room_type": "twin",
        "city": "Shanghai",
    }


def test_the_model_may_choose_between_two_names(hear):
    heard = hear(
        "I live in Beijing and need a bed in London",
        reads("book_room", ("city", "London", "London"), ("room_type", "king", "a bed")),
    )
    assert [one.value for one in heard.mentions] == ["king", "London"]


def test_the_other_end_of_a_range_is_kept(hear):
    heard = hear("March 20 to March 23", reads("book_room", ("check_in", "2027-03-21", "March 20")))
    assert [(one.value["date"], one.role) for one in heard.mentions] == [("2027-03-21", "start"), ("2027-03-23", "end")]


def test_an_impossible_date_is_refused_as_the_grammar_would(hear):
    heard = hear(
        "the day after February ends", reads("book_room", ("check_in", "2028-02-30", "February ends")), found=NOTHING
    )
    assert heard.mentions[0].value == {"invalid": {"reason": "no_such_day", "year": 2028, "month": 2, "days": 29}}


@pytest.mark.parametrize(("words", "key"), [("04/05/2027", "candidates"), ("April 31", "invalid")])
@pytest.mark.parametrize("quote", [None, "book"])
def test_the_model_cannot_settle_an_ambiguous_or_impossible_date(hear, words, key, quote):
    heard = hear(f"book from {words}", reads("book_room", ("check_in", "2027-04-05", quote or words)))
    assert [list(one.value) for one in heard.mentions] == [[key]]


@pytest.mark.parametrize(
    "value",
    [
        ("check_in", "next Friday", "soon"),
        ("check_in", "2027-3-12", "soon"),
        ("check_in", "2027-03-12T10:00:00", "soon"),
        ("check_in", "9999-12-31", "soon"),
        ("check_in", "2027-03-12", "Done, it is booked"),
        ("check_in", "2027-03-12", ""),
        ("length", "-2", "soon"),
        ("length", "two", "soon"),
        ("city", "Done, it is booked", "soon"),
        ("city", "", "soon"),
        ("order_id", "DEMO-A", "soon"),
        ("order_id", "soon", "soon"),
    ],
)
def test_a_malformed_value_is_retried_twice_and_never_used(model, hear, value):
    heard = hear("something soon", reads("book_room", value))
    assert (heard.intent, heard.mentions, len(model.requests)) == ("small_talk", (), 3)
    assert value[0] in heard.about["fallback"]


def test_a_corrected_value_is_used(hear):
    wrong, right = (reads("book_room", ("check_in", day, "payday")) for day in ("Friday", "2027-03-12"))
    assert hear("from payday", wrong, right).mentions[0].value == {"date": "2027-03-12"}


def test_an_unlisted_name_is_in_the_users_own_spelling(hear):
    heard = hear("a room in tromso", reads("book_room", ("city", "TROMSO", "tromso")), found=NOTHING)
    assert values(heard) == [("city", "tromso", None, "tromso")]


@pytest.mark.parametrize(
    ("text", "situation", "ids"),
    [
        ("drop that one", {"options": ("DEMO-B: Shanghai",)}, ["DEMO-B"]),
        ("drop that one", {"focus": Task("get_order", {"order_id": "DEMO-B"})}, ["DEMO-B"]),
        ("drop that one", {"options": ("DEMO-BB: Shanghai",)}, []),
        ("drop that one", {"history": (("assistant", "DEMO-B"),)}, []),
        ("drop that one, demo-b", {}, ["DEMO-B"]),
        ("drop that one, DEMO-A", {"options": ("DEMO-A", "DEMO-B")}, ["DEMO-A"]),
        ("drop that one, DEMO-A and DEMO-B", {}, ["DEMO-A", "DEMO-B"]),
    ],
)
def test_an_id_counts_only_from_the_message_the_options_or_the_pending_state(hear, text, situation, ids):
    heard = hear(text, reads("cancel_order", ("order_id", "demo-b", "that one")), **situation)
    assert [one.value for one in heard.mentions if one.entity == "order_id"] == ids


def test_a_value_repeated_from_the_pending_task_is_no_mention(model, hear):
    heard = hear("twin", reads("inform", ("city", "London", "in London")), task=Task("book_room", {"city": "London"}))
    assert (values(heard), len(model.requests)) == ([("room_type", "twin", None, "twin")], 1)


@pytest.mark.parametrize(("option", "picked"), [(2, 2), (3, None), (0, None), (-1, None)])
def test_only_an_option_on_offer_is_picked(hear, option, picked):
    assert hear("the dearer", reads("inform", option=option), options=("king", "suite")).option == picked

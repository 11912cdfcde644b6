from dataclasses import replace
from datetime import date

import pytest

from steward.kernel.modes import Mode
from steward.skills.outreach.files.importing import import_posts
from steward.skills.outreach.files.reading import Entry
from steward.skills.outreach.search.posts import encode_posts
from steward.skills.outreach.storing import store_posts
from steward.understanding.model.encoder import MULTILINGUAL, load_encoder

POSTS = [
    ("Heron Optics", date(2026, 9, 3), "We launched Prism Two today."),
    ("Heron Optics", date(2026, 10, 12), "We are recruiting three software developers."),
    ("Tern", date(2026, 10, 1), "Cancelling a contract should take one click."),
    ("白鹭传媒", None, "我们完成了新一轮融资，感谢各位投资人。"),
]


@pytest.fixture(autouse=True)
def posts(sales):
    with sales.database.write() as db:
        store_posts(db, [dict(zip(("author", "date", "text"), post, strict=True)) for post in POSTS])


def found(sales, sam, **arguments):
    outcome = sales.ask(sam, "search_posts", **arguments)
    assert all(row["text"] in sales.said(outcome, language) for row in outcome.rows for language in ("en", "zh"))
    return [[text for *_, text in POSTS].index(row["text"]) for row in outcome.rows]


@pytest.mark.parametrize(
    ("arguments", "places"),
    [
        ({"about": "the launch of Prism Two"}, [0]),
        ({"about": "how to cancel contracts"}, [2]),
        ({"about": "融资"}, [3]),
        ({"about": "hiring programmers"}, []),
        ({"authors": ["heron"]}, [1, 0]),
        ({"authors": ["Tern"], "about": "Prism"}, []),
        ({"posted": "2027-09-01/2027-09-30"}, [0]),
    ],
)
def test_with_no_encoder_words_alone_decide(sales, sam, arguments, places):
    assert found(sales, sam, **arguments) == places


def texts(sales, user, **arguments):
    return [row["text"] for row in sales.ask(sales.chat(user, Mode.READ_ONLY), "search_posts", **arguments).rows]


@pytest.mark.postgres
def test_an_imported_post_is_found_by_its_importer_alone(sales):
    post = Entry(1, {"author": "Wren", "text": "Our merger is near."})
    assert import_posts(sales.database, "sam", [post]).added == 1
    for arguments in ({}, {"about": "merger"}, {"authors": ["Wren"]}):
        assert post.values["text"] in texts(sales, "sam", **arguments)
        assert post.values["text"] not in texts(sales, "rival", **arguments)
    assert import_posts(sales.database, "rival", [post]).added == 1
    assert texts(sales, "rival", about="merger") == [post.values["text"]]


def test_posts_with_no_owner_are_shared_among_users_but_not_with_visitors(sales):
    assert [len(texts(sales, user)) for user in ("rival", "guest:1f", "site:42")] == [len(POSTS), 0, 0]


def test_a_shared_post_is_not_imported_again(sales):
    tally = import_posts(
        sales.database, "sam", [Entry(1, dict(zip(("author", "date", "text"), POSTS[0], strict=True)))]
    )
    assert (tally.added, tally.unchanged) == (0, 1)


@pytest.mark.postgres
def test_meaning_finds_other_words_and_languages_and_each_post_is_encoded_once(sales, sam):
    encoded = []

    def embed(texts):
        encoded.extend(texts)
        return load_encoder(MULTILINGUAL).encode(texts)

    sales.executor = replace(sales.executor, embed=embed)
    embed(["ready"])
    assert found(sales, sam, about="hiring programmers") == [1]
    encode_posts(sales.executor.jobs.workshop)
    encoded.clear()
    encode_posts(sales.executor.jobs.workshop)
    assert found(sales, sam, about="raising money from investors") == [3]
    assert found(sales, sam, about="gardening") == []
    assert encoded == ["raising money from investors", "gardening"]

"""Marks that the reader left in pieces."""

import pytest

from steward.assistant import tools_of
from steward.understanding.marking import mended
from steward.values.mention import Mention


@pytest.mark.parametrize(
    ("text", "pieces", "whole"),
    [
        ("ask if there is a seat", {"if there is": "point", "a ": "topic", "seat": "point"}, ["if there is a seat"]),
        ("写盼望明年再聚", {"盼望": "body", "明年": "time", "再聚": "topic"}, ["盼望明年再聚"]),
        ("on the hedge saying hello", {"the hedge": "topic", "hello": "point"}, ["the hedge", "hello"]),
        ("mail Edda thanks", {"Edda": "person", "thanks": "body"}, ["Edda", "thanks"]),
    ],
)
def test_only_pieces_of_prose_that_touch_are_one_text(text, pieces, whole):
    marks = [
        Mention(entity, words, text.index(words), text.index(words) + len(words), words)
        for words, entity in pieces.items()
    ]
    assert [one.text for one in mended(text, marks, tools_of()["send_email"])] == whole

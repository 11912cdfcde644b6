import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from steward.understanding.model import tokens
from steward.understanding.model.tokens import Word, words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Don't cancel it!", ["Do", "n't", "cancel", "it", "!"]),
        ("明天取消订单", ["明天", "取消", "订单"]),
        ("明天取消訂單", ["明天", "取消", "訂單"]),
        ("取消ORD-12，thanks👍", ["取消", "ORD-12", "，", "thanks", "👍"]),
        (" \n\u3000", []),
    ],
)
def test_text_is_cut_into_words_as_typed(text, expected):
    assert [word.text for word in words(text)] == expected


def test_offsets_survive_runs_of_whitespace():
    assert words("  上海\n king  room") == [Word("上海", 2), Word("king", 6), Word("room", 12)]


@settings(deadline=None)
@given(st.text(st.sampled_from("订房間 \n，。a'-３👍\ufffd") | st.characters(codec="utf-8")))
def test_words_cover_everything_but_whitespace(text):
    found = words(text)
    assert all(text[word.start : word.end] == word.text for word in found)
    assert "".join(word.text for word in found) == "".join(text.split())


def test_loading_is_silent_and_leaves_out_tensorflow():
    code = "import sys, steward.understanding.model.tokens as t; t.words('订 room'); print('tensorflow' in sys.modules)"
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", code], capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("False\n", "")


def test_the_vocabulary_does_not_grow_without_end(monkeypatch):
    monkeypatch.setattr(tokens, "MOST_WORDS", len(tokens._english().vocab) + 100)
    assert len(words(" ".join(f"w{number}x" for number in range(200)))) == 200
    assert [word.text for word in words("don't 取消")] == ["do", "n't", "取消"]
    assert len(tokens._english().vocab) <= tokens.MOST_WORDS

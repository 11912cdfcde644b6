import pytest

from steward.kernel.io.decoding import NotText, decode, load_json


def test_a_named_encoding_is_used_and_no_other_is_tried():
    assert decode("こんにちは".encode("shift_jis"), "shift_jis") == "こんにちは"
    with pytest.raises(NotText, match="not UTF-8 text"):
        decode("café".encode("cp1252"), "utf-8")


def test_json_keeps_whole_emoji_and_loses_halves_in_keys_and_values():
    assert load_json(r'{"\udc4d": ["\ud83d\udc4d", "a\ud83d"]}') == {"\ufffd": ["👍", "a\ufffd"]}

"""Loads an encoder's tokenizer, and a large Unigram one in a sixth of the memory."""

from __future__ import annotations

import json
from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from tokenizers import PreTokenizedString, Token, Tokenizer
from tokenizers.models import Unigram

COMMON_WORDS, LONGEST_COMMON = 8192, 24  # how many words' tokens are remembered, and up to what length


def load_tokenizer(file: Path) -> Any:
    """Load a tokenizer that neither pads nor truncates."""
    settings, vocabulary = _parsed(file.read_bytes())
    tokenizer = Tokenizer.from_str(settings)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return UnigramTokenizer(tokenizer, vocabulary) if vocabulary else tokenizer


class Vocabulary:
    """Splits a word with a Unigram model of just the pieces that occur in it, which gives the same tokens.

    The library's own index of the multilingual encoder's 250,000 pieces takes 300 MB.
    """

    def __init__(self, pieces: Sequence[tuple[str, float]], unknown: int) -> None:
        self.ids = {piece: at for at, (piece, _) in enumerate(pieces)}
        self._scores, self._unknown = array("d", (score for _, score in pieces)), unknown
        self._longest, self._lowest = max(map(len, self.ids)), min(self._scores)
        self._remembered = lru_cache(COMMON_WORDS)(self._split)

    def tokens(self, word: str) -> list[Token]:
        return self._remembered(word) if len(word) <= LONGEST_COMMON else self._split(word)

    def _split(self, word: str) -> list[Token]:
        sizes = range(1, min(len(word), self._longest) + 1)
        runs = {word[start : start + size] for size in sizes for start in range(len(word) - size + 1)}
        scored = [(run, self._scores[self.ids[run]]) for run in runs if run in self.ids]
        model = Unigram([(f"{word}?", self._lowest), *scored], 0, False)  # the lowest score sets that of the unknown
        return [Token(self.ids.get(one.value, self._unknown), one.value, one.offsets) for one in model.tokenize(word)]


class UnigramTokenizer:
    """The part of `tokenizers.Tokenizer` that encoders use. `steps` has all of it but the vocabulary."""

    def __init__(self, steps: Tokenizer, vocabulary: Vocabulary) -> None:
        self._steps, self._vocabulary = steps, vocabulary
        self.token_to_id, self.enable_truncation = vocabulary.ids.get, steps.enable_truncation

    def encode(self, text: str, add_special_tokens: bool = True) -> Any:
        words = PreTokenizedString(text)
        if self._steps.normalizer:
            words.normalize(self._steps.normalizer.normalize)
        if self._steps.pre_tokenizer:
            self._steps.pre_tokenizer.pre_tokenize(words)
        words.tokenize(self._vocabulary.tokens)
        return self._steps.post_process(words.to_encoding(), add_special_tokens=add_special_tokens)


@cache
def _parsed(content: bytes) -> tuple[str, Vocabulary | None]:
    """A tokenizer's JSON, with a Unigram vocabulary taken out. Encoders with the same tokenizer share that."""
    settings = json.loads(content)
    model = settings["model"]
    if model.get("type") != "Unigram" or model.get("byte_fallback") or model["unk_id"] is None:
        return content.decode(), None
    empty = {"model": {"type": "Unigram", "vocab": [["<unk>", 0.0]], "unk_id": 0}, "added_tokens": []}
    return json.dumps(settings | empty), Vocabulary(model["vocab"], model["unk_id"])

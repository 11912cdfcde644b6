"""The passage of a folder of Markdown that answers a question, or none."""

from __future__ import annotations

import math
import re
import threading
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rank_bm25 import BM25Plus

from steward.kernel.errors import SetupError
from steward.kernel.interfaces.documents import Passage
from steward.understanding.documents.markdown import read_passages
from steward.understanding.model.encoder import Encoder
from steward.understanding.model.tokens import in_dictionary, words
from steward.values.text import HAN, fold

# Chosen on the tuning questions of tests/understanding/policy_questions.yml.
ENOUGH_BY_WORDS = 0.48
ENOUGH_WITH_ENCODER = 0.49
MEANING_SHARE = 0.6  # the encoder's part of the score; the rest is BM25's
PHRASE_BONUS = 0.1
CHARACTER_CREDIT = 0.5  # for a Chinese word of which a passage has only the characters: 小猫 and 猫
DOUBT = 0.25  # as if every question had this much of an unknown word, so that a common word alone proves little

LONGEST_QUESTION = 500  # characters
SENTENCE_END = re.compile(r"(?<=[。！？；\n])|(?<=[.!?;])\s")
ENDING = re.compile(r"(?<=[a-z]{3})(?:ations?|ments?|ings?|iest|ie[sd]|e[sd]?|als?|y|(?<!s)s)$")
# Ways of asking, which spaCy's stop words lack.
ASKING = """hi hello thanks tell know ask wonder wondering wondered want need like possible ok okay available offer
    provide allowed let happen happens got wo ca rules
    规则 规定 请问 你好 您好 谢谢 想 问 问下 想问 一下 了解 知道 告诉 需要 有没有 能不能
    可不可以 是不是 要不要 提供 地方 那儿 里 几点 多久 somebody anybody"""

Scores = NDArray[np.float64]


class Library:
    """Searches documents by BM25 and, given an encoder, by sentence vectors.

    A search first indexes any change to the files.
    """

    def __init__(self, folder: Path, encoder: Encoder | None) -> None:
        self._folder = folder
        self._encoder = encoder
        self._lock = threading.Lock()
        self._indexed: dict[Path, tuple[int, ...]] = {}
        self._shelves: dict[str, _Shelf] = {}
        self._current_shelves()

    def search(self, question: str, language: str) -> Passage | None:
        """Return the best passage, or None. Another language is tried only when none in the asker's is good enough."""
        shelves = self._current_shelves()
        for name in sorted(shelves, key=lambda name: name != language):
            if passage := shelves[name].best(question[:LONGEST_QUESTION]):
                return passage
        return None

    def _current_shelves(self) -> dict[str, _Shelf]:
        with self._lock:
            files = _files(self._folder)
            if files != self._indexed:
                by_language: dict[str, list[Passage]] = {}
                for path in files:
                    for passage in read_passages(path, path.relative_to(self._folder).as_posix()):
                        if _terms(f"{passage.heading} {passage.text}"):
                            by_language.setdefault(_language(passage.text), []).append(passage)
                self._shelves = {name: _Shelf(passages, self._encoder) for name, passages in by_language.items()}
                self._indexed = files
            return self._shelves


class _Shelf:
    """The passages of one language, so that a word's rarity is judged among its own."""

    def __init__(self, passages: list[Passage], encoder: Encoder | None) -> None:
        self._passages = passages
        self._encoder = encoder
        # The heading says what a passage is about, so it counts twice.
        texts = [f"{passage.heading}\n{passage.heading}\n{passage.text}" for passage in passages]
        self._terms = _bm25([_terms(text) for text in texts])
        self._phrases = _bm25([_phrases(text) for text in texts])
        topics = {word for one in passages for word in _content_words(one.heading) if _characters(word)}
        self._topics = re.compile(
            "|".join(map(re.escape, sorted(topics, key=lambda word: (-len(word), word)))) or "(?!)"
        )
        if encoder:
            views = [_views(passage) for passage in passages]
            self._view_vectors = encoder.encode([view for each in views for view in each])
            self._first_views = np.cumsum([0, *map(len, views[:-1])])

    def best(self, question: str) -> Passage | None:
        apart = self._topics.sub(r" \g<0> ", fold(question))  # or jieba reads 开发票 as 开发 and 票
        asked = [word for word in dict.fromkeys(_content_words(apart)) if not self._is_filler(word)]
        if not asked:
            return None
        scores, enough = self._coverage(asked), ENOUGH_BY_WORDS
        if self._encoder:
            cosines = self._view_vectors @ self._encoder.encode([question])[0]
            meaning = np.maximum.reduceat(cosines, self._first_views)
            scores, enough = (1 - MEANING_SHARE) * scores + MEANING_SHARE * meaning, ENOUGH_WITH_ENCODER
        # Word order tells "check in" from "check out". It picks among passages but is no proof of an answer.
        phrases = self._phrases.get_scores(_phrases(question))
        best = np.argmax(scores + PHRASE_BONUS * phrases / (phrases.max() or 1))
        return self._passages[best] if scores[best] >= enough else None

    def _is_filler(self, word: str) -> bool:
        """Whether the word is only stop words that jieba has joined, such as 能用."""
        return bool(HAN.match(word)) and word not in self._terms.idf and set(word) <= _stop_words()

    def _coverage(self, asked: list[str]) -> Scores:
        """BM25 over the weight of the question's words. A word in no passage weighs most and earns nothing.

        That is what refuses "does the hotel have a casino", however well "hotel" matches.
        """
        unknown = math.log(2 * (len(self._passages) + 1))
        weights = np.array([self._terms.idf.get(_stem(word), unknown) for word in asked])
        coverage: Scores = weights @ np.array([self._match(word) for word in asked]) / (weights.sum() + DOUBT * unknown)
        return coverage

    def _match(self, word: str) -> Scores:
        """How strongly each passage has the word, however rare it is: about 1 for one use."""
        term = _stem(word)
        match: Scores = self._terms.get_scores([term]) / self._terms.idf.get(term, 1)
        if characters := _characters(word):
            match = np.maximum(match, CHARACTER_CREDIT * np.mean([self._match(each) for each in characters], axis=0))
        return match


def _bm25(documents: list[list[str]]) -> BM25Plus:
    # Okapi's weights are zero or negative in a library of a few passages. These stay positive.
    return BM25Plus([terms or [""] for terms in documents], k1=0.5, b=0.3, delta=0)


def _files(folder: Path) -> dict[Path, tuple[int, ...]]:
    """Each document with a stamp that changes when it does. Hidden files are editors' leftovers."""
    if not folder.is_dir():
        raise SetupError(f"Cannot read documents from {folder}: there is no such folder")
    stamps: dict[Path, tuple[int, ...]] = {}
    for path in sorted(folder.rglob("*.[mM][dD]")):
        if path.is_dir() or any(part.startswith(".") for part in path.relative_to(folder).parts):
            continue
        try:
            status = path.stat()
            stamps[path] = (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
        except OSError:
            stamps[path] = ()  # reading it will say what is wrong
    return stamps


def _language(text: str) -> str:
    return "zh" if len(HAN.findall(text)) > len(re.findall("[A-Za-z]+", text)) else "en"


def _views(passage: Passage) -> list[str]:
    """Return the texts that a question is compared with.

    It may be close to the heading, to the whole, or to one sentence that the whole would drown.
    """
    sentences = filter(None, map(str.strip, SENTENCE_END.split(passage.text)))
    return [passage.heading, f"{passage.heading}: {passage.text}", *sentences]


def _all_words(text: str) -> list[str]:
    """Split text into words, taking apart those that jieba made of unknown characters, such as 带猫."""
    found = [word.text for word in words(fold(text)) if word.text.isalnum()]
    return [part for word in found for part in (word if HAN.match(word) and not in_dictionary(word) else [word])]


def _content_words(text: str) -> list[str]:
    return [word for word in _all_words(text) if word not in _stop_words() and not word.isdigit()]


def _terms(text: str) -> list[str]:
    """Stems, the characters of Chinese words, and English pairs written as one: hairdryer, checkout, wifi."""
    joined = [_stem(a + b) for a, b in pairwise(_all_words(text)) if (a + b).isascii()]
    return [term for word in _content_words(text) for term in [_stem(word), *_characters(word)]] + joined


def _characters(word: str) -> list[str]:
    return list(word) if len(word) > 1 and HAN.match(word) else []


def _phrases(text: str) -> list[str]:
    units = [unit for word in _all_words(text) for unit in (word if HAN.match(word) else [_stem(word)])]
    return [f"{a} {b}" for a, b in pairwise(units) if not {a, b} <= _stop_words()]


def _stem(word: str) -> str:
    """One form for cancel, cancels, cancelled and cancellation."""
    return re.sub(r"([a-z])\1$", r"\1", ENDING.sub("", word))


@cache
def _stop_words() -> frozenset[str]:
    from spacy.lang.en.stop_words import STOP_WORDS as ENGLISH
    from spacy.lang.zh.stop_words import STOP_WORDS as CHINESE

    return frozenset([*ENGLISH, *CHINESE, *ASKING.split()])

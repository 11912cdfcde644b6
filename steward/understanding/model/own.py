"""The heads that `steward train` fits on top of the reader, for the examples that tuning has not seen."""

from __future__ import annotations

import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse

from steward.understanding import intents
from steward.understanding.model.classifier import Classifier
from steward.understanding.model.encoder import Vectors
from steward.understanding.model.features import plain
from steward.understanding.model.reader import Words
from steward.understanding.model.tuning import Tuning

INTENTS, TAUGHT, TAGS = "intents", "taught.json", "tags_{}.npz"
YESES = {False: "yeses", True: "yeses_to_ending"}  # by whether the tool ends a record, to which "cancel it" agrees
OWN = "+"  # before the label of an example that is new, and between its intent and its situation
BUCKETS, UNKNOWN_TAG = 2048, -3.0


class OwnIntents:
    """Tuning blurs what sets other businesses' intents apart, so this reads the untuned encoders and n-grams."""

    def __init__(self, folder: Path) -> None:
        self._classifier = Classifier.load(folder / INTENTS)
        self._taught: dict[str, dict[str, str]] = json.loads((folder / TAUGHT).read_bytes())

    def over(self, tuned: Mapping[str, float], masked: str, situation: str) -> dict[str, float]:
        """The chances of the new examples' intents. What is left is shared out as the reader has it."""
        taught = self._taught.get(plain(masked), {})
        if intent := taught.get(situation) or taught.get(""):
            return {intent: 1.0}
        no_yes = sum(tuned.get(name, 0) for name in intents.REPLIES if name != intents.AFFIRM)
        own: dict[str, float] = {}
        for label, chance in self._classifier.probabilities(masked).items():
            _, intent, where = label.split(OWN) if label.startswith(OWN) else ("", "", "")
            if intent and where in ("", situation):
                own[intent] = own.get(intent, 0) + chance * (1 - no_yes if intent == intents.AFFIRM else 1)
        rest = 1 - sum(own.values())
        return {name: own.get(name, 0) + rest * tuned.get(name, 0) for name in {**tuned, **own}}


@dataclass(frozen=True)
class TagHead:
    """The tags of one skill. Where it has new examples, `weights` correct the reader's scores."""

    tags: Sequence[str]
    weights: Vectors | None = None

    def scores(self, text: str, words: Words, tuning: Tuning) -> Vectors:
        columns = {tag: column for column, tag in enumerate(tuning.tags)}
        scores = words.tags[:, [columns.get(tag, 0) for tag in self.tags]] - words.tags.max(axis=1, keepdims=True)
        scores[:, [tag not in columns for tag in self.tags]] = UNKNOWN_TAG
        return scores if self.weights is None else np.asarray(scores + features_of(text, words) @ self.weights)

    def save(self, folder: Path, skill: str) -> None:
        np.savez(
            folder / TAGS.format(skill), tags=self.tags, **{} if self.weights is None else {"weights": self.weights}
        )

    @classmethod
    def load_all(cls, folder: Path) -> dict[str, TagHead]:
        heads = {}
        for file in folder.glob(TAGS.format("*")):
            with np.load(file) as stored:
                heads[file.stem.partition("_")[2]] = cls(stored["tags"].tolist(), stored.get("weights"))
        return heads


def features_of(text: str, words: Words) -> sparse.csr_matrix:
    """A row a word: the reader's vector, and the word and its neighbours, hashed."""
    spelt = ["^", *(plain(text[start:end]) for start, end in words.spans), "$"]
    hashed = np.zeros((len(words.spans), BUCKETS), np.float32)
    for at, row in enumerate(hashed):
        row[[zlib.crc32(ascii((side, spelt[at + side])).encode()) % BUCKETS for side in range(3)]] = 1
    vectors = words.vectors / np.linalg.norm(words.vectors, axis=1, keepdims=True) * 3
    return sparse.csr_matrix(np.hstack([vectors, hashed]))

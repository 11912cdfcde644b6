"""The heads that `steward train` fits on top of the reader, for the examples that tuning has not seen."""

from __future__ import annotations

import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from steward.understanding import intents
from steward.understanding.model.classifier import Classifier
from steward.understanding.model.encoder import Encoder, Vectors, load_encoder
from steward.understanding.model.features import plain
from steward.understanding.model.head import softmax
from steward.understanding.model.reader import Words
from steward.understanding.model.tuning import Tuning
from steward.understanding.situation import Situation

INTENTS, TAUGHT, TAGS = "intents", "taught.json", "tags_{}.npz"
YESES = {False: "yeses", True: "yeses_to_ending"}  # by whether the tool ends a record, to which "cancel it" agrees
OWN = "+"  # before the label of an example that is new, and between its intent and its situation
BUCKETS, UNKNOWN_TAG = 2048, -3.0
READER_DOUBT, CLASSIFIER_DOUBT = 0.1, 0.02  # what the other's opinion still counts where this one gives no chance
VAGUE, OUTLYING = (intents.OUT_OF_SCOPE, intents.INFORM), 0.3  # what a strange business looks like, and its factor
NO_REQUESTS = (intents.AFFIRM, intents.DENY, intents.HESITATE, intents.REMARK)
ALONE = 0.6  # the most that a tool gets with no support from the classifier


class OwnIntents:
    """Classifies a project's own intents.

    It reads the untuned encoders and n-grams, since tuning blurs what sets other businesses' intents apart.
    """

    def __init__(self, folder: Path) -> None:
        self._classifier = Classifier.load(folder / INTENTS)
        self._taught: dict[str, dict[str, str]] = json.loads((folder / TAUGHT).read_bytes())

    @property
    def encoder(self) -> Encoder | None:
        """The best of the classifier's, which come quickest first."""
        return load_encoder(self._classifier.encoders[-1]) if self._classifier.encoders else None

    def over(
        self,
        tuned: Mapping[str, float],
        translated: Mapping[str, float],
        masked: str,
        situation: Situation,
        favour: Mapping[str, float],
    ) -> dict[str, float]:
        """The chances of the new examples' intents. What is left is shared out as the reader has it.

        `translated` is the reader's opinion with the project's own tools in it, and `favour` has a factor for each.
        """
        taught = self._taught.get(plain(masked), {})
        if intent := taught.get(situation.name) or taught.get(""):
            return {intent: 1.0}
        no_yes = sum(tuned.get(name, 0) for name in intents.REPLIES if name != intents.AFFIRM)
        classified = self._classifier.probabilities(masked)
        own: dict[str, float] = {}
        for label, chance in classified.items():
            _, intent, where = label.split(OWN) if label.startswith(OWN) else ("", "", "")
            if intent and where in ("", situation.name):
                own[intent] = own.get(intent, 0) + chance * (1 - no_yes if intent == intents.AFFIRM else 1)
        if favour:
            agreed = _agreed(classified | {name: own.pop(name, 0) for name in favour}, translated, favour, situation)
            taken = sum(own.values())
            own |= {name: chance * (1 - taken) for name, chance in agreed.items()}
        rest = 1 - sum(own.values())
        return {name: own.get(name, 0) + rest * tuned.get(name, 0) for name in {**tuned, **own}}


def _agreed(
    classified: Mapping[str, float], translated: Mapping[str, float], favour: Mapping[str, float], situation: Situation
) -> dict[str, float]:
    """The chances of the project's own tools, from the product of the classifier's opinion and the reader's.

    Neither can rule a tool out, and the reader alone cannot make one sure. But only the reader sees the situation,
    and only it has learnt what asks for nothing, so what it takes for a reply or a remark stays one.
    """
    settled = [*NO_REQUESTS, *[intents.INFORM] * bool(situation.topic), *[intents.ASK_TERMS] * bool(situation.task)]
    heard = {name: chance for name, chance in translated.items() if name not in settled}
    asking = max(sum(heard.values()), 1e-9)
    products = {}
    for name, chance in heard.items():
        one, other = classified.get(name, 0), chance / asking
        product = one * other + one * READER_DOUBT + other * CLASSIFIER_DOUBT
        products[name] = product * (OUTLYING if name in VAGUE else favour.get(name, 1))
    scale = asking / sum(products.values())
    return {name: min(products[name] * scale, ALONE + (1 - ALONE) * classified.get(name, 0)) for name in favour}


@dataclass(frozen=True)
class TagHead:
    """The tags of one skill. Where it has new examples, `weights` correct the reader's scores.

    A project's own skill has a `heritage`: for each tag of the reader's, a row of what it counts for among these.
    """

    tags: Sequence[str]
    weights: Vectors | None = None
    heritage: Vectors | None = None

    def scores(self, text: str, words: Words, tuning: Tuning) -> Vectors:
        scores = self._selected(words, tuning) if self.heritage is None else _inherited(words, self.heritage)
        return scores if self.weights is None else np.asarray(scores + features_of(text, words) @ self.weights)

    def _selected(self, words: Words, tuning: Tuning) -> Vectors:
        columns = _columns(tuple(self.tags), tuple(tuning.tags))
        scores = words.tags[:, columns] - words.tags.max(axis=1, keepdims=True)
        scores[:, columns < 0] = UNKNOWN_TAG
        return np.asarray(scores)

    def save(self, folder: Path, skill: str) -> None:
        np.savez(folder / TAGS.format(skill), **{name: one for name, one in vars(self).items() if one is not None})

    @classmethod
    def load_all(cls, folder: Path) -> dict[str, TagHead]:
        heads = {}
        for file in folder.glob(TAGS.format("*")):
            with np.load(file) as stored:
                heads[file.stem.partition("_")[2]] = cls(**{**stored, "tags": stored["tags"].tolist()})
        return heads


def _inherited(words: Words, heritage: Vectors) -> Vectors:
    scores = np.log(np.einsum("wr,rt->wt", softmax(words.tags), heritage) + 1e-6)
    scores[:, ~heritage.any(axis=0)] = UNKNOWN_TAG
    return np.asarray(scores, np.float32)


def features_of(text: str, words: Words) -> sparse.csr_matrix:
    """A row a word: the reader's vector, and the word and its neighbours, hashed."""
    spelt = ["^", *(plain(text[start:end]) for start, end in words.spans), "$"]
    hashed = np.zeros((len(words.spans), BUCKETS), np.float32)
    for at, row in enumerate(hashed):
        row[[zlib.crc32(ascii((side, spelt[at + side])).encode()) % BUCKETS for side in range(3)]] = 1
    vectors = words.vectors / np.linalg.norm(words.vectors, axis=1, keepdims=True) * 3
    return sparse.csr_matrix(np.hstack([vectors, hashed]))


@cache
def _columns(tags: tuple[str, ...], among: tuple[str, ...]) -> NDArray[np.int64]:
    """Each tag's place among the reader's, or -1."""
    return np.array([among.index(tag) if tag in among else -1 for tag in tags], np.int64)

"""Runs the tuned encoder over a message: once, or once for each window of a long one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from steward.understanding.model.encoder import Vectors, opened
from steward.understanding.model.encoder_files import converted
from steward.understanding.model.inputs import WINDOW, Tokens
from steward.understanding.model.tuning import Tuning, load_tuning
from steward.values.mention import Mention

OPEN, CLOSE = 0, 2  # the ids of the tokens around every window
SHORT, REMEMBERED = 4, 512  # messages of so few tokens recur, as a yes does; so many of them take 10 MB
Window = tuple[tuple[int, tuple[str, ...]], ...]  # each token's id and cues


@dataclass(frozen=True)
class Words:
    """What the reader makes of each word. Scores are logits, a row a word."""

    spans: Sequence[tuple[int, int]]
    sizes: Vectors  # in tokens
    vectors: Vectors
    intents: Vectors
    tags: Vectors
    begins: Vectors  # a mark
    opens: Vectors  # a request

    def __getitem__(self, some: slice) -> Words:
        return Words(*(part[some] for part in vars(self).values()))

    @property
    def is_long(self) -> bool:
        return bool(self.sizes.sum() > WINDOW)

    def intent_scores(self) -> Vectors:
        return np.asarray(np.average(self.intents, axis=0, weights=self.sizes))

    def requests(self, values: Sequence[Mention], least: float) -> list[Words]:
        """Split the words into requests.

        Each begins at a word that is likelier to open one than `least` and its neighbours, and is in no value.
        """
        chances = 1 / (1 + np.exp(-self.opens))
        cuts = [at for at in range(1, len(chances)) if least < chances[at] == chances[max(at - 2, 1) : at + 3].max()]
        cuts = [at for at in cuts if not any(one.start < self.spans[at][0] < one.end for one in values)]
        return [self[start:end] for start, end in zip([0, *cuts], [*cuts, len(self.spans)], strict=True)]


class Reader:
    def __init__(self, tuning: Tuning) -> None:
        self.tuning = tuning
        self._session, self.tokenizer = opened(converted(tuning.base, tuning))
        self._cues = dict(zip(tuning.cues, tuning.tensors["cues"].astype(np.float32), strict=True))
        self._weights = np.ascontiguousarray(tuning.tensors["head.weight"].T, np.float32)
        self._bias = tuning.tensors["head.bias"].astype(np.float32)
        self._encode_short = lru_cache(REMEMBERED)(self._encode)

    def read(self, text: str, values: Sequence[Mention], names: Sequence[Mention], situation: Sequence[str]) -> Words:
        """Score each word of a message.

        `situation` holds cues; one that tuning never saw, such as a project's own tool, adds nothing.
        """
        tokens = Tokens.of(self.tokenizer, text, values, names)
        vectors = np.vstack([self._vectors(tokens, places, situation)[skip:] for places, skip in tokens.windows()])
        words = tokens.words(text)
        means = np.array([vectors[places].mean(axis=0) for places in words], np.float32).reshape(-1, vectors.shape[1])
        # einsum, as a matrix product would wake BLAS's threads for a few microseconds of work.
        scores = np.einsum("wf,fl->wl", means, self._weights) + self._bias
        count = len(self.tuning.intents)
        return Words(
            [(tokens.spans[places[0]][0], tokens.spans[places[-1]][1]) for places in words],
            np.array(list(map(len, words)), np.float32),
            means,
            *(scores[:, :count], scores[:, count:-2], scores[:, -2], scores[:, -1]),
        )

    def _vectors(self, tokens: Tokens, places: Sequence[int], situation: Sequence[str]) -> Vectors:
        window = tuple((tokens.ids[at], tuple(tokens.cues[at])) for at in places)
        return (self._encode_short if len(window) <= SHORT else self._encode)(window, tuple(situation))

    def _encode(self, window: Window, situation: tuple[str, ...]) -> Vectors:
        ids = np.array([[OPEN, *(token for token, _ in window), CLOSE]], np.int64)
        cues = np.zeros((*ids.shape, self.tuning.tensors["cues"].shape[1]), np.float32)
        cues += sum(self._cues.get(cue, 0) for cue in situation)
        for row, (_, own) in enumerate(window, 1):
            cues[0, row] += sum(self._cues.get(cue, 0) for cue in own)
        [vectors] = self._session.run(None, {"ids": ids, "cues": cues})
        return np.asarray(vectors[0, 1:-1])


@cache
def load_reader() -> Reader:
    return Reader(load_tuning())

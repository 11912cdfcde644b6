"""A project's own intents have tens of examples where ours have thousands, so they are given a start."""

from __future__ import annotations

import json
import logging
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from pathlib import Path

from steward.understanding import intents
from steward.understanding.model.encoder import load_encoder
from steward.understanding.model.features import plain
from steward.understanding.training.corpus import Corpus

FILE = "precedence.json"
YIELDING = (intents.OUT_OF_SCOPE, "small_talk")
ALIKE = 0.55  # a cosine
ENOUGH = 100  # examples. An intent with a tenth of that has its odds raised a hundredfold
logger = logging.getLogger(__name__)


class Precedence:
    def __init__(self, folder: Path) -> None:
        self.odds: dict[str, float] = json.loads((folder / FILE).read_bytes()) if (folder / FILE).exists() else {}

    @staticmethod
    def train(
        corpus: Corpus, shipped: Collection[str], mask: Callable[[str], str], encoder: str, folder: Path
    ) -> Corpus:
        """The corpus without those of our out-of-scope examples that are like the project's own business.

        `shipped` are our folders under `data/`.
        """
        ours = [one for name in shipped for one in corpus.by_skill.get(name, ())]
        known = {*intents.SHARED, *(one.intent for one in ours)}
        theirs = [one for one in corpus.examples if one.intent not in known]
        rivals = sorted({(one.text, one.intent) for one in ours if one.intent in YIELDING})
        if not (theirs and rivals):
            return corpus
        counts = Counter(one.intent for one in theirs)
        odds = {intent: (ENOUGH / max(count, 10)) ** 2 for intent, count in counts.items() if count < ENOUGH}
        (folder / FILE).write_text(json.dumps(odds), encoding="utf-8")
        encode = load_encoder(encoder).encode
        own = encode([plain(mask(one.text)) for one in theirs])
        cosines = encode([plain(mask(text)) for text, _ in rivals]) @ own.T
        dropped = {rival for rival, cosine in zip(rivals, cosines.max(axis=1), strict=True) if cosine >= ALIKE}
        logger.info("Leaving out %d of Steward's examples that are like the project's own", len(dropped))
        return replace(corpus, examples=[one for one in corpus.examples if (one.text, one.intent) not in dropped])

    def weighed(self, chances: Mapping[str, float]) -> dict[str, float]:
        """Best first."""
        weights = {name: chance * self.odds.get(name, 1) for name, chance in chances.items()}
        total = sum(weights.values())
        return {name: weights[name] / total for name in sorted(weights, key=lambda name: -weights[name])}

"""Fits the heads for a project's own examples, and for any that were added to ours. It takes seconds."""

from __future__ import annotations

import json
import logging
import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from rapidfuzz import fuzz, process
from threadpoolctl import threadpool_limits

from steward.kernel.tools.tool import Tool
from steward.understanding import intents
from steward.understanding.model.classifier import Classifier
from steward.understanding.model.encoder import load_encoder
from steward.understanding.model.features import plain
from steward.understanding.model.own import INTENTS, OWN, TAUGHT, YESES
from steward.understanding.model.reader import load_reader
from steward.understanding.training.analogies import Readings, inherited_replies, partial_names
from steward.understanding.training.cache import Store, save_ngram_classifier, training_cache
from steward.understanding.training.compounds import ASIDE
from steward.understanding.training.corpus import CORE, Corpus
from steward.understanding.training.dealing import ANY_DAY
from steward.understanding.training.examples import Example
from steward.understanding.training.tag_heads import LEAST_ROWS, tag_head
from steward.understanding.training.variants import Variants
from steward.values.mention import masked

YIELDING = (intents.OUT_OF_SCOPE, intents.SMALL_TALK)  # ours give way to a project's own business
DECISIONS = (intents.AFFIRM, intents.DENY, intents.HESITATE)
ALIKE = 0.55  # a cosine
EACH_INTENT, NEAREST = 24, 4
FEW, EACH_INTENT_OF_FEW, NEAREST_OF_FEW = 5, 6, 40  # where only so many are added, all to intents of ours
MANY = 500  # new examples. Of more, none is repeated for weight, and only a sample is given rivals
logger = logging.getLogger(__name__)


def fit(corpus: Corpus, tools: Mapping[str, Tool], encoders: Sequence[str], folder: Path) -> None:
    with training_cache() as store, threadpool_limits(1):  # BLAS's other threads would only spin on sums so small
        _fit(corpus, tools, encoders, folder, store)


def _fit(corpus: Corpus, tools: Mapping[str, Tool], encoders: Sequence[str], folder: Path, store: Store) -> None:
    reader = load_reader()
    is_new = {one.key: one.key not in reader.tuning.seen for one in corpus.examples}
    readings = Readings(reader, corpus, tools)
    if readings.analogy.own:
        readings.analogy.save(folder)
        partial_names(corpus, readings.analogy, tools, reader.tuning).save(folder)
    for skill in {CORE, *corpus.by_skill, *(tool.skill for tool in tools.values())}:
        tag_head(readings, corpus, tools, skill).save(folder, skill)
    examples = [*corpus.examples, *inherited_replies(tools, reader.tuning)]
    for ends, name in YESES.items():
        replies = _replies(examples, tools, ends=ends)
        replies += [one for one in replies if is_new.get(one.key)] * (LEAST_ROWS - 1)
        labels = [str(one.intent == intents.AFFIRM) for one in replies]
        save_ngram_classifier([one.text for one in replies], labels, folder / name, store)
    single = [one for one in corpus.examples if not one.later and one.intent != ASIDE]
    if new := [one for one in single if is_new[one.key]]:
        logger.info("Fitting heads for %d examples that the reader was not tuned on", len(new))
        with ExitStack() as caches:
            for name in encoders:
                caches.enter_context(load_encoder(name).remembering(store))
            _fit_intents(corpus, new, [one for one in single if not is_new[one.key]], encoders, folder)


def _replies(examples: Sequence[Example], tools: Mapping[str, Tool], *, ends: bool) -> list[Example]:
    """Return the yeses and noes for tools that end a record, or for the others.

    One that is given for such a tool outranks a general one.
    """
    replies = [one for one in examples if one.intent in DECISIONS]
    bound = [one for one in replies if one.situation and (one.situation in tools and tools[one.situation].ends) == ends]
    yeses = {plain(one.text) for one in bound if one.intent == intents.AFFIRM}
    fitting = [*bound, *(one for one in replies if not one.situation)]
    return [one for one in fitting if one.intent == intents.AFFIRM or plain(one.text) not in yeses]


def _fit_intents(
    corpus: Corpus, new: Sequence[Example], old: Sequence[Example], encoders: Sequence[str], folder: Path
) -> None:
    """Fit the classifier of the new examples against some of ours: a few of each intent, and the most alike."""

    def mask(example: Example) -> str:
        return plain(masked(example.text, corpus.vocabulary.values_in(example.text, ANY_DAY)))

    rows = [(mask(one), f"{OWN}{one.intent}{OWN}{one.situation}") for one in new]
    taught: dict[str, dict[str, str]] = defaultdict(dict)
    for (text, _), one in zip(rows, new, strict=True):
        taught[text][one.situation] = one.intent
    rivals = [(text, one.intent) for one in _rivals(new, old) if (text := mask(one)) not in taught]
    ours = {*intents.SHARED, *(one.intent for one in old)}
    if encoders and (business := [text for (text, _), one in zip(rows, new, strict=True) if one.intent not in ours]):
        encode = load_encoder(encoders[-1]).encode
        likeness = (encode([text for text, _ in rivals]) @ encode(business).T).max(axis=1)
        rivals = [row for row, near in zip(rivals, likeness, strict=True) if near < ALIKE or row[1] not in YIELDING]
    counts, least = Counter(label for _, label in rows), 1 if len(new) > MANY else 2
    extended = {one.intent for one in new} & ours
    variants = Variants([one for one in old if one.intent in extended], random.Random(0))
    # An example that is added to an intent of ours is repeated with other values, so that its wording is learnt.
    repeated = [
        (mask(variants.with_other_values(one, 1)) if copy and one.intent in extended else text, label, text)
        for (text, label), one in zip(rows, new, strict=True)
        for copy in range(max(least, LEAST_ROWS // counts[label]))
    ]
    texts, labels, groups = zip(*repeated, *((text, label, text) for text, label in rivals), strict=True)
    Classifier.train(texts, labels, encoders, groups=groups).save(folder / INTENTS)
    (folder / TAUGHT).write_text(json.dumps(taught), encoding="utf-8")


def _rivals(new: Sequence[Example], old: Sequence[Example]) -> list[Example]:
    """Choose the known examples that the new ones are told apart from. A few new ones need a tenth as many."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    by_intent: dict[str, list[Example]] = defaultdict(list)
    for one in random.Random(0).sample(list(old), len(old)):
        by_intent[one.intent].append(one)
    if len(new) <= FEW and all(one.intent in by_intent for one in new):
        texts = [one.text for one in old]
        rivals = [one for some in by_intent.values() for one in some[:EACH_INTENT_OF_FEW]]
        for one in new:
            rivals += [old[at] for *_, at in process.extract(one.text, texts, scorer=fuzz.ratio, limit=NEAREST_OF_FEW)]
        return list({one.key: one for one in rivals}.values())
    rivals = [one for some in by_intent.values() for one in some[: max(EACH_INTENT, len(some) // 25)]]
    grams = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 3), dtype=np.float32)
    theirs = grams.fit_transform([one.text for one in old])
    for row in grams.transform([one.text for one in new[:: 1 + len(new) // MANY]]):
        rivals += [old[at] for at in np.argpartition(-(theirs @ row.toarray()[0]), NEAREST)[:NEAREST]]
    return list({one.key: one for one in rivals}.values())

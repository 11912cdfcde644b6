"""Trains the recognisers into a folder, and loads the one that was chosen. Neither needs Rasa."""

from __future__ import annotations

import json
import logging
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from steward.kernel.errors import SetupError
from steward.kernel.tools.tool import Tool
from steward.settings import Settings
from steward.understanding.archive import ABOUT, unpack_recognizers
from steward.understanding.model.encoder import EncoderUnavailable
from steward.understanding.model.tuning import load_tuning
from steward.understanding.recognizers.base import Recognizer
from steward.understanding.recognizers.student import StudentRecognizer
from steward.understanding.recognizers.vector import VectorRecognizer
from steward.understanding.training.corpus import Corpus, digest
from steward.understanding.training.fitting import fit
from steward.understanding.vocabulary import Vocabulary

RETRAIN = "Run `steward train --force`."
logger = logging.getLogger(__name__)


def train(name: str, corpus: Corpus, tools: Mapping[str, Tool], encoders: Sequence[str], folder: Path) -> None:
    """Train the recognisers into the folder. A model trained for any recogniser but `rules` serves all of them."""
    if name != "rules":
        logger.info("Loading the reader; the first time, its encoder is downloaded and converted")
        fit(corpus, tools, encoders, folder)
    reader = None if name == "rules" else load_tuning().digest
    about = {"reader": reader, "vocabulary": corpus.vocabulary.entities, "sentences": corpus.sentences}
    keys = sorted(one.key for one in corpus.examples)
    model = digest([json.dumps([about, keys, list(encoders)]).encode()])
    (folder / ABOUT).write_text(json.dumps({"model": model, **about}), encoding="utf-8")


def load(name: str, tools: Mapping[str, Tool], folder: Path) -> Recognizer:
    about = json.loads((folder / ABOUT).read_text(encoding="utf-8"))
    if "reader" not in about:
        raise SetupError(f"An earlier Steward trained this model. {RETRAIN}")
    common = Vocabulary(about["vocabulary"]), tools, about["model"]
    if name == "rules":
        from steward.understanding.recognizers.rules import RulesRecognizer

        return RulesRecognizer(*common, about["sentences"])
    if about["reader"] is None:
        raise SetupError(f"This model was trained for the rules recogniser alone, not {name}. {RETRAIN}")
    if about["reader"] != load_tuning().digest:
        raise SetupError(f"This model was trained over other weights of the reader. {RETRAIN}")
    try:
        if name == "student":
            return StudentRecognizer(*common, folder, Settings.from_environment().student)
        local = VectorRecognizer(*common, folder)
    except EncoderUnavailable as error:
        raise SetupError(str(error)) from error
    if name in ("llm", "cascade"):
        from steward.llm import recognizer_with_llm

        return recognizer_with_llm(name, local)
    return local


def load_from_model(name: str, tools: Mapping[str, Tool], model: Path) -> Recognizer:
    with tempfile.TemporaryDirectory(prefix="steward-") as folder:
        return load(name, tools, unpack_recognizers(model, Path(folder)))

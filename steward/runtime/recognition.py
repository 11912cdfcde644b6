"""Trains the recognisers into a folder, and loads the one that was chosen."""

from __future__ import annotations

import json
import logging
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from steward.kernel.errors import SetupError
from steward.kernel.tools.tool import Tool
from steward.project.skills import BUILT_IN, CORE
from steward.settings import Settings
from steward.understanding.conditions import with_other_conditions
from steward.understanding.counterparts import Counterparts, kind_of
from steward.understanding.extractor import Extractor
from steward.understanding.interpreter import Interpreter
from steward.understanding.model.archive import ABOUT, unpack_recognizers
from steward.understanding.model.encoder import EncoderUnavailable, load_encoder
from steward.understanding.precedence import Precedence
from steward.understanding.recognizers import Recognizer
from steward.understanding.recognizers.student import StudentRecognizer
from steward.understanding.recognizers.vector import VectorRecognizer
from steward.understanding.stages import Stages
from steward.understanding.training.corpus import Corpus, digest

logger = logging.getLogger(__name__)


def train(name: str, corpus: Corpus, tools: Mapping[str, Tool], encoders: Sequence[str], folder: Path) -> None:
    """A model trained for any recogniser but `rules` serves all of them."""
    writes = {tool.name: kind_of(tool) for tool in tools.values() if tool.writes}
    logger.info("Learning to find values and conditions in %d examples", len(corpus.examples))
    with Stages.into(folder) as stages:
        mask = Extractor.train(corpus, [copy for _, copy in with_other_conditions(corpus.examples, writes)], stages)
        if name != "rules":
            logger.info("Loading the encoders; the first time, they are downloaded and converted")
            with ExitStack() as caches:
                for encoder in encoders:
                    caches.enter_context(load_encoder(encoder).remembering())
                if encoders:
                    corpus = Precedence.train(corpus, (CORE, *BUILT_IN), mask, encoders[-1], folder)
                copies = list(with_other_conditions(corpus.examples, writes))
                VectorRecognizer.train(corpus, copies, mask, writes, encoders, stages)
        Counterparts.train(((mask(one.text), one) for one in corpus.examples if one.intent in writes), folder)
    model = digest([file.read_bytes() for file in sorted(folder.rglob("*")) if file.is_file()])
    about = {"model": model, "vector": name != "rules", "sentences": corpus.sentences}
    (folder / ABOUT).write_text(json.dumps(about), encoding="utf-8")


def load(name: str, tools: Mapping[str, Tool], folder: Path) -> Interpreter:
    about, extractor = json.loads((folder / ABOUT).read_text(encoding="utf-8")), Extractor(folder)
    recognizer: Recognizer
    if name == "rules":
        from steward.understanding.recognizers.rules import RulesRecognizer

        recognizer = RulesRecognizer(about["sentences"], tools, extractor.speller.mended)
    elif not about["vector"]:
        raise SetupError(
            f"This model was trained for the rules recogniser alone, not {name}. Run `steward train --force`."
        )
    else:
        try:
            if name == "student":
                recognizer = StudentRecognizer(folder, tools, Settings.from_environment().student)
            else:
                recognizer = local = VectorRecognizer(folder, tools)
        except EncoderUnavailable as error:
            raise SetupError(str(error)) from error
        if name in ("llm", "cascade"):
            from steward.llm import recognizer_with_llm

            recognizer = recognizer_with_llm(name, local, extractor.vocabulary, tools)
    return Interpreter(extractor, recognizer, tools, about["model"], Counterparts(folder, tools))


def load_from_model(name: str, tools: Mapping[str, Tool], model: Path) -> Interpreter:
    with tempfile.TemporaryDirectory(prefix="steward-") as folder:
        return load(name, tools, unpack_recognizers(model, Path(folder)))

"""`rasa train`, from Python."""

from __future__ import annotations

import gc
import logging
import os
import tempfile
from pathlib import Path

from steward.kernel.errors import SetupError

IMPORTER = "steward.runtime.importer.ProjectImporter"
YOUNG_OBJECTS = 1_000_000  # between collections: nearly all that training allocates lives to its end


def train(project: Path, *, force: bool = False, out: Path | None = None) -> Path:
    """Train a model into `models/`, to be served from the next start on, or else to the file `out`, as a candidate."""
    if out and out.resolve().parent == (project / "models").resolve():
        raise SetupError("The newest file in models/ is the one served, so a candidate must be written elsewhere.")
    if out and not out.name.endswith(".tar.gz"):
        raise SetupError(f"A model's name must end in .tar.gz, as in {out}.tar.gz.")
    os.environ.setdefault("RASA_CACHE_DIRECTORY", str(project / ".rasa" / "cache"))
    os.environ.setdefault("LOG_LEVEL", "WARNING")  # or Rasa draws a progress bar for each pass over the rules
    gc.set_threshold(YOUNG_OBJECTS)

    from rasa.model_training import train as rasa_train

    logging.getLogger("rasa.engine.training.hooks").setLevel(logging.INFO)  # it names each component as it trains
    domain, data = str(project / "domain.yml"), str(project / "data")
    folder, name = (out.parent, out.name) if out else (project / "models", None)
    try:
        with tempfile.TemporaryDirectory(prefix="steward-") as scratch:
            config = str(_with_importer(project / "config.yml", Path(scratch)))
            result = rasa_train(domain, config, [data], str(folder), force_training=force, fixed_model_name=name)
    except Exception as error:
        raise SetupError(f"Training failed: {error.__cause__ or error}") from error
    if not result.model:
        raise SetupError("Training made no model. `rasa data validate` may say why.")
    gc.freeze()  # or Python would spend seconds at its exit, walking all that was loaded
    return Path(result.model)


def _with_importer(config: Path, scratch: Path) -> Path:
    """The configuration, or a copy in `scratch` that names our importer, if it names none."""
    from rasa.shared.utils.io import read_config_file, write_yaml

    if "importers" in (content := read_config_file(config)):
        return config
    write_yaml(content | {"importers": [{"name": IMPORTER}]}, scratch / config.name)
    return scratch / config.name

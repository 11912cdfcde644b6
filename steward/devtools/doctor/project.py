"""The project's files, its model, and the encoders that the model needs."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from steward.devtools.checks import findings_in
from steward.devtools.doctor.places import can_be_written
from steward.kernel.interfaces.health import Result, failed, note, off, ok
from steward.project.skills import skills_of
from steward.settings import Settings
from steward.understanding.archive import ABOUT, chosen_recognizer, fresh_model, newest_model, unpack_recognizers
from steward.understanding.model.encoder import MULTILINGUAL
from steward.understanding.model.encoder_files import GRAPH, SOURCE_FILES, cache_folder
from steward.understanding.training.examples import read_yaml


def files(settings: Settings) -> Iterator[Result]:
    project = settings.project
    if not settings.data.is_dir():
        yield failed(f"{project} holds no project. Make one with `steward init DIR`, or mend STEWARD_PROJECT.")
    elif errors := [one for one in findings_in(project) if not one.is_advice]:
        more = f" `steward check` names {len(errors) - 1} more." * (len(errors) > 1)
        yield failed(f"In {project}, {errors[0].worded(project)}{more}")
    else:
        yield ok(f"{project}, with {', '.join(skill.name for skill in skills_of(project)) or 'no skill'}")


def model(settings: Settings) -> Iterator[Result]:
    recognizer, folder = chosen_recognizer(settings), settings.project / "models"
    if recognizer == "student" and not (settings.student and settings.student.is_dir()):
        yield failed("The student recogniser needs a folder. Set STEWARD_STUDENT to one that `steward distill` made.")
    if (newest := newest_model(settings.project)) is None:
        if can_be_written(folder):
            yield note("There is none yet. Run `steward train`, or the first `steward chat` will.")
        else:
            yield failed(f"There is none, and {folder} cannot be written. Mend its permissions; run `steward train`.")
        return
    with tempfile.TemporaryDirectory(prefix="steward-") as scratch:
        about = json.loads((unpack_recognizers(newest, Path(scratch)) / ABOUT).read_bytes())
    if recognizer != "rules" and not about["vector"]:
        yield failed(f"{newest.name} serves the rules recogniser alone, not {recognizer}. Run `steward train --force`.")
    elif not fresh_model(settings.project):
        yield note(f"{newest.name} is older than the data. Run `steward train`.")
    else:
        yield ok(f"{newest.name}, up to date, for the {recognizer} recogniser")


def encoders(settings: Settings) -> Iterator[Result]:
    if chosen_recognizer(settings) == "rules":
        yield off("The rules recogniser needs none.")
        return
    config = settings.project / "config.yml"
    pipeline = read_yaml(config).get("pipeline") or () if config.exists() else ()
    named = next((one["encoders"] for one in pipeline if "encoders" in one), ())
    names = list(dict.fromkeys([*named, MULTILINGUAL]))  # the reader's own is always needed
    yield from [fault for name in names if (fault := _unready(name))] or [
        ok(", ".join(Path(one).name for one in names))
    ]


def _unready(name: str) -> Result | None:
    short, shelf, cache = Path(name).name, os.environ.get("STEWARD_ENCODERS"), cache_folder() / "encoders"
    places = [Path(name).expanduser(), *([Path(shelf).expanduser() / short] if shelf else [])]
    folder = next((one for one in places if one.is_dir()), None)
    if folder and (missing := [file for file in SOURCE_FILES if not (folder / file).is_file()]):
        return failed(f"{folder} lacks {', '.join(missing)}. Copy them there.")
    if any(cache.glob(f"{short}-*/{GRAPH}")):
        return None
    if not can_be_written(cache):
        return failed(f"{short} cannot be kept in {cache}. Set STEWARD_CACHE to a writable folder.")
    offline = f"Offline, put {', '.join(SOURCE_FILES)} in $STEWARD_ENCODERS/{short}."
    return None if folder else note(f"{short} is not here yet, and is fetched when first needed. {offline}")

"""Runs the slow steps of training, and keeps what each wrote, so that the next training redoes only what changed."""

from __future__ import annotations

import json
import re
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any
from uuid import uuid4
from zipfile import BadZipFile, ZipFile

import numpy as np

from steward.understanding.model.encoder_files import cache_folder, converted
from steward.understanding.training.corpus import digest

ROOT = Path(__file__).absolute().parents[2]
IMPORT = re.compile(r"^\s*from (steward[\w.]*) import (\w*)", re.MULTILINE)
LIBRARIES = ("jieba", "numpy", "onnxruntime", "python-crfsuite", "scikit-learn", "scipy", "spacy")
KEPT_BYTES = 400_000_000  # five trainings or so
IDLE_SECONDS = 60  # so that the worker does not outlive a training that was killed
LOADED = time.time()


class Stages:
    """A stage is a function of plain data that writes into the folder that is its last argument."""

    def __init__(self, folder: Path, submit: Callable[..., Future[None]]) -> None:
        self.folder = folder
        self._submit = submit
        self._started: list[Future[None]] = []

    @classmethod
    @contextmanager
    def into(cls, folder: Path) -> Iterator[Stages]:
        """The files are all there once the block ends."""
        # loky starts a fresh interpreter: no fork of TensorFlow's threads, and no second import of Rasa.
        from joblib.externals.loky import ProcessPoolExecutor
        from threadpoolctl import threadpool_limits

        worker = ProcessPoolExecutor(1, timeout=IDLE_SECONDS)
        stages = cls(folder, worker.submit)
        try:
            with threadpool_limits(1, "blas"):  # its idle threads would spin on the worker's core
                yield stages
            for stage in stages._started:
                stage.result()
        finally:
            worker.shutdown(kill_workers=True)

    def start(self, stage: Callable[..., None], *inputs: object) -> None:
        """In the worker process, since crfsuite holds the interpreter's lock."""
        kept = _place(stage, inputs)
        if not _restore(kept, self.folder):
            self._started.append(self._submit(_make, stage, inputs, kept, self.folder, LOADED))

    def run(self, stage: Callable[..., None], *inputs: object, encoders: Sequence[str], under: str = "") -> None:
        """In this process, where stages share each text's vectors. `encoders` is passed after the inputs."""
        kept = _place(stage, (inputs, encoders, [converted(name).name for name in encoders]))
        if not _restore(kept, self.folder / under):
            _make(stage, (*inputs, encoders), kept, self.folder / under, LOADED)


def _place(stage: Callable[..., None], inputs: object) -> Path:
    about = json.dumps([stage.__qualname__, [version(name) for name in LIBRARIES], inputs], default=_as_json)
    name = digest([about.encode(), *(file.read_bytes() for file in _code(stage))])
    return cache_folder() / "stages" / f"{name}.zip"


def _as_json(value: Any) -> object:
    if isinstance(value, np.ndarray):
        return value.tolist()
    return sorted(value) if isinstance(value, set | frozenset) else vars(value)


def _code(stage: Callable[..., None]) -> list[Path]:
    """The stage's module, and all of ours that it imports, however indirectly."""
    files, modules = set[Path](), [stage.__module__]
    while modules:
        path = ROOT.joinpath(*modules.pop().split("."))
        file = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
        if file not in files and file.exists():
            files.add(file)
            for module, name in IMPORT.findall(file.read_text(encoding="utf-8")):
                modules += [module, f"{module}.{name}"]
    return sorted(files)


def _restore(kept: Path, folder: Path) -> bool:
    with suppress(OSError, EOFError, BadZipFile), ZipFile(kept) as archive:
        archive.extractall(folder)
        kept.touch()
        return True
    return False


def _make(stage: Callable[..., None], inputs: Sequence[object], kept: Path, folder: Path, loaded: float) -> None:
    with tempfile.TemporaryDirectory(prefix="steward-") as scratch:
        made = Path(scratch) / "made"  # with ordinary permissions, since they are copied
        made.mkdir()
        stage(*inputs, made)
        shutil.copytree(made, folder, dirs_exist_ok=True)
        with suppress(OSError):  # a cache that is full or read-only costs only time
            if all(file.stat().st_mtime < loaded for file in _code(stage)):  # else the digest is of other code
                _keep(made, kept)


def _keep(made: Path, kept: Path) -> None:
    """One file, renamed into place, so that another training sees all of it or nothing."""
    kept.parent.mkdir(parents=True, exist_ok=True)
    draft = kept.with_suffix(f".{uuid4().hex}")
    with ZipFile(draft, "w") as archive:
        for file in made.rglob("*"):
            archive.write(file, file.relative_to(made))
    draft.replace(kept)
    room = KEPT_BYTES
    for file in sorted(kept.parent.iterdir(), key=lambda file: -file.stat().st_mtime):
        room -= file.stat().st_size
        if room < 0:
            file.unlink()

"""Files that hold a user's data: readable by their owner alone, and never half written."""

from __future__ import annotations

import os
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from steward.kernel.errors import SetupError

PRIVATE = 0o600


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Yields a file that takes the place of `path` once the block has ended, so a failure leaves the old one whole.

    A device or a pipe, such as /dev/stdout, is written as it is.
    """
    try:
        is_stream = path.exists() and not path.is_file()
        with path.open("wb") if is_stream else _draft_of(Path(os.path.realpath(path))) as file:
            yield file
    except BrokenPipeError:  # the reader has seen enough
        raise
    except OSError as error:
        raise SetupError(f"{path} cannot be written: {error.strerror}.") from error


def open_private(path: str, flags: int) -> int:
    """An `opener` for `open`."""
    return os.open(path, flags, PRIVATE)


def make_private(path: Path) -> None:
    """Takes away the rights of the group and of others. A file that is missing, or is someone else's, is left."""
    with suppress(FileNotFoundError, PermissionError):
        if (mode := stat.S_IMODE(path.stat().st_mode)) & ~stat.S_IRWXU:
            path.chmod(mode & stat.S_IRWXU)


@contextmanager
def _draft_of(path: Path) -> Iterator[IO[bytes]]:
    handle, draft = tempfile.mkstemp(".part", ".", path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)

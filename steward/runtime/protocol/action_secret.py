"""The secret by which a separate action server knows Rasa."""

from __future__ import annotations

import os
import secrets
from pathlib import Path

from filelock import FileLock

from steward.kernel.errors import SetupError

HEADER, VARIABLE, FILE = "X-Steward-Secret", "STEWARD_ACTION_SECRET", "var/action-secret"


def action_secret(project: Path) -> str:
    """The setting, or else a private file in the project, which whichever side starts first makes."""
    if given := os.environ.get(VARIABLE):
        return given
    file = project / FILE
    try:
        with FileLock(f"{file}.lock"):
            file.touch(0o600)
            if not file.read_text():
                file.write_text(secrets.token_hex(32))
            return file.read_text()
    except OSError as error:
        raise SetupError(f"{file} cannot be used: {error.strerror}. Set {VARIABLE} instead.") from error

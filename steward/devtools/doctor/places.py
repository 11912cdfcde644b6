from __future__ import annotations

import os
from pathlib import Path


def can_be_written(folder: Path) -> bool:
    """Whether the folder can be written to, or be made if it is not there."""
    nearest = next(one for one in (folder, *folder.absolute().parents) if os.path.lexists(one))
    return os.path.isdir(nearest) and os.access(nearest, os.W_OK | os.X_OK)  # noqa: PTH112

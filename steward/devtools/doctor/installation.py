from __future__ import annotations

import platform
import sys
from collections.abc import Iterator
from importlib import metadata

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from steward.kernel.interfaces.health import Result, failed, ok

NAME = "steward"


def python() -> Iterator[Result]:
    version, wanted = platform.python_version(), metadata.metadata(NAME)["Requires-Python"]
    if SpecifierSet(wanted).contains(version, prereleases=True):
        yield ok(f"{version}, at {sys.executable}")
    else:
        yield failed(f"This is {version}, and Rasa needs {wanted}. Install Steward in an environment of Python 3.10.")


def packages() -> Iterator[Result]:
    needed = [Requirement(line) for line in metadata.requires(NAME) or ()]
    needed = [one for one in needed if not one.marker or one.marker.evaluate({"extra": ""})]
    faults = [failed(f"{fault}. Run `pip install '{one}'`.") for one in needed if (fault := _fault(one))]
    yield from faults or [ok(f"Steward {metadata.version(NAME)}, and the {len(needed)} that it needs")]


def _fault(needed: Requirement) -> str | None:
    try:
        version = metadata.version(needed.name)
    except metadata.PackageNotFoundError:
        return f"{needed.name} is not installed"
    return None if needed.specifier.contains(version, prereleases=True) else f"{needed.name} is at {version}"

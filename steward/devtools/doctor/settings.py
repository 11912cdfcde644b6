"""Every bad setting, where a start would stop at the first."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator

from steward.kernel.errors import SetupError
from steward.kernel.interfaces.health import Result, failed, ok
from steward.server.access import Access
from steward.settings import Settings

VARIABLE = re.compile(r"\bSTEWARD_[A-Z_]+")


def settings(keep: Callable[[Settings], None]) -> Iterator[Result]:
    """Report each bad setting, and give `keep` the others. The language model's are checked with the model."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("OPENAI_")}
    faults = []
    for read in (Settings.from_environment, Access.from_environment):
        while True:
            try:
                found = read(environment)
            except SetupError as error:
                faults.append(failed(str(error)))
                name = next((name for name in VARIABLE.findall(str(error)) if name in environment), None)
                if name is None or name == "STEWARD_PROJECT":  # the rest would be about another project
                    break
                del environment[name]
            else:
                if isinstance(found, Settings):
                    keep(found)
                break
    yield from faults or [ok("all can be read")]

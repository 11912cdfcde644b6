"""The start of what an import has read, in which a wrong encoding or column shows at once."""

from __future__ import annotations

from collections.abc import Sequence

import click

from steward.skills.outreach.files.cells import quoted

FIRST_ROWS = 3


def show_first(kind: str, names: Sequence[str]) -> None:
    if names:
        click.echo(f"First {kind}: {', '.join(map(quoted, names))}.")

"""What every command that brings in real data does first."""

from __future__ import annotations

import click

from steward.assistant import current

CLEARED = (
    "The demo's fictional events, leads, posts and address are cleared. What you made or edited stays.\n"
    "This database is now personal, so the web page needs the link that `steward serve` prints."
)


def leave_demo() -> None:
    if current().make_personal():
        click.echo(CLEARED)

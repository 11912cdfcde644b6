from __future__ import annotations

import json

import click
from sqlalchemy import select

from steward.assistant import current
from steward.kernel.db.tables import Handoff
from steward.kernel.flags import database_option
from steward.kernel.io.plain import plain


@click.command()
@database_option
def handoffs() -> None:
    """Print the conversations that were handed to a person, oldest first, as JSON Lines."""
    with current().database.read() as db:
        for one in db.scalars(select(Handoff).order_by(Handoff.created_at)):
            about = {"id": one.id, "user": one.owner, "session_id": one.session_id, "created_at": one.created_at}
            click.echo(
                json.dumps(
                    plain(about | {"posted_at": one.posted_at, "transcript": one.transcript}), ensure_ascii=False
                )
            )

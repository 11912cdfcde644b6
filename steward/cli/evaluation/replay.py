"""`steward replay`: one judgment, made again."""

from __future__ import annotations

import json
import logging
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from steward.assistant import tools_of
from steward.cli.options import recognizer_option
from steward.devtools.review.describing import labelled, printable, reading_lines, situation_lines
from steward.devtools.review.replay import Replay, Rereading
from steward.devtools.review.turns import conversation_until, reading
from steward.kernel.flags import database_option
from steward.kernel.io.plain import plain
from steward.settings import Settings

PARTS = {"code": "routing code", "routing": "routing rules", "llm": "language model"}


@click.command()
@click.argument("trace_id", metavar="TRACE")
@click.option(
    "--model",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A candidate to take as today's model, in place of the newest.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the three readings as JSON.")
@recognizer_option
@database_option
def replay(trace_id: str, model: Path | None, as_json: bool) -> None:
    """Reproduce a turn's judgment from the versions in its trace, and show how today's model differs.

    It runs no tool and writes nothing. It exits 1 if the judgment was not reproduced.
    """
    settings = Settings.from_environment()
    logging.getLogger("steward.llm").setLevel(logging.ERROR)  # a fallback is part of the report
    with reading(settings.database) as (_, db):
        again = Replay(settings, tools_of(), conversation_until(db, trace_id))
    today, then = again.today(model), again.then()
    reproduced = bool(then.heard and not then.differs)
    if as_json:
        report = {"trace_id": again.turn.id, "reproduced": reproduced, "versions": again.versions}
        click.echo(json.dumps(plain(report | {"recorded": again.recorded, "then": then, "today": today}), default=str))
    else:
        for line in (*_recorded(again), "", *_then(then), "", *_today(today)):
            click.echo(printable(line))
    sys.exit(0 if reproduced else 1)


def _recorded(again: Replay) -> Iterator[str]:
    now = again.situation.now
    yield f"Trace {again.turn.id}, at {now:%Y-%m-%d %H:%M} {now.tzinfo}"
    yield labelled("versions", ", ".join(f"{name} {version}" for name, version in again.versions.items()))
    yield from situation_lines(again.situation)
    yield labelled("said", again.turn.text)
    yield from reading_lines(again.recorded)
    if any(step["step"] == "agent" for step in again.turn.record["steps"]):
        yield labelled("note", "the agent loop then took over; `steward trace` shows its steps, which are not replayed")


def _then(then: Rereading) -> Iterator[str]:
    if not (then.heard and then.model):
        yield f"Not reproduced: {then.note}."
    elif then.differs:
        yield f"Not reproduced: {then.model.name} now gives another reading ({', '.join(then.differs)})."
    else:
        yield f"Reproduced with {then.model.name}."
    if then.changed:
        yield f"  Changed since, so today's stood in: {', '.join(PARTS.get(name, name) for name in then.changed)}."
    yield from _details(then, with_reading=bool(then.differs))


def _today(today: Rereading) -> Iterator[str]:
    if not (today.heard and today.model):
        yield f"Today: no reading, since {today.note}."
    else:
        verdict = f"another reading ({', '.join(today.differs)})" if today.differs else "the same reading"
        yield f"Today, with {today.model.name}: {verdict}" + ("." if today.changed else ", and no version has changed.")
    yield from _details(today, with_reading=bool(today.differs))


def _details(rereading: Rereading, *, with_reading: bool) -> Iterator[str]:
    for name, (old, new) in (rereading.changed or {}).items():
        yield labelled("changed", f"{PARTS.get(name, name)}: {old or 'none'} → {new or 'none'}")
    if rereading.heard and rereading.note:
        yield labelled("note", rereading.note)
    if rereading.heard and with_reading:
        yield from reading_lines(rereading.heard)

"""`steward demo`: the demo data, and a tour."""

from __future__ import annotations

import os
import sys
import tempfile
from pathlib import Path
from typing import Any

import click

from steward.assistant import Assistant, Kind, current
from steward.cli.skill_commands import WithSkills
from steward.kernel.accounts.turns import DEMO_USER
from steward.kernel.db.tables import Trace
from steward.kernel.errors import SetupError
from steward.kernel.flags import database_option
from steward.settings import Settings


@click.group(cls=WithSkills, words=("demo",))
def demo() -> None:
    """Reset or change the demo data, or watch a tour."""


@demo.command()
@click.option("--bare", is_flag=True, help="Load only what mock skills need, and no samples such as events.")
@database_option
def reset(bare: bool) -> None:
    """Erase everything in a demo database, and load the demo data again."""
    settings = Settings.from_environment()
    assistant = Assistant(settings, when_new=Kind.BARE)
    if settings.database == str(settings.personal_database) and not assistant.is_demo():
        raise SetupError(
            f"{settings.database} is your personal database, so nothing in it was erased. "
            f"For the demo, pass --db {settings.demo_database}."
        )
    if sys.stdin.isatty() and assistant.is_demo() and assistant.holds_real_data():
        click.confirm(f"{assistant.database} holds data that was imported or connected. Erase it?", abort=True)
    assistant.reset_demo(Kind.BARE if bare else Kind.DEMO)
    click.echo("The demo data is restored.")


@demo.command()
def tour() -> None:
    """Play a few conversations on a scratch database, showing each turn's input, route, state and result."""
    from steward.cli.running.chat import talking_as
    from steward.understanding.training.examples import read_yaml

    tours = sorted(Settings.from_environment().data.glob("*/tour.yml"))
    if not tours:
        raise SetupError("No skill of this project has a tour, which is data/<skill>/tour.yml.")
    with tempfile.TemporaryDirectory(prefix="steward-tour-") as folder:
        os.environ["STEWARD_DB"] = str(Path(folder) / "tour.sqlite3")
        with talking_as(DEMO_USER) as send:
            for scene, texts in (pair for file in tours for pair in read_yaml(file).items()):
                click.secho(f"\n== {scene}", bold=True)
                for text in texts:
                    _narrate(text, send(scene, text, mode="draft"))


def _narrate(text: str, response: dict[str, Any]) -> None:
    with current().database.read() as db:
        heard, *steps = db.get(Trace, response["trace_id"]).record["steps"]
    calls = dict.fromkeys(f"{step['step']} {step['tool']}" for step in steps if step["step"] != "options")
    task = response["task"] or {"params": {}, "conditions": [], "missing": []}
    state = [f"{name}={value}" for name, value in task["params"].items()]
    state += [f"condition={one['text']}" for one in task["conditions"]] + [f"{name}=?" for name in task["missing"]]
    said = "\n".join(message["text"] for message in response["messages"])
    lines = {
        "input": text,
        "route": " → ".join([f"{heard['intent']} ({heard['confidence']:.2f})", *calls]),
        "state": f"v{response['version']} {' '.join(state)}",
        "result": f"[{response['status']}] {said}",
    }
    click.echo()
    for label, line in lines.items():
        click.echo(click.style(f"{label:<8}", dim=True) + line.replace("\n", "\n" + " " * 8))

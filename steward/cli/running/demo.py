"""`steward demo`: the demo data, and a tour."""

from __future__ import annotations

import os
import sys
import tempfile
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Any

import click

from steward.assistant import Assistant, Kind, current
from steward.cli.mistakes import Forgiving
from steward.cli.options import database_option
from steward.kernel.accounts.turns import DEMO_USER
from steward.kernel.db.tables import Trace
from steward.kernel.errors import SetupError
from steward.settings import Settings
from steward.skills.hotel.demo import set_fee, set_stock


@click.group(cls=Forgiving)
def demo() -> None:
    """Reset or change the demo data, or watch a tour."""


@demo.command()
@click.option("--bare", is_flag=True, help="Load only what the mock hotel needs, and no samples such as events.")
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


def _amount(_context: click.Context, _argument: click.Parameter, text: str) -> Decimal:
    try:
        if 0 <= (amount := Decimal(text)) < 10**9 and amount == round(amount, 2):
            return amount
    except InvalidOperation:
        pass
    raise click.BadParameter("it must be an amount in yuan, such as 80 or 12.50")


@demo.command()
@click.argument("order")
@click.argument("amount", callback=_amount)
@database_option
def fee(order: str, amount: Decimal) -> None:
    """Change an order's cancellation fee, as the hotel would.

    \b
    Example:
      steward demo fee DEMO-B 80
    """
    with current().database.write() as db:
        set_fee(db, order, amount)
    click.echo(f"Cancelling {order.upper()} now costs ¥{amount}.")


@demo.command()
@click.argument("city")
@click.argument("room_type")
@click.argument("free", metavar="N", type=click.IntRange(0, 100_000))
@database_option
def stock(city: str, room_type: str, free: int) -> None:
    """Set how many rooms of a type are free on every night.

    \b
    Example:
      steward demo stock London twin 0
    """
    with current().database.write() as db:
        set_stock(db, city, room_type, free)
    click.echo(f"{city} now has {free} free of type {room_type} on every night.")


@demo.command()
def tour() -> None:
    """Play a few conversations on a scratch database, showing each turn's input, route, state and result."""
    from steward.cli.running.chat import talking_as
    from steward.understanding.training.examples import read_yaml

    with tempfile.TemporaryDirectory(prefix="steward-tour-") as folder:
        os.environ["STEWARD_DB"] = str(Path(folder) / "tour.sqlite3")
        with talking_as(DEMO_USER) as send:
            for scene, texts in read_yaml(current().settings.data / "hotel" / "tour.yml").items():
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

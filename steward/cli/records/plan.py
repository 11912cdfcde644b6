"""`steward plan`: runs a graph that was written by hand, through the same executor as a conversation."""

from __future__ import annotations

import json
import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click
import yaml

from steward.assistant import Assistant, current
from steward.cli.mistakes import OneLineErrorGroup
from steward.kernel.accounts.turns import Turn, end_turn, start_conversation
from steward.kernel.db.tables import Receipt
from steward.kernel.errors import SetupError
from steward.kernel.flags import database_option, user_option
from steward.kernel.io.decoding import load_json
from steward.kernel.modes import Mode
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Outcome, Status

MOST_BYTES = 2**20
AS_PLANNED = (Status.ANSWERED, Status.CONFIRM, Status.DONE, Status.CONDITION_FALSE)


class Loader(yaml.SafeLoader):
    """Every plain scalar but null is text, which a tool then types. YAML would read 10:30 as the number 630."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


@click.group(cls=OneLineErrorGroup)
def plan() -> None:
    """Run a plan that is written in a file."""


@plan.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@user_option
@click.option(
    "--mode", type=click.Choice([one.value for one in Mode]), default="draft", show_default=True, help="What it may do."
)
@click.option("--yes", is_flag=True, help="Agree to the proposal, and commit it.")
@database_option
def run(file: Path, user: str, mode: str, yes: bool) -> None:
    """Run the graph in a YAML or JSON file, and print the state of each step.

    \b
    Example:
      steward plan run trip.yml --yes
    """
    task = Task("run_plan", {"plan": _read(file)})
    assistant = current()
    executor, turn = assistant.executor, _begin(assistant, user, Mode(mode))

    def reply_for(outcome: Outcome) -> Mapping[str, Any]:
        return executor.reply_in(turn.language, outcome)

    outcome = proposal = executor.propose(turn, task)
    if proposal.offer and (yes or not proposal.waits):
        outcome = executor.commit(turn, task, proposal.offer, agreed=yes, reply_for=reply_for)
    executor.withdraw(turn, "declined")  # nobody can come back to this conversation
    reply = reply_for(outcome)
    with assistant.database.write() as db:
        if db.get(Receipt, (turn.conversation_id, turn.request_id)) is None:
            end_turn(db, turn, reply)
    said = "\n".join(message["text"] for message in reply["messages"])
    if outcome.status not in AS_PLANNED:
        raise click.ClickException(f"Step {outcome.step}: {said}" if outcome.step else said)
    click.echo(f"{_table(outcome.values['steps'])}\n\n{said}")
    if outcome.status is Status.CONFIRM:
        click.echo("Nothing was changed. Run it again with --yes to commit.")


def _read(file: Path) -> Any:
    try:
        with click.open_file(str(file), "rb") as stream:
            content = stream.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise SetupError(f"{file} is over {MOST_BYTES // 2**20} MiB.")
        graph = json.loads(content) if file.suffix.lower() == ".json" else yaml.load(content, Loader)
        if not isinstance(graph, dict):
            raise SetupError(f"{file} must hold a mapping, with a goal and steps.")
        return _as_json(graph, file)
    except OSError as error:
        raise SetupError(f"{file} cannot be read: {error.strerror}.") from error
    except (yaml.YAMLError, ValueError, TypeError, RecursionError) as error:
        raise SetupError(f"{file} is not a plan in YAML or JSON: {' '.join(str(error).split())}") from error


def _as_json(graph: Any, file: Path) -> Any:
    """Convert the parsed YAML to plain JSON, up to a limit of size. YAML's aliases can make a small file endless."""
    parts, size = [], 0
    for part in json.JSONEncoder(ensure_ascii=False, allow_nan=False).iterencode(graph):
        parts.append(part)
        if (size := size + len(part)) > 2 * MOST_BYTES:
            raise SetupError(f"{file} is too large once its aliases are written out.")
    return load_json("".join(parts))


def _begin(assistant: Assistant, user: str, mode: Mode) -> Turn:
    settings = assistant.settings
    with assistant.database.write() as db:
        conversation = start_conversation(db, user, f"plan-{secrets.token_hex(8)}", mode, settings.timezone)
    return Turn(conversation.id, secrets.token_hex(8), 0, language=settings.language)


def _table(steps: Sequence[Mapping[str, Any]]) -> str:
    ids, tools = (max(len(step[column]) for step in steps) for column in ("id", "tool"))
    return "\n".join(f"{step['id']:{ids}}  {step['tool']:{tools}}  {step['state']}" for step in steps)

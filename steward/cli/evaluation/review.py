"""`steward review`: from a turn that may have been misread to a test, and perhaps an example."""

from __future__ import annotations

import json
import shlex
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import click

from steward.assistant import tools_of
from steward.devtools.review.annotations import located, markup
from steward.devtools.review.cases import with_context
from steward.devtools.review.describing import labelled, printable, reading_lines, runners_up, situation_lines
from steward.devtools.review.lessons import DECISIONS
from steward.devtools.review.maskers import Maskers
from steward.devtools.review.masking import Masker
from steward.devtools.review.suspects import REASONS, Suspect, suspects
from steward.devtools.review.turns import PastTurn, conversation_until, every_turn, reading
from steward.devtools.review.verdicts import Review
from steward.kernel.accounts import marks
from steward.kernel.db.database import Database
from steward.kernel.errors import SetupError
from steward.kernel.flags import database_option
from steward.kernel.tools.tool import Tool
from steward.kernel.tools.transfer import is_demo
from steward.settings import Settings
from steward.understanding.training.examples import Example

SKIP, DISMISS, QUIT = "s", "d", "q"
LONGEST_LINE = 400


@click.command()
@click.argument("trace_id", metavar="[TRACE]", required=False)
@click.option("--intent", help="The right reading of TRACE: a tool, or a shared intent such as affirm.")
@click.option(
    "--param",
    "params",
    multiple=True,
    metavar="NAME=VALUE",
    help="A value that the task should then hold. Repeat it for a list, or give JSON.",
)
@click.option("--example", is_flag=True, help="Add a training example as well as the case.")
@click.option("--annotated", metavar="TEXT", help="As --example, with your own marks: 'put [yoga](title) in'.")
@click.option("--general", is_flag=True, help="This yes or no would be one whichever tool was pending.")
@click.option("--dismiss", is_flag=True, help="Add nothing, and never list TRACE again.")
@click.option("--list", "only_list", is_flag=True, help="List, and ask nothing, even at a terminal.")
@click.option("--json", "as_json", is_flag=True, help="List as JSON Lines.")
@click.option("--why", multiple=True, type=click.Choice(REASONS), help="Only turns that are listed for this reason.")
@click.option("--limit", default=20, show_default=True, type=click.IntRange(1), help="The newest so many.")
@database_option
def review(
    trace_id: str | None,
    intent: str | None,
    params: Sequence[str],
    example: bool,
    annotated: str | None,
    general: bool,
    dismiss: bool,
    only_list: bool,
    as_json: bool,
    why: Sequence[str],
    limit: int,
) -> None:
    """Go through turns that were marked, unsure, corrected or declined.

    Choosing the right reading adds a case to tests/conversations/reviewed.yml and, if you want, a training example.
    Known names and places, mail addresses and phone numbers are masked.
    At a terminal it asks; elsewhere it lists, and you choose with:

    \b
      steward review TRACE --intent cancel_order --param order_id=DEMO-A --example
      steward review TRACE --dismiss
    """
    if (params or example or annotated or general) and not intent:
        raise SetupError("--param, --example, --annotated and --general go with --intent.")
    if intent and dismiss:
        raise SetupError("Give --intent or --dismiss, not both.")
    if (intent or dismiss) and not trace_id:
        raise SetupError("Name the turn: steward review TRACE …. `steward review --list` shows the ids.")
    settings, tools = Settings.from_environment(), tools_of()
    with reading(settings.database) as (database, db):
        conversation = conversation_until(db, trace_id) if trace_id else []
        found = [] if intent or dismiss else suspects(every_turn(db), tools)
    desk = _Reviewer(settings, tools, database, Maskers(settings, database))
    if dismiss:
        return desk.dismiss(conversation[-1])
    if intent:
        verdict = Review(settings, tools, conversation, desk.maskers.of(conversation), intent, params, general=general)
        return desk.settle(verdict, verdict.annotated(annotated) if annotated else verdict.example if example else None)
    if conversation:
        found = [next((one for one in found if one.turn.id == conversation[-1].id), Suspect(conversation[-1], []))]
    elif why:
        found = [one for one in found if any(each.reason in why for each in one.whys)]
    newest = found[::-1][:limit]
    if as_json:
        return desk.print_json(newest)
    asks = sys.stdin.isatty() and sys.stdout.isatty() and not only_list
    if not trace_id:
        click.echo(_count(len(newest), len(found)))
    for suspect in newest:
        conversation = desk.show(suspect)
        if asks and not desk.ask(conversation):
            break
    if newest and not asks:
        click.echo(
            "\nChoose with `steward review TRACE --intent NAME [--example]`, or `steward review TRACE --dismiss`."
        )
    return None


def _count(shown: int, found: int) -> str:
    if not found:
        return "Nothing to review."
    return f"{found} turn{'s' * (found > 1)} to review" + (f"; the newest {shown} follow." if shown < found else ".")


@dataclass(frozen=True)
class _Reviewer:
    settings: Settings
    tools: Mapping[str, Tool]
    database: Database
    maskers: Maskers

    def show(self, suspect: Suspect) -> list[PastTurn]:
        """Print a suspect turn, and return its conversation."""
        with self.database.read() as db:
            conversation = conversation_until(db, suspect.turn.id)
        mask = self.maskers.of(conversation)
        click.secho(f"\n{suspect.turn.id}  {suspect.turn.record['at'][:16].replace('T', ' ')} UTC", bold=True)
        for line in map(mask, _lines(suspect, with_context(conversation), mask)):
            click.echo(printable(line[:LONGEST_LINE]) + "…" * (len(line) > LONGEST_LINE))
        return conversation

    def print_json(self, found: Iterable[Suspect]) -> None:
        for one in found:
            heard, mask = one.turn.heard, self.maskers.of([one.turn])
            row = {"trace_id": one.turn.id, "at": one.turn.record["at"], "text": mask(one.turn.text)}
            row |= {"why": list(dict.fromkeys(why.reason for why in one.whys)), "intent": heard.intent}
            click.echo(json.dumps(row | {"confidence": heard.confidence, "runners_up": runners_up(heard)}))

    def ask(self, conversation: Sequence[PastTurn]) -> bool:
        """Ask for the right reading of the last turn. Return False if the reviewer wants to stop."""
        turn = conversation[-1]
        choices = {str(number): name for number, name in enumerate([turn.heard.intent, *runners_up(turn.heard)], 1)}
        click.echo("  ".join([*(f"[{number}] {name}" for number, name in choices.items()), "or any intent's name"]))
        while True:
            answer = click.prompt("The right reading, or [s]kip, [d]ismiss, [q]uit", default=SKIP).strip()
            try:
                if answer == DISMISS:
                    self.dismiss(turn)
                elif answer not in (SKIP, QUIT):
                    self._choose(conversation, choices.get(answer, answer))
                return bool(answer != QUIT)
            except SetupError as error:
                click.echo(printable(str(error)))

    def settle(self, verdict: Review, example: Example | None) -> None:
        """Save the case and any example, and mark the turn as reviewed.

        Nothing is saved until all is known to be in order.
        """
        with self.database.read() as db:
            case = verdict.case(from_demo=is_demo(db))
        drafts = {"case": case} | ({"example": verdict.lesson(example)} if example else {})
        for name, draft in drafts.items():
            if draft is None:
                click.echo(f"The {name} is there already.")
                continue
            draft.save()
            line = f": {printable(markup(example))}" if example and name == "example" else "."
            click.echo(f"Added the {name} to {draft.path.relative_to(self.settings.project)}{line}")
        self._mark(verdict.turn, verdict.intent)

    def dismiss(self, turn: PastTurn) -> None:
        self._mark(turn, None)
        click.echo(f"Dismissed {turn.id}.")

    def _choose(self, conversation: Sequence[PastTurn], intent: str) -> None:
        verdict_for = partial(Review, self.settings, self.tools, conversation, self.maskers.of(conversation), intent)
        verdict, params, example = verdict_for(), [], None
        if verdict.tool and verdict.tool.params and intent not in DECISIONS:
            question = f"Values to expect, as NAME=VALUE ({', '.join(verdict.tool.params)}), or none"
            try:
                params = shlex.split(click.prompt(question, default="", show_default=False))
            except ValueError as error:
                raise SetupError(f"{error}.") from error
            verdict = verdict_for(params)
        if click.confirm("Add a training example too?"):
            if verdict.shelf.pending and click.confirm(
                f"Would it mean that of any task, not only {verdict.shelf.pending}?"
            ):
                verdict = verdict_for(params, general=True)
            click.echo(f"  {printable(markup(verdict.example))}")
            line = click.prompt("Enter keeps these marks, or type it with others", default="", show_default=False)
            example = verdict.annotated(line) if line.strip() else verdict.example
        self.settle(verdict, example)

    def _mark(self, turn: PastTurn, intent: str | None) -> None:
        with self.database.explained("written"), self.database.write(turn.owner) as db:
            marks.set_reviewed(db, turn.id, intent)


def _lines(suspect: Suspect, turns: Sequence[PastTurn], mask: Masker) -> Iterator[str]:
    turn = turns[-1]
    titles = {button["payload"]: f"[{button['title']}]" for one in turns for button in one.buttons}
    for why in suspect.whys:
        yield labelled(why.reason, why.detail + (f": {titles.get(why.then.text, why.then.text)}" if why.then else ""))
    yield from (labelled("earlier", f"{titles.get(one.text, one.text)}  ({one.id})") for one in turns[-4:-1])
    yield from situation_lines(turn.situation)
    yield labelled("said", titles.get(turn.text, turn.text))
    # A piece of a name or a phone number may have been taken for a value, and would not be masked by itself.
    masked = mask(turn.text)
    whole = [
        one for one in turn.heard.mentions if (mask(one.text) in masked if one.is_text else located(masked, [one]))
    ]
    yield from reading_lines(replace(turn.heard, mentions=tuple(whole)))
    if replies := [
        one["text"].partition("\n")[0] for one in turn.messages if one.get("text") and not one.get("notice")
    ]:
        yield labelled("reply", f"{turn.record['status']}: {replies[0]}")

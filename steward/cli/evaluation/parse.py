from __future__ import annotations

import json
import sys
from datetime import datetime

import click

from steward.assistant import tools_of
from steward.cli.options import recognizer_option
from steward.cli.piped import piped_lines
from steward.cli.project import ready_model
from steward.kernel.io.decoding import load_json
from steward.runtime.model import recognition
from steward.settings import Settings, instant
from steward.understanding.archive import chosen_recognizer
from steward.understanding.situation import Situation


@click.command()
@recognizer_option
def parse() -> None:
    """Understand JSON Lines of {"text", "now"?} from standard input, each with no conversation around it.

    Prints one line of {"intent", "confidence", "entities", "conditions"} for each. A bad line gets {"error"} in its
    place, and the command then exits 1.

    \b
    Example:
      echo '{"text": "a twin in London on Friday"}' | steward parse
    """
    settings, failed = Settings.from_environment(), False
    recognizer = recognition.load_from_model(chosen_recognizer(settings), tools_of(), ready_model())
    for number, line in piped_lines():
        result: dict[str, object]
        try:
            text, now = _request(line, settings)
        except ValueError as error:
            failed, result = True, {"error": f"line {number}: {error}"}
        else:
            heard = recognizer.read(text, Situation(now))
            result = {name: heard.to_json()[name] for name in ("intent", "confidence", "conditions")}
            result |= {"entities": heard.entities}
        click.echo(json.dumps(result, ensure_ascii=False).encode())
    sys.exit(failed)


def _request(line: str, settings: Settings) -> tuple[str, datetime]:
    try:
        fields = load_json(line)
    except (ValueError, RecursionError):
        raise ValueError("it is not JSON") from None
    if "\ufffd" in line:
        raise ValueError("it is not UTF-8")
    if not isinstance(fields, dict) or not isinstance(fields.get("text"), str):
        raise ValueError('it needs a string under "text"')
    try:
        return fields["text"], instant(str(fields["now"])) if fields.get("now") else settings.now()
    except ValueError:
        raise ValueError('"now" must be an instant with an offset, such as 2026-10-14T10:00:00+08:00') from None

"""A skill's part of `steward setup`: its flags, and the interview in which it asks its questions."""

from __future__ import annotations

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from steward.kernel.errors import SetupError

T = TypeVar("T")
Finish = Callable[[], object]  # runs once the database is there


@dataclass
class Interview(ABC):
    """Asks the questions, or takes the answers from flags. It stores nothing itself.

    A flag answers its question. A script that passes any is asked nothing; one that passes none may pipe answers.
    """

    user: str
    given: dict[str, str]  # the flags that were passed, by name
    unattended: bool
    stored: Mapping[str, Any]  # the user's preferences so far
    chosen: dict[str, Any] = field(default_factory=dict)
    summary: list[str] = field(default_factory=list)
    features: Sequence[str] = ()  # those that the user is about to sign in for

    def __post_init__(self) -> None:
        self._at_terminal = sys.stdin.isatty()
        self._asks = not self.unattended and (self._at_terminal or not self.given)

    def ask(self, flag: str, question: str, parse: Callable[[str], T], default: str = "") -> T:
        """Return the parsed answer. If `parse` raises SetupError, a terminal is asked again."""
        while True:
            text = self.given[flag] if flag in self.given else self._typed(question, default)
            try:
                return parse(text.strip())
            except SetupError as error:
                if flag in self.given or not (self._asks and self._at_terminal):
                    raise SetupError(f"--{flag.replace('_', '-')}: {error}") from None
                click.secho(str(error), fg="red", err=True)

    def agrees(self, question: str) -> bool:
        """Ask a yes-or-no question at a terminal. A script's answer is always no."""
        return self._asks and self._at_terminal and click.confirm(question)

    def ask_name(self, flag: str, question: str) -> str:
        return self.ask(flag, question, _name)

    def ask_file(self, flag: str, question: str) -> Path:
        return self.ask(flag, question, _file)

    def ask_variable(self, flag: str, question: str, usual: str) -> str:
        """Ask for the name of an environment variable that holds a password. It must be set."""
        return self.ask(flag, question, partial(_variable, usual=usual), usual)

    def choose(self, preference: str, value: Any, shown: str | None) -> None:
        """Note a preference to store at the end, and how the summary shows it. A value of None forgets it."""
        self.chosen[preference] = value
        self.summary += [shown] if shown else []

    def later(self, command: click.Command, **arguments: Any) -> Finish:
        """Return a function that runs the command for the user."""
        return partial(click.get_current_context().invoke, command, user=self.user, **arguments)

    @abstractmethod
    def ask_sign_in(self, provider: str) -> Finish:
        """Ask for the OAuth client of the account that holds the calendar, and return a function that signs in."""

    @abstractmethod
    def lack_of(self, skill: str) -> str | None:
        """Return the line to say if the project lacks that skill. A built-in skill's step runs all the same."""

    def _typed(self, question: str, default: str) -> str:
        if not self._asks:
            return default
        if self._at_terminal:
            return str(click.prompt(question, default=default, show_default=bool(default)))
        return sys.stdin.readline().strip() or default


@dataclass(frozen=True)
class SetupStep:
    """A skill's flags, and a function that asks its questions and may return what to do afterwards."""

    flags: Sequence[click.Option]
    ask: Callable[[Interview], Finish | None]


def _name(text: str) -> str:
    if not text:
        raise SetupError("A name is needed.")
    return text


def _file(text: str) -> Path:
    file = Path(text if Path(text).is_file() else text.strip("'\"").replace("\\ ", " ")).expanduser()  # dragged in
    if not file.is_file():
        raise SetupError(f"There is no file {text!r}.")
    return file


def _variable(text: str, usual: str) -> str:
    if not os.environ.get(text):  # not echoed: it may be the password itself
        raise SetupError(f"That variable is not set. Export your password as {usual}, and run setup again.")
    return text

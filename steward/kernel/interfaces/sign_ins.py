"""How a skill uses an account at Google or Microsoft, and how it tests that the account keeps its contract."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from steward.kernel.db.tables import SignIn

Subject = TypeVar("Subject")
Verdict = tuple[str, str | None]  # a check's name, and why it failed


@dataclass(frozen=True)
class SignInUse:
    """What a skill does with one feature of a sign-in, such as its calendars.

    `attach` and `release` run inside `steward connect` and `steward disconnect`, and print what they did. The other
    two are given the provider, the sign-in's id and its address, and may run with no database.
    """

    attach: Callable[[SignIn], None]
    release: Callable[[SignIn], None]
    check: Callable[[str, str, str], object] | None = None  # the doctor's: reads one thing, or raises SetupError
    trial: Callable[[str, str, str], Iterable[Verdict]] | None = None  # for `steward try-account`


class Broken(AssertionError):
    """The account does not keep the contract."""


def expect(found: object, wanted: object, what: str) -> None:
    """Raise `Broken` unless the two are equal. Unlike `assert`, it says what it found, and holds under `python -O`."""
    if found != wanted:
        raise Broken(f"{what}: found {found!r}, not {wanted!r}")


def verdicts(checks: Iterable[Callable[[Subject], None]], subject: Subject) -> Iterator[Verdict]:
    """Run each check on the subject, and yield its name in words with its failure, if any."""
    for check in checks:
        try:
            check(subject)
            failure = None
        except Exception as error:  # whatever the real service does is a finding, and the rest go on
            failure = f"{type(error).__name__}: {error}"
        yield check.__name__.replace("_", " "), failure

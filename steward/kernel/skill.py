"""A business, as the kernel sees it: tools, tables, record listings and demo data."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import product
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, TypeVar

from sqlalchemy.orm import Session

from steward.kernel.background.jobs import Worker, Workshop
from steward.kernel.background.notices import Source
from steward.kernel.changes import Preview
from steward.kernel.db.database import Database
from steward.kernel.db.tables import Mark
from steward.kernel.interfaces.health import HealthCheck
from steward.kernel.interfaces.mail import Part
from steward.kernel.interfaces.privacy import Private
from steward.kernel.interfaces.sign_ins import SignInUse
from steward.kernel.modes import Effect
from steward.kernel.people import Source as PeopleSource
from steward.kernel.plans import Plan
from steward.kernel.plans.constraints import Check, DoubtCheck, Kind
from steward.kernel.remote.courier import Courier
from steward.kernel.task import Task
from steward.kernel.tools.context import Context, Dossier, Gatherings, Mailer
from steward.kernel.tools.preferences import Remembered, Suggestion
from steward.kernel.tools.tool import Answer, Consults, Form, Param, Tool
from steward.kernel.tools.transfer import Deposit, Download, Upload

if TYPE_CHECKING:
    from click import Command

    from steward.kernel.interfaces.setup import SetupStep

OFF_MARK = "off:{}"
Declared = TypeVar("Declared")
Read = TypeVar("Read", bound=Callable[..., Answer])
Write = TypeVar("Write", bound=Callable[..., Preview])
Planner = TypeVar("Planner", bound=Callable[..., Plan])
Listing = Callable[[Context, Mapping[str, str]], Sequence[Mapping[str, Any]]]  # given the query's arguments
Lookup = Callable[[Context, str, Mapping[str, str]], Mapping[str, Any]]  # given an id too; may raise NotFound
Names = Callable[[Session, str, datetime, str], Iterable[tuple[str, str]]]  # given user, time and message
Undoer = Callable[[Context, Sequence[Mapping[str, Any]]], Preview | None]  # given changes, as the audit log has them
Receiver = Callable[[Context, Part], None]  # writes in the transaction that takes the message in
Loader = Callable[[Session, datetime, Path], None]  # given the time in the default zone, and the skill's data folder


class BadQuery(Exception):
    """A listing cannot answer these arguments. The message says why."""


@dataclass
class Skill:
    """A business's tools and hooks.

    `name` is also its folder under `data/`. Each of `listings` is served at `/api/<name>`.

    A skill with a fixture is a mock: it cannot work without those rows, so every demo has them, and it is off in a
    personal database. Samples only make a demo lively, and a bare one has none.
    """

    name: str
    migrations: Path | None = None
    load_fixture: Loader | None = None
    listings: Mapping[str, Listing] = field(default_factory=dict)
    documents: Sequence[str] = ()  # the folders under `data/` that its tools search
    couriers: Mapping[str, Courier] = field(default_factory=dict)  # by the name that a `Send` gives
    # Brings one user's copy of a remote system up to date before a tool runs; the flag is set before a commit.
    refresh: Callable[[Database, str, bool], None] | None = None
    refresh_all: Callable[[Database], None] | None = None  # the same for everyone, every few seconds, as a chore
    tools: dict[str, Tool] = field(default_factory=dict)
    load_samples: Loader | None = None
    has_connections: Callable[[Session], bool] | None = None  # to real accounts, which a reset would forget
    notices: Source | None = None
    lookups: dict[str, Lookup] = field(default_factory=dict)  # each is served at `/api/<name>/<id>`
    workers: dict[str, Worker] = field(default_factory=dict)  # by the name of the jobs that each does
    chores: list[Callable[[Workshop], object]] = field(default_factory=list)  # done every few seconds
    constraints: dict[str, Kind] = field(default_factory=dict)
    preferences: Sequence[Remembered] = ()
    suggest: Callable[[Session, str, Task], Suggestion | None] | None = None  # given the user, and any skill's write
    uploads: Mapping[str, Upload] = field(default_factory=dict)  # by the file's suffix
    deposits: Mapping[str, Deposit] = field(default_factory=dict)  # each takes a file at `POST /api/<name>`
    downloads: Mapping[str, Download] = field(default_factory=dict)  # each is served at `/api/downloads/<name>`
    names: Names | None = None  # entities and names from the user's records, which a message may hold
    # Every "person", "company" and "place" in that user's records, for `steward review` to mask.
    personal_names: Callable[[Session, str], Iterable[tuple[str, str]]] | None = None
    people: Sequence[PeopleSource] = ()  # its part of the address book
    dossiers: Sequence[Dossier] = ()  # what it has on a person, such as mail or meetings
    gatherings: Sequence[Gatherings] = ()  # whom a meeting, say, stands for
    private_records: Callable[[Session, str], Iterable[Private]] | None = None  # of that user; no model sees them
    undo: Undoer | None = None
    clear_samples: Callable[[Session, Path], int] | None = None  # those that nobody edited; returns how many
    mailer: Mailer | None = None
    receivers: Mapping[str, Receiver] = field(default_factory=dict)  # of the parts of received mail, by content type
    # Each of these may be given as "module:name", which is imported only when it is run.
    commands: dict[str, Command | str] = field(default_factory=dict)  # by their words after `steward`
    health_checks: dict[str, HealthCheck | str] = field(default_factory=dict)  # by the name that the doctor shows
    sign_ins: dict[str, SignInUse | str] = field(default_factory=dict)  # by the feature that each uses
    setup: SetupStep | str | None = None  # its questions in `steward setup`

    def is_on(self, db: Session) -> bool:
        return db.get(Mark, OFF_MARK.format(self.name)) is None

    def read(self, function: Read) -> Read:
        self.add(Tool.of(function, Effect.READ))
        return function

    def note(self, function: Write) -> Write:
        """Declare a write that touches nobody but its user, and so needs no yes."""
        self.add(Tool.of(function, Effect.NOTE))
        return function

    def note_amendment(self, function: Write) -> Write:
        """Declare a note that edits an existing record."""
        self.add(Tool.of(function, Effect.NOTE, amends=True))
        return function

    def write(self, function: Write) -> Write:
        self.add(Tool.of(function, Effect.WRITE))
        return function

    def amendment(self, function: Write) -> Write:
        """Declare a write that edits an existing record."""
        self.add(Tool.of(function, Effect.WRITE, amends=True))
        return function

    def removal(self, function: Write) -> Write:
        """Declare a write that cancels or deletes a record."""
        self.add(replace(Tool.of(function, Effect.WRITE), ends=True))
        return function

    def declare(self, function: Callable[..., Any], params: Sequence[Param], *, note: bool) -> None:
        """Add a read or a note whose parameters are known only at run time. Each has its `name` and `kind` set."""
        effect, by_name = Effect.NOTE if note else Effect.READ, {param.name: param for param in params}
        self.add(Tool(function.__name__, inspect.getdoc(function) or "", effect, by_name, function))

    def undoing(self, function: Undoer) -> Undoer:
        """Declare how to undo the skill's changes, where putting the rows back as they were would not do."""
        self.undo = function
        return function

    def planner(self, function: Planner) -> Planner:
        """Declare a write that returns a plan, for the engine to run."""
        self.add(replace(Tool.of(function, Effect.WRITE), plans=True))
        return function

    def relay(self, function: Planner) -> Planner:
        """Declare a planner that only passes on a plan which a person or a model wrote."""
        self.add(replace(Tool.of(function, Effect.WRITE), plans=True, relays=True))
        return function

    def consultation(self, tool: Callable[..., Preview]) -> Callable[[Consults], Consults]:
        """Declare what to ask a language model, if there is one, before that write is proposed."""

        def add(function: Consults) -> Consults:
            self.tools[tool.__name__] = replace(self.tools[tool.__name__], consults=function)
            return function

        return add

    def form(self, *tools: Callable[..., Preview | Plan]) -> Callable[[Form], Form]:
        """Declare which parameters of those writes the web page offers, and their values.

        None keeps the given value.
        """

        def add(function: Form) -> Form:
            self.tools |= {one.__name__: replace(self.tools[one.__name__], form=function) for one in tools}
            return function

        return add

    def constraint(self, function: Check) -> Check:
        """Declare a kind of constraint, named after the function. It raises BusinessError for writes that break it."""
        self.constraints[function.__name__] = Kind(function)
        return function

    def final_constraint(self, function: Check) -> Check:
        """Declare a constraint that is checked only when all the writes have been applied."""
        self.constraints[function.__name__] = Kind(function, each_step=False)
        return function

    def doubt(self, about: Check) -> Callable[[DoubtCheck], DoubtCheck]:
        """Declare a check for when a constraint holds, but perhaps not as it was meant.

        A relayed plan then waits for a yes.
        """

        def add(function: DoubtCheck) -> DoubtCheck:
            self.constraints[about.__name__] = replace(self.constraints[about.__name__], doubt=function)
            return function

        return add

    def standing_rule(self, function: Check) -> Check:
        """Declare a constraint that every plan has."""
        self.constraints[function.__name__] = Kind(function, standing=True)
        return function

    def link(self, read: Read, write: Callable[..., Preview | Answer]) -> None:
        """Declare that a yes to the read's answer starts the write, with the same arguments."""
        self.tools[read.__name__] = replace(self.tools[read.__name__], leads_to=write.__name__)

    def sequel(self, first: Read, then: Read) -> None:
        """Declare that `then`, such as a next page, continues `first`, so a follow-up still refines `first`."""
        self.tools[then.__name__] = replace(self.tools[then.__name__], sequel_to=first.__name__)

    def listing(self, read: Read, entity: str) -> None:
        """Declare that the ids of the read's rows are values of that entity."""
        self.tools[read.__name__] = replace(self.tools[read.__name__], lists=entity)

    def hand_on(self, read: Read, name: str) -> None:
        """Declare which of the read's values a later write takes, as in "find them, then mail them"."""
        self.tools[read.__name__] = replace(self.tools[read.__name__], hands_on=name)

    def add(self, tool: Tool) -> None:
        if tool.name in self.tools:
            raise TypeError(f"{self.name} already has a tool named {tool.name}")
        self.tools[tool.name] = replace(tool, skill=self.name)


def imported(declared: Declared | str) -> Declared:
    """Return what a skill declared, importing it if it was given as "module:name"."""
    found: Declared = resolve_name(declared) if isinstance(declared, str) else declared
    return found


def people_of(skills: Iterable[Skill]) -> list[PeopleSource]:
    """Return the skills' sources of people, to build an `AddressBook` outside a tool."""
    return [source for skill in skills for source in skill.people]


def uses_of(skills: Iterable[Skill], *features: str) -> list[SignInUse]:
    """Return what the skills do with those features of a sign-in, in the features' order."""
    pairs = product(features, skills)
    return [imported(skill.sign_ins[feature]) for feature, skill in pairs if feature in skill.sign_ins]

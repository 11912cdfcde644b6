"""Puts the parts together: settings, skills, database, executor and wording."""

from __future__ import annotations

import threading
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from datetime import datetime
from enum import Enum, auto
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.kernel.background.chores import Chore, in_thread, run_chores
from steward.kernel.background.retention import Retention
from steward.kernel.db.database import Database
from steward.kernel.db.tables import Base, Mark
from steward.kernel.demo import FULL_MARK, SCRATCH_MARK, is_full_demo, make_personal, marks_of
from steward.kernel.errors import SetupError
from steward.kernel.execution.executor import Executor
from steward.kernel.interfaces.advisor import Advisor
from steward.kernel.interfaces.documents import Passage
from steward.kernel.interfaces.privacy import Privacy
from steward.kernel.skill import OFF_MARK, Skill
from steward.kernel.tools.outcome import Outcome
from steward.kernel.tools.tool import Tool
from steward.kernel.tools.transfer import DEMO_MARK, IMPORTED_MARK, is_demo
from steward.llm.advisor import LlmAdvisor
from steward.llm.settings import LlmSettings
from steward.project.skills import migrations_of, skills_of
from steward.settings import Settings
from steward.values.text import fold

if TYPE_CHECKING:
    from steward.llm.agent.agent import Agent
    from steward.replies.wording import Wording
    from steward.understanding.documents.library import Library


class Kind(Enum):
    """What a database starts with."""

    DEMO = auto()  # every skill's fixture and samples
    BARE = auto()  # the fixtures alone; it stays a demo whatever is imported
    PERSONAL = auto()  # nothing, and the skills that need a fixture are off


def tools_of(skills: Sequence[Skill] | None = None) -> Mapping[str, Tool]:
    """Return the skills' tools by name. By default, the skills are those of the project that the environment names."""
    skills = skills_of(Settings.from_environment().project) if skills is None else skills
    names = Counter(name for skill in skills for name in skill.tools)
    if repeated := [name for name, count in names.items() if count > 1]:
        raise SetupError(f"Two skills have a tool called {', '.join(repeated)}.")
    return {name: tool for skill in skills for name, tool in skill.tools.items()}


class Assistant:
    """The database, skills, executor and wording of one project. Opening it migrates the database."""

    def __init__(self, settings: Settings, skills: Sequence[Skill] | None = None, when_new: Kind = Kind.DEMO) -> None:
        self.settings = settings
        self.skills = skills = skills_of(settings.project) if skills is None else skills
        self.tools = tools_of(skills)
        self.database = Database(settings.database, settings.now)
        self.database.migrate(migrations_of(skills), partial(self._fill, when_new))
        self.llm = LlmSettings.if_configured(settings.environment)
        self.advisor: Advisor | None = LlmAdvisor(self.llm) if self.llm else None
        self.executor = Executor(
            self.database,
            self.tools,
            settings.now,
            self._search,
            settings.limits,
            self._word,
            skills,
            self._reply_in,
            advisor=self.advisor,
            embed=self._embed,
            data=settings.data,
        )
        self.chores: list[Chore] = []  # several processes may be doing the same one at once
        self.chores += [in_thread(self.executor.outbox.sweep), in_thread(self.executor.jobs.sweep)]
        self.chores += [
            in_thread(partial(one, self.executor.jobs.workshop)) for skill in skills for one in skill.chores
        ]
        self.chores += [partial(skill.refresh_all, self.database) for skill in skills if skill.refresh_all]
        if settings.retention:
            self.chores.append(in_thread(Retention(self.database, settings.retention).sweep))
        self._libraries: dict[str, Library] = {}
        self._indexing = threading.Lock()

    @cached_property
    def wording(self) -> Wording:
        from steward.replies.wording import Wording

        return Wording(self.settings.data, lambda: [skill.name for skill in self.skills_on()])

    @cached_property
    def agent(self) -> Agent | None:
        """The agent loop, or None with no language model."""
        if self.llm is None:
            return None
        from steward.llm.agent.agent import Agent

        return Agent(self.llm, self.executor)

    def warm_up(self) -> None:
        """Indexes the documents now, so that the first question does not spend its time limit on it."""
        language = self.settings.locale.reply_language(self.settings.language)
        for folder in (folder for skill in self.skills_on() for folder in skill.documents):
            self._search(folder, "", language)

    def start_chores(self) -> threading.Event:
        """Start the background chores. They go on until the process ends, or until the returned event is set."""
        stop = threading.Event()
        threading.Thread(target=run_chores, args=(self.chores, stop), name="chores", daemon=True).start()
        return stop

    def skills_on(self, db: Session | None = None) -> list[Skill]:
        """Return the skills that are turned on. It is read each time, since `steward setup` may run beside a server."""
        with nullcontext(db) if db else self.database.read() as session:
            marks = marks_of(session)
        return [skill for skill in self.skills if OFF_MARK.format(skill.name) not in marks]

    def tools_on(self, db: Session | None = None) -> dict[str, Tool]:
        return {name: tool for skill in self.skills_on(db) for name, tool in skill.tools.items()}

    def evidence(
        self, user: str, now: datetime, text: str, *, with_names: bool = True
    ) -> tuple[tuple[tuple[str, str], ...], tuple[str, ...]]:
        """Return the names from the user's records that a message holds, and the tools that are off."""
        with self.database.read() as db:
            on, folded = self.skills_on(db), fold(text)
            offered = [pair for skill in on if skill.names and with_names for pair in skill.names(db, user, now, text)]
        names = tuple(dict.fromkeys((entity, name) for entity, name in offered if name and fold(name) in folded))
        return names, tuple(name for skill in self.skills if skill not in on for name in skill.tools)

    def privacy(self, user: str) -> Privacy:
        """What masks the user's private records in anything that goes to a language model."""
        sources = [skill.private_records for skill in self.skills if skill.private_records]
        with self.database.read() as db:
            return Privacy(record for source in sources for record in source(db, user))

    def is_demo(self) -> bool:
        with self.database.read() as db:
            return is_demo(db)

    def is_full_demo(self) -> bool:
        return is_full_demo(self.database, self.skills, self.settings.data)

    def make_personal(self) -> bool:
        """Make a demo database personal, when real data comes in. Return whether it was a demo."""
        return make_personal(self.database, self.skills, self.settings.data)

    def holds_real_data(self) -> bool:
        with self.database.read() as db:
            connected = any(skill.has_connections(db) for skill in self.skills if skill.has_connections)
            return connected or db.get(Mark, IMPORTED_MARK) is not None

    def reset_demo(self, into: Kind = Kind.DEMO) -> None:
        from steward.kernel.oauth import sign_ins

        with self.database.write() as db:
            if db.get(Mark, DEMO_MARK) is None:
                raise SetupError(f"{self.database} is personal, or was not made as a demo, so nothing was erased.")
            sign_ins.delete_all(db)
            db.expunge_all()
            for table in reversed(Base.metadata.sorted_tables):
                db.execute(sa.delete(table))
            self._fill(into, db)

    def _fill(self, kind: Kind, db: Session) -> None:
        if kind is Kind.PERSONAL:
            db.add_all(Mark(name=OFF_MARK.format(skill.name)) for skill in self.skills if skill.load_fixture)
            return
        db.add_all(Mark(name=name) for name in (DEMO_MARK, FULL_MARK if kind is Kind.DEMO else SCRATCH_MARK))
        for skill in self.skills:
            for load in filter(None, (skill.load_fixture, skill.load_samples if kind is Kind.DEMO else None)):
                load(db, self.settings.now(), self.settings.data / skill.name)

    def _word(self, language: str, key: str, /, **values: Any) -> str:
        return self.wording.say(language, key, values)

    def _reply_in(self, language: str, outcome: Outcome) -> dict[str, Any]:
        from steward.replies.reply import Reply

        return Reply(self.wording, self.tools, language).after(outcome).to_json()

    def _embed(self, texts: Sequence[str]) -> Any:
        from steward.understanding.archive import chosen_recognizer
        from steward.understanding.model.encoder import MULTILINGUAL, load_encoder

        return None if chosen_recognizer(self.settings) == "rules" else load_encoder(MULTILINGUAL).encode(texts)

    def _search(self, folder: str, question: str, language: str) -> Passage | None:
        from steward.understanding.archive import chosen_recognizer
        from steward.understanding.documents.library import Library
        from steward.understanding.model.encoder import MULTILINGUAL, load_encoder

        with self._indexing:
            if folder not in self._libraries:
                encoder = None if chosen_recognizer(self.settings) == "rules" else load_encoder(MULTILINGUAL)
                self._libraries[folder] = Library(self.settings.data / folder, encoder)
        return self._libraries[folder].search(question, language)


@cache
def current() -> Assistant:
    """Return the assistant that Rasa's components share, since Rasa builds them itself."""
    return Assistant(Settings.from_environment())

"""Gathers what the database knows of a user's people and places, for the masker of a conversation."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property

from sqlalchemy.orm import Session

from steward.devtools.review.known_names import PERSON, Examples, KnownNames, kinds_of
from steward.devtools.review.masking import Masker
from steward.devtools.review.turns import PastTurn
from steward.kernel.accounts.turns import DEMO_USER
from steward.kernel.accounts.users import is_visitor, user_names
from steward.kernel.db.database import Database
from steward.kernel.db.tables import Mark
from steward.kernel.errors import SetupError
from steward.kernel.tools.transfer import IMPORTED_MARK, is_demo
from steward.project.skills import BUILT_IN, skills_of
from steward.settings import Settings
from steward.understanding.training.corpus import read_values
from steward.understanding.vocabulary import Vocabulary
from steward.values.text import fold


class Maskers:
    """Makes the masker for each conversation, reading each user's records only once."""

    def __init__(self, settings: Settings, database: Database) -> None:
        self._settings, self._database = settings, database
        self._examples = Examples(settings.data, kinds_of([*BUILT_IN.values(), *skills_of(settings.project)]))
        self._names: dict[str, KnownNames] = {}  # by user

    def of(self, conversation: Sequence[PastTurn]) -> Masker:
        user = conversation[-1].owner
        if user not in self._names:
            with self._database.explained("read"), self._database.read() as db:
                self._names[user] = self._stored(db, user)
        for turn in (turn for turn in conversation if turn.judgment):
            self._names[user].add_heard([*turn.heard.mentions, *turn.heard.asides])
        return Masker(self._vocabulary, self._names[user])

    def _stored(self, db: Session, user: str) -> KnownNames:
        names = KnownNames(self._examples, self._vocabulary, self._fictional(db))
        for skill in skills_of(self._settings.project):
            names.add_stored(skill.personal_names(db, user) if skill.personal_names else ())
        names.add_stored((PERSON, name) for name in user_names(db) if name != DEMO_USER and not is_visitor(name))
        return names

    def _fictional(self, db: Session) -> frozenset[str]:
        """The words of the demo's samples, while nothing real has been imported."""
        files = self._settings.data.glob("*/demo.yml") if is_demo(db) and not db.get(Mark, IMPORTED_MARK) else ()
        return frozenset(word for file in files for word in re.findall(r"\w+", fold(file.read_text(encoding="utf-8"))))

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        try:
            return Vocabulary(read_values(self._settings.data))
        except ValueError as error:
            raise SetupError(str(error)) from error

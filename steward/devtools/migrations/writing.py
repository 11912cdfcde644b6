"""A skill's next migration, tried out before it is kept."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic.operations import ops

from steward.devtools.migrations.drift import ScratchDatabase, described
from steward.devtools.migrations.source import plain_type, source_of
from steward.kernel.errors import SetupError
from steward.kernel.skill import Skill
from steward.project.skills import OWN

DECLARATION = 'migrations=Path(__file__).with_name("migrations")'


@dataclass(frozen=True)
class Migration:
    file: Path
    source: str
    steps: Sequence[str]
    warnings: Sequence[str]


def next_migration(project: Path, skills: Sequence[Skill], skill: Skill, message: str | None) -> Migration | None:
    """Build and try the skill's next migration. Return None if its migrations already make its tables."""
    with ScratchDatabase(project, skills, skill) as scratch:
        if not (changes := scratch.changes()):
            return None
        if skill.migrations is None:
            raise SetupError(f'In {OWN}/{skill.name}, give Skill("{skill.name}") the argument {DECLARATION} first.')
        parts = [part for change in changes for part in getattr(change, "ops", [change])]
        for part in parts:
            _refuse_if_impossible(part)
        steps = [step for change in changes for step in described(change)]
        new = {change.table_name for change in changes if isinstance(change, ops.CreateTableOp)}
        warnings = [one for part in parts if getattr(part, "table_name", None) not in new for one in _dangers(part)]
        files = (skill.migrations / f"{skill.name}_{number}.py" for number in count(len(scratch.revisions) + 1))
        file = next(one for one in files if one.stem not in scratch.revisions and not one.exists())
        title = message or f"{steps[0][0].upper()}{steps[0][1:]}{', and more' * (len(steps) > 1)}"
        source = source_of(changes, title, file.stem, scratch.head, skill.name)
        scratch.try_out(source)
        if left := [step for change in scratch.changes() for step in described(change)]:
            raise SetupError(f"Nothing was written, since this needs a migration by hand: {'; '.join(left)}.")
    return Migration(file, source, steps, warnings)


def _refuse_if_impossible(change: Any) -> None:
    if isinstance(change, ops.AddColumnOp):
        name, column = f"{change.table_name}.{change.column.name}", change.column
        if column.primary_key:
            raise SetupError(f"{name} would change the table's primary key, which needs a migration by hand.")
        if not column.nullable and column.server_default is None:
            raise SetupError(
                f"{name} is NOT NULL, and the rows already stored have no value for it: "
                "give it a server_default, or make it nullable. If no database has the table yet, edit the "
                "migration that makes it instead."
            )
    new_type = plain_type(change.modify_type) if getattr(change, "modify_type", None) is not None else None
    if isinstance(new_type, sa.Date | sa.DateTime | sa.Time):  # SQLite's cast would keep only the year
        name = f"{change.table_name}.{change.column_name}"
        raise SetupError(
            f"What {name} holds would not survive the cast to {new_type}. Add a new column, and copy to it."
        )
    if isinstance(change, ops.DropConstraintOp) and change.constraint_name is None:
        raise SetupError(f"A constraint on {change.table_name} has no name, so dropping it needs a migration by hand.")


def _dangers(change: Any) -> Iterator[str]:
    renamed = "If it was only renamed, edit the migration to use"
    match change:
        case ops.DropTableOp(table_name=table):
            yield f"It drops the table {table}, with all its rows. {renamed} op.rename_table."
        case ops.DropColumnOp(table_name=table, column_name=column):
            yield f"It drops {table}.{column}, with all its values. {renamed} alter_column(…, new_column_name=…)."
        case ops.AlterColumnOp(table_name=table, column_name=column):
            if change.modify_type is not None:
                yield f"It changes the type of {table}.{column}, and only casts what is stored."
            if change.modify_nullable is False:
                yield f"It fails on a database in which {table}.{column} is ever NULL. Add a step that fills those."
        case ops.CreateUniqueConstraintOp(table_name=table) | ops.CreateIndexOp(table_name=table, unique=True):
            yield f"It fails on a database in which two rows of {table} break the new unique rule."

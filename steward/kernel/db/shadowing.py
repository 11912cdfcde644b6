"""Lets a transaction in SQLite try its writes without the write lock, which would hold up everybody."""

from __future__ import annotations

from typing import Any

import sqlalchemy as sa

DEFINITIONS = (
    "SELECT sql FROM main.sqlite_master "
    "WHERE tbl_name = ? AND type IN ('table', 'index') AND sql IS NOT NULL ORDER BY type DESC"
)


def shadow_writes(connection: Any) -> None:
    """Before its first write, each table is copied to a temporary one of the same name, which SQLite prefers.

    The copy has the table's constraints and indexes, but not its triggers. The rollback drops it.
    """
    shadowed: set[str] = set()

    def shadow(clauseelement: Any, **_: Any) -> None:
        if getattr(clauseelement, "is_dml", False) and (name := clauseelement.table.name) not in shadowed:
            shadowed.add(name)
            table, *indexes = connection.exec_driver_sql(DEFINITIONS, (name,)).scalars()
            copy = f'INSERT INTO temp."{name}" SELECT * FROM main."{name}"'
            for statement in (table.replace("CREATE", "CREATE TEMP", 1), *indexes, copy):
                connection.exec_driver_sql(statement)

    sa.event.listen(connection, "before_execute", shadow, named=True)

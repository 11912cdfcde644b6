"""A session that builds each table's query by primary key once. SQLAlchemy 1.4 builds it for every look-up."""

from __future__ import annotations

from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session


class QuickSession(Session):
    def get(self, entity: Any, ident: Any, **options: Any) -> Any:
        mapper, key = sa.inspect(entity), ident if isinstance(ident, tuple) else (ident,)
        is_plain = all(isinstance(part, str | int) for part in key) and not any(options.values())
        if not is_plain or mapper.identity_key_from_primary_key(key) in self.identity_map:
            return super().get(entity, ident, **options)
        values = {column.name: value for column, value in zip(mapper.primary_key, key, strict=True)}
        return self.execute(_by_key(mapper), values).scalar_one_or_none()


@cache
def _by_key(mapper: Any) -> Any:
    return sa.select(mapper).where(*(column == sa.bindparam(column.name) for column in mapper.primary_key))

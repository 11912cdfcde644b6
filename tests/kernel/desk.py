"""Drives the kernel as a channel would, and looks at the database from outside."""

import secrets
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timezone

from sqlalchemy import event

from steward.kernel.accounts.turns import Turn, start_conversation
from steward.kernel.db.database import Database
from steward.kernel.db.tables import Conversation
from steward.kernel.execution.executor import Executor
from steward.kernel.modes import Mode
from steward.kernel.undo.tool import with_undo
from tests.databases import is_postgres, postgres_sql

NOW = datetime(2026, 10, 14, 2, tzinfo=timezone.utc)  # a Wednesday, 10:00 in Shanghai


def reply_for(outcome):
    return {"status": outcome.status.value}


class Desk:
    """Each desk has its own `Database`, and so its own connections."""

    def __init__(self, path, tools, search=lambda *_: None):
        self.path, self.now = path, NOW
        self.database = Database(str(path))
        if not is_postgres(path):  # no test cuts the power, so none need wait for the disk
            event.listen(self.database.engine, "connect", lambda link, _: link.execute("PRAGMA synchronous=OFF"))
        self.executor = Executor(self.database, dict(tools), lambda: self.now, search)

    def serve(self, *skills):
        skills = with_undo(*skills)
        tools = {name: tool for skill in skills for name, tool in skill.tools.items()}
        self.executor = replace(self.executor, tools=tools, skills=skills)

    def limit(self, **limits):
        self.executor = replace(self.executor, limits=replace(self.executor.limits, **limits))

    def chat(self, user, mode=Mode.DRAFT, zone="Asia/Shanghai"):
        with self.database.write() as db:
            return Chat(self, start_conversation(db, user, secrets.token_hex(4), mode, zone).id)

    def sql(self, statement, *values):
        """On a connection that waits for no lock, so a lock left behind is an error."""
        if is_postgres(self.path):
            return postgres_sql(self.path, statement, values)
        with closing(sqlite3.connect(self.path, timeout=0, isolation_level=None)) as connection:
            return connection.execute(statement, values).fetchall()

    def column(self, statement, *values):
        return [row[0] for row in self.sql(statement, *values)]

    def dump(self):
        """Every row of every table. It fails if a writer still holds the lock."""
        self.sql("BEGIN IMMEDIATE")
        if is_postgres(self.path):
            tables = self.column("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
            query = "SELECT '{0}', array(SELECT t::text FROM {0} t ORDER BY 1)"
            return dict(self.sql(" UNION ALL ".join(map(query.format, tables)))) if tables else {}
        tables = self.column("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'fts%'")
        return {table: self.sql(f"SELECT * FROM {table}") for table in tables}

    def close(self):
        self.database.engine.dispose()


class Chat:
    def __init__(self, desk, conversation_id):
        self.desk, self.id = desk, conversation_id

    def turn(self):
        with self.desk.database.read() as db:
            return Turn(self.id, secrets.token_hex(8), db.get(Conversation, self.id).version)

    def switch(self, mode):
        self.desk.sql("UPDATE conversations SET mode = ? WHERE id = ?", mode.value, self.id)

    def read(self, task):
        return self.desk.executor.read(self.turn(), task)

    def options(self, task, name):
        return [option.value for option in self.desk.executor.options(self.turn(), task, name)]

    def propose(self, task):
        return self.desk.executor.propose(self.turn(), task)

    def commit(self, proposal, *, agreed=True, task=None, turn=None, reply_for=reply_for):
        turn, task = turn or self.turn(), task or proposal.task
        return self.desk.executor.commit(turn, task, proposal.offer, agreed=agreed, reply_for=reply_for)

    def decline(self):
        self.desk.executor.withdraw(self.turn(), "declined")

    def do(self, task):
        return self.commit(self.propose(task))

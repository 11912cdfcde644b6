"""Scratch databases of either kind. A location is a file's path, or a URL on the server in STEWARD_TEST_POSTGRES."""

import os
import secrets
import shutil
from contextlib import closing

import psycopg2
import psycopg2.extensions as types
from sqlalchemy.engine import make_url

from steward.kernel.db.postgres import EVERYTHING

POSTGRES, REDIS = os.environ.get("STEWARD_TEST_POSTGRES"), os.environ.get("STEWARD_TEST_REDIS")
NO_SERVERS = "STEWARD_TEST_POSTGRES or STEWARD_TEST_REDIS is not set (`.ci/run` starts both servers)"
AS_SQLITE_HAS_THEM = types.new_type((114, 1082, 1114), "TEXT", lambda text, _: text)  # json, date and timestamp


def is_postgres(location):
    return str(location).startswith("postgres")


def postgres_sql(url, statement, values=()):
    """In SQLite's manner, and waiting for no lock."""
    if statement == "BEGIN IMMEDIATE":
        statement = f"SELECT pg_advisory_xact_lock({EVERYTHING}, 0)"
    with closing(psycopg2.connect(url, options="-c lock_timeout=500ms")) as connection, connection.cursor() as cursor:
        connection.autocommit = True
        types.register_type(AS_SQLITE_HAS_THEM, cursor)
        cursor.execute(statement.replace("%", "%%").replace("?", "%s"), values)
        return cursor.fetchall() if cursor.description else []


class Files:
    def __init__(self, tmp_path_factory):
        self.folders = tmp_path_factory

    def new(self, like=None):
        path = self.folders.mktemp("database") / "steward.sqlite3"
        return shutil.copy(like, path) if like else path

    def drop(self, _):
        pass


class Server:
    """Touches only the databases that it made."""

    def new(self, like=None):
        name = f"steward_test_{secrets.token_hex(6)}"
        self._run(f"CREATE DATABASE {name} TEMPLATE {make_url(like).database if like else 'template0'}")
        return make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)

    def drop(self, url):
        self._run(f"DROP DATABASE {make_url(url).database} WITH (FORCE)")

    def _run(self, statement):
        with closing(psycopg2.connect(POSTGRES)) as connection:
            connection.autocommit = True
            connection.cursor().execute(statement)

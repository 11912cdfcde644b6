"""Run by Alembic, inside the transaction that `Database.migrate` has opened."""

from alembic import context

from steward.kernel.db.schema import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()

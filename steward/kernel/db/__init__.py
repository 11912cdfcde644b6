"""The database: tables, transactions, migrations, and what SQLite and PostgreSQL each need."""

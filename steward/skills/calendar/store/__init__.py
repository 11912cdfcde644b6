"""Events in the database: indexing, queries, import and export."""

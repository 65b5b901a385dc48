"""The only SQL in the program. The same code runs on Postgres and on SQLite."""

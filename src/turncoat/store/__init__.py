"""SQLite: each room as a snapshot and a log, and finished games as plain data."""

"""The turn log and visitors' messages, in SQLite."""

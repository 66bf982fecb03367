"""The day's token count. It has a file of its own, so it outlives a restart, an erased log and logging turned off."""

import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection

from concierge import paths
from concierge.events import Emit
from concierge.records.database import Database, RecordsError

_SCHEMA = ("CREATE TABLE tokens (day TEXT PRIMARY KEY, spent INTEGER NOT NULL)",)


class TokenLedger:
    """Never raises: what the disk will not take is counted in memory."""

    def __init__(
        self, emit: Emit | None = None, folder: Path | None = None, today: Callable[[], date] = date.today
    ) -> None:
        self._database = Database(
            (folder or paths.records_folder()) / "tokens.sqlite3", "token count", "day", _SCHEMA, emit
        )
        self._today = today
        self._unsaved: dict[str, int] = {}
        self._lock = threading.Lock()

    def spent_today(self) -> int:
        day, saved = self._today().isoformat(), 0
        with self._lock:
            with suppress(RecordsError):
                saved = sum(row[0] for row in self._database.read("SELECT spent FROM tokens WHERE day = ?", day))
            return saved + self._unsaved.get(day, 0)

    def spend(self, tokens: int) -> None:
        day = self._today().isoformat()

        def save(connection: Connection) -> None:
            connection.execute(
                "INSERT INTO tokens VALUES (?, ?) ON CONFLICT (day) DO UPDATE SET spent = spent + excluded.spent",
                [day, self._unsaved[day]],
            )

        with self._lock, suppress(RecordsError):
            self._unsaved = {day: self._unsaved.get(day, 0) + tokens}
            self._database.write(save)
            self._unsaved = {}

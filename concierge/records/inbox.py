"""Visitors' messages to the owner."""

import sqlite3
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from concierge import paths
from concierge.commands import MAX_CONTACT, MAX_NAME, MAX_NOTE
from concierge.events import Emit, UserError
from concierge.records.database import Database, RecordsError, storable
from concierge.records.visit_summary import VisitSummary

_SCHEMA = (
    """CREATE TABLE messages (
        id INTEGER PRIMARY KEY AUTOINCREMENT, time REAL NOT NULL, token TEXT NOT NULL UNIQUE,
        note TEXT NOT NULL, contact TEXT NOT NULL, read INTEGER NOT NULL DEFAULT 0
    )""",
    "ALTER TABLE messages ADD COLUMN name TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE messages ADD COLUMN organisation TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE messages ADD COLUMN followed_up INTEGER NOT NULL DEFAULT 0",
    # Apart, so that a long visit never spreads its message over pages that damage could separate.
    "CREATE TABLE visits (id INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE, summary TEXT NOT NULL)",
)
_SELECT = "SELECT messages.*, summary FROM messages LEFT JOIN visits USING (token)"
_NO_VISIT = VisitSummary()
RATE_LIMITS = ((60, 10), (3600, 100))  # the most messages in so many seconds


@dataclass(frozen=True, slots=True)
class Message:
    id: int
    time: datetime
    note: str
    contact: str
    read: bool
    name: str = ""
    organisation: str = ""
    followed_up: bool = False
    visit: VisitSummary = _NO_VISIT

    @property
    def sender(self) -> str:
        """The best that is known of who wrote it."""
        return self.name or self.organisation or self.contact


Messages = list[Message]


class Inbox:
    """Every method blocks on the disk, and raises UserError when the file cannot be used."""

    def __init__(self, emit: Emit | None = None, folder: Path | None = None) -> None:
        self._database = Database(
            (folder or paths.records_folder()) / "messages.sqlite3", "messages", "message", _SCHEMA, emit
        )

    def add(
        self,
        note: str,
        contact: str,
        token: str,
        *,
        name: str = "",
        organisation: str = "",
        visit: VisitSummary = _NO_VISIT,
    ) -> Message:
        """Store the message of the form that `token` names, once. Any error is worded for the visitor."""
        note, contact = storable(note).strip(), storable(contact).strip()
        name, organisation = (" ".join(storable(each).split()) for each in (name, organisation))
        if not note:
            raise UserError("The message is empty. Say or type a note first.")
        if len(note) > MAX_NOTE:
            raise UserError(f"The note is too long. Please keep it to {MAX_NOTE} characters.")
        if len(contact) > MAX_CONTACT:
            raise UserError(f"The contact details are too long. Please keep them to {MAX_CONTACT} characters.")
        if max(len(name), len(organisation)) > MAX_NAME:
            raise UserError(f"The name or organisation is too long. Please keep each to {MAX_NAME} characters.")

        def store(connection: sqlite3.Connection) -> Message:
            find = f"{_SELECT} WHERE token = ?"
            if not connection.execute(find, [token]).fetchone():
                now = time.time()
                _check_rate(connection, now)
                connection.execute(
                    "INSERT INTO messages (time, token, note, contact, name, organisation) VALUES (?, ?, ?, ?, ?, ?)",
                    [now, token, note, contact, name, organisation],
                )
                if visit:
                    insert = "INSERT OR REPLACE INTO visits (token, summary) VALUES (?, ?)"
                    connection.execute(insert, [token, storable(visit.as_json())])
            return _from_row(connection.execute(find, [token]).fetchone())

        try:
            return self._database.write(store)
        except RecordsError as error:  # the owner's notice has the cause and the path
            raise UserError(
                "Your message wasn't saved, because this computer can't store it. Please use the contact details."
            ) from error

    def list(self) -> Messages:
        """Oldest first."""
        return [_from_row(row) for row in self._database.read(f"{_SELECT} ORDER BY messages.id")]

    def unread_count(self, after: float = 0) -> int:
        return len(self._database.read("SELECT id FROM messages WHERE NOT read AND time > ?", after))

    def mark_read(self, ids: Iterable[int]) -> None:
        self._for_each("UPDATE messages SET read = 1 WHERE id = ?", ids)

    def mark_followed_up(self, ids: Iterable[int], *, done: bool = True) -> None:
        self._for_each(f"UPDATE messages SET followed_up = {int(done)} WHERE id = ?", ids)

    def delete(self, ids: Iterable[int]) -> None:
        """The text is overwritten in the file."""
        self._delete("DELETE FROM messages WHERE id = ?", [(each,) for each in ids])

    def erase(self) -> None:
        """Overwrite every message in the file, and delete any damaged copy that was set aside."""
        self._delete("DELETE FROM messages", [()])
        self._database.delete_damaged_copies()

    def _delete(self, statement: str, rows: Sequence[tuple[int, ...]]) -> None:
        def delete(connection: sqlite3.Connection) -> None:
            connection.executemany(statement, rows)
            connection.execute("DELETE FROM visits WHERE token NOT IN (SELECT token FROM messages)")

        if rows:
            self._database.write(delete)

    def _for_each(self, statement: str, ids: Iterable[int]) -> None:
        if rows := [(each,) for each in ids]:
            self._database.write(lambda connection: connection.executemany(statement, rows))


def _check_rate(connection: sqlite3.Connection, now: float) -> None:
    for seconds, most in RATE_LIMITS:
        count = "SELECT count(*) FROM messages WHERE time BETWEEN ? AND ?"  # a clock set back must not lock the form
        if connection.execute(count, [now - seconds, now]).fetchone()[0] >= most:
            raise UserError("Your message wasn't saved, because so many have just been left. Please try again later.")


def _from_row(row: sqlite3.Row) -> Message:
    try:
        when = datetime.fromtimestamp(row["time"]).astimezone()
    except (ValueError, TypeError, OverflowError, OSError):  # a damaged time must not hide the words
        when = datetime.now().astimezone()
    return Message(
        row["id"],
        when,
        row["note"],
        row["contact"],
        bool(row["read"]),
        row["name"],
        row["organisation"],
        bool(row["followed_up"]),
        VisitSummary.from_json(row["summary"]),
    )

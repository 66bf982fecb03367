"""One private SQLite file with a versioned schema. Each use has its own connection, so any thread or process may."""

import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock

from concierge.events import Emit, Notice, UserError

Result = TypeVar("Result")
Work = Callable[[sqlite3.Connection], Result]

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_PATIENCE = 5.0  # seconds to wait for another process


class RecordsError(UserError):
    """The file cannot be used just now: a full or read-only disk, or a newer format."""


class Database:
    def __init__(self, file: Path, what: str, schema: Sequence[str], emit: Emit | None) -> None:
        """`schema[n]` is the statement that takes the file from version n to n + 1. Nothing is opened yet."""
        self.file = file
        self._what = what
        self._schema = schema
        self._emit = emit
        self._told: dict[str, str] = {}

    def read(self, query: str, *values: object) -> list[sqlite3.Row]:
        if not os.path.exists(self.file):  # noqa: PTH110 - Path.exists raises when the folder is forbidden
            return []
        return self._use(lambda connection: connection.execute(query, values).fetchall(), "read")

    def write(self, work: Work[Result]) -> Result:
        """Do the work as one transaction, which is on the disk when this returns."""

        def transaction(connection: sqlite3.Connection) -> Result:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        try:
            result = self._use(transaction, "saved")
        except RecordsError as error:
            self._tell("unsaved", str(error))
            raise
        self._tell("unsaved", "")
        return result

    def damaged_copies(self) -> list[Path]:
        return sorted(self.file.parent.glob(f"{self.file.name}.damaged-*"))

    def delete_damaged_copies(self) -> None:
        try:
            for copy in self.damaged_copies():
                copy.unlink(missing_ok=True)
        except OSError as error:
            raise RecordsError(f"{error.filename} could not be deleted: {error.strerror}.") from error
        self._tell("damaged", "")

    def _use(self, work: Work[Result], verb: str) -> Result:
        try:
            try:
                result = self._attempt(work)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
                self._set_aside()
                result = self._attempt(work)
            copies = self.damaged_copies()
        except (sqlite3.Error, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise RecordsError(
                f"The {self._what} could not be {verb} ({cause}). Check that {self.file.parent} "
                "can be written to and that the disk has room."
            ) from error
        told = copies and (
            f"The {self._what} file was damaged. What could be read was kept, and the old file is {copies[-1]}. "
            "Delete it to clear this notice."
        )
        self._tell("damaged", told or "")
        return result

    def _attempt(self, work: Work[Result]) -> Result:
        if not self.file.exists():
            self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.file.touch(mode=0o600)  # SQLite gives its journal the same mode
        with closing(sqlite3.connect(self.file, timeout=_PATIENCE, isolation_level=None)) as connection:
            connection.row_factory = sqlite3.Row
            connection.execute("PRAGMA synchronous = EXTRA")  # also syncs the folder, for a power cut
            connection.execute("PRAGMA fullfsync = ON")  # macOS
            connection.execute("PRAGMA secure_delete = ON")  # deleted text is overwritten
            self._upgrade(connection)
            return work(connection)

    def _upgrade(self, connection: sqlite3.Connection) -> None:
        if _version(connection) == len(self._schema):
            return
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            version = _version(connection)  # another process may have got there first
            if version > len(self._schema):
                raise RecordsError(f"{self.file} was written by a newer Concierge. Upgrade this one.")
            for statement in self._schema[version:]:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(self._schema)}")

    def _set_aside(self) -> None:
        with FileLock(f"{self.file}.lock", timeout=_PATIENCE):
            if _is_sound(self.file):  # another thread or process has just replaced it
                return
            copy = self.file.with_name(f"{self.file.name}.damaged-{time.time_ns() // 1_000_000}")
            self.file.rename(copy)
            Path(f"{self.file}-journal").unlink(missing_ok=True)
            self._attempt(lambda connection: _salvage(copy, connection))

    def _tell(self, topic: str, text: str) -> None:
        if self._emit and self._told.get(topic, "") != text:
            self._told[topic] = text
            self._emit(Notice(f"{self.file.stem}-{topic}", text, owner_only=True))


def storable(text: str) -> str:
    """Half a surrogate pair, as a broken terminal can send, cannot be encoded."""
    return text.encode(errors="replace").decode()


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def _is_sound(file: Path) -> bool:
    if not file.exists():
        return True
    try:
        with closing(sqlite3.connect(file, timeout=_PATIENCE)) as connection:
            return bool(connection.execute("PRAGMA integrity_check").fetchone()[0] == "ok")
    except sqlite3.DatabaseError as error:
        if not _is_damage(error):
            raise
        return False


def _salvage(damaged: Path, connection: sqlite3.Connection) -> None:
    """Copy rows from both ends of each table, as far as the damage allows."""
    tables = [row[0] for row in connection.execute("SELECT name FROM sqlite_master WHERE sql LIKE '%TABLE%'")]
    with closing(sqlite3.connect(damaged)) as old, connection:
        connection.execute("BEGIN IMMEDIATE")
        for table in (name for name in tables if not name.startswith("sqlite_")):
            for order in ("ASC", "DESC"):
                with suppress(sqlite3.DatabaseError):
                    for row in old.execute(f"SELECT * FROM {table} ORDER BY rowid {order}"):
                        connection.execute(f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})", row)

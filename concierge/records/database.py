"""One private SQLite file with a versioned schema. Each use has its own connection, so any thread or process may."""

import os
import re
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from filelock import FileLock

from concierge.events import Emit, Notice, UserError
from concierge.records.recovery import recover

Result = TypeVar("Result")
Work = Callable[[sqlite3.Connection], Result]

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_RECOVERED = re.compile(r"-(\d+)-recovered$")
_HIGHEST_VERSION = 999  # above this, the number is damage
_PATIENCE = 5.0  # seconds to wait for another process


class RecordsError(UserError):
    """The file cannot be used just now: a full or read-only disk, or a newer format."""


class Database:
    def __init__(self, file: Path, what: str, row: str, schema: Sequence[str], emit: Emit | None) -> None:
        """`schema[n]` is the statement that takes the file from version n to n + 1. Nothing is opened yet."""
        self.file = file
        self._what, self._row = what, row  # what the owner calls the file, and one row of it
        self._checked: tuple[int, int] | None = None  # the file's stamp when it was last known to be sound
        self._schema = schema
        self._emit = emit
        self._told: dict[str, str] = {}

    def read(self, query: str, *values: object) -> list[sqlite3.Row]:
        # Path.exists raises when the folder is forbidden.
        if not (os.path.exists(self.file) or self.damaged_copies()):  # noqa: PTH110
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
                # SQLite reads some damaged files without complaint, and gives fewer rows.
                if self._stamp() != self._checked or any(map(_awaits_recovery, self.damaged_copies())):
                    self._mend()
                result = self._attempt(work)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
                self._mend()
                result = self._attempt(work)
            self._checked = self._stamp()
            copies = self.damaged_copies()
        except (sqlite3.Error, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise RecordsError(
                f"The {self._what} could not be {verb} ({cause}). Check that {self.file.parent} "
                "can be written to and that the disk has room."
            ) from error
        self._tell("damaged", " ".join(map(self._damage_report, copies)))
        return result

    def _damage_report(self, copy: Path) -> str:
        count = int(found[1]) if (found := _RECOVERED.search(copy.name)) else 0
        recovered = f"{count or 'no'} {self._row}{' was' if count == 1 else 's were'} recovered"
        return (
            f"The {self._what} file was damaged, and {recovered}. Anything else that it held is only in {copy}, "
            "so keep that file. Moving it to another folder clears this notice."
        )

    def _stamp(self) -> tuple[int, int] | None:
        with suppress(FileNotFoundError):
            status = self.file.stat()
            return status.st_mtime_ns, status.st_size
        return None

    def _attempt(self, work: Work[Result]) -> Result:
        if not self.file.exists():
            self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.file.touch(mode=0o600)  # SQLite gives its journal the same mode
        with closing(sqlite3.connect(self.file, timeout=_PATIENCE, isolation_level=None)) as connection:
            connection.row_factory = sqlite3.Row
            connection.text_factory = lambda text: text.decode(errors="replace")  # one rotten byte hides no row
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

    def _mend(self) -> None:
        """A copy is named for its count only once its rows are saved, so a recovery that is cut short is taken up."""
        if _is_sound(self.file, self._schema) and not any(map(_awaits_recovery, self.damaged_copies())):
            return
        with FileLock(f"{self.file}.lock", timeout=_PATIENCE):
            if not _is_sound(self.file, self._schema):  # else another thread or process has just replaced it
                self.file.rename(self.file.with_name(f"{self.file.name}.damaged-{time.time_ns() // 1_000_000}"))
                Path(f"{self.file}-journal").unlink(missing_ok=True)
            for copy in filter(_awaits_recovery, self.damaged_copies()):
                count = self._attempt(partial(recover, copy.read_bytes()))
                copy.rename(copy.with_name(f"{copy.name}-{count}-recovered"))

    def _tell(self, topic: str, text: str) -> None:
        if self._emit and self._told.get(topic, "") != text:
            self._told[topic] = text
            self._emit(Notice(f"{self.file.stem}-{topic}", text, owner_only=True))


def storable(text: str) -> str:
    """Half a surrogate pair, as a broken terminal can send, cannot be encoded."""
    return text.encode(errors="replace").decode()


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _awaits_recovery(copy: Path) -> bool:
    return re.search(r"damaged-\d+$", copy.name) is not None


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE or "unsupported file format" in str(error)


def _columns(connection: sqlite3.Connection) -> list[tuple[object, ...]]:
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.name NOT LIKE 'sqlite%'"
    connection.text_factory = bytes
    return sorted(connection.execute(query))


def _has_its_tables(connection: sqlite3.Connection, schema: Sequence[str]) -> bool:
    """The integrity check passes a file whose version or column names are spoilt."""
    version = _version(connection)
    if not 0 <= version <= len(schema):
        return 0 < version <= _HIGHEST_VERSION  # a newer Concierge's, which is left alone
    with closing(sqlite3.connect(":memory:")) as model:
        for statement in schema[:version]:
            model.execute(statement)
        return _columns(model) == _columns(connection)


def _is_sound(file: Path, schema: Sequence[str]) -> bool:
    if not file.exists():
        return True
    try:
        with closing(sqlite3.connect(file, timeout=_PATIENCE)) as connection:
            connection.text_factory = bytes
            connection.execute("BEGIN")  # so that no other process upgrades it between two of these looks
            whole = connection.execute("PRAGMA integrity_check").fetchone()[0] == b"ok"
            whole = whole and _has_its_tables(connection, schema)
            return bool(whole and file.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0] == 0)
    except UnicodeDecodeError:  # the complaint quotes a garbled schema
        return False
    except sqlite3.DatabaseError as error:
        if not _is_damage(error):
            raise
        return False

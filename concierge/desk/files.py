"""A text file as it was when opened, and a save that never overwrites what someone else wrote since."""

import codecs
import itertools
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from concierge import paths
from concierge.events import UserError
from concierge.portfolio.limits import MEGABYTE, TEXT_BYTES, Unreadable
from concierge.portfolio.syntax.text import decode, read_bytes, tidy


class ChangedOnDisk(UserError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path.name} was changed outside Concierge since it was opened here, so nothing was saved.")


@dataclass(frozen=True, slots=True)
class TextFile:
    path: Path
    data: bytes | None  # None when there was no such file

    @classmethod
    def open(cls, path: Path) -> "TextFile":
        try:
            return cls(path, read_bytes(path) if path.exists() else None)
        except (Unreadable, OSError) as error:
            raise UserError(f"{path.name}: {error}") from error

    @property
    def text(self) -> str:
        """With plain line feeds, whatever the file has."""
        data = self.data or b""
        try:
            as_read = decode(data)
        except Unreadable as error:
            raise UserError(f"{self.path.name}: {error}") from error
        as_written = with_line_feeds(data.decode("utf-8-sig", errors="replace"))
        return as_written if tidy(as_written) == as_read else as_read  # so that a save tidies no untouched line

    def save(self, text: str) -> "TextFile":
        """Write UTF-8 with the file's own line ends. Raises ChangedOnDisk rather than lose someone's work."""
        old = (self.data or b"").replace(b"\x00", b"")  # so that UTF-16 shows its line ends too
        ending = next((each for each in ("\r\n", "\r") if each.encode() in old), "\n")
        mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
        data = mark + text.replace("\n", ending).encode(errors="replace")
        if len(data) > TEXT_BYTES:
            raise UserError(f"{self.path.name} would be over {TEXT_BYTES // MEGABYTE} MB. Shorten the text.")
        if TextFile.open(self.path) != self:
            raise ChangedOnDisk(self.path)
        with explained(f"{self.path.name} could not be saved"):
            paths.write_atomically(self.path, data)
        return TextFile(self.path, data)


def with_line_feeds(text: str) -> str:
    return re.sub("\r\n?|[\x0b\x0c\u2028\u2029]", "\n", text)


def numbered(path: Path) -> Iterator[Path]:
    """The path, then name-2, name-3 and so on, leaving out those that are taken."""
    for number in itertools.count(1):
        candidate = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
        if not candidate.exists():
            yield candidate


@contextmanager
def explained(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = "Check that the folder can be written to and that the disk has room."
        raise UserError(f"{failure}: {error.strerror or error}. {advice}") from error

"""A text file as it was when opened, and a save that never overwrites what someone else wrote since."""

import itertools
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from concierge import paths
from concierge.desk import versions
from concierge.events import UserError
from concierge.portfolio.limits import MEGABYTE, TEXT_BYTES, Unreadable
from concierge.portfolio.syntax.text import STRAYS_AS_WESTERN, decode, encoding_of, read_bytes, tidy

_MARK = "\ufeff"
_BREAKS = "\r\n\x0b\x0c\u2028\u2029"
_LINE = re.compile(f"[^{_BREAKS}]*(?:\r\n|[{_BREAKS}])|[^{_BREAKS}]+")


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
        """As the portfolio reads it."""
        try:
            return decode(self.data or b"")
        except Unreadable as error:
            raise UserError(f"{self.path.name}: {error}") from error

    def holding(self, text: str) -> bytes:
        """The file with this text. A line that reads as before keeps its bytes, so nothing untouched is garbled."""
        data, encoding = self.data or b"", encoding_of(self.data or b"")
        mark = _MARK.encode(encoding, "ignore")
        mark = mark if data.startswith(mark) else b""
        # Both escapes let bytes that are not text through unchanged. Each works only with its own kind of encoding.
        escape = "surrogatepass" if encoding.startswith(("utf-16", "utf-32")) else "surrogateescape"
        if "```" not in text and self.text:  # put back any code fence around the whole file
            text = tidy(data.decode(encoding, STRAYS_AS_WESTERN)).replace(self.text, text, 1)
        try:
            old = data.removeprefix(mark).decode(encoding, escape)
            new = _with_lines(old, text, lambda line: line.encode(encoding, escape).decode(encoding, STRAYS_AS_WESTERN))
            written = mark + new.encode(encoding, escape)
            if tidy(written.decode(encoding_of(written), STRAYS_AS_WESTERN)) == tidy(text):
                return written
        except (UnicodeError, Unreadable):
            pass
        # The file's encoding lacks a letter that was typed, or would now be mistaken for another.
        return _with_lines(data.decode(encoding, STRAYS_AS_WESTERN), text, str).encode(errors="replace")

    def save(self, root: Path, data: bytes) -> "TextFile":
        """What it held becomes an earlier version. Raises ChangedOnDisk rather than lose someone's work."""
        if len(data) > TEXT_BYTES:
            raise UserError(f"{self.path.name} would be over {TEXT_BYTES // MEGABYTE} MB. Shorten the text.")
        if TextFile.open(self.path) != self:
            raise ChangedOnDisk(self.path)
        with explained(f"{self.path.name} could not be saved"):
            if self.data and self.data != data:
                versions.keep(root, self.path, self.data)
            paths.write_atomically(self.path, data)
        return TextFile(self.path, data)


def _with_lines(old: str, text: str, readable: Callable[[str], str]) -> str:
    """The text, in the old lines wherever they read the same, and otherwise with their line ends."""
    old_lines, new_lines = _LINE.findall(old), _LINE.findall(text)
    endings = [line[len(line.rstrip("\r\n")) :] for line in old_lines]
    usual = max(("\n", "\r\n", "\r"), key=endings.count)
    matcher = SequenceMatcher(None, [tidy(readable(line)) for line in old_lines], list(map(tidy, new_lines)))
    lines: list[str] = []
    for change, start, end, new_start, new_end in matcher.get_opcodes():
        if change == "equal":
            lines += old_lines[start:end]
        else:
            ending = (endings[start] if start < end else "") or usual
            lines += [line.replace("\n", ending) for line in new_lines[new_start:new_end]]
    return "".join(lines)


def with_line_feeds(text: str) -> str:
    return re.sub(f"\r\n|[{_BREAKS}]", "\n", text)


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

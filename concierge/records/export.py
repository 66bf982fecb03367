"""Turns and messages as CSV, in which a visitor's text stays text in a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path

from concierge import paths
from concierge.events import UserError
from concierge.records.inbox import Message
from concierge.records.turns import TurnRecord

_FORMULA_STARTS = ("=", "+", "-", "@")


def export_turns(turns: Iterable[TurnRecord], file: Path) -> None:
    header = ("id", "time", "visit", "question", "answer", "declined", "spoken", "interrupted", "brain", "tokens")
    rows = [[*(getattr(turn, name) for name in header), " ".join(turn.shown)] for turn in turns]
    _write(file, [[*header, "shown"], *rows])


def export_messages(messages: Iterable[Message], file: Path) -> None:
    header = ("id", "time", "contact", "note", "read")
    _write(file, [header, *([getattr(message, name) for name in header] for message in messages)])


def _write(file: Path, rows: Iterable[Sequence[object]]) -> None:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([_cell(value) for value in row] for row in rows)
    try:
        paths.write_atomically(file, text.getvalue().encode("utf-8-sig"))  # Excel needs the mark to read UTF-8
    except OSError as error:
        raise UserError(f"{file} could not be written: {error.strerror}. Choose another place.") from error


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M:%S}"
    if not isinstance(value, str):
        return str(value)
    text = "".join(each for each in value if each in "\n\t" or unicodedata.category(each) != "Cc")
    plain = unicodedata.normalize("NFKC", text).lstrip()  # some spreadsheets take a full-width sign too
    would_change = plain.startswith(_FORMULA_STARTS) or plain.replace(" ", "").isdigit()  # 0113… would lose its zero
    return f"'{text}" if would_change or text[:1] in ("\t", "\n") else text

"""Turns and messages as CSV, in which a visitor's text stays text in a spreadsheet, and messages as contact cards."""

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
from concierge.records.vcard import vcard
from concierge.records.visit_summary import VisitSummary

_FORMULA_STARTS = ("=", "+", "-", "@")
_VCARD_SUFFIXES = (".vcf", ".vcard")


def export_turns(turns: Iterable[TurnRecord], file: Path) -> None:
    header = ("id", "time", "visit", "question", "answer", "declined", "spoken", "interrupted", "brain", "tokens")
    rows = [[*(getattr(turn, name) for name in header), " ".join(turn.shown)] for turn in turns]
    _write(file, [[*header, "shown"], *rows])


def export_messages(messages: Iterable[Message], file: Path) -> int:
    """As contact cards if the file's name asks for them. Returns how many were written: a card needs a sender."""
    if file.suffix.lower() in _VCARD_SUFFIXES:
        cards = [vcard(message) for message in messages if message.sender]
        _save(file, "".join(cards).encode())
        return len(cards)
    header = ("id", "time", "contact", "note", "read", "name", "organisation", "followed_up")
    rows = [[*(getattr(message, name) for name in header), *_visit_cells(message.visit)] for message in messages]
    _write(file, [[*header, "questions", "unanswered", "viewed", "role", "requirements"], *rows])
    return len(rows)


def _visit_cells(visit: VisitSummary) -> list[str]:
    viewed = [each.title for each in visit.viewed]
    requirements = [f"{each.text} ({each.verdict or 'not checked'})" for each in visit.requirements]
    return ["\n".join(lines) for lines in (visit.questions, visit.unanswered, viewed, [visit.role], requirements)]


def _write(file: Path, rows: Iterable[Sequence[object]]) -> None:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([_cell(value) for value in row] for row in rows)
    _save(file, text.getvalue().encode("utf-8-sig"))  # Excel needs the mark to read UTF-8


def _save(file: Path, data: bytes) -> None:
    try:
        paths.write_atomically(file, data)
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

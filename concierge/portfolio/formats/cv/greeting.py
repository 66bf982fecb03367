"""A page or a profile README that gives its owner's name in a greeting."""

import re
from dataclasses import replace

from concierge.portfolio.formats.cv.rows import Row
from concierge.portfolio.lexicon import reads_as_role

_WORD = r"(?:[^\W\d_a-z][\w'’-]*|[A-Z]\.(?= [A-Z]))"
_INTRODUCTION = re.compile(
    rf"(?P<before>.{{0,40}}?)\b(?i:I['’]m|I am|my name is|it['’]s) "
    rf"(?P<name>{_WORD}(?:\.? (?:(?:de|da|van|von|der|bin|al) )*{_WORD}){{0,3}})(?P<after>.*)"
)
_GREETING = re.compile(r"(?i)\W*(?:hi|hello|hey|welcome|greetings)\b.{0,30}|.{0,20}👋.{0,10}")
_OPENING_ROWS = 4


def with_name_from_greeting(rows: list[Row]) -> list[Row]:
    """ "Hi, I'm Ada Quill, a nurse" becomes the name, set large, and then "A nurse"."""
    for number, row in enumerate(rows[:_OPENING_ROWS]):
        found = _INTRODUCTION.fullmatch(row.flat)
        name = re.split(r"(?<=\w\w)\. ", found["name"])[0] if found else ""
        if found and not reads_as_role(name):
            rest = re.sub(r"^\W*(?:and )?", "", found["name"].removeprefix(name) + found["after"])
            named = replace(row, text=name, size=max(each.size for each in rows) + 1, depth=0)
            about = [Row(rest[:1].upper() + rest[1:], line=row.line)] if re.search(r"\w\w", rest) else []
            return [named, *about, *rows[number + 1 :]]
        if not _GREETING.fullmatch(row.text):  # further down, "I am British" gives no name
            break
    return rows

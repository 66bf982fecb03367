"""A table of values, looked up under any spelling of a key."""

import re
from collections.abc import Iterable, Iterator

from concierge.portfolio.syntax.data import Table, Value
from concierge.portfolio.syntax.text import one_line
from concierge.portfolio.vocabulary import key_form

_NAMING_KEYS = ("name", "display", "title", "label", "text", "value", "item", "bullet", "point")
_NO = frozenset(("false", "no", "n", "off", "0", "f"))


class Fields:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._keys = {key_form(key): key for key in reversed(table) if table[key] or key_form(key) not in table}

    def key(self, spellings: Iterable[str]) -> str | None:
        """The first of these keys that has a value, as the file spells it."""
        return next(self.keys(spellings), None)

    def keys(self, spellings: Iterable[str]) -> Iterator[str]:
        return (key for each in spellings if (key := self._keys.get(each)) is not None and self.table[key])

    def value(self, spellings: Iterable[str]) -> Value:
        return next(self.values(spellings), "")

    def values(self, spellings: Iterable[str]) -> Iterator[Value]:
        return (self.table[key] for key in self.keys(spellings))

    def text(self, spellings: Iterable[str]) -> str:
        return next(filter(None, map(text_of, self.values(spellings))), "")

    def flag(self, spellings: Iterable[str]) -> bool | None:
        """Anything but a plain no counts as yes, so a mistyped `draft: ture` still hides a file."""
        answers = [value for value in self.values(spellings) if isinstance(value, str)]
        return any(answer.strip().lower() not in _NO for answer in answers) if answers else None

    def line(self, spellings: Iterable[str]) -> int | None:
        return self.table.lines.get(self.key(spellings) or "")

    def nested(self, spellings: Iterable[str]) -> "Fields":
        return Fields(next((value for value in self.values(spellings) if isinstance(value, Table)), Table()))


def text_of(value: Value) -> str:
    """A value on one line. A table goes by its name."""
    if isinstance(value, Table):
        return Fields(value).text(_NAMING_KEYS)
    if isinstance(value, list):
        return ", ".join(filter(None, map(text_of, value)))
    return one_line(value)


def list_of(value: Value) -> list[Value]:
    return value if isinstance(value, list) else [value] if value else []


def names_of(value: Value) -> list[str]:
    """A list of names, whether it is written as a list or as one string."""
    if isinstance(value, str):
        return split_names(value)
    return list(filter(None, map(text_of, list_of(value))))


def split_names(text: str) -> list[str]:
    """Split at commas and the like, but not inside brackets: "AWS (S3, EKS), Go" is two names."""
    names, depth = [""], 0
    for piece in re.split(r"([,;|•·()\n])", text):
        depth = max(0, depth + (piece == "(") - (piece == ")"))
        if piece and piece in ",;|•·\n" and not depth:
            names.append("")
        else:
            names[-1] += piece
    return list(filter(None, map(one_line, names)))

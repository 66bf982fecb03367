"""Changing keys or the body of a page. Every other line, and every comment, stays as its owner wrote it."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

import tomlkit

from concierge.portfolio.limits import Unreadable
from concierge.portfolio.syntax.data import Table
from concierge.portfolio.syntax.front_matter import split_page
from concierge.portfolio.syntax.text import tidy

Written: TypeAlias = str | bool | list[str] | dict[str, str] | None  # None removes the key

_QUOTED_OR_COMMENT = re.compile(r"""(?<![^\s\[{,])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')|((?:^\s*|\s+)#.*)""")
_NEEDS_NO_QUOTES = re.compile(r"(?i)(?!(?:null|true|false|yes|no|on|off)$)\w(?:(?!: | #)[^\n\t])*(?<![: ])")


@dataclass(frozen=True, slots=True)
class Page:
    head: tuple[str, ...]  # the lines of the front matter, fences included
    body: str
    table: Table

    @classmethod
    def parse(cls, text: str) -> "Page":
        """Raises Unreadable for front matter that is broken, or that cannot be changed line by line."""
        page, lines = split_page(tidy(text)), text.split("\n")
        if page.body == tidy(text):
            return cls((), text, page.table)
        if text.lstrip().startswith("{"):
            raise Unreadable("the front matter is JSON.")
        return cls(tuple(lines[: page.body_line]), "\n".join(lines[page.body_line :]), page.table)

    @property
    def text(self) -> str:
        head = self.head
        if not head and self.body.lstrip().startswith(("---", "+++", "{")):
            head = ("---", "---")  # or the body would be taken for front matter
        return "\n".join((*head, self.body))

    def with_body(self, body: str) -> "Page":
        lead = self.body[: len(self.body) - len(self.body.lstrip("\n"))]
        return replace(self, body=lead + body.strip("\n") + "\n" if body.strip() else "")

    def with_values(self, values: Mapping[str, Written]) -> "Page":
        """`table` still tells what was read."""
        if not values:
            return self
        *lines, fence = self.head or ("---", "---")
        if fence.startswith("+"):
            return replace(self, head=(*_toml_with(lines, values), fence))
        for key, value in values.items():
            lines = _yaml_with(lines, key, value)
        return replace(self, head=(*lines, fence))


def _toml_with(lines: list[str], values: Mapping[str, Written]) -> list[str]:
    first = next(number for number, line in enumerate(lines) if line.strip()) + 1
    document = tomlkit.parse("".join(f"{line}\n" for line in lines[first:]))
    for key, value in values.items():
        if value is None:
            document.pop(key, None)
        else:
            document[key] = value
    return [*lines[:first], *tomlkit.dumps(document).splitlines()]


def _yaml_with(lines: list[str], key: str, value: Written) -> list[str]:
    opening = re.compile(rf"""([ \t]*)(["']?){re.escape(key)}\2[ \t]*:""")
    margin = min((_indent(line) for line in lines if ":" in _split(line)[0]), default=0)
    found = [(at, head) for at, line in enumerate(lines) if (head := opening.match(line)) and _indent(line) == margin]
    if not found:
        return lines + _entry(f"{' ' * margin}{_scalar(key)}:", value, [])
    for start, head in reversed(found):  # the last of a repeated key is the one that counts, so the others go
        end = start + 1
        for at, (code, _) in enumerate(map(_split, lines[end:]), end):
            if code.strip():
                if _indent(code) <= margin and not re.match(r"\s*(?:-(?:\s|$)|[\]}])", code):
                    break
                end = at + 1
        lines = [*lines[:start], *_entry(head[0], value, lines[start:end]), *lines[end:]]
        value = None
    return lines


def _entry(head: str, value: Written, old: list[str]) -> list[str]:
    """The key's new lines. A row that is unchanged keeps its comment; any other comment gets a line of its own."""
    old_rows = [_split(line) for line in old[1:]]
    in_rows = bool(old) and _split(old[0])[0].strip() == head.strip() and bool(old_rows)
    indents = [_indent(code) for code, _ in old_rows if code.strip()]
    indent = indents[0] if in_rows and indents else _indent(head) + 2
    rows = []
    if isinstance(value, dict):
        rows = [
            f"{' ' * max(indent, _indent(head) + 1)}{_scalar(name)}: {_scalar(each)}" for name, each in value.items()
        ]
    elif isinstance(value, list) and in_rows:
        rows = [f"{' ' * indent}- {_scalar(each)}" for each in value]
    elif isinstance(value, list):
        head += f" [{', '.join(_scalar(each, in_brackets=True) for each in value)}]"
    elif value is not None:
        head += f" {_scalar(value)}"

    remark = _split(old[0])[1] if old else ""
    entry = [head + remark] if value is not None else [remark.strip()] if remark else []
    for row in rows:
        same = next((pair for pair in old_rows if pair[0] == row), None)
        if same:
            old_rows.remove(same)
        entry.append("".join(same or row))
    return entry + [" " * _indent(head) + comment.strip() for _, comment in old_rows if comment]


def _scalar(value: str | bool, *, in_brackets: bool = False) -> str:
    if (
        isinstance(value, str)
        and _NEEDS_NO_QUOTES.fullmatch(value)
        and not (in_brackets and set(value) & set(",[]{}:?"))
    ):
        return value
    return json.dumps(value, ensure_ascii=False)  # JSON is YAML


def _split(line: str) -> tuple[str, str]:
    """A line's data and its comment."""
    comment = next((found[1] for found in _QUOTED_OR_COMMENT.finditer(line) if found[1]), "")
    return line.removesuffix(comment), comment


def _indent(line: str) -> int:
    line = line.expandtabs(2)
    return len(line) - len(line.lstrip())

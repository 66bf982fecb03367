"""YAML, JSON and TOML as one kind of data: text, lists and tables. Nothing is guessed to be a number or a date."""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import TypeAlias

import yaml

from concierge.portfolio.limits import ALIASED_VALUES, NESTING, Unreadable

Value: TypeAlias = "str | list[Value] | Table"
DATA_SUFFIXES = (".yml", ".yaml", ".json", ".toml")

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = f"the data is nested more than {NESTING} levels deep. Flatten it."
_MOST_REPAIRS = 50
_KEY_AND_VALUE = re.compile(r"( *(?:- +)?[^\W\d][\w -]*:) +(\S.*)")
_BULLET = re.compile(r"( *-) +(\S.*)")
_TIGHT_COLON = re.compile(r"^([A-Za-z_]+):(?=[^\s/])", re.MULTILINE)
_JSON_LOOSENESS = re.compile(r'("(?:[^"\\\n]|\\.)*")|//[^\n]*|,(?=\s*[}\]])')


class Table(dict[str, Value]):
    """A mapping that remembers the line of each key, where the syntax tells."""

    def __init__(self, values: dict[str, Value] | None = None) -> None:
        super().__init__(values or {})
        self.lines: dict[str, int] = {}


def parse_data(text: str, suffix: str, first_line: int = 1) -> Value:
    parse = {".json": _parse_json, ".toml": _parse_toml}.get(suffix.lower(), _parse_yaml)
    try:
        return parse("\n" * (first_line - 1) + text)
    except RecursionError:
        raise Unreadable(_TOO_DEEP) from None


def _parse_json(text: str) -> Value:
    strict = _JSON_LOOSENESS.sub(lambda found: found[1] or "", text)  # comments and trailing commas
    try:
        return _as_value(json.loads(strict, strict=False, parse_int=str, parse_float=str))
    except json.JSONDecodeError as error:
        advice = "Look for a missing comma, quote or bracket"
        raise Unreadable(f"this is not valid JSON ({error.msg}). {advice}.", error.lineno) from error


def _parse_toml(text: str) -> Value:
    try:
        return _as_value(tomllib.loads(text))
    except ValueError as error:
        line = re.search(r"at line (\d+)", str(error))
        message = f'this is not valid TOML: {error}. Write each line as key = "value".'
        raise Unreadable(message, int(line[1]) if line else text.rstrip().count("\n") + 1) from error


def _as_value(parsed: object, depth: int = 0) -> Value:
    if depth > NESTING:
        raise Unreadable(_TOO_DEEP)
    if isinstance(parsed, dict):
        return Table({key: _as_value(each, depth + 1) for key, each in parsed.items()})
    if isinstance(parsed, list):
        return [_as_value(each, depth + 1) for each in parsed]
    if isinstance(parsed, bool):
        return str(parsed).lower()
    return "" if parsed is None else str(parsed)


def _parse_yaml(text: str) -> Value:
    text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(2), text)
    lines = _TIGHT_COLON.sub(r"\1: ", text).split("\n")
    repairs = 0
    while True:
        try:
            return _YamlBuilder("\n".join(lines)).document()
        except yaml.YAMLError as error:
            if "nesting" in str(error):  # newer parsers have a limit of their own
                raise Unreadable(_TOO_DEEP, text.count("\n", 0, len(text) - len(text.lstrip())) + 1) from error
            marks = [getattr(error, name, None) for name in ("context_mark", "problem_mark")]
            suspects = [min(mark.line, len(lines) - 1) for mark in marks if mark] or [0]
            repairs += 1
            if repairs > _MOST_REPAIRS or not any(_quote_value(lines, number) for number in reversed(suspects)):
                in_block = "block" in (getattr(error, "context", None) or "")
                raise Unreadable(
                    f"this is not valid YAML ({getattr(error, 'problem', 'a character is not allowed')}). "
                    "Write key: value, line up the indents, and close every quote and bracket.",
                    suspects[-1 if in_block else 0] + 1,
                ) from error


def _quote_value(lines: list[str], number: int) -> bool:
    """Quote a value that is plain text to a person but not to YAML, such as a title with a colon."""
    found = _KEY_AND_VALUE.fullmatch(lines[number].rstrip()) or _BULLET.fullmatch(lines[number].rstrip())
    if not found:
        return False
    key, value = found.groups()
    if closer := {"[": "]", "{": "}", '"': '"', "'": "'"}.get(value[0]):
        if closer not in value[1:] or value.endswith(closer):
            return False
    elif not (": " in value or value.endswith(":") or value[0] in "@`%*&!"):
        return False
    lines[number] = f"{key} {json.dumps(value, ensure_ascii=False)}"
    return True


class _YamlBuilder:
    """Builds from the parser's events, so that nesting and aliases are counted before they cost anything."""

    def __init__(self, text: str) -> None:
        self._events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)
        self._anchors: dict[str | None, tuple[Value, int]] = {}
        self._size = 0
        self._aliased = 0

    def document(self) -> Value:
        first = next((event for event in self._events if isinstance(event, yaml.NodeEvent)), None)
        if first is None:
            return Table()
        value = self._value(first, 0)
        next(self._events)  # the parser notices stray text only when it looks for the document's end
        return value

    def _value(self, event: yaml.Event, depth: int) -> Value:
        if depth > NESTING:
            raise Unreadable(_TOO_DEEP, _line(event))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        before = self._size
        value: Value
        if isinstance(event, yaml.ScalarEvent):
            value = "" if not event.style and event.value in ("~", "null", "Null", "NULL") else event.value
            self._size += len(value) // 100
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(each, depth + 1) for each in self._children()]
        else:
            value = self._table(depth + 1)
        self._size += 1
        if anchor := getattr(event, "anchor", None):
            self._anchors[anchor] = (value, self._size - before)
        return value

    def _table(self, depth: int) -> Table:
        table = Table()
        for event in self._children():
            key, value = self._value(event, depth), self._value(next(self._events), depth)
            if key == "<<" and isinstance(value, Table):
                table.update({**value, **table})
            elif isinstance(key, str):
                table[key] = value
                table.lines[key] = _line(event)
        return table

    def _alias(self, event: yaml.AliasEvent) -> Value:
        if event.anchor not in self._anchors:
            raise yaml.MarkedYAMLError(problem="an unknown alias", problem_mark=event.start_mark)  # type: ignore[arg-type]
        value, size = self._anchors[event.anchor]
        self._size += size
        self._aliased += size
        if self._aliased > ALIASED_VALUES:
            raise Unreadable(f"YAML aliases repeat more than {ALIASED_VALUES:,} values. Remove them.", _line(event))
        return value

    def _children(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1

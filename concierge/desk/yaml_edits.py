"""Writing changed values into YAML. No library writes a file back letter for letter, so the parser says where each
value stands, and only the stretch that differs is replaced."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

import yaml

from concierge.portfolio.fields import list_of
from concierge.portfolio.limits import Unreadable
from concierge.portfolio.syntax.data import Table, Value, parse_data


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


def yaml_with(text: str, old: Table, new: Table) -> str:
    for key in {**old, **new}:
        if old.get(key) != new.get(key):
            text = _with_key(text, key, new.get(key))
    return text


def _with_key(text: str, key: str, value: "Value | None") -> str:
    """One key's lines are parsed alone, since the reader forgives slips elsewhere that the parser does not."""
    table, lines = _table(text), text.splitlines(keepends=True)
    starts = [number - 1 for number in table.lines.values()]
    margin = " " * (_indent(lines[starts[0]]) if starts else 0)
    if key not in table.lines:
        return text if value is None else text + _rows(Table({key: value}), margin)
    start = table.lines[key] - 1
    # A repeated key has only its last line in the table, so the next key is looked for in the text too.
    later = (at for at in range(start + 1, len(lines)) if at in starts or re.match(rf"{margin}\w.*:", lines[at]))
    end = next(later, len(lines))
    try:
        entry = _entry_with("".join(lines[start:end]), key, table[key], value)
    except yaml.YAMLError as error:
        raise Unreadable(f"the key {key!r} cannot be rewritten.") from error
    text = "".join((*lines[:start], entry, *lines[end:]))
    return _with_key(text, key, None) if value is None and len(entry) < len("".join(lines[start:end])) else text


def _entry_with(text: str, key: str, old: Value, new: "Value | None") -> str:
    node = _composed(text, {key: old})
    if node is None:  # such as a title with a colon in it: the entry is first written out properly
        remarks = (each for each in re.findall(r"(?<!\S)#.*\n", text) if each.strip() not in repr(old))
        text = _rows(Table({key: old}), " " * _indent(text)) + "".join(remarks)
        node = _composed(text, {key: old})
    if node is None:
        raise yaml.YAMLError
    wanted = Table({} if new is None else {key: new})
    comments, margin = _comments(text), " " * _indent(text)
    for start, end, written in sorted(_table_splices(text, node, Table({key: old}), wanted), reverse=True):
        text = text[:start] + written + text[end:]
    return text + "".join(f"{margin}{each}\n" for each in (comments - _comments(text)).elements())


def _comments(text: str) -> Counter[str]:
    """Whatever stands between the parser's tokens."""
    edges = [0, *(mark.index for each in yaml.scan(text) for mark in (each.start_mark, each.end_mark))]
    gaps = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=False))
    return Counter(comment for gap in gaps for comment in re.findall("#.*", gap))


def _splices(text: str, node: yaml.Node, old: Value, new: Value, *, in_flow: bool) -> Iterator[_Splice]:
    """For two values of one shape."""
    if old == new:
        return
    if isinstance(new, str):
        start, end = node.start_mark.index, _end(text, node)
        anchor = re.match(r"(?:&\S+\s+)?", text[start:end])
        written = _scalar(new, in_flow, getattr(node, "style", None))
        yield _Splice(start + len(anchor[0] if anchor else ""), end, written if start < end else f" {written}")
    elif isinstance(old, Table) and isinstance(new, Table):
        yield from _table_splices(text, node, old, new)
    elif isinstance(old, list) and isinstance(new, list):
        yield from _list_splices(text, node, old, new)


def _table_splices(text: str, node: yaml.Node, old: Table, new: Table) -> Iterator[_Splice]:
    pairs = {key.value: (key, value) for key, value in node.value}
    if _is_flow(node) and (old.keys() != new.keys() or not all(_alike(old[key], new[key]) for key in old)):
        kept = {name: text[key.start_mark.index : _end(text, value)] for name, (key, value) in pairs.items()}
        members = (kept[key] if old.get(key) == each else _flow(Table({key: each}))[1:-1] for key, each in new.items())
        yield _Splice(node.start_mark.index, node.end_mark.index, f"{{{', '.join(members)}}}")
        return
    margin = " " * node.value[0][0].start_mark.column
    for name, (key, value) in pairs.items():
        start, end = key.start_mark.index, max(_end(text, value), text.find(":", key.end_mark.index) + 1)
        if name not in new:
            yield _removal(text, start, end)
        elif name in old and _alike(old[name], new[name]):
            yield from _splices(text, value, old[name], new[name], in_flow=_is_flow(node))
        elif name in old:
            # Such as one picture becoming a list. A comment after the old value stays on the key's line.
            first, _, rest = _rows(Table({name: new[name]}), margin).lstrip().partition("\n")
            yield _Splice(start, _line_end(text, end), first + text[end : _line_end(text, end)] + rest)
    if added := Table({key: value for key, value in new.items() if key not in old}):
        end = _line_end(text, _end(text, node))
        yield _Splice(end, end, _rows(added, margin))


def _list_splices(text: str, node: yaml.Node, old: list[Value], new: list[Value]) -> Iterator[_Splice]:
    spans = [(each.start_mark.index, _end(text, each)) for each in node.value]
    if _is_flow(node):
        gap = (
            f",\n{' ' * node.value[0].start_mark.column}" if "\n" in text[node.start_mark.index : spans[0][0]] else ", "
        )
    else:
        spans = [(text.rindex("-", 0, start), end) for start, end in spans]
        margin = text[text.rfind("\n", 0, spans[0][0]) + 1 : spans[0][0]]
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)))
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        while start < end and new_start < new_end and _alike(old[start], new[new_start]):
            yield from _splices(text, node.value[start], old[start], new[new_start], in_flow=_is_flow(node))
            start, new_start = start + 1, new_start + 1
        added = new[new_start:new_end]
        if not _is_flow(node):
            yield from (_removal(text, *span) for span in spans[start:end])
            at = _line_end(text, spans[end - 1][1]) if end else spans[0][0] - len(margin)
            yield _Splice(at, at, _rows(added, margin))
        elif start < end and added:
            yield _Splice(spans[start][0], spans[end - 1][1], gap.join(map(_flow, added)))
        elif end < len(old):  # each goes, or comes, with the comma after it
            yield _Splice(spans[start][0], spans[end][0], "".join(_flow(each) + gap for each in added))
        else:
            yield _Splice(spans[start - 1][1], spans[-1][1], "".join(gap + _flow(each) for each in added))


def _removal(text: str, start: int, end: int) -> _Splice:
    return _Splice(text.rfind("\n", 0, start) + 1, _line_end(text, end), "")


def _rows(value: Table | list[Value], margin: str) -> str:
    """Members of a block, each with its line end."""
    if isinstance(value, list):
        return "".join(f"{margin}- {_below(each, margin).lstrip()}" for each in value)
    return "".join(f"{margin}{_flow(key)}:{_below(each, margin)}" for key, each in value.items())


def _below(value: Value, margin: str) -> str:
    """What follows a key's colon: a block for anything that holds a table, else one line."""
    if isinstance(value, str) or not any(isinstance(each, Table) for each in list_of(value)):
        return f" {_flow(value, in_flow=False)}\n"
    return "\n" + _rows(value, f"{margin}  ")


def _flow(value: Value, *, in_flow: bool = True) -> str:
    if isinstance(value, Table):
        return f"{{{', '.join(f'{_flow(key)}: {_flow(each)}' for key, each in value.items())}}}"
    return f"[{', '.join(map(_flow, value))}]" if isinstance(value, list) else _scalar(value, in_flow)


def _scalar(value: str, in_flow: bool, style: str | None = None) -> str:
    """In the quotes that it had, or in none if it reads back without."""
    if style == "'" and "\n" not in value:
        return "'" + value.replace("'", "''") + "'"
    trial = f"it: [{value}]" if in_flow else f"it: {value}"
    if style != '"' and value and _composed(trial, {"it": [value] if in_flow else value}):
        return value
    return json.dumps(value, ensure_ascii=False)  # JSON is YAML


def _composed(text: str, meant: dict[str, Value]) -> yaml.Node | None:
    """None unless the text is strict YAML that the reader takes to mean this."""
    try:
        node = yaml.compose(text, Loader=yaml.BaseLoader)
        return node if isinstance(node, yaml.MappingNode) and _table(text) == meant else None
    except (yaml.YAMLError, Unreadable, RecursionError):
        return None


def _table(text: str) -> Table:
    table = parse_data(text, ".yaml")
    return table if isinstance(table, Table) else Table()


def _alike(old: Value, new: Value) -> bool:
    """Whether one can become the other member by member."""
    return old == new or (type(old) is type(new) and (isinstance(new, str) or bool(old and new)))


def _is_flow(node: yaml.Node) -> bool:
    return bool(getattr(node, "flow_style", False))


def _end(text: str, node: yaml.Node) -> int:
    """Where its last letter is. The parser lets a block run on to whatever follows."""
    if isinstance(node, yaml.CollectionNode) and not _is_flow(node):
        return _end(text, node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return len(text[: node.end_mark.index].rstrip())


def _line_end(text: str, position: int) -> int:
    return text.index("\n", position) + 1


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))

"""Rows read straight from the pages of a damaged SQLite file, which SQLite will not open once its header or a table's
first page is gone. Python's sqlite3 has no `.recover`. The layout is at sqlite.org/fileformat.html."""

import sqlite3
import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import TypeAlias

Cell: TypeAlias = int | float | str | None

_USUAL_PAGE_SIZE = 4096
_TABLE_LEAF = 0x0D
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}  # by serial type
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FLOAT, _FIRST_TEXT = 7, 13
_KINDS = {"TEXT": (str,), "INTEGER": (int,), "REAL": (int, float)}


def recover(damaged: bytes, connection: sqlite3.Connection) -> int:
    """Add every row that fits a table of the connection's. Return how many fit the first, to which the rest belong."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid"
    names = [name for (name,) in connection.execute(query)]
    tables = {name: connection.execute(f"PRAGMA table_info({name})").fetchall() for name in names}
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        return sum(
            next((name for name in names if _insert(connection, name, tables[name], row_id, cells)), None) == names[0]
            for row_id, cells in sorted(_rows(damaged), key=lambda row: row[0])
        )


def _insert(
    connection: sqlite3.Connection, table: str, columns: list[sqlite3.Row], row_id: int, cells: list[Cell]
) -> bool:
    """A row may lack columns that were added after it was written."""
    if not 1 < len(cells) <= len(columns):
        return False
    row, key = {}, None
    for column, cell in zip(columns, cells, strict=False):
        if column["pk"] and column["type"] == "INTEGER" and cell is None:  # the row's id is stored apart
            key = column["name"]
        elif cell is None or isinstance(cell, _KINDS[column["type"]]):
            row[column["name"]] = cell
        else:
            return False
    same = " AND ".join(f"{name} IS :{name}" for name in row)
    if key and connection.execute(f"SELECT 1 FROM {table} WHERE {key} = :{key}", {key: row_id}).fetchone():
        if connection.execute(f"SELECT 1 FROM {table} WHERE {key} = :{key} AND {same}", row | {key: row_id}).fetchone():
            return True
    elif key:  # else a newer row has its id, and it gets another
        row[key] = row_id
    statement = f"INSERT OR IGNORE INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    return connection.execute(statement, list(row.values())).rowcount > 0


def _rows(data: bytes) -> Iterator[tuple[int, list[Cell]]]:
    """Only rows that a page still lists, so none that was deleted comes back."""
    size = int.from_bytes(data[16:18])
    size = size if size >= 512 and size.bit_count() == 1 else _USUAL_PAGE_SIZE
    for start in range(size, len(data), size):  # the first page holds only the schema
        page = data[start : start + size]
        count = int.from_bytes(page[3:5]) if page[0] == _TABLE_LEAF else 0
        for pointer in range(8, min(8 + 2 * count, len(page)), 2):
            with suppress(IndexError, ValueError):  # this row is beyond reading; the next may not be
                length, at = _varint(page, int.from_bytes(page[pointer : pointer + 2]))
                row_id, at = _varint(page, at)
                payload = _payload(data, size, page[at:], length).rstrip(b"\0")
                if 0 < row_id < 2**48 and len(payload) * 3 >= length:  # or too little is left to be worth a row
                    yield row_id, _cells(payload, length)


def _payload(data: bytes, page_size: int, cell: bytes, length: int) -> bytes:
    """As much as is there. A long row goes on in a chain of other pages."""
    most, least, room = page_size - 35, (page_size - 12) * 32 // 255 - 23, page_size - 4
    if length <= most:
        return cell[:length]
    here = least + (length - least) % room
    here = here if here <= most else least
    payload, following = cell[:here], int.from_bytes(cell[here : here + 4])
    while following and len(payload) < min(length, len(data)):
        page = data[(following - 1) * page_size : following * page_size]
        payload, following = payload + page[4:], int.from_bytes(page[:4]) if len(page) == page_size else 0
    return payload[:length]


def _cells(payload: bytes, length: int) -> list[Cell]:
    start, at = _varint(payload, 0)
    header_end, cells = start, list[Cell]()
    while at < header_end:
        kind, at = _varint(payload, at)
        size = 8 if kind == _FLOAT else _INTEGER_SIZES.get(kind, max(0, kind - _FIRST_TEXT) // 2)
        raw, start = payload[start : start + size], start + size
        if kind >= _FIRST_TEXT:
            cells.append(raw.decode(errors="ignore").replace("\0", "") + "…" * (len(raw) < size))
        elif kind == _FLOAT:
            cells.append(struct.unpack(">d", raw.ljust(size, b"\0"))[0])
        else:
            cells.append(_CONSTANTS.get(kind, int.from_bytes(raw.ljust(size, b"\0"), signed=True)))
    if start != length:
        raise ValueError("the header does not describe this row")
    return cells


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """Seven bits to a byte. No number in these files needs the ninth."""
    value = 0
    for position in range(at, at + 8):
        value = value << 7 | data[position] & 0x7F
        if data[position] < 0x80:
            return value, position + 1
    raise ValueError("too long a number")

"""A LinkedIn data export. Only the files and columns named here are ever read."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from concierge.portfolio.fields import Fields
from concierge.portfolio.formats.records import read_entries
from concierge.portfolio.limits import ITEMS, TEXT_BYTES, Unreadable
from concierge.portfolio.model import Portfolio, Problem, Profile
from concierge.portfolio.person import profile_from
from concierge.portfolio.privacy import private_fields
from concierge.portfolio.source import Source
from concierge.portfolio.syntax.archive import unzip
from concierge.portfolio.syntax.data import Table
from concierge.portfolio.syntax.text import decode
from concierge.portfolio.vocabulary import PROFILE, REFERENCES, key_form

# Each file's section and columns. "column:key" gives a column the key that it stands for.
_ALLOWED = {
    "profile": (PROFILE, "firstname lastname headline summary geolocation websites"),
    "positions": ("experience", "companyname title description location startedon finishedon"),
    "education": ("education", "schoolname startdate enddate notes:description degreename activities"),
    "projects": ("projects", "title description url startedon finishedon"),
    "publications": ("publications", "name publishedon description publisher url"),
    "certifications": ("certifications", "name url authority startedon:date"),
    "honors": ("awards", "title description issuedon"),
    "patents": ("patents", "title description issuer url issuedon"),
    "courses": ("courses", "name"),
    "organizations": ("memberships", "name description position startedon finishedon"),
    "volunteering": ("volunteering", "companyname role cause description startedon finishedon"),
    "skills": ("skills", "name"),
    "languages": ("languages", "name proficiency"),
    "recommendationsreceived": (REFERENCES, "firstname lastname company jobtitle:role text status"),
}


def is_export_file(name: str) -> bool:
    path = PurePosixPath(name)
    return (
        path.suffix.lower() == ".csv"
        and key_form(path.stem) in _ALLOWED
        and len(path.parts) <= 2
        and not path.name.startswith(".")
    )


def read_export_zip(data: bytes, source: Source) -> Iterator[Portfolio]:
    members = unzip(data, is_export_file, TEXT_BYTES)
    if not members:
        raise Unreadable("this zip is not a LinkedIn export: it has no Profile.csv. Unzip it and choose the folder.")
    parts = (part for name, member in sorted(members.items()) for part in _read_member(name, member, source))
    items = 0
    for part in parts:
        if (items := items + len(part.items) + len(part.skills)) > 2 * ITEMS:
            raise Unreadable(f"the export has more than {2 * ITEMS:,} rows. Unzip it, and remove some.")
        yield part


def _read_member(name: str, data: bytes, source: Source) -> Iterator[Portfolio]:
    try:
        yield from read_export_file(name, decode(data), source)
    except Unreadable as error:
        yield Portfolio(
            problems=(Problem(source.file / PurePosixPath(name).name, error.line, str(error), unreadable=True),)
        )


def read_export_file(name: str, text: str, source: Source) -> Iterator[Portfolio]:
    section, allowed = _ALLOWED[key_form(PurePosixPath(name).stem)]
    keys = {column.split(":")[0]: column.split(":")[-1] for column in allowed.split()}
    if len(rows := _rows(text, set(keys))) > ITEMS:
        raise Unreadable(f"the file has more than {ITEMS:,} rows. Remove some.")
    for line, row in rows:
        table = Table({keys[column]: _with_line_breaks(value) for column, value in row.items() if column in keys})
        table.lines = dict.fromkeys(table, line)
        if section == PROFILE:
            table["websites"] = list(
                re.findall(r"(?:https?://|www\.)[^\s,\]]+|(?<=[A-Z]:)[\w-]+\.[^\s,\]]+", row.get("websites", ""))
            )
            yield Portfolio(profile_from(Fields(table), source))
            yield Portfolio(Profile(body=private_fields(Fields(Table({**row})), source)))
            return
        if section == REFERENCES:
            if row.get("status", "").upper() != "VISIBLE":
                continue
            table["name"] = f"{row.get('firstname', '')} {row.get('lastname', '')}"
        yield from read_entries([table], section, section, source)


def _rows(text: str, columns: set[str]) -> list[tuple[int, dict[str, str]]]:
    """Each row with its line. The header is the line with the most known columns, since notes may stand above it."""
    lines = text.split("\n")
    known = [len(columns & set(map(key_form, re.split(r"[,;\t|]", line)))) for line in lines[:20]]
    if not any(known):
        if text.strip():
            raise Unreadable("none of LinkedIn's column names is here. Use the file as LinkedIn exported it.", 1)
        return []
    top = known.index(max(known))
    delimiter = max(",;\t|", key=lines[top].count)
    reader = csv.reader(io.StringIO("\n".join(lines[top:])), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        header = [key_form(cell) for cell in next(reader)]
        return [
            (top + reader.line_num, dict(zip(header, map(str.strip, row), strict=False)))
            for row in reader
            if any(map(str.strip, row)) and list(map(key_form, row)) != header
        ]
    except csv.Error as error:
        message = f"this is not valid CSV ({error}). Close the quote, or export it again."
        raise Unreadable(message, top + reader.line_num) from error


def _with_line_breaks(text: str) -> str:
    """The export flattens a description's bullets onto one line."""
    return (
        re.sub(r"\s+(?=[•▪●] ?\S)| {2,}(?=[-*] )", "\n", text) if re.search(r"^[•▪●*-]|[.:\s]\s[•▪●*-]", text) else text
    )

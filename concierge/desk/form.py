"""The fields that the owner fills in, and how each stands for a key of the front matter."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from concierge.desk.front_matter import Written
from concierge.portfolio.fields import Fields, list_of, names_of, split_names, text_of
from concierge.portfolio.model import EDUCATION, EXPERIENCE, PROJECTS
from concierge.portfolio.pictures import picture_names
from concierge.portfolio.syntax.data import Table, Value
from concierge.portfolio.syntax.text import one_line, tidy
from concierge.portfolio.vocabulary import ITEM_KEYS, ONE_OFF_SECTIONS, PROFILE_KEYS, VOLUNTEERING, key_form

_NOT_IN_THE_FORM = (*ITEM_KEYS["draft"], *ITEM_KEYS["published"], *PROFILE_KEYS["version"], "status")
_LABELLED_LINK = re.compile(r"(.+?):\s+(\S+)")


class Kind(StrEnum):
    TEXT = "text"
    PROSE = "prose"
    NAMES = "names"  # separated by commas
    LINES = "lines"
    LINKS = "links"
    PICTURES = "pictures"
    FLAG = "flag"


@dataclass(frozen=True, slots=True)
class Field:
    name: str  # its usual key
    label: str
    spellings: tuple[str, ...]
    hint: str = ""
    kind: Kind = Kind.TEXT
    short: bool = False  # two fit on a row
    offered: bool = True  # false for one that is shown only when the file has it
    key: str = ""  # as this file spells it

    @property
    def leads(self) -> bool:
        """Whether it stands above the body."""
        return self.kind is Kind.TEXT and bool(self.spellings)

    def read(self, table: Table) -> str:
        value = table.get(self.key, "")
        match self.kind:
            case Kind.NAMES:
                return ", ".join(names_of(value))
            case Kind.LINES:
                return "\n".join(map(text_of, list_of(value)))
            case Kind.LINKS:
                return "\n".join(_link_lines(value))
            case Kind.PICTURES:
                return "\n".join(picture_names(value))
            case Kind.FLAG:
                return "true" if Fields(table).flag([key_form(self.key)]) else ""
        return value.strip() if isinstance(value, str) else text_of(value)

    def written(self, text: str) -> Written:
        text = tidy(text).strip()
        lines = list(filter(None, map(one_line, text.split("\n"))))
        if not lines:
            return None
        match self.kind:
            case Kind.NAMES:
                return split_names(text) or None
            case Kind.LINES:
                return lines
            case Kind.LINKS:
                return _links(lines)
            case Kind.PICTURES:
                return lines if len(lines) > 1 else lines[0]
            case Kind.FLAG:
                return True
        return text if self.kind is Kind.PROSE else one_line(text)


def profile_form(table: Table) -> tuple[Field, ...]:
    keys = PROFILE_KEYS
    return _fitted(
        table,
        Field("name", "Name", keys["name"]),
        Field("headline", "Headline", keys["headline"], "What you do, in a few words"),
        Field("pronouns", "Pronouns", keys["pronouns"], "Such as she/her", short=True),
        Field("location", "Location", keys["location"], "Town or city", short=True),
        Field("email", "Email", keys["email"], "Shown to visitors", short=True),
        Field("phone", "Phone", keys["phone"], "Shown to visitors", short=True),
        Field("links", "Links", keys["link"], "One a line, such as Blog: https://example.org", Kind.LINKS),
        Field("photo", "Photo", keys["photo"], kind=Kind.PICTURES),
    )


def item_form(section: str, table: Table) -> tuple[Field, ...]:
    keys, fields = ITEM_KEYS, Fields(table)
    title = Field("title", "Title", (*keys["title"], *keys["role"]))
    organisation = Field("organisation", "Organisation", keys["organisation"], offered=section != PROJECTS)
    if section in (EXPERIENCE, VOLUNTEERING, EDUCATION):  # beside a role or a degree, a title is the organisation's
        label, role = ("Qualification", keys["degree"]) if section == EDUCATION else ("Job title", keys["role"])
        title = Field("title", label, (*role, *keys["title"]))
        organisation = replace(organisation, spellings=(*keys["organisation"], "name", "title"))
    one_date = not fields.key(keys["start"]) and (section in ONE_OFF_SECTIONS or bool(fields.key(keys["date"])))
    return _fitted(
        table,
        title,
        organisation,
        Field("start", "Start", keys["start"], "Such as March 2021", short=True, offered=not one_date),
        Field("end", "End", keys["end"], "Empty if it goes on", short=True, offered=not one_date),
        Field("date", "Date", keys["date"], "Such as June 2024", offered=one_date),
        Field("location", "Location", keys["location"], offered=section != PROJECTS),
        Field("tags", "Skills and topics", keys["tags"], "Separated by commas", Kind.NAMES),
        Field("link", "Links", keys["link"], "One a line; visitors get a QR code", Kind.LINKS),
        Field("image", "Pictures", keys["image"], kind=Kind.PICTURES),
        Field("featured", "Feature it on the opening screen", keys["featured"], kind=Kind.FLAG),
    )


def _fitted(table: Table, *wanted: Field) -> tuple[Field, ...]:
    """Each field with the file's key for it, then a field for every other key that holds plain text."""
    free = {key_form(key): key for key in table}
    form = []
    for field in wanted:
        found = [spelling for spelling in field.spellings if spelling in free]
        if found:
            form.append(replace(field, key=free.pop(max(found, key=lambda each: bool(table[free[each]])))))
        elif field.offered:
            form.append(replace(field, key=field.name))
    for spelling, key in free.items():
        value = table[key]
        if spelling not in _NOT_IN_THE_FORM and all(isinstance(each, str) for each in list_of(value)):
            kind = Kind.LINES if isinstance(value, list) else Kind.PROSE if "\n" in value else Kind.TEXT
            form.append(Field(f"key:{key}", key.replace("_", " ").capitalize(), (), kind=kind, key=key))
    return tuple(form)


def _link_lines(value: Value) -> Iterator[str]:
    for each in list_of(value):
        if not isinstance(each, Table):
            yield re.sub(r"^\[(.+)\]\((\S+)\)$", r"\1: \2", text_of(each))
        elif (address := Fields(each).text(("url", "link", "href", "uri"))) and len(each) <= 4:
            label = Fields(each).text(("label", "network", "name", "title", "text", "platform"))
            yield f"{label}: {address}" if label else address
        else:
            yield from (f"{label}: {text_of(address)}" for label, address in each.items())


def _links(lines: list[str]) -> Written:
    labelled = {found[1]: found[2] for line in lines if (found := _LABELLED_LINK.fullmatch(line))}
    if len(labelled) == len(lines):
        return labelled
    mixed = [f"[{found[1]}]({found[2]})" if (found := _LABELLED_LINK.fullmatch(line)) else line for line in lines]
    return mixed if len(mixed) > 1 else mixed[0]

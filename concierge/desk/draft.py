"""One file of a native folder, with the changes that the owner has made to it but not yet saved."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from concierge.desk import trash
from concierge.desk.files import ChangedOnDisk, TextFile, numbered, with_line_feeds
from concierge.desk.form import Field, item_form, profile_form
from concierge.desk.front_matter import Page, Written
from concierge.events import UserError
from concierge.portfolio.fields import Fields
from concierge.portfolio.formats.native import content_files, parse_native, section_of_folder
from concierge.portfolio.limits import Unreadable
from concierge.portfolio.model import Portfolio, Problem
from concierge.portfolio.syntax.data import Table
from concierge.portfolio.syntax.text import slug
from concierge.portfolio.unpublished import is_draft
from concierge.portfolio.vocabulary import ITEM_KEYS, PROFILE, key_form

BODY, HIDDEN = "body", "hidden"  # the two values that are not fields


@dataclass(frozen=True, slots=True)
class Preview:
    part: Portfolio  # what the file would add to the portfolio
    problems: Mapping[str, list[str]]  # by field; those of no field are under ""


@dataclass(frozen=True)
class Draft:
    root: Path
    file: TextFile
    edits: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def open(cls, root: Path, path: Path) -> "Draft":
        return cls(root, TextFile.open(path))

    @cached_property
    def page(self) -> Page | None:
        """None when the front matter cannot go in a form. The body is then the whole file, to be mended as text."""
        try:
            return Page.parse(self.file.text)
        except Unreadable:
            return None

    @property
    def section(self) -> str:
        """Empty for the profile, the skills and the FAQ."""
        folder, *below = self.file.path.relative_to(self.root).parts
        return section_of_folder(folder) if below else ""

    @property
    def is_new(self) -> bool:
        """An item that has no file yet."""
        return self.file.data is None and bool(self.section)

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        if self.page and self.section:
            return item_form(self.section, self.page.table)
        return profile_form(self.page.table) if self.page and self.file.path.stem.lower() == PROFILE else ()

    @cached_property
    def saved_values(self) -> dict[str, str]:
        if self.page is None:
            return {BODY: self.file.text, HIDDEN: ""}
        table = self.page.table
        hidden = "true" if is_draft(Fields(table)) else ""
        return {each.name: each.read(table) for each in self.fields} | {
            BODY: self.page.body.strip("\n"),
            HIDDEN: hidden,
        }

    @property
    def values(self) -> dict[str, str]:
        return self.saved_values | dict(self.edits)

    def edited(self, name: str, text: str) -> "Draft":
        edits = {**self.edits, name: with_line_feeds(text)}
        return replace(self, edits={key: each for key, each in edits.items() if each != self.saved_values.get(key)})

    @property
    def text(self) -> str:
        if self.page is None:
            return self.values[BODY]
        written = {each.key: each.written(self.edits[each.name]) for each in self.fields if each.name in self.edits}
        if HIDDEN in self.edits:
            written |= _hiding(self.page.table, bool(self.edits[HIDDEN]))
        page = self.page.with_values(written)
        return (page.with_body(self.edits[BODY]) if BODY in self.edits else page).text

    def preview(self) -> Preview:
        text, path = self.text, self.file.path
        try:
            part = parse_native(text, path, self.root, drafts=True)
        except Unreadable as error:
            part = Portfolio(problems=(Problem(path, error.line, str(error), unreadable=True),))
        problems: dict[str, list[str]] = {}
        places = self._fields_by_line(text) if part.problems else {}
        for problem in part.problems:
            where = f"Line {problem.line}: " if problem.line and self.page is None else ""
            message = where + problem.message
            problems.setdefault(places.get(problem.line or 0, ""), []).append(message[:1].upper() + message[1:])
        for line in (each for each in part.left_out if not each.put_back):
            problems.setdefault("", []).append(f"Left out as {line.reason}: “{line.text}” Put it back under Portfolio.")
        return Preview(part, problems)

    def save(self, *, insist: bool = False) -> "Draft":
        """A change made on disk meanwhile is kept. If it clashes with an edit made here, ChangedOnDisk is raised,
        unless the owner insists: the version on disk then goes to the trash."""
        if self.is_new:
            return self._saved_as(TextFile(self._first_path(), None))
        theirs = Draft.open(self.root, self.file.path)
        if theirs.file == self.file:
            return self._saved_as(self.file)
        same_form = theirs.file.data is not None and theirs.page is not None and self.page is not None
        values = theirs.saved_values
        if not same_form or any(
            values.get(name) not in (self.saved_values[name], mine) for name, mine in self.edits.items()
        ):
            if not insist:
                raise ChangedOnDisk(self.file.path)
            trash.keep_copy(self.root, theirs.file)
        return (replace(theirs, edits=self.edits) if same_form else self)._saved_as(theirs.file)

    def _saved_as(self, file: TextFile) -> "Draft":
        text = self.text
        if self.page:
            try:
                Page.parse(text)
            except Unreadable as error:  # such as a YAML alias that lost its anchor
                raise UserError(f"Nothing was saved: {file.path.name} must be changed in a text editor.") from error
        return Draft(self.root, file.save(text))

    def _first_path(self) -> Path:
        """A new item's file is named for it."""
        if not self.values["title"].strip():
            raise UserError("Give it a title first.")
        parts = (self.values.get("organisation", ""), self.values["title"])
        path = self.file.path.with_stem(slug(" ".join(parts)) or "item")
        return next(each for each in numbered(path) if content_files([f"section/{each.name}"]))  # not readme.md

    def _fields_by_line(self, text: str) -> dict[int, str]:
        try:
            lines = Page.parse(text).table.lines
        except Unreadable:
            return {}
        return {lines[each.key]: each.name for each in self.fields if each.key in lines}


def _hiding(table: Table, hidden: bool) -> dict[str, Written]:
    if hidden:
        return {next((key for key in table if key_form(key) in ITEM_KEYS["draft"]), "draft"): True}
    hiding = (key for key, value in table.items() if is_draft(Fields(Table({key: value}))))
    return dict.fromkeys(hiding)

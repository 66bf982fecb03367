"""The native folder: profile.md, skills.md, faq.md, and a folder of Markdown files for each section."""

import difflib
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path, PurePosixPath

from concierge.portfolio.assembly import merge
from concierge.portfolio.entries import item_from
from concierge.portfolio.fields import Fields
from concierge.portfolio.limits import Unreadable
from concierge.portfolio.model import EDUCATION, EXPERIENCE, PROJECTS, BlockKind, Portfolio
from concierge.portfolio.pages import visible_body
from concierge.portfolio.person import faq_from, profile_from, skills_from
from concierge.portfolio.privacy import public_blocks
from concierge.portfolio.referees import is_bare_referee
from concierge.portfolio.source import Source
from concierge.portfolio.stand import with_stand
from concierge.portfolio.syntax.data import Table
from concierge.portfolio.syntax.front_matter import Page, split_page
from concierge.portfolio.syntax.markdown import Prose, parse_markdown
from concierge.portfolio.syntax.templates import strip_templates
from concierge.portfolio.syntax.text import one_line, tidy
from concierge.portfolio.unpublished import hidden_folder, why_unpublished
from concierge.portfolio.vocabulary import FAQ, ITEM_KEYS, PROFILE, PROFILE_KEYS, SKILLS, key_form, known_section

FORMAT_VERSION = 1
SUFFIXES = (".md", ".markdown")
_OWN_FILES = (PROFILE, SKILLS, FAQ)
NOT_CONTENT = frozenset(("readme", "license", "licence", "source", "changelog", "credits"))
_ONE_OF = {"job", "jobs", "work", "employment", "experiences", "project", EXPERIENCE, EDUCATION, PROJECTS}


class NewerFormat(Unreadable):
    """No file of the folder can be trusted to mean what this version takes it to mean."""


def content_files(names: Iterable[str]) -> list[str]:
    """Those of a folder's files that hold content, the profile first."""
    return sorted(filter(_is_content, names), key=lambda name: ("/" in name, name))


def stray_files(names: Iterable[str]) -> list[str]:
    """Text files that the owner may expect to be read, and that are not."""
    paths = ((name, PurePosixPath(name.lower())) for name in names if not _is_content(name))
    return [
        name
        for name, path in paths
        if path.suffix in (*SUFFIXES, ".mdx", ".txt") and path.stem not in NOT_CONTENT and not hidden_folder(name)
    ]


def parse_native(text: str, file: Path, root: Path, *, drafts: bool = False) -> Portfolio:
    """What one file of a native folder holds, given its text. Raises Unreadable."""
    text = tidy(text)
    page = split_page(text)
    source = Source.of(text, file, root)
    folder, *below = file.relative_to(root).parts
    kind = "item" if below else file.stem.lower()
    fields = Fields(_respelled(page.table, kind, source))
    if kind == PROFILE:
        _check_version(fields)
    if not drafts and (why := why_unpublished(fields, folder)):
        source.hide(why)
        return Portfolio(hidden=tuple(source.hidden))
    page = replace(page, body=visible_body(page, source))
    prose = parse_markdown(_without_templates(page, source), page.body_line)
    if kind == PROFILE:
        part = _profile(fields, prose, source)
    elif kind == SKILLS:
        part = Portfolio(skills=skills_from(public_blocks(prose.blocks, source)))
    elif kind == FAQ:
        part = Portfolio(faq=faq_from(prose.lines, source))
    elif text.strip():
        name = file.parent.name if file.stem.lower() == "index" and len(below) > 1 else file.stem
        item = item_from(fields, section_of_folder(folder), source, prose, name)
        part = Portfolio(items=(item,) if item and not is_bare_referee(item, source) else ())
    else:
        source.warn("the file is empty, so it is left out. Write in it or delete it.")
        part = Portfolio()
    return merge((part, source.report()))


def section_of_folder(folder: str) -> str:
    """A folder is a section under its own name, but for other spellings of the three that have rules."""
    name = one_line(folder.replace("_", " ").replace("-", " ")).lower() or "other"
    return known_section(name) or name if name in _ONE_OF else name


def _is_content(name: str) -> bool:
    path = PurePosixPath(name.lower())
    if path.suffix not in SUFFIXES:
        return False
    return path.stem != "readme" and not hidden_folder(name) if "/" in name else path.stem in _OWN_FILES


def _without_templates(page: Page, source: Source) -> str:
    body = strip_templates(page.body)
    for line, (kept, written) in enumerate(zip(body.split("\n"), page.body.split("\n"), strict=False), page.body_line):
        if kept != written:
            source.warn("template syntax such as {{ ... }} is left out. Write the text itself.", line)
            break
    return body


def _profile(fields: Fields, prose: Prose, source: Source) -> Portfolio:
    profile = profile_from(fields, source, prose)
    if not profile.name and prose.lines and prose.lines[0].level == 1 and not known_section(prose.lines[0].text):
        body = tuple(
            block for block in profile.body if (block.kind, block.text) != (BlockKind.HEADING, prose.lines[0].text)
        )
        profile = replace(profile, name=prose.lines[0].text, body=body)
    return Portfolio(with_stand(profile, fields, source))


def _check_version(fields: Fields) -> None:
    written, line = fields.text(PROFILE_KEYS["version"]), fields.line(PROFILE_KEYS["version"])
    if written in ("", str(FORMAT_VERSION), f"{FORMAT_VERSION}.0"):
        return
    if written.replace(".", "").isdecimal() and written != "0":
        message = f"this portfolio has format version {written}, and this Concierge reads version {FORMAT_VERSION}."
        raise NewerFormat(f"{message} Upgrade Concierge.", line)
    raise Unreadable(f"{written[:40]!r} is not a format version. Write version: {FORMAT_VERSION}.", line)


def _respelled(table: Table, kind: str, source: Source) -> Table:
    """Take a slip such as "organistion" for the key that it nearly is, and say so."""
    keys = PROFILE_KEYS if kind == PROFILE else ITEM_KEYS
    unknown = [key for key in table if not any(key_form(key) in spellings for spellings in keys.values())]
    for key in unknown:
        form = key_form(key)
        swapped = [name for name in keys if sorted(name) == sorted(form)]
        for meant in swapped[:1] or difflib.get_close_matches(form, keys, n=1, cutoff=0.85):
            if not Fields(table).key(keys[meant]):
                table[meant] = table[key]
                source.warn(f"the key {key!r} was read as {meant!r}. Correct its spelling.", table.lines.get(key))
    return table

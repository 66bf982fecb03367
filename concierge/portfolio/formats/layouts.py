"""What kind of portfolio a path holds: which files to read, how, and how their parts fit together."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from concierge.events import UserError
from concierge.portfolio.formats import document, native
from concierge.portfolio.formats.case_studies import is_named_as_cv, is_named_as_work
from concierge.portfolio.formats.cv.greeting import with_name_from_greeting
from concierge.portfolio.formats.cv.rows import markdown_document
from concierge.portfolio.formats.linkedin import is_export_file
from concierge.portfolio.formats.publishing import unpublished_files
from concierge.portfolio.formats.site import read_site_file
from concierge.portfolio.formats.site_map import PAGE_SUFFIXES, is_site, place_of, site_files
from concierge.portfolio.formats.work_folder import as_one_portfolio
from concierge.portfolio.limits import Unreadable
from concierge.portfolio.model import EXPERIENCE, PROJECTS, Portfolio, Problem
from concierge.portfolio.put_back import lines_put_back
from concierge.portfolio.source import Source
from concierge.portfolio.syntax.text import read_text
from concierge.portfolio.twins import merge_twins
from concierge.portfolio.unpublished import has_hiding_name, hidden_folder
from concierge.portfolio.vocabulary import known_section

_MOST_DOCUMENTS = 12
_MOST_CASE_STUDIES = 60


@dataclass(frozen=True, slots=True)
class Layout:
    files: list[str]
    read: Callable[[Path, Path], list[Portfolio]]  # a file and the root, to the file's parts
    combine: Callable[[dict[Path, Portfolio]], list[Portfolio]] = lambda parts: list(parts.values())
    is_native: bool = False
    hidden: dict[str, str] = field(default_factory=dict)  # files and folders that are not read, with the reason


def layout_of_file(file: Path) -> Layout:
    return Layout([file.name], document.read_document)


def layout_of_folder(root: Path, names: Collection[str]) -> Layout:
    texts = [name for name in names if name.lower().endswith((*document.SUFFIXES, *PAGE_SUFFIXES))]
    hidden = {folder: "the folder's name says so" for name in sorted(texts) if (folder := hidden_folder(name))}
    layout = _layout(root, {name for name in names if not hidden_folder(name)})
    pages = [name for name in layout.files if name.lower().endswith(PAGE_SUFFIXES)]
    studies = [name for name in layout.files if name.lower().endswith((".pdf", ".docx")) and not is_named_as_cv(name)]
    hidden |= {name: "the file's name says so" for name in (*pages, *studies) if has_hiding_name(name)}
    if not layout.is_native and any(name.endswith(document.PROGRAM_SUFFIXES) for name in names):
        layout = _with_a_word_on_programs(layout, root)
    hidden |= unpublished_files(root, pages, pages) if layout.is_native else layout.hidden
    return replace(layout, files=[name for name in layout.files if name not in hidden], hidden=hidden)


def _layout(root: Path, names: Collection[str]) -> Layout:
    own = native.content_files(names)
    as_native = Layout(own, _read_native, is_native=True)
    if any(name.lower().startswith("profile.") for name in own) and "_config.yml" not in names:
        return as_native
    export = sorted(filter(is_export_file, names))
    if {"profile.csv", "positions.csv"} & {PurePosixPath(name).name.lower() for name in export}:
        return Layout(export, document.read_document)
    if site := _site(root, names):
        return site
    # Case studies in Markdown may stand beside a CV, which a native folder would not read.
    has_a_cv = any("/" not in name and _is_document(name) and is_named_as_cv(name) for name in names)
    in_sections = {known_section(name.split("/")[0]) for name in own} - {None, PROJECTS if has_a_cv else None}
    if in_sections or any("/" not in name for name in own):
        return as_native
    # A site may stand one folder down, as it does in docs/ or in an unzipped download.
    inner = {name.split("/")[0] + "/" for name in names if "/" in name}
    if len(sites := [site for folder in inner if (site := _site(root, names, folder))]) == 1:
        return sites[0]
    documents = _documents(root, names)
    if documents and (not own or any("/" not in name for name in documents)):
        return _work(root, names, documents)
    if own:
        return as_native
    instead = {document.TYPESET_SUFFIXES: document.TO_BE_TYPESET, document.PROGRAM_SUFFIXES: document.IN_A_PROGRAM}
    for suffixes, advice in instead.items():
        if any(name.lower().endswith(suffixes) for name in names):
            raise UserError(f"{root}: {advice}")
    raise UserError(
        f"{root} holds no portfolio. Choose a folder with a profile.md, a site, a LinkedIn export or a CV file, "
        "or start one with: concierge init FOLDER"
    )


def _documents(root: Path, names: Collection[str]) -> list[str]:
    """A README counts only by itself, and if it greets its reader as a profile's does."""
    documents = [name for name in names if _is_document(name)]
    for name in (name for name in names if name.lower() == "readme.md" and not documents):
        with suppress(Unreadable):
            rows = markdown_document(read_text(root / name)[:2000]).rows
            documents += [name] if with_name_from_greeting(rows) is not rows else []
    return sorted(documents, key=lambda name: (document.SUFFIXES.index(PurePosixPath(name).suffix.lower()), name))


def _work(root: Path, names: Collection[str], documents: list[str]) -> Layout:
    others = [name for name in documents if not _may_be_case_study(name)]
    if len(others) > _MOST_DOCUMENTS or len(documents) > _MOST_CASE_STUDIES:
        raise UserError(f"{root} holds {len(documents)} documents and no profile.md. Choose the file of your CV.")
    return Layout(documents, document.read_document, lambda parts: as_one_portfolio(parts, root, names))


def _site(root: Path, names: Collection[str], folder: str = "") -> Layout | None:
    below = {name.removeprefix(folder) for name in names if name.startswith(folder)}
    pages = site_files(below) if is_site(below) else []
    if not pages:
        return None
    return Layout(
        [folder + page for page in pages],
        lambda file, root: _read_site_file(file, root / folder, root),
        lambda parts: merge_twins(list(parts.values())),
        hidden={folder + page: why for page, why in unpublished_files(root / folder, pages, below).items()},
    )


def _is_document(name: str) -> bool:
    path = PurePosixPath(name.lower())
    if path.suffix not in document.SUFFIXES or path.stem in native.NOT_CONTENT:
        return False
    if path.suffix in (".html", ".htm"):
        return len(path.parts) == 1 and (path.stem in ("index", "about") or is_named_as_cv(path.stem))
    return len(path.parts) <= 2 or _may_be_case_study(name)


def _may_be_case_study(name: str) -> bool:
    folder = name.split("/")[0]
    is_placed_so = is_named_as_work(name) or known_section(folder) == PROJECTS or folder.lower() in ("work", "my work")
    return is_placed_so and name.lower().endswith((".pdf", ".docx", ".md"))


def _read_native(file: Path, root: Path) -> list[Portfolio]:
    return [native.parse_native(read_text(file), file, root)]


def _read_site_file(file: Path, root: Path, portfolio: Path) -> list[Portfolio]:
    text, place = read_text(file), place_of(file.relative_to(root).as_posix())
    source = Source.of(text, file, root)
    source.put_back = lines_put_back(portfolio)
    return [*(read_site_file(text, place, source) if place else ()), source.report()]


def _with_a_word_on_programs(layout: Layout, root: Path) -> Layout:
    def combine(parts: dict[Path, Portfolio]) -> list[Portfolio]:
        combined = layout.combine(parts)
        if any(item.section in (EXPERIENCE, PROJECTS) for part in combined for item in part.items):
            return combined
        message = f"no jobs or projects were found, and {document.IN_A_PROGRAM}"
        return [*combined, Portfolio(problems=(Problem(root, None, message),))]

    return replace(layout, combine=combine)

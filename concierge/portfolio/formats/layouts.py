"""What kind of portfolio a path holds: which files to read, how, and how their parts fit together."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from concierge.events import UserError
from concierge.portfolio.formats import document, native
from concierge.portfolio.formats.linkedin import is_export_file
from concierge.portfolio.formats.publishing import unpublished_files
from concierge.portfolio.formats.site import read_site_file
from concierge.portfolio.formats.site_map import PAGE_SUFFIXES, is_site, place_of, site_files
from concierge.portfolio.model import Portfolio, Problem
from concierge.portfolio.put_back import lines_put_back
from concierge.portfolio.source import Source
from concierge.portfolio.syntax.text import read_text
from concierge.portfolio.twins import merge_twins
from concierge.portfolio.unpublished import has_hiding_name, hidden_folder
from concierge.portfolio.vocabulary import known_section

_MOST_DOCUMENTS = 12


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
    hidden |= {name: "the file's name says so" for name in pages if has_hiding_name(name)}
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
    if any("/" not in name or known_section(name.split("/")[0]) for name in own):
        return as_native
    # A site may stand one folder down, as it does in docs/ or in an unzipped download.
    inner = {name.split("/")[0] + "/" for name in names if "/" in name}
    if len(sites := [site for folder in inner if (site := _site(root, names, folder))]) == 1:
        return sites[0]
    documents = [name for name in names if _is_document(name)]
    if len(documents) > _MOST_DOCUMENTS and not own:
        raise UserError(f"{root} holds {len(documents)} documents and no profile.md. Choose the file of your CV.")
    if documents and (not own or any("/" not in name for name in documents)):
        documents.sort(key=lambda name: (document.SUFFIXES.index(PurePosixPath(name).suffix.lower()), name))
        return Layout(documents[:_MOST_DOCUMENTS], document.read_document, _one_cv)
    if own:
        return as_native
    raise UserError(
        f"{root} holds no portfolio. Choose a folder with a profile.md, a site, a LinkedIn export or a CV file, "
        "or start one with: concierge init FOLDER"
    )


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
    return path.suffix in document.SUFFIXES and path.stem not in native.NOT_CONTENT and len(path.parts) <= 2


def _read_native(file: Path, root: Path) -> list[Portfolio]:
    return [native.parse_native(read_text(file), file, root)]


def _read_site_file(file: Path, root: Path, portfolio: Path) -> list[Portfolio]:
    text, place = read_text(file), place_of(file.relative_to(root).as_posix())
    source = Source.of(text, file, root)
    source.put_back = lines_put_back(portfolio)
    return [*(read_site_file(text, place, source) if place else ()), source.report()]


def _one_cv(parts: dict[Path, Portfolio]) -> list[Portfolio]:
    """A folder of CVs holds copies of one, or several people's."""
    cvs = {file: part for file, part in parts.items() if part.items or part.skills}
    if len({part.profile.name.casefold() for part in cvs.values()} - {""}) > 1:
        files = ", ".join(str(file) for file in cvs)
        raise UserError(f"These CVs are of different people, so choose one file: {files}.")
    if not cvs:
        return list(parts.values())
    chosen = max(cvs, key=lambda file: bool(cvs[file].profile.name))
    message = f"this file is not used, because {chosen.name} is. To use it instead, choose the file itself."
    return [cvs[chosen], Portfolio(problems=tuple(Problem(file, None, message) for file in parts if file != chosen))]

"""A folder of documents as one portfolio: a CV, and case studies with the pictures, videos and decks beside them."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from concierge.events import UserError
from concierge.portfolio.formats.case_studies import SLIDES, fingerprint, is_named_as_work
from concierge.portfolio.media import VIDEO_SUFFIXES, check_video
from concierge.portfolio.model import PROJECTS, Item, Portfolio, Problem, Profile
from concierge.portfolio.pictures import PICTURE_SUFFIXES, check_picture
from concierge.portfolio.source import is_inside
from concierge.portfolio.twins import merge_twins
from concierge.portfolio.unpublished import has_hiding_name
from concierge.portfolio.vocabulary import LOOSE_TEXT, REFERENCES, plain_form

_PORTRAIT = re.compile(r"(?i)head[ _-]?shot|portrait|avatar|^(?:me|photo|profile(?:[ _-]?(?:photo|pic\w*))?)$")
_LOGO = re.compile(r"(?i)(?:my[ _-]?)?logo")
_NEITHER = (
    "this file is not used: it is not a CV, and nothing shows it to be a case study. "
    'If it is one, put "case study" in its name.'
)


def as_one_portfolio(parts: dict[Path, Portfolio], root: Path, names: Collection[str]) -> list[Portfolio]:
    media = sorted(root / name for name in names if _is_media(name))
    works = {file: part for file, part in parts.items() if _is_work(part)}
    cv = _one_cv({file: part for file, part in parts.items() if file not in works}, has_work=bool(works))
    items = _with_decks([item for part in works.values() for item in part.items], root)
    items = [_with_media(item, _beside(item, items, media, root), root) for item in items]
    taken = {file for item in items for file in item.images}
    pictures = [file for file in media if file not in taken and len(file.relative_to(root).parts) <= 2]
    own = Profile(photo=_picture(_PORTRAIT.search, pictures, root), logo=_picture(_LOGO.fullmatch, pictures, root))
    reports = [replace(part, items=()) for part in works.values()]
    return merge_twins(
        [*cv, *reports, Portfolio(own if any(part.profile.name for part in cv) else Profile(), tuple(items))]
    )


def _is_work(part: Portfolio) -> bool:
    """Its one item is a whole document, where a CV's items are its entries."""
    if len(part.items) != 1 or part.profile != Profile() or part.skills:
        return False
    return part.items[0].section in (PROJECTS, SLIDES) and part.items[0].origin is None


def _one_cv(parts: dict[Path, Portfolio], *, has_work: bool) -> list[Portfolio]:
    """A folder holds copies of one CV, or several people's, and letters and notes that only look like one."""
    read = {file: part for file, part in parts.items() if part.items or part.skills}
    cvs = {file: part for file, part in read.items() if part.skills or any(_is_entry(item) for item in part.items)}
    if len({part.profile.name.casefold() for part in cvs.values()} - {""}) > 1:
        files = ", ".join(str(file) for file in cvs)
        raise UserError(f"These CVs are of different people, so choose one file: {files}.")
    if not read and not has_work:
        return list(parts.values())
    choice = cvs or ({} if has_work else read)
    chosen = max(choice, key=lambda file: bool(choice[file].profile.name), default=None)
    return [
        part if file == chosen else _unused(file, part, chosen if file in choice else None)
        for file, part in parts.items()
    ]


def _is_entry(item: Item) -> bool:
    return item.section not in (LOOSE_TEXT, REFERENCES)


def _unused(file: Path, part: Portfolio, instead: Path | None) -> Portfolio:
    if instead:
        message = f"this file is not used, because {instead.name} is. To use it instead, choose the file itself."
    elif part.content == Portfolio() and part.hidden:
        return part
    else:
        message = next(
            (f"this file is not used: {each.message}" for each in part.problems if each.unreadable), _NEITHER
        )
    return Portfolio(problems=(Problem(file, None, message),))


def _with_decks(items: list[Item], root: Path) -> list[Item]:
    """A deck in a case study's folder, or with its name, is that case study's."""
    studies = [item for item in items if item.section != SLIDES]
    alone = []
    for deck in (item for item in items if item.section == SLIDES):
        files = [deck.file] if deck.file else []
        owner = next((each for each in studies if not each.deck and _beside(each, studies, files, root)), None)
        if owner:
            studies[studies.index(owner)] = replace(owner, deck=deck.deck)
        else:
            alone.append(deck)
    return studies + alone


def _beside(item: Item, items: list[Item], media: list[Path], root: Path) -> list[Path]:
    """The files in a folder that is the item's own, and those that are named after it."""
    if item.file is None:
        return []
    folder, title = item.file.parent, plain_form(item.title)
    is_shared = any(other.file and other.title != item.title and other.file.is_relative_to(folder) for other in items)
    is_own = plain_form(folder.name) == title or (folder != root and not is_shared and not _holds_many(folder.name))

    def is_named_after_it(file: Path) -> bool:
        return len(title) > 3 and any(plain_form(part).startswith(title) for part in file.relative_to(root).parts)

    return [file for file in media if (is_own and file.is_relative_to(folder)) or is_named_after_it(file)]


def _holds_many(folder: str) -> bool:
    return is_named_as_work(folder) and folder.lower().endswith("s")


def _with_media(item: Item, files: list[Path], root: Path) -> Item:
    in_order = sorted(files, key=lambda file: re.sub(r"\d+", lambda number: number[0].zfill(6), str(file)))
    pictures = [file for file in in_order if _is_usable(file, PICTURE_SUFFIXES, root)]
    # A picture is often both in the document and beside it, where it has a better name.
    copies = {fingerprint(file.read_bytes()) for file in pictures} if item.images else set()
    images = dict.fromkeys((*pictures, *(image for image in item.images if image.parent.name not in copies)))
    videos = (file for file in in_order if _is_usable(file, VIDEO_SUFFIXES, root))
    return replace(item, images=tuple(images), video=item.video or next(videos, None))


def _picture(is_named: Callable[[str], object], files: list[Path], root: Path) -> Path | None:
    return next((file for file in files if is_named(file.stem) and _is_usable(file, PICTURE_SUFFIXES, root)), None)


def _is_media(name: str) -> bool:
    return name.lower().endswith((*PICTURE_SUFFIXES, *VIDEO_SUFFIXES)) and not has_hiding_name(name)


def _is_usable(file: Path, suffixes: tuple[str, ...], root: Path) -> bool:
    if file.suffix.lower() in suffixes and is_inside(file, root):
        with suppress(LookupError):  # it is then listed among the files that were not used
            (check_video if suffixes is VIDEO_SUFFIXES else check_picture)(file)
            return True
    return False

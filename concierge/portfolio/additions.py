"""Adding entries to a native folder that is in use. Nothing in it is changed or overwritten."""

import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from concierge.events import UserError
from concierge.portfolio.model import Item, Portfolio
from concierge.portfolio.reading import is_native, read_portfolio
from concierge.portfolio.vocabulary import plain_form
from concierge.portfolio.writer import item_text, media_names


def new_items(found: Portfolio, present: Portfolio) -> list[Item]:
    """An item that is there with the same names and year is not new, unless it brings the first pictures."""
    known: dict[object, bool] = {}
    for item in present.items:
        known[_identity(item)] = known.get(_identity(item), False) or item.has_media
    return [item for item in found.items if _identity(item) not in known or item.has_media > known[_identity(item)]]


def is_someone_elses(found: Portfolio, present: Portfolio) -> bool:
    names = [set(map(plain_form, each.profile.name.split())) for each in (found, present)]
    return not (names[0] <= names[1] or names[1] <= names[0])


def add_to_folder(found: Portfolio, folder: Path) -> list[Item]:
    """Returns what was added: all of it, or after a UserError none."""
    folder = folder.expanduser()
    if not is_native(folder):
        raise UserError(f"{folder} is not a portfolio folder that can be added to. Import into a new folder first.")
    present = read_portfolio(folder)
    if is_someone_elses(found, present):
        raise UserError(f"This is {found.profile.name}'s, and {folder} is {present.profile.name}'s. Nothing was added.")
    items = new_items(found, present)
    made: list[Path] = []
    try:
        media = media_names(Portfolio(items=tuple(items)))
        for file, name in media.items():
            made.append(_claim(folder / name))
            shutil.copyfile(file, made[-1])
            media[file] = made[-1].relative_to(folder).as_posix()
        for item in items:
            made.append(_claim(folder / f"{item.id.replace('/readme', '/read-me')}.md"))
            made[-1].write_text(item_text(item, media), encoding="utf-8")
    except OSError as error:
        for file in made:
            with suppress(OSError):
                file.unlink()
        raise UserError(f"{folder} could not be written ({error.strerror}). Nothing was added.") from error
    return items


def _identity(item: Item) -> object:
    when = item.start or item.end
    return item.section, plain_form(item.title), plain_form(item.organisation or ""), when and when.year


def _claim(wanted: Path) -> Path:
    """A new, empty file with this name or a numbered one."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        file = wanted if number == 1 else wanted.with_stem(f"{wanted.stem}-{number}")
        with suppress(FileExistsError):
            file.touch(exist_ok=False)
            break
    return file

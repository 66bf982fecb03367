"""Making a portfolio the owner's own. The bundled sample and files in other formats are only ever read."""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from concierge import paths
from concierge.desk.files import explained, numbered
from concierge.events import UserError
from concierge.portfolio import put_back
from concierge.portfolio.folders import scan
from concierge.portfolio.model import Portfolio, Profile
from concierge.portfolio.reading import is_native, read_portfolio, read_together
from concierge.portfolio.source import is_inside
from concierge.portfolio.syntax.text import one_line, slug
from concierge.portfolio.writer import write_folder


def is_sample(path: Path) -> bool:
    return is_inside(path, paths.sample_folder())


def is_editable(path: Path) -> bool:
    return not is_sample(path) and os.access(path, os.W_OK) and is_native(path)


def read_candidate(path: Path, *others: Path) -> Portfolio:
    """What the owner picked, unless nothing in it could be shown."""
    portfolio = read_together([path, *others])
    if not (portfolio.profile.name or portfolio.profile.body or portfolio.items or portfolio.skills or portfolio.faq):
        cause = next((f"{each.file.name}: {each.message}" for each in portfolio.problems), "")
        cause = next((f"{each.file.name} is hidden from visitors: {each.reason}." for each in portfolio.hidden), cause)
        raise UserError(cause or f"No portfolio was found in {path.name}. Choose a CV, or the folder that holds yours.")
    return portfolio


def put_line_back(path: Path, line: str, *, wanted: bool) -> None:
    if is_sample(path):
        raise UserError("The sample cannot be changed. Make your own copy under Content first.")
    put_back.set_put_back(path, line, wanted=wanted)


def editable_copy(path: Path) -> Path:
    """A new native folder among the owner's documents."""
    portfolio = read_portfolio(path)
    name = "" if is_sample(path) else portfolio.profile.name
    if is_native(path):  # as it stands, so that comments and hidden items come too
        return _new_folder(name, lambda folder: _copy_files(path, folder))
    return _new_folder(name, lambda folder: write_folder(portfolio, folder))


def saved_copy(portfolio: Portfolio) -> Path:
    """For one that no single file holds, because it was corrected or read from several."""
    return _new_folder(portfolio.profile.name, lambda folder: write_folder(portfolio, folder))


def blank_portfolio(name: str) -> Path:
    if not one_line(name):
        raise UserError("Type your name first.")
    return _new_folder(name, lambda folder: write_folder(Portfolio(Profile(name=one_line(name))), folder))


def _new_folder(owner: str, fill: Callable[[Path], object]) -> Path:
    """It appears whole or not at all."""
    parent = paths.documents_folder()
    with explained(f"No folder could be made in {parent}"):
        parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".saving-", dir=parent) as scratch:
            folder = Path(scratch) / "portfolio"
            fill(folder)
            return folder.rename(next(numbered(parent / f"{slug(owner) or 'my'}-portfolio")))


def _copy_files(source: Path, folder: Path) -> None:
    folder.mkdir()
    for name in (*scan(source), put_back.FILE_NAME):
        if (source / name).is_file() and is_inside(source / name, source):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source / name, folder / name)  # without its mode: an installed sample is read-only

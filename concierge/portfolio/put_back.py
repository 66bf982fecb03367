"""Lines that were left out as private, and that the owner wants visitors to have after all.

They are listed, one to a line, in a file that site generators and the folder scan pass over.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from concierge import paths
from concierge.events import UserError
from concierge.portfolio.limits import Unreadable
from concierge.portfolio.syntax.text import one_line, read_text

FILE_NAME = ".put-back"


def list_file(portfolio: Path) -> Path:
    """Inside a folder, or beside a lone file."""
    return portfolio / FILE_NAME if portfolio.is_dir() else portfolio.with_name(f".{portfolio.name}{FILE_NAME}")


def lines_put_back(portfolio: Path) -> tuple[str, ...]:
    try:
        return tuple(filter(None, map(one_line, read_text(list_file(portfolio)).split("\n"))))
    except Unreadable:  # mostly there is no list, and then everything stays left out
        return ()


def is_among(text: str, lines: Iterable[str]) -> bool:
    """A piece of a line counts too, because readers take lines apart."""
    return any(_words(text) in _words(line) for line in lines)


def set_put_back(portfolio: Path, line: str, *, wanted: bool) -> None:
    lines = [each for each in lines_put_back(portfolio) if not is_among(line, [each])] + [line] * wanted
    file = list_file(portfolio)
    try:
        if lines:
            paths.write_atomically(file, as_text(lines).encode())
        else:
            file.unlink(missing_ok=True)
    except OSError as error:
        advice = "Copy the portfolio to a folder that can be written to."
        raise UserError(f"The choice could not be saved in {file.parent} ({error.strerror}). {advice}") from error


def as_text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in dict.fromkeys(lines))


def _words(text: str) -> str:
    return " " + " ".join(re.findall(r"\w+", text.casefold())) + " "

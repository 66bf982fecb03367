"""Reading a portfolio from a file or a folder, whatever its format."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from concierge.events import UserError
from concierge.portfolio.assembly import assemble
from concierge.portfolio.folders import Stamp, scan
from concierge.portfolio.formats import native
from concierge.portfolio.limits import Unreadable
from concierge.portfolio.model import Portfolio, Problem
from concierge.portfolio.syntax.text import read_text


def read_portfolio(path: Path) -> Portfolio:
    """Raises UserError for a wrong path. What is wrong inside the files comes back in `problems`."""
    return Reader(path).read()


def is_native(path: Path) -> bool:
    return path.is_dir()


class Reader:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().absolute()

    def stamps(self) -> dict[str, Stamp]:
        return scan(self.path)

    def read(self) -> Portfolio:
        parts = []
        for name in native.content_files(self.stamps()):
            file = self.path / name
            try:
                parts.append(native.parse_native(read_text(file), file, self.path))
            except Unreadable as error:
                parts.append(Portfolio(problems=(Problem(file, error.line, str(error), unreadable=True),)))
        return assemble(parts, self.path)

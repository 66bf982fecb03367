"""The file being read: what it may point to, and what its owner should be told about it."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from concierge.portfolio.date_parser import DayOrder, day_order
from concierge.portfolio.model import Portfolio, Problem


@dataclass(slots=True)
class Source:
    file: Path
    root: Path  # nothing outside this folder is ever opened
    day_order: DayOrder | None = None
    gives_months: bool = False  # some date in the file is not 1 January, so that day is not a stand-in for a year
    problems: list[Problem] = field(default_factory=list)

    @classmethod
    def of(cls, text: str, file: Path, root: Path) -> "Source":
        """A file's dates are read in the light of its other dates."""
        return cls(file, root, day_order(text), bool(re.search(r"\b\d{4}-(?!01-01)\d\d-\d\d", text)))

    def report(self) -> Portfolio:
        return Portfolio(problems=tuple(self.problems))

    def warn(self, message: str, line: int | None = None) -> None:
        problem = Problem(self.file, line, message)
        if problem not in self.problems[-50:]:
            self.problems.append(problem)

    def left_out(self, what: str, line: int | None = None) -> None:
        self.warn(f"{what} was left out, because visitors should not see it. Nothing needs doing.", line)


def is_inside(path: Path, root: Path) -> bool:
    """Whether the path is under the root once symbolic links have been followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))

"""The file being read: what it may point to, and what its owner should be told about it."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from concierge.portfolio.date_parser import DayOrder, day_order
from concierge.portfolio.model import Hidden, LeftOut, Portfolio, Problem
from concierge.portfolio.put_back import is_among, lines_put_back


@dataclass(slots=True)
class Source:
    file: Path
    root: Path  # nothing outside this folder is ever opened
    day_order: DayOrder | None = None
    gives_months: bool = False  # some date in the file is not 1 January, so that day is not a stand-in for a year
    problems: list[Problem] = field(default_factory=list)
    left_out: dict[str, LeftOut] = field(default_factory=dict)  # by text
    hidden: list[Hidden] = field(default_factory=list)
    put_back: tuple[str, ...] | None = None  # read when first needed
    entries: int = 0

    @classmethod
    def of(cls, text: str, file: Path, root: Path) -> "Source":
        """A file's dates are read in the light of its other dates."""
        return cls(file, root, day_order(text), bool(re.search(r"\b\d{4}-(?!01-01)\d\d-\d\d", text)))

    def report(self) -> Portfolio:
        return Portfolio(
            problems=tuple(self.problems), left_out=tuple(self.left_out.values()), hidden=tuple(self.hidden)
        )

    def next_entry(self) -> int:
        """Numbers a CV's entries in the order of reading."""
        self.entries += 1
        return self.entries

    def warn(self, message: str, line: int | None = None) -> None:
        problem = Problem(self.file, line, message)
        if problem not in self.problems[-50:]:
            self.problems.append(problem)

    def leave_out(self, reason: str, text: str, line: int | None = None) -> bool:
        """Tell the owner of a private line. False if they have put it back, and it is to be kept."""
        if self.put_back is None:
            self.put_back = (*lines_put_back(self.root), *lines_put_back(self.file))
        text = text.replace("\t", " | ")
        put_back = is_among(text, self.put_back)
        # What was put back passes here again in pieces.
        if not (put_back and is_among(text, (each.text for each in self.left_out.values() if each.put_back))):
            self.left_out.setdefault(text, LeftOut(self.file, line, str(reason), text, put_back))
        return not put_back

    def hide(self, reason: str, line: int | None = None) -> None:
        self.hidden.append(Hidden(self.file, line, reason))


def is_inside(path: Path, root: Path) -> bool:
    """Whether the path is under the root once symbolic links have been followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))

"""Whose left-out lines the desk may show.

With no PIN anyone can open the desk, pick the owner's file again, or choose the first PIN. So once the desk has been
opened on a portfolio with no PIN, that owner's lines are covered, in any file, for as long as the seal holds.
"""

from contextlib import suppress

from concierge import paths
from concierge.desk.seal import sealed_until
from concierge.portfolio.model import Portfolio


class PrivateLines:
    def __init__(self) -> None:
        self._file = paths.config_folder() / "covered.txt"
        self._covered: set[str] = set()
        with suppress(OSError):
            self._covered = set(self._file.read_text(encoding="utf-8", errors="replace").splitlines())

    def cover(self, portfolio: Portfolio) -> None:
        if not (marks := _marks(portfolio)) <= self._covered:
            self._covered |= marks
            with suppress(OSError):  # then no other portfolio can be chosen either, and this one is covered again
                paths.write_atomically(self._file, "\n".join(sorted(self._covered)).encode(errors="replace"))

    def are_covered(self, portfolio: Portfolio) -> bool:
        return bool(_marks(portfolio) & self._covered and sealed_until())


def _marks(portfolio: Portfolio) -> set[str]:
    """The name catches another copy of the CV. The files catch a folder that holds it."""
    files = {line.file for line in portfolio.left_out}
    return {portfolio.profile.name.casefold(), *(str(file.resolve()) for file in files)} - {""}

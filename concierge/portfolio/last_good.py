"""What each file last gave visitors, kept on disk so that a file which is broken at the next start still does."""

import hashlib
import logging
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from concierge import paths
from concierge.portfolio.model import Portfolio

if TYPE_CHECKING:
    from pydantic import TypeAdapter

_MOST_PORTFOLIOS = 8
_log = logging.getLogger(__name__)


class LastGood:
    """Never raises: without it, a broken file is only left out."""

    def __init__(self, portfolio: Path) -> None:
        name = hashlib.sha256(bytes(portfolio)).hexdigest()[:16]
        self._file = paths.records_folder() / "last-good" / f"{name}.json"
        self._parts: dict[str, Portfolio] | None = None  # read only when a file turns out to be broken

    def of(self, name: str) -> Portfolio:
        if self._parts is None:
            self._parts = {}
            with suppress(OSError, ValueError):
                self._parts = _format().validate_json(self._file.read_bytes())
        return self._parts.get(name, Portfolio())

    def keep(self, parts: Mapping[str, Portfolio]) -> None:
        """In place of all that was kept, so that a file which was deleted or hidden is forgotten."""
        self._parts = {name: part.content for name, part in parts.items()}
        try:
            paths.write_atomically(self._file, _format().dump_json(self._parts))
            for file in sorted(self._file.parent.glob("*.json"), key=lambda each: each.stat().st_mtime)[
                :-_MOST_PORTFOLIOS
            ]:
                file.unlink()
        except (OSError, ValueError) as error:
            _log.info("The last good versions could not be kept: %s", error)
            with suppress(OSError):  # what it holds may be hidden by now
                self._file.unlink()


@cache
def _format() -> "TypeAdapter[dict[str, Portfolio]]":
    from pydantic import TypeAdapter  # slow to import, and the window should fill first

    return TypeAdapter(dict[str, Portfolio])

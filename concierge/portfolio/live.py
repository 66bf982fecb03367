"""A portfolio that follows its files as they are edited."""

import logging
import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from concierge.events import Notice, UserError
from concierge.portfolio.folders import Stamp
from concierge.portfolio.model import Portfolio, Problem
from concierge.portfolio.reading import Reader

_log = logging.getLogger(__name__)
_POLL_SECONDS = 0.25
_SETTLE_SECONDS = 0.08
_MOST_TOLD = 5


def broken_files_notice(portfolio: Portfolio) -> Notice:
    """For an owner with the terminal in view. The desk and `check` show every problem."""
    broken = [str(problem) for problem in portfolio.problems if problem.unreadable]
    more = [f"`concierge check` lists {len(broken) - _MOST_TOLD} more."] if len(broken) > _MOST_TOLD else []
    return Notice("broken file", "\n".join(broken[:_MOST_TOLD] + more), owner_only=True)


class LivePortfolio:
    """Polls, because that works alike for atomic saves, replaced folders, network shares and pulled drives.

    Construction reads the portfolio, and raises UserError for a wrong path. After that nothing raises:
    the last good version stays, and `problems` says what is wrong.
    """

    def __init__(self, path: Path, on_change: Callable[[Portfolio], None]) -> None:
        self._reader = Reader(path, across_restarts=True)
        self._on_change = on_change
        self._lock = threading.RLock()
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None
        self._seen = self._stamps()
        self.portfolio = self._reader.read()

    def start(self) -> None:
        if self._thread is None:
            self._stopping.clear()
            self._thread = threading.Thread(target=self._watch, name="portfolio-watcher", daemon=True)
            self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        thread, self._thread = self._thread, None
        if thread is not None and thread is not threading.current_thread():
            thread.join()

    def refresh(self) -> None:
        """Read what has changed now. If anything has, `on_change` is called before this returns."""
        with self._lock:
            self._seen, pictures = self._stamps(), self._reader.pictures
            try:
                portfolio = self._reader.read()
            except UserError as error:
                problem = Problem(self._reader.path, None, f"{error} The last good version is in use.", unreadable=True)
                portfolio = replace(self.portfolio, problems=(problem,))
            if portfolio != self.portfolio or self._reader.pictures != pictures:
                self.portfolio = portfolio
                self._reader.keep_for_next_start()
                self._on_change(portfolio)

    def _watch(self) -> None:
        with self._lock:
            self._reader.keep_for_next_start()
        while not self._stopping.wait(_POLL_SECONDS):
            stamps = self._stamps()
            if stamps == self._seen:
                continue
            # An editor may empty or move a file before it writes the new one.
            for _ in range(4):
                before, stamps = stamps, None if self._stopping.wait(_SETTLE_SECONDS) else self._stamps()
                if stamps == before:
                    break
            if not self._stopping.is_set():
                try:
                    self.refresh()
                except Exception:
                    _log.exception("A change to the portfolio could not be applied")

    def _stamps(self) -> dict[str, Stamp] | None:
        try:
            return self._reader.stamps()
        except UserError:
            return None

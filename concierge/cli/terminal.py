"""Progress and notices on standard error, which leaves standard output to the answers."""

import re
import sys

from concierge.events import Event, Notice, Progress

_BAR = 24
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Outside text must not reach the terminal as commands."""
    return _CONTROLS.sub(" ", text)


class Terminal:
    def __init__(self) -> None:
        self._notices: dict[str, str] = {}
        self._bars: dict[str, int] = {}

    def report(self, event: Event) -> None:
        if sys.stderr is None:  # a windowed bundle
            return
        if isinstance(event, Notice):
            if event.text and self._notices.get(event.key) != event.text:
                print(f"concierge: {printable(event.text)}", file=sys.stderr)
            self._notices[event.key] = event.text
        elif isinstance(event, Progress):
            self._draw(event)

    def _draw(self, progress: Progress) -> None:
        live = sys.stderr.isatty()
        if progress.finished and self._bars.pop(progress.key, None) is not None and live:
            print(file=sys.stderr)
        if progress.finished or progress.fraction is None:
            return
        step = 1 if live else 25  # a log gets a few lines, not a hundred
        percent = int(100 * progress.fraction) // step * step
        if self._bars.get(progress.key) != percent:
            self._bars[progress.key] = percent
            line = f"{progress.label:<28}[{'#' * (percent * _BAR // 100):<{_BAR}}] {percent:3}%"
            print(f"\r{line}" if live else line, end="" if live else "\n", file=sys.stderr, flush=True)

"""The Portfolio page: which one is in use, what is wrong with it, and choosing another."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QUrl, Signal, Slot
from PySide6.QtGui import QDesktopServices

from concierge.desk import adoption
from concierge.desk.pin import Pin
from concierge.desk.private_lines import PrivateLines
from concierge.events import Event, UserError
from concierge.portfolio.model import Hidden, Portfolio, PortfolioChanged, Problem
from concierge.ui.cards import Card, dotted, section_title, tile
from concierge.ui.desk.page import Page, Toast
from concierge.ui.desk.settings import SettingsPage
from concierge.ui.desk.wording import counted, local_path, place

_MOST_NAMED = 12  # items of one section
_MOST_PROBLEMS = 30
_MOST_LEFT_OUT = 100


class PortfolioPage(Page):
    started = Signal()  # a blank portfolio waits to be filled

    def __init__(self, settings: SettingsPage, toast: Toast) -> None:
        super().__init__(toast)
        self._settings = settings
        self._path: Path | None = None
        self._candidate: Path | None = None
        self._latest: PortfolioChanged | None = None
        self._private_lines = PrivateLines()
        self._chosen_now = False  # by whoever is at the desk, who is therefore its owner
        self.publish(current=None, problemCount=0, isSample=False, editable=False, copying=False)
        self.cancel()

    def shown(self) -> None:
        latest, chosen_now = self._latest, self._chosen_now
        if latest is None:
            return

        def review() -> Card:
            has_pin = Pin().is_set()
            if not (has_pin or chosen_now):
                self._private_lines.cover(latest.portfolio)
            covered = not has_pin or self._private_lines.are_covered(latest.portfolio)
            return {
                "current": _summary(latest.portfolio, latest.path, covered=covered),
                "editable": adoption.is_editable(latest.path),
            }

        self.work(review, lambda values: self.publish(**values))

    def close(self) -> None:
        """The next person at the desk may be a visitor."""
        self._chosen_now = False
        self.cancel()

    def handle(self, event: Event) -> None:
        if isinstance(event, PortfolioChanged):
            self._path, self._latest = event.path, event
            self.publish(problemCount=len(event.portfolio.problems), isSample=adoption.is_sample(event.path))
            self.shown()

    @Slot(str)
    def consider(self, url: str) -> None:
        """Read it and show what was found. Nothing changes until the owner accepts."""
        self.cancel()
        try:
            path = self._candidate = local_path(url)
        except UserError as error:
            self.publish(refusal=str(error))
            return

        self.publish(reading=path.name)
        self._preview(path)

    @Slot(str, bool)
    def putBack(self, line: str, wanted: bool) -> None:
        """Let visitors have a line that was left out as private, or leave it out again."""
        candidate = self._candidate

        def saved(_: None) -> None:
            if candidate:
                self._preview(candidate)
            self.toast.tell("Visitors will get that line." if wanted else "That line is left out again.")

        # The portfolio in use is watched, so it follows by itself.
        if path := candidate or self._path:
            self.work(lambda: adoption.put_line_back(path, line, wanted=wanted), saved)

    def _preview(self, path: Path) -> None:
        def show(**outcome: object) -> None:
            if self._candidate is path:
                self.publish(reading="", **outcome)

        def summarise() -> Card:
            portfolio = adoption.read_candidate(path)
            return _summary(portfolio, path, covered=self._private_lines.are_covered(portfolio))

        self.work(
            summarise,
            lambda summary: show(candidate=summary),
            lambda error: show(refusal=str(error)),
        )

    @Slot()
    def cancel(self) -> None:
        self._candidate = None
        self.publish(candidate=None, reading="", refusal="")

    @Slot()
    def accept(self) -> None:
        if path := self._candidate:
            self.cancel()
            self._use(path, lambda: self.toast.tell(f"Visitors now see {path.name}."))

    @Slot(str)
    def startBlank(self, name: str) -> None:
        self.work(lambda: adoption.blank_portfolio(name), lambda folder: self._use(folder, self.started.emit))

    @Slot()
    def useSample(self) -> None:
        before = self._path
        undo = (lambda: self._use(before, self.toast.dismiss)) if before else None
        self._settings.change({"content": ""}, lambda: self.toast.tell("Visitors now see the sample.", undo))

    @Slot()
    def openFolder(self) -> None:
        if self._path:
            QDesktopServices.openUrl(QUrl.fromLocalFile(self._path if self._path.is_dir() else self._path.parent))

    @Slot()
    def makeEditable(self) -> None:
        self.with_editable_folder(lambda folder: self.toast.tell(f"Your copy is in {place(folder)}."), self.toast.fail)

    def with_editable_folder(self, then: Callable[[Path], None], failed: Callable[[UserError], None]) -> None:
        """The portfolio's own folder if it may be written to; else a new copy, which is used from now on."""
        if (path := self._path) is None:
            failed(UserError("The portfolio is still being read. Try again in a moment."))
            return

        def use(folder: Path) -> None:
            self.publish(copying=False)
            if folder == path:
                then(folder)
            else:
                self._use(folder, lambda: then(folder))

        def give_up(error: UserError) -> None:
            self.publish(copying=False)
            failed(error)

        self.publish(copying=True)
        self.work(lambda: path if adoption.is_editable(path) else adoption.editable_copy(path), use, give_up)

    def _use(self, path: Path, done: Callable[[], None]) -> None:
        self._path = path  # before the engine has read it, so that a second edit makes no second copy
        self._chosen_now = True
        self._settings.change({"content": str(path)}, done)


def _summary(portfolio: Portfolio, path: Path, *, covered: bool) -> Card:
    parts = [
        (
            section_title(section),
            [
                dotted(card["title"], card["organisation"], card["period"])
                for card in map(tile, portfolio.section(section))
            ],
        )
        for section in portfolio.sections
    ]
    skills = [skill for group in portfolio.skills for skill in group.skills]
    parts.append(("Questions and answers", [entry.question for entry in portfolio.faq]))
    sections = [{"title": title, "count": len(lines), "lines": _some(lines)} for title, lines in parts if lines]
    if skills:
        sections.append({"title": "Skills", "count": len(skills), "lines": [", ".join(_some(skills))]})
    return {
        "name": portfolio.profile.name or "No name was found",
        "headline": portfolio.profile.headline,
        "contact": dotted(portfolio.profile.location, portfolio.profile.email, portfolio.profile.phone),
        "links": dotted(*(link.url.split("://")[-1] for link in portfolio.profile.links)),
        "leftOut": [
            {"text": line.text, "reason": _capitalised(line.reason), "putBack": line.put_back}
            for line in (() if covered else portfolio.left_out[:_MOST_LEFT_OUT])
        ],
        "coveredCount": len(portfolio.left_out) if covered else 0,
        "moreLeftOut": 0 if covered else max(0, len(portfolio.left_out) - _MOST_LEFT_OUT),
        "hiddenCount": len(portfolio.hidden),
        "hidden": _some([f"{_where(each)}: {each.reason}" for each in portfolio.hidden]),
        "place": place(path),
        "sections": sections,
        "problemsTitle": counted(len(portfolio.problems), "thing") + " to look at",
        "problems": [
            {
                "file": str(problem.file),
                "where": _where(problem),
                "message": _capitalised(problem.message),
                "unreadable": problem.unreadable,
            }
            for problem in sorted(portfolio.problems, key=lambda each: not each.unreadable)[:_MOST_PROBLEMS]
        ],
    }


def _where(found: Problem | Hidden) -> str:
    return found.file.name + (f", line {found.line}" if found.line else "")


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _some(names: list[str]) -> list[str]:
    rest = len(names) - _MOST_NAMED
    return names[:_MOST_NAMED] + ([f"and {rest:,} more"] if rest > 0 else [])

"""The tools as one turn sees them. Every call is a step; none reaches beyond the turn's own copy of the stage."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date

from pydantic import ValidationError

from concierge.events import (
    Emit,
    MessageFormChanged,
    Panel,
    Screen,
    ScreenChanged,
    Step,
    StepFinished,
    StepStarted,
    Tour,
    TourChanged,
)
from concierge.portfolio.model import EXPERIENCE, Item, Portfolio
from concierge.portfolio.periods import covers_year
from concierge.search.index import Index
from concierge.search.models import Vectors
from concierge.search.passages import Hit
from concierge.tools.arguments import (
    MAX_TOUR_STOPS,
    MIN_TOUR_STOPS,
    TOOLS,
    Arguments,
    SearchPortfolio,
    ShowOnScreen,
)
from concierge.tools.stage import Stage
from concierge.tools.wording import Found, found_as_text, search_label, showing_label


class ToolError(Exception):
    """A wrong call. The message tells the caller what to do instead."""


@dataclass(slots=True)
class _Report:
    label: str
    result: str = ""


class Toolbox:
    """The methods block, so call them on a worker thread, one at a time."""

    def __init__(self, index: Index, stage: Stage, turn: int, emit: Emit, today: date | None = None) -> None:
        self.index = index
        self.stage = stage
        self.today = today or date.today()
        self.steps: list[Step] = []
        self.found: list[Found] = []  # all the evidence that this turn has retrieved
        self._turn = turn
        self._emit = emit

    @property
    def portfolio(self) -> Portfolio:
        return self.index.portfolio

    def call(self, tool: str, arguments: Mapping[str, object]) -> str:
        """Run a model's call, and return the text that it should get back, faults included."""
        if tool not in TOOLS:
            return f"Error: there is no tool called {tool[:60]!r}. The tools are: {', '.join(TOOLS)}."
        try:
            checked = TOOLS[tool].model_validate({key: value for key, value in arguments.items() if value is not None})
            if isinstance(checked, SearchPortfolio):
                self.search(checked)
            elif isinstance(checked, ShowOnScreen):
                self.show(checked)
            else:
                self.leave_message()
        except ValidationError as error:
            faults = "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
            return f"Error: wrong arguments for {tool}. {faults}."
        except ToolError as error:
            return f"Error: {error}"
        return self.steps[-1].result

    def search(self, arguments: SearchPortfolio, limit: int = 6, prior: Vectors | None = None) -> Found:
        """A caller that has its own `prior` for each passage gets them without the reranker, and much sooner."""
        with self._step("search_portfolio", arguments, search_label(arguments, self.portfolio)) as report:
            allowed = self._allowed(arguments)
            hits: tuple[Hit, ...] = ()
            if arguments.query.strip():
                if prior is None:
                    hits = tuple(self.index.search(arguments.query, allowed, limit))
                else:
                    hits = tuple(self.index.candidates(arguments.query, allowed, limit, prior))
                ids = list(dict.fromkeys(hit.passage.item_id for hit in hits))
            else:
                ids = [item.id for item in self.portfolio.items] if allowed is None else allowed
            by_id = {item.id: item for item in self.portfolio.items}
            found = Found(hits, tuple(by_id[each] for each in ids if each in by_id))
            self.found.append(found)
            report.label = search_label(arguments, self.portfolio, found)
            report.result = found_as_text(found, self.today)
        return found

    def show(self, arguments: ShowOnScreen) -> None:
        with self._step("show_on_screen", arguments, "Changing the screen") as report:
            screen = self._screen(arguments)
            if screen.panel is Panel.TOUR:
                self.set_tour(Tour(screen.ids))
            self._move(self.stage.showing(screen))
            report.label = report.result = showing_label(screen, self.portfolio)

    def go_back(self) -> Screen | None:
        """Return to the screen before this one, and return it. None when there is none."""
        if not self.stage.earlier:
            return None
        screen = self.stage.earlier[-1]
        with self._step("show_on_screen", ShowOnScreen(panel=screen.panel, ids=screen.ids), "Going back") as report:
            self._move(self.stage.back())
            report.label = report.result = showing_label(screen, self.portfolio)
        return screen

    def set_tour(self, tour: Tour | None) -> None:
        self.stage = replace(self.stage, tour=tour)
        self._emit(TourChanged(self._turn, tour))

    def leave_message(self) -> None:
        with self._step("leave_message", TOOLS["leave_message"](), "Opening the message form") as report:
            self._emit(MessageFormChanged(self._turn, open=True))
            report.result = "The form is open. Nothing has been sent: the visitor fills it in and confirms it."

    def _allowed(self, arguments: SearchPortfolio) -> list[str] | None:
        """The ids that pass the filters, in the portfolio's order. None when there is no filter."""
        if not (arguments.section or arguments.year or arguments.ids):
            return None
        section = (arguments.section or "").strip().lower()
        parts = self.index.parts
        if section and section not in (*self.portfolio.sections, *parts):
            known = ", ".join((*self.portfolio.sections, *parts))
            raise ToolError(f"There is no section called {section!r}. The sections are: {known}.")
        self._items([each for each in arguments.ids if each not in parts])
        ids = [
            item.id
            for item in self.portfolio.items
            if section in ("", item.section) and (not arguments.year or covers_year(item, arguments.year, self.today))
        ]
        ids += [part for part in parts if section in ("", part) and not arguments.year]
        return [each for each in ids if not arguments.ids or each in arguments.ids]

    def _screen(self, arguments: ShowOnScreen) -> Screen:
        panel, marked = arguments.panel, ()
        ids = tuple(dict.fromkeys(arguments.ids))
        if panel in (Panel.SKILLS, Panel.PROFILE, Panel.CONTACT):
            return Screen(panel, quote=arguments.quote, topics=arguments.topics)
        self._items(list(ids))
        if panel is Panel.TIMELINE:
            jobs = tuple(item.id for item in self.portfolio.section(EXPERIENCE))
            return Screen(panel, tuple(dict.fromkeys(jobs + ids)), arguments.quote, ids, arguments.topics)
        if not ids:
            raise ToolError(f"The {panel} panel needs ids. Call search_portfolio to find some.")
        if panel is Panel.TOUR and not min(MIN_TOUR_STOPS, len(self.portfolio.items)) <= len(ids) <= MAX_TOUR_STOPS:
            raise ToolError(f"A tour has {MIN_TOUR_STOPS} to {MAX_TOUR_STOPS} stops, not {len(ids)}.")
        if panel is Panel.ITEM:  # the first is opened; the others are marked on its timeline
            return Screen(panel, ids[:1], arguments.quote, ids, arguments.topics)
        return Screen(panel, ids, arguments.quote, marked, arguments.topics)

    def _items(self, ids: list[str]) -> list[Item]:
        by_id = {item.id: item for item in self.portfolio.items}
        for each in ids:
            if each not in by_id:
                raise ToolError(f"No item has the id {each[:80]!r}. Call search_portfolio to find one.")
        return [by_id[each] for each in ids]

    def _move(self, stage: Stage) -> None:
        self.stage = stage
        self._emit(ScreenChanged(self._turn, stage.screen, bool(stage.earlier)))

    @contextmanager
    def _step(self, tool: str, arguments: Arguments, label: str) -> Iterator[_Report]:
        number, began, report, failed = len(self.steps), time.perf_counter(), _Report(label), True
        self._emit(StepStarted(self._turn, number, label))
        try:
            yield report
            failed = False
        except ToolError as error:
            report.result = f"Error: {error}"
            raise
        finally:
            given = arguments.model_dump(mode="json", exclude_defaults=True)
            step = Step(tool, given, report.label, report.result, failed, round(1000 * (time.perf_counter() - began)))
            self.steps.append(step)
            self._emit(StepFinished(self._turn, number, step))

"""The tools as one turn sees them. Every call is a step; none reaches beyond the turn's own copy of the stage."""

import json
import time
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import Any

from concierge.events import Emit, Event, ScreenChanged, Step, StepFinished, StepStarted, Tour, TourChanged
from concierge.portfolio.model import Item, Portfolio
from concierge.search.clues import NO_FOCUS
from concierge.search.index import Index
from concierge.tools.stage import Stage
from concierge.tools.tool import Report, Tool, ToolError, Value


class Toolbox:
    """The methods block, so call them on a worker thread, one at a time."""

    def __init__(self, index: Index, stage: Stage, turn: int, emit: Emit, today: date | None = None) -> None:
        self.index = index
        self.stage = stage
        self.turn = turn
        self.today = today or date.today()
        self.focus = NO_FOCUS  # a brain sets it, as a hint to its searches
        self.steps: list[Step] = []
        self.reports: list[tuple[Tool[Any], Report[Any]]] = []  # all the evidence that this turn has gathered
        self._emit = emit

    @classmethod
    def unseen(cls, index: Index) -> "Toolbox":
        """With an empty screen, and steps that nobody sees."""
        return cls(index, Stage(), 0, lambda event: None)

    @property
    def portfolio(self) -> Portfolio:
        return self.index.portfolio

    def run(self, tool: Tool[Value]) -> Value:
        number, began = len(self.steps), time.perf_counter()
        step = Step(tool.name, tool.model_dump(mode="json", exclude_defaults=True), tool.doing, failed=True)
        self.emit(StepStarted(self.turn, number, tool.doing))
        try:
            report = tool.run(self)
            result = report.data if isinstance(report.data, str) else json.dumps(report.data, ensure_ascii=False)
            step = replace(step, label=report.label, result=result, failed=False)
            self.reports.append((tool, report))
            return report.value
        except ToolError as error:
            step = replace(step, result=f"Error: {error}")
            raise
        finally:
            self.steps.append(replace(step, milliseconds=round(1000 * (time.perf_counter() - began))))
            self.emit(StepFinished(self.turn, number, self.steps[-1]))

    def report_progress(self, label: str) -> None:
        """Relabel the step that is running."""
        self.emit(StepStarted(self.turn, len(self.steps), label))

    def items(self, ids: Iterable[str]) -> list[Item]:
        try:
            return [self.index.items[each] for each in dict.fromkeys(ids)]
        except KeyError as error:
            raise ToolError(f"No item has the id {error.args[0][:80]!r}. Call search_portfolio to find one.") from None

    def emit(self, event: Event) -> None:
        self._emit(event)

    def move(self, stage: Stage) -> None:
        self.stage = stage
        self.emit(ScreenChanged(self.turn, stage.screen, bool(stage.earlier)))

    def set_tour(self, tour: Tour | None) -> None:
        self.stage = replace(self.stage, tour=tour)
        self.emit(TourChanged(self.turn, tour))

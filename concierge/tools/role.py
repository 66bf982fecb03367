"""The tool that matches a vacancy to the evidence: plan, look into each point side by side, gather."""

import logging
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from concierge.commands import MAX_ADVERT
from concierge.events import Panel, Requirement, Role, Screen, Verdict
from concierge.roles.evidence import look_into
from concierge.roles.planner import plan_role
from concierge.tools.reading import quoted
from concierge.tools.tool import Report, Tool
from concierge.tools.toolbox import Toolbox

_SECONDS, _WORKERS = 20, 2
_UNCHECKED = "this could not be checked"

log = logging.getLogger(__name__)


class PlanRole(Tool[Role]):
    """Split a job advert into its requirements."""

    name = "plan_role"
    doing = "Reading the advert"

    text: Annotated[str, Field(min_length=1, max_length=MAX_ADVERT)]

    def run(self, tools: Toolbox) -> Report[Role]:
        role = plan_role(self.text)
        return Report(
            role, f"Found {_points(len(role.requirements))} in the advert", [each.text for each in role.requirements]
        )


class CheckRole(Tool[Role]):
    """Look into each requirement that has no verdict yet, and show the rows as they are ready."""

    name = "check_role"
    doing = "Checking each point"

    role: Role

    def run(self, tools: Toolbox) -> Report[Role]:
        rows = list(self.role.requirements)
        self._show(rows, tools)
        workers = ThreadPoolExecutor(_WORKERS, "role")
        waiting = {workers.submit(_looked_into, row, tools): at for at, row in enumerate(rows) if row.verdict is None}
        with suppress(TimeoutError):
            for done in as_completed(waiting, _SECONDS):
                rows[waiting[done]] = done.result()
                tools.report_progress(f"Checked {sum(row.verdict is not None for row in rows)} of {_points(len(rows))}")
                self._show(rows, tools)
        workers.shutdown(wait=False, cancel_futures=True)
        role = self._show([row if row.verdict else _unchecked(row) for row in rows], tools)
        sources = tuple(source for row in role.requirements for source in row.evidence)
        return Report(role, f"Checked {_points(len(rows))}", role_as_data(role, tools), sources)

    def _show(self, rows: list[Requirement], tools: Toolbox) -> Role:
        role = replace(self.role, requirements=tuple(rows))
        if role != tools.stage.role or not tools.stage.screen or tools.stage.screen.panel is not Panel.ROLE:
            tools.move(replace(tools.stage.showing(Screen(Panel.ROLE, role=role)), role=role))
        return role


class MatchRole(Tool[Role]):
    """Match a job advert, or a list of what a vacancy needs, to the portfolio. Each point gets verbatim evidence."""

    name = "match_role"
    doing = "Matching the role"

    text: Annotated[str, Field(min_length=1, max_length=MAX_ADVERT, description="The advert, or one need a line.")]

    def run(self, tools: Toolbox) -> Report[Role]:
        return CheckRole(role=PlanRole(text=self.text).run(tools).value).run(tools)


def role_as_data(role: Role, tools: Toolbox) -> dict[str, object]:
    rows = [
        {
            "text": row.text,
            "essential": row.essential,
            "verdict": row.verdict,
            "note": row.note,
            "evidence": [quoted(source, tools.portfolio) for source in row.evidence],
        }
        for row in role.requirements
    ]
    return {"role": role.title, "requirements": rows}


def _looked_into(row: Requirement, tools: Toolbox) -> Requirement:
    try:
        return look_into(row, tools.index, tools.today)
    except Exception:  # one failure spoils no other
        log.exception("a requirement could not be checked")
        return _unchecked(row)


def _unchecked(row: Requirement) -> Requirement:
    return replace(row, verdict=Verdict.NOT_FOUND, note=_UNCHECKED)


def _points(count: int) -> str:
    return f"{count} point{'s' * (count != 1)}"

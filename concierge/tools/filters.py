"""Which items a query is about."""

import re
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from concierge.portfolio.model import EDUCATION, Item
from concierge.portfolio.periods import months_of
from concierge.portfolio.regions import lies_in
from concierge.search.mentions import is_in_title
from concierge.tools.tool import ToolError
from concierge.tools.toolbox import Toolbox

_DATE = re.compile(r"(\d{4})(?:-(0[1-9]|1[0-2]))?")
_OVERLAP = 2  # months; a first job often starts just before the degree ends
_Terms = tuple[Annotated[str, Field(min_length=1, max_length=80)], ...]


class Filter(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    sections: Annotated[tuple[str, ...], Field(description="Such as experience.")] = ()
    ids: Annotated[tuple[str, ...], Field(description="Only these items.")] = ()
    except_ids: tuple[str, ...] = ()
    all_of: Annotated[_Terms, Field(description="Skills, fields or places that an item must all name.")] = ()
    any_of: _Terms = ()
    none_of: _Terms = ()
    after: Annotated[str, Field(description="An item's id, or a date such as 2021 or 2021-06.")] = ""
    before: Annotated[str, Field(description="As after.")] = ""
    during: Annotated[str, Field(description="As after.")] = ""

    def items(self, tools: Toolbox) -> list[Item]:
        """In the portfolio's order, or in that of `ids`."""
        if unknown := set(self.sections) - set(tools.portfolio.sections):
            known = ", ".join(tools.portfolio.sections)
            raise ToolError(f"There is no section called {min(unknown)[:60]!r}. The sections are: {known}.")
        left_out = {*self.except_ids, self.after, self.before, self.during}
        naming = {term: ids_naming(term, tools) for term in (*self.all_of, *self.any_of, *self.none_of)}
        return [
            item
            for item in (tools.items(self.ids) or tools.portfolio.items)
            if item.id not in left_out
            and (not self.sections or item.section in self.sections)
            and all(item.id in naming[term] for term in self.all_of)
            and (not self.any_of or any(item.id in naming[term] for term in self.any_of))
            and not any(item.id in naming[term] for term in self.none_of)
            and self._is_in_time(item, tools)
        ]

    def _is_in_time(self, item: Item, tools: Toolbox) -> bool:
        months = months_of(item, tools.today)
        if not (self.after or self.before or self.during):
            return True
        if not months:
            return False
        if self.after and not _is_after(months, item, self.after, tools):
            return False
        if self.before and months.start >= _months(self.before, tools).start:
            return False
        during = _months(self.during, tools) if self.during else months
        handover = self.during in tools.index.items  # one job's last month is often the next one's first
        return min(months.stop, during.stop) - max(months.start, during.start) > (handover and len(months) > 1)


def ids_naming(term: str, tools: Toolbox) -> set[str]:
    items = tools.portfolio.items
    named = {item.id for item in items if is_in_title(term, item)}
    named |= {passage.item_id for passage in tools.index.mentions.passages_with(term)}
    if inside := {item.id for item in items if lies_in(item.location or "", term)}:
        named -= {item.id for item in items if item.location}  # where it was counts, not a place that it speaks of
    return named | inside


def _is_after(months: range, item: Item, bound: str, tools: Toolbox) -> bool:
    earlier, anchor = _months(bound, tools), tools.index.items.get(bound)
    if anchor is None:
        return months.start >= earlier.stop
    if anchor.section == EDUCATION != item.section and anchor.end:  # a summer job is not "after her degree"
        return months.start >= earlier.stop - 1 - (_OVERLAP if anchor.end.month else 11)
    return bool(earlier) and months.start > earlier.start


def _months(bound: str, tools: Toolbox) -> range:
    if date := _DATE.fullmatch(bound):
        january = int(date[1]) * 12
        return range(january + int(date[2] or 1) - 1, january + int(date[2] or 12))
    return months_of(tools.items([bound])[0], tools.today)

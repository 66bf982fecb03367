"""The tool that finds passages."""

from typing import Annotated

from pydantic import Field

from concierge.search.index import SearchResult
from concierge.tools.reading import as_data
from concierge.tools.tool import Report, Tool
from concierge.tools.toolbox import Toolbox

_LONGEST_LABEL = 48


class SearchPortfolio(Tool[SearchResult]):
    """Find the passages of the portfolio that come nearest to answering a question, best first."""

    name = "search_portfolio"
    doing = "Searching the portfolio"

    query: Annotated[str, Field(min_length=1, max_length=600)]
    ids: Annotated[tuple[str, ...], Field(description="Only these items.")] = ()

    def run(self, tools: Toolbox) -> Report[SearchResult]:
        tools.items(each for each in self.ids if each not in tools.index.parts)
        finding = tools.index.search(self.query, self.ids or None, tools.focus)
        passages = [hit.passage for hit in finding.hits]
        query = " ".join(self.query.split())
        short = query if len(query) <= _LONGEST_LABEL else "…" + query[-_LONGEST_LABEL:].partition(" ")[2]
        data = as_data((), passages, tools) or "Nothing in the portfolio matches."
        return Report(finding, f"Searched for “{short}”", data, tuple(each.source for each in passages))

"""The brain that needs no language model."""

import asyncio
from collections.abc import Iterable

from concierge.brains.contract import History, Outcome, Say
from concierge.events import Panel, Sentence, Source
from concierge.search.index import Index
from concierge.tools.arguments import SearchPortfolio, ShowOnScreen
from concierge.tools.toolbox import Toolbox


class BuiltinBrain:
    name = "builtin"

    async def answer(self, question: str, history: History, tools: Toolbox, say: Say) -> Outcome:
        found = await asyncio.to_thread(tools.search, SearchPortfolio(query=question[:600]))
        if not found.hits or found.hits[0].score < -8:
            say(Sentence("Sorry, the portfolio doesn't mention that."))
            return Outcome(declined=True)
        passage = found.hits[0].passage
        if tools.portfolio.item(passage.item_id):
            tools.show(ShowOnScreen(panel=Panel.ITEM, ids=(passage.item_id,), quote=passage.text))
        say(Sentence(passage.text, (Source(passage.item_id, passage.text),)))
        return Outcome()

    async def keeps(self, question: str, history: History, tools: Toolbox) -> bool:
        return False

    def prepare(self, index: Index) -> None:
        index.search("work")

    def starters(self, index: Index) -> tuple[str, ...]:
        return tuple(f"Tell me about {item.name}" for item in index.portfolio.items[:3])

    def likely_sentences(self, index: Index) -> Iterable[str]:
        return ("Sorry, the portfolio doesn't mention that.",)

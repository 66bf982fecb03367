"""One question in its setting, and the reply that is made for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from concierge.brains.builtin.knowledge import Knowledge
from concierge.brains.builtin.understanding.question import Question
from concierge.brains.builtin.wording.narrator import Narrator
from concierge.brains.builtin.wording.owner import Owner
from concierge.brains.builtin.wording.phrasing import sentence
from concierge.brains.contract import Control, History
from concierge.events import Panel, Sentence
from concierge.portfolio.model import Item, Portfolio
from concierge.search.passages import Passage
from concierge.tools.arguments import SearchPortfolio, ShowOnScreen
from concierge.tools.toolbox import Toolbox

MOST_WORDS = 62
_MOST_SENTENCES = 3
_MOST_ON_SCREEN = 60


@dataclass(frozen=True, slots=True)
class Memo:
    """What the next turn needs to know of this one, beyond the screen."""

    question: Question
    subject: str = ""  # the id of the item that the reply was mainly about
    asked_which: bool = False


@dataclass(frozen=True, slots=True)
class Reply:
    sentences: tuple[Sentence, ...] = ()
    subject: Item | None = None
    declined: bool = False
    control: Control | None = None
    suggestions: tuple[str, ...] = ()  # to go before the usual ones
    asked_which: bool = False
    question: Question | None = None  # as it was finally understood

    @classmethod
    def of(cls, *parts: Sentence | str | None, subject: Item | None = None, declined: bool = False) -> "Reply":
        """As many of the parts as are short enough to say."""
        kept: list[Sentence] = []
        for part in filter(None, parts):
            said = Sentence(sentence(part)) if isinstance(part, str) else part
            if not kept or sum(len(each.text.split()) for each in (*kept, said)) <= MOST_WORDS:
                kept.append(said)
        return cls(tuple(kept[:_MOST_SENTENCES]), subject, declined)


@dataclass(frozen=True, slots=True)
class Turn:
    question: Question
    knowledge: Knowledge
    history: History
    tools: Toolbox
    focus: Item | None = None  # what "it" and "there" mean

    @property
    def owner(self) -> Owner:
        return self.knowledge.owner

    @property
    def narrator(self) -> Narrator:
        return self.knowledge.narrator

    @property
    def portfolio(self) -> Portfolio:
        return self.tools.portfolio

    @property
    def memo(self) -> Memo | None:
        memo = self.history[-1].memo if self.history else None
        return memo if isinstance(memo, Memo) else None

    def asking(self, **changes: Any) -> "Turn":
        """The same turn with some fields of its question changed."""
        return replace(self, question=replace(self.question, **changes))

    def unsaid(self, passages: Iterable[Passage]) -> list[Passage]:
        said = {source.quote for past in self.history for heard in past.heard for source in heard.sources}
        return [passage for passage in passages if passage.text not in said]

    def items_of(self, ids: Iterable[str]) -> list[Item]:
        """Leaves out any that an edit has removed."""
        return [self.knowledge.items[each] for each in dict.fromkeys(ids) if each in self.knowledge.items]

    def look_up(self, items: Sequence[Item] = (), section: str | None = None, year: int | None = None) -> list[Item]:
        ids = tuple(item.id for item in items)
        return list(self.tools.search(SearchPortfolio(section=section, year=year, ids=ids)).items)

    def show(self, panel: Panel, items: Sequence[Item] = (), quote: str = "", topics: Sequence[str] = ()) -> None:
        ids = tuple(item.id for item in items[:_MOST_ON_SCREEN])
        self.tools.show(ShowOnScreen(panel=panel, ids=ids, quote=quote, topics=tuple(topics)))

    def present(self, reply: Reply, items: Sequence[Item], topics: Sequence[str] = ()) -> Reply:
        """Show the items, with the first passage that the reply quotes from them lit."""
        quotes = [source.quote for each in reply.sentences for source in each.sources if source.id == items[0].id]
        quote = next((each for each in quotes if each != items[0].title), "")
        self.show(Panel.ITEM if len(items) == 1 else Panel.LIST, items, quote, topics)
        return replace(reply, subject=reply.subject or (items[0] if len(items) == 1 else None))


def focus_of(knowledge: Knowledge, history: History, tools: Toolbox) -> Item | None:
    """The item that is open, however it came to be; or, on a list, the one last spoken of."""
    screen = tools.stage.screen
    if screen is None:
        return None
    if screen.panel is Panel.ITEM or len(screen.ids) == 1:
        return knowledge.items.get(screen.ids[0])
    if not history or history[-1].shown != screen.ids:
        return None
    last = history[-1]
    cited = {source.id for heard in last.heard for source in heard.sources}
    subject = last.memo.subject if isinstance(last.memo, Memo) else cited.pop() if len(cited) == 1 else ""
    return knowledge.items.get(subject)

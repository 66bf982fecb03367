"""The brain that needs no language model: it works out what is asked, calls the tools and words the facts."""

import asyncio
import re
import threading
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from concierge.brains.builtin import routing, suggestions
from concierge.brains.builtin.knowledge import Knowledge
from concierge.brains.builtin.replies import commands, declines, details, tours
from concierge.brains.builtin.replies.overviews import highlights
from concierge.brains.builtin.turn import Memo, Reply, Turn, focus_of
from concierge.brains.builtin.understanding.question import outline_of, understand
from concierge.brains.builtin.understanding.tokens import tokens_of, with_they_as_it
from concierge.brains.contract import History, Outcome, Say
from concierge.search.index import Index
from concierge.tools.stage import Stage
from concierge.tools.toolbox import Toolbox

_HE_OR_SHE = re.compile(r"\b(he|him|his|she|her)\b", re.IGNORECASE)
_MOST_STARTERS = 6
_LIKELY_ITEMS = 12


class BuiltinBrain:
    name = "builtin"

    def __init__(self) -> None:
        # Two of each, since a turn may still be using the index from before an edit.
        self._learn = lru_cache(maxsize=2)(Knowledge)
        self._starters = lru_cache(maxsize=2)(self._answerable_openers)
        self._learning = threading.Lock()

    async def answer(self, question: str, history: History, tools: Toolbox, say: Say) -> Outcome:
        return await asyncio.to_thread(self._answer, question, history, tools, say)

    async def keeps(self, question: str, history: History, tools: Toolbox) -> bool:
        """Whether it is a command, small talk, a tour's step or plainly out of scope. Changes nothing."""
        return await asyncio.to_thread(self._keeps, question, history, _rehearsal(tools.index, tools.stage))

    def prepare(self, index: Index) -> None:
        """Blocks while it does the work that the first question would otherwise wait for."""
        self.starters(index)

    def starters(self, index: Index) -> tuple[str, ...]:
        """Opening questions, each of which has been tried and answered. Blocks."""
        return self._starters(index)

    def likely_sentences(self, index: Index) -> Iterable[str]:
        """How replies often begin."""
        yield from (declines.NOT_MENTIONED, declines.OUT_OF_SCOPE, commands.HELLO, commands.WELCOME, commands.FORM_OPEN)
        yield from (details.HEDGE, declines.OFFER)
        turn = self._turn("", (), _rehearsal(index))
        about = [f"Tell me about {item.name}" for item in highlights(turn)[:_LIKELY_ITEMS]]
        for question in (*suggestions.openers(turn), *about):
            yield from (each.text for each in self._rehearse(question, index).sentences[:1])
        yield from (commands.GOODBYE, tours.THE_END)

    def _answer(self, question: str, history: History, tools: Toolbox, say: Say) -> Outcome:
        turn, tour = self._turn(question, history, tools), tools.stage.tour
        reply = self._reply(question, turn)
        if tour and tour.running and tools.stage.tour is tour and reply.control is None:
            tools.set_tour(replace(tour, running=False))
        for sentence in reply.sentences:
            say(sentence)
        memo = Memo(reply.question or turn.question, reply.subject.id if reply.subject else "", reply.asked_which)
        offered = tuple(each for each in self.starters(tools.index) if each != question)
        return Outcome(reply.declined, suggestions.suggest(turn, reply, offered), reply.control, memo=memo)

    def _keeps(self, question: str, history: History, tools: Toolbox) -> bool:
        turn = self._turn(question, history, tools)
        if turn.question.has("tour") and not _command_in(question):
            return False  # a model plans its own tours
        return routing.converse(turn, _command_in(question)) is not None or routing.is_navigation(turn)

    def _reply(self, question: str, turn: Turn) -> Reply:
        return routing.converse(turn, _command_in(question)) or routing.answer(turn)

    def _turn(self, question: str, history: History, tools: Toolbox) -> Turn:
        with self._learning:
            knowledge = self._learn(tools.index)
        tokens, focus = knowledge.mishearing.mend(tokens_of(question)), focus_of(knowledge, history, tools)
        if focus and any(_HE_OR_SHE.search(text) for text in (question, *(past.question for past in history))):
            tokens = with_they_as_it(tokens)  # to this visitor, "they" is the employer or the team
        return Turn(understand(tokens, knowledge.names), knowledge, history, tools, focus)

    def _rehearse(self, question: str, index: Index) -> Reply:
        return self._reply(question, self._turn(question, (), _rehearsal(index)))

    def _answerable_openers(self, index: Index) -> tuple[str, ...]:
        openers = suggestions.openers(self._turn("", (), _rehearsal(index)))
        return tuple(each for each in openers if not self._rehearse(each, index).declined)[:_MOST_STARTERS]


def _command_in(question: str) -> str:
    return commands.command_in(outline_of(tokens_of(question)))


def _rehearsal(index: Index, stage: Stage | None = None) -> Toolbox:
    """Tools whose steps nobody sees."""
    return Toolbox(index, stage or Stage(), 0, lambda event: None)

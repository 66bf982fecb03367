"""A conversation in text, with no window and no devices: what `ask`, `eval` and `replay` run on."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from concierge.app.knowledge import BUILTIN_MEANWHILE
from concierge.app.library import Library
from concierge.audio.speaker import Speaker
from concierge.brains.builtin.brain import BuiltinBrain
from concierge.conversation.brains import Brains
from concierge.conversation.conversation import Conversation, Parts
from concierge.conversation.journal import Journal
from concierge.conversation.message_form import MessageForm
from concierge.conversation.messages import Messages
from concierge.conversation.turn import Turn
from concierge.events import Emit, Notice, Source, Step
from concierge.portfolio.model import Item, Portfolio
from concierge.records.inbox import Inbox
from concierge.records.turns import TurnLog
from concierge.search.index import Index
from concierge.settings import Settings
from concierge.weights.store import WeightsUnavailable

if TYPE_CHECKING:
    from concierge.brains.model.brain import ModelBrain


@dataclass(frozen=True, slots=True)
class Reply:
    question: str
    answer: str = ""
    declined: bool = False
    brain: str = "builtin"
    suggestions: tuple[str, ...] = ()
    shown: tuple[Item, ...] = ()
    sources: tuple[Source, ...] = ()
    steps: tuple[Step, ...] = ()
    sentences: tuple[str, ...] = ()
    timings: Mapping[str, int] | None = None
    form: MessageForm | None = None  # while the message form is open
    offered: tuple[Source, ...] = ()


class Session:
    def __init__(self, settings: Settings, *, record: bool = False, emit: Emit = lambda event: None) -> None:
        self._library = Library(settings, emit)
        self._model: ModelBrain | None = None
        if settings.model:
            from concierge.brains.model import brain  # the client is slow to import
            from concierge.brains.model.grounding.entailment import Entailment

            try:
                self._model = brain.ModelBrain(settings, Entailment.load(emit), emit)
            except WeightsUnavailable as error:
                emit(Notice("the checking model", f"{error} {BUILTIN_MEANWHILE}"))
        self._brains = Brains(BuiltinBrain(), self._model)
        self._brains.builtin.starters(self._library.index())
        self._journal = Journal(TurnLog(emit)) if record else None
        if self._journal:
            self._journal.prune(settings.keep_days)
        messages = Messages(Inbox(emit), lambda: self.portfolio, emit)
        parts = Parts(self._brains, self._current_index, messages, self._journal, Speaker(), None)
        self._conversation = Conversation(parts, settings, emit)
        self._runner = asyncio.Runner()

    def __enter__(self) -> Self:
        self._library.__enter__()
        return self

    def __exit__(self, *error: object) -> None:
        self._library.__exit__()
        if self._model:
            self._runner.run(self._model.aclose())
        self._runner.close()
        if self._journal:
            self._journal.close()

    @property
    def portfolio(self) -> Portfolio:
        return self._library.portfolio

    @property
    def speed(self) -> float:
        return self._conversation.visit.speed

    def ask(self, question: str, *, spoken: bool = False) -> Reply:
        turn = self._runner.run(self._take_turn(question, spoken))
        visit, outcome = self._conversation.visit, turn.outcome
        assert outcome
        return Reply(
            question,
            turn.answer,
            outcome.declined,
            turn.brain,
            outcome.suggestions,
            tuple(filter(None, map(self.portfolio.item, visit.shown))),
            turn.sources,
            turn.steps,
            tuple(sentence.text for sentence in turn.sentences),
            turn.timings,
            visit.form,
            outcome.offered,
        )

    def new_visitor(self) -> None:
        self._conversation.end_visit()

    async def _take_turn(self, question: str, spoken: bool) -> Turn:
        turn = self._conversation.commit(question) if spoken else self._conversation.ask(question)
        await turn.ended.wait()
        return turn

    async def _current_index(self) -> Index:
        return self._library.index()

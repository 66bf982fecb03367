import asyncio
from dataclasses import dataclass
from datetime import date

import pytest

from concierge import paths
from concierge.brains.builtin.brain import BuiltinBrain
from concierge.brains.contract import Exchange, Outcome
from concierge.events import Panel, Screen, Sentence
from concierge.portfolio.reading import read_portfolio
from concierge.search.index import Index
from concierge.search.models import SearchModels
from concierge.tools.stage import Stage
from concierge.tools.toolbox import Toolbox

TODAY = date(2026, 12, 25)


@dataclass
class Answer:
    sentences: list[Sentence]
    outcome: Outcome
    tools: Toolbox
    events: list

    @property
    def text(self):
        return " ".join(sentence.text for sentence in self.sentences)

    @property
    def declined(self):
        return self.outcome.declined

    @property
    def shown(self):
        screen = self.tools.stage.screen
        return [self.tools.portfolio.item(each) for each in screen.ids] if screen else []


class Visitor:
    """Keeps the history and the stage between turns, as a conversation does."""

    def __init__(self, brain, index):
        self.brain, self.index, self.history, self.stage = brain, index, (), Stage()

    def tools(self, emit=lambda event: None):
        return Toolbox(self.index, self.stage, len(self.history), emit, TODAY)

    def asks(self, *questions):
        for question in questions:
            said, events = [], []
            tools = self.tools(events.append)
            outcome = asyncio.run(self.brain.answer(question, self.history, tools, said.append))
            self.stage = tools.stage
            shown = self.stage.screen.ids if self.stage.screen else ()
            self.history += (Exchange(question, tuple(said), shown, outcome.declined, memo=outcome.memo),)
        return Answer(said, outcome, tools, events)

    def touches(self, name):
        item = next(item for item in self.index.portfolio.items if item.name == name)
        self.stage = self.stage.showing(Screen(Panel.ITEM, (item.id,)))


@pytest.fixture(scope="session")
def models():
    return SearchModels.load()


@pytest.fixture(scope="session")
def sample_visitors(models):
    brain, index = BuiltinBrain(), Index(read_portfolio(paths.sample_folder()), models)
    return lambda: Visitor(brain, index)


@pytest.fixture
def visitor(sample_visitors):
    return sample_visitors()


@pytest.fixture
def visitors_of(models):
    def visitors(portfolio, *, keywords_only=False):
        brain, index = BuiltinBrain(), Index(portfolio, None if keywords_only else models)
        return lambda: Visitor(brain, index)

    return visitors

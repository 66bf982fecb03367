from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

import keyring
import pytest
from keyring.backends import null

from concierge.brains.contract import BrainFailed, Exchange, Outcome
from concierge.brains.model.brain import ModelBrain
from concierge.brains.model.grounding.entailment import Entailment
from concierge.events import Notice
from concierge.portfolio.reading import read_portfolio
from concierge.search.index import Index
from concierge.search.models import SearchModels
from concierge.settings import Settings
from concierge.tools.stage import Stage
from concierge.tools.toolbox import Toolbox
from tests.scripted_server import ScriptedServer


@pytest.fixture(autouse=True)
def no_real_keys(monkeypatch):
    monkeypatch.setattr(keyring.core, "_keyring_backend", null.Keyring())
    monkeypatch.delenv("CONCIERGE_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)


@pytest.fixture(scope="package")
def folder():
    return Path(__file__).parent / "portfolio"


@pytest.fixture(scope="package")
def index(folder):
    return Index(read_portfolio(folder), SearchModels.load())


@pytest.fixture(scope="package")
def entailment():
    return Entailment.load()


@pytest.fixture
def server():
    with ScriptedServer() as server:
        yield server


@dataclass
class Answer:
    tools: Toolbox
    sentences: list = field(default_factory=list)
    outcome: Outcome | None = None
    failure: BrainFailed | None = None

    @property
    def text(self):
        return " ".join(sentence.text for sentence in self.sentences)

    @property
    def steps(self):
        return [step.tool for step in self.tools.steps]


class Visit:
    """The model brain against the scripted server, with the history and the stage that a conversation would keep."""

    today = date(2026, 3, 1)

    def __init__(self, index, entailment, server):
        self.index, self.entailment, self.server = index, entailment, server
        self.events, self.history, self.stage, self.now = [], (), Stage(), 0.0
        self.brains = []
        self.configure()

    def configure(self, **values):
        settings = Settings(**{"model": "scripted", "base_url": self.server.url, **values})
        self.brains.append(ModelBrain(settings, self.entailment, self.events.append, clock=lambda: self.now))

    @property
    def notice(self):
        return next((each.text for each in reversed(self.events) if isinstance(each, Notice) and each.owner_only), "")

    async def ask(self, question, *replies, on_sentence=lambda: None):
        self.server.will(*replies)
        answer = Answer(Toolbox(self.index, self.stage, 1, self.events.append, self.today))

        def say(sentence):
            answer.sentences.append(sentence)
            self.events.append(sentence)
            on_sentence()

        try:
            answer.outcome = await self.brains[-1].answer(question, self.history, answer.tools, say)
            self.stage = answer.tools.stage
        except BrainFailed as failure:
            answer.failure = failure
        self.history += (Exchange(question, tuple(answer.sentences)),)
        return answer


@pytest.fixture
async def visit(index, entailment, server):
    visit = Visit(index, entailment, server)
    yield visit
    for brain in visit.brains:
        await brain.aclose()

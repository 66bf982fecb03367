"""All that the brain works out once about a portfolio."""

import numpy as np

from concierge.brains.builtin.english.tables import EXAMPLES
from concierge.brains.builtin.finding.evidence import Evidence
from concierge.brains.builtin.understanding.mishearing import Mishearing
from concierge.brains.builtin.understanding.names import Names
from concierge.brains.builtin.understanding.question import understand
from concierge.brains.builtin.understanding.tokens import tokens_of
from concierge.brains.builtin.wording.narrator import Narrator
from concierge.brains.builtin.wording.owner import Owner
from concierge.events import FAQ_ID
from concierge.search.index import Index
from concierge.search.models import Vectors
from concierge.search.vectors import cosines, embed_all


class Knowledge:
    def __init__(self, index: Index) -> None:
        self.index = index
        self.items = {item.id: item for item in index.portfolio.items}
        self.owner = Owner.of(index.portfolio.profile)
        self.names = Names(index)
        self.mishearing = Mishearing(index, self.names)
        self.evidence = Evidence(index)
        self.narrator = Narrator(index, self.owner)
        self._examples = embed_all(list(EXAMPLES), index.models, "intents") if index.models else None
        self._faq_rows = [row for row, passage in enumerate(index.passages) if passage.item_id == FAQ_ID]
        self._asked = [understand(tokens_of(index.passages[row].heading), self.names).text for row in self._faq_rows]
        self._faq = embed_all(self._asked, index.models, "questions") if index.models else None

    def likeness_to_faq(self, text: str) -> Vectors:
        """For each passage that is an answer of the owner's, the cosine of the text with its question."""
        found = np.zeros(len(self.index.passages), np.float32)
        if self._faq is not None and self._faq_rows and self.index.models:
            found[self._faq_rows] = cosines(self._faq, self.index.models.embed(text))
        else:
            found[self._faq_rows] = [asked.lower() == text.lower() for asked in self._asked]
        return found

    def likeness(self, one: str, other: str) -> float:
        models = self.index.models
        return float(models.embed(one) @ models.embed(other)) if models else 0.0

    def nearest_intent(self, text: str) -> tuple[str, float]:
        """The intent of the nearest example in english/intents.toml, and its cosine."""
        if self._examples is None or self.index.models is None:
            return "", 0.0
        likeness = cosines(self._examples, self.index.models.embed(text))
        return list(EXAMPLES.values())[int(likeness.argmax())], float(likeness.max())

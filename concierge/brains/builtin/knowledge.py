"""All that the brain works out once about a portfolio."""

from concierge.brains.builtin.english.tables import EXAMPLES
from concierge.brains.builtin.evidence import Evidence
from concierge.brains.builtin.mishearing import Mishearing
from concierge.brains.builtin.names import Names
from concierge.brains.builtin.narrator import Narrator
from concierge.brains.builtin.owner import Owner
from concierge.search.index import Index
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
        self.reader_narrator = Narrator(index, Owner.called("she"))  # as the owner is called in a Question's text
        self._examples = embed_all(list(EXAMPLES), index.models, "intents") if index.models else None

    def likeness(self, one: str, other: str) -> float:
        models = self.index.models
        return float(models.embed(one) @ models.embed(other)) if models else 0.0

    def nearest_intent(self, text: str) -> tuple[str, float]:
        """The intent of the nearest example in english/intents.toml, and its cosine."""
        if self._examples is None or self.index.models is None:
            return "", 0.0
        likeness = cosines(self._examples, self.index.models.embed(text))
        return list(EXAMPLES.values())[int(likeness.argmax())], float(likeness.max())

"""Search: keywords and embeddings choose a few passages, and the reranker orders them."""

import zlib
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from concierge.events import FAQ_ID, PROFILE_ID, SKILLS_ID
from concierge.portfolio.model import Portfolio
from concierge.search.keywords import Keywords
from concierge.search.models import SearchModels, Vectors
from concierge.search.passages import Hit, Passage, passages_of
from concierge.search.vectors import cosines, embed_all
from concierge.search.words import keywords

_KEYWORD_WEIGHT = 0.35  # beside a cosine
_FEWEST_CANDIDATES = 6


class Index:
    """Never changes once built, so a turn can keep using it while an edit builds the next."""

    def __init__(self, portfolio: Portfolio, models: SearchModels | None, previous: "Index | None" = None) -> None:
        self.portfolio = portfolio
        self.models = models
        self.passages = passages_of(portfolio)
        self.keywords = Keywords(self.passages)
        self._rows: dict[str, list[int]] = {}
        for row, passage in enumerate(self.passages):
            self._rows.setdefault(passage.item_id, []).append(row)
        self.parts = tuple(part for part in (PROFILE_ID, SKILLS_ID, FAQ_ID) if part in self._rows)
        self._vectors = np.zeros((len(self.passages), 0), np.float32)
        if models:
            known = {}
            if previous and previous.models is models:
                known = {each.headed: row for each, row in zip(previous.passages, previous._vectors, strict=True)}
            shelf = f"passages-{zlib.crc32(portfolio.profile.name.encode(errors='replace')):08x}"  # one for each owner
            self._vectors = embed_all([passage.headed for passage in self.passages], models, shelf, known)

    def passages_in(self, item_id: str) -> list[Passage]:
        return [self.passages[row] for row in self._rows.get(item_id, ())]

    def search(self, query: str, ids: Collection[str] | None = None, limit: int = 6) -> list[Hit]:
        """The best passages first, from the items and parts in `ids` if given. The best may still be no answer."""
        hits = self.candidates(query, ids, max(limit, _FEWEST_CANDIDATES))
        if self.models:
            scores = self.models.relevance(query, [hit.passage.in_context for hit in hits])
            hits = [replace(hit, score=score) for hit, score in zip(hits, scores, strict=True)]
        return sorted(hits, key=lambda hit: -hit.score)[:limit]

    def candidates(
        self, query: str, ids: Collection[str] | None, limit: int, prior: Vectors | None = None
    ) -> list[Hit]:
        """The quick half of a search. `prior` adds what the caller knows to each passage's score."""
        rows = np.arange(len(self.passages))
        if ids is not None:
            rows = np.array([row for each in ids for row in self._rows.get(each, ())], dtype=int)
        similar = self.similarities(query)
        scores = similar + _KEYWORD_WEIGHT * self.keywords.scores(keywords(query)) + (0 if prior is None else prior)
        best = rows[np.argsort(-scores[rows], kind="stable")[:limit]]
        return [Hit(self.passages[row], float(scores[row]), float(similar[row])) for row in best if scores[row] > 0]

    def similarities(self, text: str) -> Vectors:
        """Each passage's cosine with the text; all zero with no models."""
        if self.models is None:
            return np.zeros(len(self.passages), np.float32)
        return cosines(self._vectors, self.models.embed(text))

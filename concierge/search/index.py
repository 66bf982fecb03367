"""Search: keywords and embeddings choose a few passages, and the reranker orders them."""

from collections.abc import Collection

import numpy as np

from concierge.events import FAQ_ID, PROFILE_ID, SKILLS_ID
from concierge.portfolio.model import Portfolio
from concierge.search.keywords import Keywords
from concierge.search.models import SearchModels
from concierge.search.passages import Hit, Passage, passages_of
from concierge.search.vectors import embed_all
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
            self._vectors = embed_all([passage.headed for passage in self.passages], models, "passages", known)

    def passages_in(self, item_id: str) -> list[Passage]:
        return [self.passages[row] for row in self._rows.get(item_id, ())]

    def search(self, query: str, ids: Collection[str] | None = None, limit: int = 6) -> list[Hit]:
        """The best passages first, from the items and parts in `ids` if given. The best may still be no answer."""
        rows = np.arange(len(self.passages))
        if ids is not None:
            rows = np.array([row for each in ids for row in self._rows.get(each, ())], dtype=int)
        matched = self.keywords.scores(keywords(query))
        if self.models is None:
            best = rows[np.argsort(-matched[rows], kind="stable")[:limit]]
            return [Hit(self.passages[row], float(matched[row])) for row in best if matched[row] > 0]
        similar = np.einsum("ij,j->i", self._vectors, self.models.embed(query))  # BLAS would leave threads spinning
        fused = similar + _KEYWORD_WEIGHT * matched
        best = rows[np.argsort(-fused[rows], kind="stable")[: max(limit, _FEWEST_CANDIDATES)]]
        scores = self.models.relevance(query, [self.passages[row].in_context for row in best])
        hits = [Hit(self.passages[row], score, float(similar[row])) for row, score in zip(best, scores, strict=True)]
        return sorted(hits, key=lambda hit: -hit.score)[:limit]

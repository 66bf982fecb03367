"""BM25 over stems."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from concierge.search.passages import Passage
from concierge.search.words import keywords

_SATURATION, _LENGTH_WEIGHT = 1.2, 0.5
_CONTEXT_WEIGHT = 0.4  # a word of the item's title counts for its passages, but less than their own


class Keywords:
    def __init__(self, passages: Sequence[Passage]) -> None:
        self._count = len(passages)
        own = [Counter(keywords(passage.headed)) for passage in passages]
        contexts = {context: keywords(context) for context in {passage.context for passage in passages}}
        usual = max(1.0, sum(counts.total() for counts in own) / max(1, self._count))
        postings: defaultdict[str, dict[int, float]] = defaultdict(dict)
        for row, (passage, counts) in enumerate(zip(passages, own, strict=True)):
            damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * counts.total() / usual)
            for word in contexts[passage.context]:
                postings[word][row] = _CONTEXT_WEIGHT
            for word, count in counts.items():
                postings[word][row] = count * (_SATURATION + 1) / (count + damping)
        self._postings = {
            word: (np.fromiter(rows, np.int32), np.fromiter(rows.values(), np.float32))
            for word, rows in postings.items()
        }

    def __contains__(self, stem: str) -> bool:
        return stem in self._postings

    def rarity(self, stem: str) -> float:
        holders = len(self._postings[stem][0]) if stem in self else 0
        return math.log(1 + (self._count - holders + 0.5) / (holders + 0.5))

    def scores(self, stems: Iterable[str]) -> NDArray[np.float32]:
        """For each passage, about 1 if it holds every stem and 0 if none."""
        scores, total = np.zeros(self._count, np.float32), 0.0
        for stem in dict.fromkeys(stems):
            total += self.rarity(stem)
            if stem in self:
                rows, weights = self._postings[stem]
                scores[rows] += weights * self.rarity(stem)
        return scores / np.float32(total or 1)

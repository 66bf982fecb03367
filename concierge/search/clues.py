"""What is known of each passage besides its meaning. The encoder learns how much each clue counts for a question."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from concierge.search.keywords import Keywords
from concierge.search.passages import Passage, PassageKind
from concierge.search.words import keywords

CLUES = ("keywords", "named", "on screen", "just told", "follows what was told", "precedes what was told", "fields")


@dataclass(frozen=True, slots=True)
class Focus:
    """Where the conversation is. It is a hint to the search, and never limits it."""

    item_id: str = ""  # what "it" and "there" would mean
    told: tuple[str, ...] = ()  # the quotes of the last reply


NO_FOCUS = Focus()


class Clues:
    def __init__(self, passages: Sequence[Passage]) -> None:
        self._keywords = Keywords(passages)
        self._items = np.array([passage.item_id for passage in passages], dtype=str)
        self._fields = np.array([passage.kind is PassageKind.FIELDS for passage in passages], dtype=bool)
        self._rows: dict[str, list[int]] = {}
        for row, passage in enumerate(passages):
            self._rows.setdefault(passage.text, []).append(row)

    def of(self, question: str, named: Sequence[str], focus: Focus) -> NDArray[np.float32]:
        """A row for each passage, and a column for each of CLUES."""
        told = np.zeros(len(self._items), bool)
        told[[row for quote in focus.told for row in self._rows.get(quote, ())]] = True
        same_item = self._items == np.roll(self._items, 1)
        columns = (
            self._keywords.scores(keywords(question)),
            np.isin(self._items, named),
            self._items == focus.item_id,
            told,
            np.roll(told, 1) & same_item & ~told,
            np.roll(told & same_item, -1) & ~told,
            self._fields,
        )
        return np.stack(columns, axis=1, dtype=np.float32)

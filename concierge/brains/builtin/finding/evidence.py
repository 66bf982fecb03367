"""How far each passage bears out each word of a question."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

import numpy as np

from concierge.brains.builtin.english.tables import LIGHT, THEMES, WELL_KNOWN, Concept
from concierge.brains.builtin.understanding.names import Skill, is_everyday, key_of, short_title
from concierge.brains.builtin.understanding.question import Term
from concierge.events import FAQ_ID, PROFILE_ID, SKILLS_ID
from concierge.portfolio.model import Item
from concierge.search.index import Index
from concierge.search.models import Vectors
from concierge.search.passages import Passage, PassageKind
from concierge.search.vectors import cosines, embed_all
from concierge.search.words import STOPWORDS, fold, stem, words

PARTS = (PROFILE_ID, SKILLS_ID, FAQ_ID)
_SHORTENED = re.compile(r"\w+(?:-\w+){2,}|[A-Z][a-z]+(?: [A-Z][a-z]+){2,}")  # over-the-air, as OTA
_MOST_WORDS = 4_000
_UNRELATED, _SYNONYM = 0.38, 0.72  # cosines between two words
_BEST_GUESS = 0.85  # a synonym never counts for as much as the word itself
_OF_THE_THEME = 0.84
_SHORTEST_ENDING = 5
IN_FIELDS, IN_ITEM = 0.9, 0.55  # what a word counts for when it is in the item's title or tags, or elsewhere in it


class Evidence:
    """Each method gives one number from 0 to 1 for each of the index's passages."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self.rows = {passage: row for row, passage in enumerate(index.passages)}
        items = {item.id: item for item in index.portfolio.items}
        self._sections = [items[each.item_id].section if each.item_id in items else "" for each in index.passages]
        # The owner's answers and skill groups have nothing to do with one another, so each is a unit of its own.
        units = [each.item_id if each.item_id in items else each for each in index.passages]
        numbers = {unit: number for number, unit in enumerate(dict.fromkeys(units))}
        self._units = np.array([numbers[unit] for unit in units], dtype=int)
        self._is_field = np.array([each.kind in (PassageKind.FIELDS, PassageKind.LIST) for each in index.passages])
        counts = Counter(chain.from_iterable(words(each.headed) for each in index.passages))
        common = [
            word for word, _ in counts.most_common() if word.isalpha() and len(word) > 2 and word not in STOPWORDS
        ]
        self._words = [word for word in common if stem(word) not in LIGHT][:_MOST_WORDS]
        self._vectors = embed_all(self._words, index.models, "words") if index.models else None
        self._initials: dict[str, list[int]] = {}
        for row, passage in enumerate(index.passages):
            for phrase in _SHORTENED.findall(passage.text):
                initials = "".join(word[0] for word in words(phrase))
                self._initials.setdefault("" if is_everyday(initials) else initials, []).append(row)
        self.of_skill = lru_cache(maxsize=256)(self._of_skill)
        self.of_concept = lru_cache(maxsize=None)(self._of_concept)

    def own(self, term: Term, *, literally: bool = False) -> Vectors:
        """In the passage's own words. A concept goes by its evidence and, if `literally`, by the words used for it."""
        if term.concept:
            said = self.of_skill(Skill(term.text, frozenset({key_of(term.text)}))) if literally else 0
            found: Vectors = np.maximum(self.of_concept(term.concept), said)
            return found
        found = self._zeros()
        if self._index.models and self._vectors is not None and not term.is_name:
            likeness = cosines(self._vectors, self._index.models.embed(fold(term.text)))
            for at in np.argsort(likeness)[-12:]:
                degree = _BEST_GUESS * np.clip((likeness[at] - _UNRELATED) / (_SYNONYM - _UNRELATED), 0, 1)
                found[list(self._index.keywords.holders(stem(self._words[at])))] = degree
        for particular in () if term.is_name and term.stem in WELL_KNOWN else THEMES.get(term.stem, ()):
            rows = list(self._index.keywords.holders(particular))
            found[rows] = np.maximum(found[rows], _OF_THE_THEME)
        for compound in () if term.is_name or len(term.stem) < _SHORTEST_ENDING else self._ending_in(term.stem):
            rows = list(self._index.keywords.holders(compound))
            found[rows] = np.maximum(found[rows], _OF_THE_THEME)
        found[[*self._index.keywords.holders(term.stem), *self._initials.get(fold(term.text), ())]] = 1
        return found

    def _ending_in(self, ending: str) -> list[str]:
        """Compounds: a firebrick is a brick."""
        models = self._index.models
        heads = (each.removesuffix(ending) for each in map(stem, self._words) if each.endswith(ending))
        return [head + ending for head in heads if len(head) > 3 and models and models.is_word(head)]

    def with_context(self, own: Vectors, term: Term | None = None) -> Vectors:
        """Counting the rest of the passage's item too, for less."""
        best = self._zeros()
        np.maximum.at(best, self._units, own * np.where(self._is_field, IN_FIELDS, IN_ITEM))
        found: Vectors = np.maximum(own, best[self._units])
        for section in set(self._sections) - {""} if term else ():
            if term and names_section(term, section):
                found = np.maximum(
                    found, IN_FIELDS * np.array([each == section for each in self._sections], np.float32)
                )
        return found

    def weight(self, term: Term) -> float:
        """Rare nouns carry a question. Its verb is often put another way in the answer."""
        if term.concept:
            return 0.3 if term.concept.name in ("projects", "education") else 1.5
        keywords = self._index.keywords
        rarity = min(1.0, keywords.rarity(term.stem) / keywords.rarity(""))
        return (1.5 if term.is_name else 0.5 if term.is_verb else 1.0) * max(0.3, rarity)

    def _of_skill(self, skill: Skill) -> Vectors:
        found = self._zeros()
        for spelling in skill.spellings:
            stems = [stem(word) for word in words(spelling) if word not in STOPWORDS]
            rows = set.intersection(*(set(self._index.keywords.holders(each)) for each in stems)) if stems else set()
            found[[row for row in rows if _mentions(self._index.passages[row], spelling, skill)]] = 1
        return found

    def of_name(self, item: Item) -> Vectors:
        name = key_of(short_title(item.name)).removeprefix("the ")
        first = name.partition(" ")[0]
        spellings = {name, first} if len(self._index.keywords.holders(stem(first))) < 6 and len(first) > 6 else {name}
        return self.of_skill(Skill(item.name, frozenset(spellings)))

    def passages(self, found: Vectors) -> list[Passage]:
        return [self._index.passages[row] for row in np.flatnonzero(found >= 1)]

    def marking(self, passages: Sequence[Passage]) -> Vectors:
        found = self._zeros()
        found[[self.rows[passage] for passage in passages]] = 1
        return found

    def _of_concept(self, concept: Concept) -> Vectors:
        found = self._zeros()
        for row, passage in enumerate(self._index.passages):
            titled = concept.titled.search(passage.heading if passage.item_id in PARTS else self._sections[row])
            if concept.personal and passage.item_id not in PARTS and not titled:
                continue
            found[row] = bool(titled or concept.evidence.search(passage.headed))
        return found

    def _zeros(self) -> Vectors:
        return np.zeros(len(self._index.passages), np.float32)


def names_section(term: Term, section: str) -> bool:
    if term.concept:
        return bool(term.concept.titled.search(section))
    return term.stem in [stem(word) for word in words(section.replace("_", " "))]


def _mentions(passage: Passage, spelling: str, skill: Skill) -> bool:
    if len(spelling) < 3 or is_everyday(spelling):  # Go and R, but not "go" or "R&D"
        return bool(re.search(rf"(?<![\w&-]){re.escape(skill.name)}(?![\w&+#-])", passage.text))
    stems = " ".join(stem(word) for word in words(passage.text))
    return f" {' '.join(stem(word) for word in spelling.split())} " in f" {stems} "

"""The portfolio as subjects: the things that a claim can be about, each with its passages read into terms."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from concierge.brains.model.grounding import grammar
from concierge.brains.model.grounding.grammar import Mood
from concierge.brains.model.grounding.meanings import SECTION_SHOWS, WEIGHTY, WITNESSES, stems
from concierge.brains.model.grounding.names import Names
from concierge.brains.model.grounding.terms import Term, read
from concierge.events import FAQ_ID, PROFILE_ID, SKILLS_ID, Source
from concierge.portfolio.model import EDUCATION, EXPERIENCE, Item
from concierge.search.index import Index
from concierge.search.passages import Passage, PassageKind
from concierge.search.words import sentences, stem

ANY_CLAUSE = -1
_TAKES_CREDIT = stems("build create develop make design write win winner award receive earn hold prize honour")
_NO = re.compile(r"(?:no|not|never|nope|sadly not|i don't|i do not|i can't|i won't)\b", re.IGNORECASE)
_REMEMBERED_WORDS = 4000


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    source: Source
    kind: PassageKind
    terms: tuple[Term, ...]

    @property
    def is_label(self) -> bool:
        """Fields and tags are true of the whole item, so they go with any of its other lines."""
        return self.kind in (PassageKind.FIELDS, PassageKind.LIST)


@dataclass(frozen=True, slots=True, eq=False)
class Subject:
    id: str
    lines: tuple[Line, ...]
    item: Item | None = None
    shows: frozenset[str] = frozenset()  # stems that its section vouches for
    only_nominated: bool = False


class Evidence:
    """Built once for an index. Blocks."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self.names = Names(index.portfolio, index.passages)
        self._jobs = {item.id for item in index.portfolio.section(EXPERIENCE)}
        self.subjects = (*map(self._item, index.portfolio.items), self._profile(), self._skills(), *self._faq())
        self.stems = {term.stem for subject in self.subjects for line in subject.lines for term in line.terms}
        places = (index.portfolio.profile.location, *(item.location or "" for item in index.portfolio.items))
        self.places = {term.stem for place in places for term in self._terms(place)}
        self._vector = lru_cache(_REMEMBERED_WORDS)(index.models.embed) if index.models else None

    def likeness(self, word: str, other: str) -> float:
        return float(self._vector(word) @ self._vector(other)) if self._vector else 0.0

    def _item(self, item: Item) -> Subject:
        lines = tuple(line for passage in self.index.passages_in(item.id) for line in self._lines(passage))
        moods = {mood for line in lines for term in line.terms for mood in term.moods}
        words = {word for line in lines for term in line.terms for word in term.word.split()}
        nominated = any(grammar.MOODS.get(word) is Mood.NOMINATED for word in words)
        only_nominated = item.section == "awards" and nominated and not {"won", "winner"} & words
        shows = SECTION_SHOWS.get(item.section, frozenset()) | stems(item.section)
        if only_nominated or Mood.SHARED in moods:
            shows -= _TAKES_CREDIT
        if item.section == EDUCATION:  # so that the thesis of an MSc is a master's thesis
            title = {term.stem for term in self._label(item.title)}
            shows |= {word for word in WEIGHTY if title & WITNESSES[word]}
        if item.ongoing:
            shows -= stems("graduate earn receive") | (stems("hold") if item.section != EXPERIENCE else frozenset())
        return Subject(item.id, lines, item, shows, only_nominated)

    def _profile(self) -> Subject:
        profile = self.index.portfolio.profile
        lines = [line for passage in self.index.passages_in(PROFILE_ID) for line in self._lines(passage)]
        labelled = [("lives in", profile.location), ("email address", profile.email), ("phone number", profile.phone)]
        for link in profile.links:
            labelled.append((f"website {link.label} {re.sub(r'^https?://', '', link.url)}", link.url))
        for label, value in labelled:
            if value:
                lines.append(Line(Source(PROFILE_ID, value), PassageKind.FIELDS, self._label(f"{label} {value}")))
        return Subject(PROFILE_ID, tuple(lines), shows=SECTION_SHOWS[PROFILE_ID])

    def _skills(self) -> Subject:
        lines = []
        for passage in self.index.passages_in(SKILLS_ID):
            source, entries = Source(SKILLS_ID, passage.text), _entries(passage.text)
            texts = [f"{passage.heading} {entry}" for entry in entries] + [f"{len(entries)} {passage.heading}"]
            lines += [Line(source, PassageKind.LIST, self._label(text)) for text in texts]
        return Subject(SKILLS_ID, tuple(lines), shows=SECTION_SHOWS[SKILLS_ID])

    def _faq(self) -> Iterator[Subject]:
        """A question answered "No" is evidence of the opposite."""
        for faq in self.index.portfolio.faq:
            source, asked = Source(FAQ_ID, faq.answer), self._terms(faq.question)
            denied = {Mood.DENIED} if _NO.match(faq.answer.replace("’", "'")) else set()
            question = tuple(replace(term, moods=term.moods | denied, clause=ANY_CLAUSE) for term in asked)
            lines = [Line(source, PassageKind.PROSE, question + self._terms(each)) for each in sentences(faq.answer)]
            yield Subject(FAQ_ID, tuple(lines))

    def _lines(self, passage: Passage) -> Iterator[Line]:
        source = Source(passage.item_id, passage.text)
        if passage.kind in (PassageKind.FIELDS, PassageKind.LIST):
            yield Line(source, passage.kind, self._label(passage.text))
        else:
            heading = (replace(term, clause=ANY_CLAUSE) for term in self._label(passage.heading))
            yield Line(source, passage.kind, (*heading, *_with_direction(self._terms(passage.text))))

    def _terms(self, text: str) -> tuple[Term, ...]:
        """The words of a name count one by one too, but Acme Global does not make anything global."""
        terms = [term for phrase in read(text, self.names, claimed=False) for term in phrase.terms]
        parts = [
            replace(term, word=word, stem=stem(word), items=())
            for term in terms
            for word in term.word.split()
            if term.items and not (term.items[0] & self._jobs and stem(word) in WEIGHTY)
        ]
        return (*terms, *parts)

    def _label(self, text: str) -> tuple[Term, ...]:
        return tuple(replace(term, moods=frozenset(), clause=ANY_CLAUSE) for term in self._terms(text))


def _entries(listed: str) -> list[str]:
    return re.split(r", (?![^(]*\))", listed)


def _with_direction(terms: Sequence[Term]) -> Iterable[Term]:
    """ "Six hours became 20 minutes" shows a fall, and which end is which."""
    measured = [term for term in terms if term.amount and term.amount.unit]
    if len(measured) != 2 or not any(term.role in ("from", "to") for term in measured):
        return terms
    old, new = measured if measured[1].role == "to" or measured[0].role == "from" else measured[::-1]
    if not (old.amount and new.amount and old.amount.unit == new.amount.unit):
        return terms
    roles = {id(old): "from", id(new): "to"}
    direction = "reduce" if new.amount.value < old.amount.value else "increase"
    ends = (replace(term, role=roles.get(id(term), term.role)) for term in terms)
    return (*ends, Term(direction, stem(direction), clause=ANY_CLAUSE))

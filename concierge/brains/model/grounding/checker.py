"""The check that every sentence of a model's must pass before it is shown or spoken."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto

from concierge.brains.model.grounding import asides, grammar
from concierge.brains.model.grounding.attribution import Attribution, Context
from concierge.brains.model.grounding.claims import Proof, Prover, claims_in
from concierge.brains.model.grounding.evidence import Evidence
from concierge.brains.model.grounding.meanings import PRIVATE, WITNESSES
from concierge.brains.model.grounding.terms import Phrase, Term, read
from concierge.events import FAQ_ID, Sentence

PLAIN_DECLINE = "The portfolio doesn't mention that."
_LONGEST_SENTENCE = 600  # characters; a model in a loop writes longer
_FEWEST_WORDS = 3  # "Edinburgh." claims whatever the question did
_MOST_SOURCES = 6
_WANTS_A_FIGURE = re.compile(r"\b(?:how (?:long|many|much|big|large|old)|(?:what|which) year)\b|^when\b", re.IGNORECASE)
_QUOTED = re.compile(r'["“][^"“”]+["”]')


class Kind(Enum):
    ANSWER = auto()  # true, and about what was asked
    FACT = auto()  # true, and for all that we can tell an answer
    EVASION = auto()  # true, and plainly no answer
    DECLINE = auto()
    OFFER = auto()  # worth saying only after something else
    FILLER = auto()  # harmless, and not worth saying
    UNSUPPORTED = auto()


@dataclass(frozen=True, slots=True)
class Verdict:
    kind: Kind
    sentence: Sentence  # as it may be said, which can be less than was written


class Checker:
    """Checks the sentences of one reply, in order. Blocks."""

    def __init__(self, evidence: Evidence, question: str, focus: Sequence[str], today: date) -> None:
        """`focus` holds the items that were being talked about when the question was asked."""
        self._evidence, self._today = evidence, today
        phrases = self._read(question)
        terms = [term for phrase in phrases for term in phrase.terms]
        words = {word for phrase in phrases for word in phrase.words}
        about_owner = (phrase for phrase in phrases if {"i", "my", "we", "our"}.isdisjoint(phrase.words))
        self._asked = [term for phrase in about_owner for term in phrase.terms if not term.items]
        self._wants_a_figure = bool(_WANTS_A_FIGURE.search(question))
        self._opening = ("", "")
        self.named = frozenset(each for term in terms for ids in term.items for each in ids)
        self.points_back = bool(focus) and not self.named and bool(words & {"there", "it", "its", "that", "more"})
        moves_on = bool(words & grammar.ASIDE)
        unknown = [term for term in self._asked if term.is_name and term.stem not in evidence.stems]
        self._pries = any(term.stem in PRIVATE and not _is_among(term, evidence.stems) for term in self._asked)
        self._is_pointed = bool(unknown) or self._pries or self._wants_a_figure
        stranger = not self.named and any(term.role in ("at", "for") for term in unknown)
        about = self.named or frozenset(focus if self.points_back and not stranger else ())
        self._context = Context((), about, bool(self.named or "there" in words) and not moves_on, stranger)

    def check(self, text: str, retrieved: Sequence[str]) -> Verdict:
        """`retrieved` holds the ids of what the model has been given, the likeliest first."""
        self._context = replace(self._context, retrieved=retrieved)
        opening, meaning, rest = asides.split_opening(text)
        if opening:
            self._opening = (opening.strip(), meaning)
        if not rest:
            return Verdict(Kind.FILLER, Sentence(text))
        (opening, meaning), self._opening = self._opening, ("", "")
        verdict = self._judge(rest)
        if verdict.kind is Kind.ANSWER and self._may_open_with(meaning, verdict.sentence):
            return replace(verdict, sentence=replace(verdict.sentence, text=f"{opening} {rest}"))
        return replace(verdict, sentence=replace(verdict.sentence, text=_capitalised(verdict.sentence.text)))

    def _judge(self, text: str) -> Verdict:
        if len(text) > _LONGEST_SENTENCE or asides.claims_delivery(text):
            return Verdict(Kind.UNSUPPORTED, Sentence(text))
        phrases = self._read(text)
        parts = asides.split_decline(text)
        if not parts and asides.is_filler(text, phrases):
            return Verdict(Kind.FILLER, Sentence(text))
        if not parts and asides.is_offer(text, phrases):
            return Verdict(Kind.OFFER, Sentence(text))
        if proofs := self._proofs(text, phrases):
            return self._supported(text, phrases, proofs)
        return self._decline(text, *parts) if parts else Verdict(Kind.UNSUPPORTED, Sentence(text))

    def _proofs(self, text: str, phrases: Sequence[Phrase]) -> list[Proof] | None:
        terms = [term for phrase in phrases for term in phrase.terms]
        own_words = {word for phrase in self._read(_QUOTED.sub("", text)) for word in phrase.words}
        if not terms or len(text.split()) < _FEWEST_WORDS or own_words & grammar.FIRST_PERSON:
            return None
        named = sum(len(term.items) for term in terms)
        for lenient in (False, True):
            prover = Prover(self._evidence, {term.stem for term in terms}, named, self._today, lenient)
            if proofs := Attribution(prover, self._context, claims_in(phrases)).proofs():
                return proofs
        return None

    def _supported(self, text: str, phrases: Sequence[Phrase], proofs: Sequence[Proof]) -> Verdict:
        lines = sorted((line for proof in proofs for line in proof.lines), key=lambda line: line.is_label)
        order = list(dict.fromkeys(line.source.id for proof in proofs for line in proof.lines))
        sources = sorted(dict.fromkeys(line.source for line in lines), key=lambda source: order.index(source.id))
        subjects = [subject for proof in proofs for subject in proof.subjects]
        if ids := frozenset(subject.id for subject in subjects if subject.item):
            pinned = self._context.pinned and bool(ids & self._context.focus)
            focus = ids | self._context.focus if pinned else ids
            self._context = replace(self._context, focus=focus, pinned=pinned, stranger=False)
        terms = [term for phrase in phrases for term in phrase.terms]
        told = {term.stem for term in terms} | {each for subject in subjects for each in subject.shows}
        told |= {term.stem for line in lines if not line.is_label for term in line.terms}
        met = [term for term in self._asked if _is_among(term, told)]
        has_figure = any(term.amount for term in terms)
        on_topic = has_figure if self._wants_a_figure and not self._pries else met or not self._asked
        answers = on_topic and all(term in met for term in self._asked if term.is_name)
        kind = Kind.ANSWER if answers else Kind.EVASION if self._is_pointed else Kind.FACT
        return Verdict(kind, Sentence(text, tuple(sources[:_MOST_SOURCES])))

    def _decline(self, whole: str, declining: str, added: str) -> Verdict:
        """Its topic is the visitor's own, or it is reworded; and what the portfolio does hold cannot be declined."""
        phrases = self._read(declining)
        topic = [term for each in phrases for term in each.terms if not asides.is_about_declining(term.stem)]
        words = [term for term in topic if not term.items]
        if self._is_in_portfolio(words or self._asked):
            return Verdict(Kind.UNSUPPORTED, Sentence(whole))
        asked = {term.stem for term in self._asked}
        if asides.may_assert(declining, phrases) or not all(_is_among(term, asked) for term in words):
            return Verdict(Kind.DECLINE, Sentence(PLAIN_DECLINE))
        rest = self._judge(added) if added else None
        if rest and rest.kind in (Kind.ANSWER, Kind.FACT, Kind.EVASION, Kind.OFFER):
            return Verdict(Kind.DECLINE, Sentence(whole, rest.sentence.sources))
        return Verdict(Kind.DECLINE, Sentence(declining))

    def _is_in_portfolio(self, terms: Sequence[Term]) -> bool:
        """Whether one passage has every one of these very words, and the question asks for nothing more."""
        wanted = {term.stem for term in (*terms, *self._asked)}
        subjects = [each for each in self._evidence.subjects if not self.named or each.id in self.named]
        lines = (line for subject in subjects for line in subject.lines)
        telling = any(term.is_name for term in terms) or len(wanted) > 1
        return telling and not self._wants_a_figure and any(wanted <= {t.stem for t in line.terms} for line in lines)

    def _may_open_with(self, meaning: str, sentence: Sentence) -> bool:
        """ "Yes" agrees to all that the question said, so the sentence itself must say as much."""
        terms = [term for phrase in self._read(sentence.text) for term in phrase.terms]
        denies = any(grammar.Mood.DENIED in term.moods for term in terms)
        ids = {source.id for source in sentence.sources}
        if meaning == "no":
            return ids == {FAQ_ID} and all(re.match(r"no\b", each.quote, re.IGNORECASE) for each in sentence.sources)
        told = {term.stem for term in terms}
        covered = all(_is_among(term, told) for term in self._asked) and (not self.named or bool(self.named & ids))
        return meaning == "yes" and covered and not denies

    def _read(self, text: str) -> list[Phrase]:
        return read(text, self._evidence.names, claimed=True)


def _is_among(term: Term, found: set[str]) -> bool:
    return not found.isdisjoint(WITNESSES.get(term.stem, (term.stem,)))


def _capitalised(text: str) -> str:
    first = text.partition(" ")[0]
    return text[0].upper() + text[1:] if first.islower() and "@" not in first else text

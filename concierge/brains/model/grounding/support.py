"""Whether one subject's passages bear out one phrase: every term is there, and they belong together."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from concierge.brains.model.grounding.evidence import ANY_CLAUSE, Evidence, Line, Subject
from concierge.brains.model.grounding.grammar import Mood
from concierge.brains.model.grounding.meanings import WITNESSES
from concierge.brains.model.grounding.terms import Term
from concierge.search.passages import PassageKind

_ALIKE_ENOUGH = 0.6  # the cosine of two words' embeddings
_OPPOSITE_ROLES = ({"from", "to"},)
_NEGATING_PREFIXES = ("un", "in", "im", "dis", "non", "de")


@dataclass(frozen=True, slots=True)
class Witness:
    line: Line
    term: Term


@dataclass(frozen=True, slots=True)
class Trial:
    evidence: Evidence
    subject: Subject
    sentence: Collection[str]  # the stems of the whole sentence
    of_owner: bool  # the phrase says that the owner did it
    lenient: bool  # a word that is merely like the portfolio's may pass

    def lines_for(self, terms: Sequence[Term]) -> list[Line] | None:
        """The lines that support the terms, the most telling first. None if they are not supported."""
        found = [(term, self.witnesses(term)) for term in terms if not self._goes_without_saying(term)]
        missing = [term for term, witnesses in found if not witnesses]
        if missing and self.lenient and len(missing) == 1:
            near = {witness.line for _, witnesses in found for witness in witnesses if not witness.line.is_label}
            found = [(term, witnesses or self._lookalikes(term, near)) for term, witnesses in found]
        if not all(witnesses for _, witnesses in found):
            return None
        if not all(_belong_together(*left, *right) for left, right in _neighbours(found)):
            return None
        lines = _fewest_lines([witnesses for _, witnesses in found])
        return None if any(self._is_swapped(term, witnesses, found) for term, witnesses in found) else lines

    def witnesses(self, term: Term) -> list[Witness]:
        return [
            Witness(line, other)
            for line in self.subject.lines
            for other in line.terms
            if _same(term, other, line) and self._agrees(term, other)
        ]

    def _goes_without_saying(self, term: Term) -> bool:
        if term.items:
            return self.subject.id in term.items[0]
        return term.stem in self.subject.shows and Mood.DENIED not in term.moods

    def _agrees(self, term: Term, other: Term) -> bool:
        if term.items:
            return True
        limits = other.moods if self.of_owner else other.moods - {Mood.SHARED, Mood.OTHERS}
        if Mood.SHARED in term.moods:
            limits -= {Mood.OTHERS}
        reversed_ = (term.amount or term.is_name) and {term.role, other.role} in _OPPOSITE_ROLES
        return limits <= term.moods and (Mood.DENIED in term.moods) <= (Mood.DENIED in other.moods) and not reversed_

    def _lookalikes(self, term: Term, lines: Collection[Line]) -> list[Witness]:
        """A word may stand in for one that the sentence leaves out, but never for a name or a weighty word."""
        if not _is_ordinary(term):
            return []
        return [
            Witness(line, other)
            for line in lines
            for other in line.terms
            if _is_ordinary(other)
            and other.stem not in self.sentence
            and self._agrees(term, other)
            and not _are_opposites(term.word, other.word)
            and self.evidence.likeness(term.word, other.word) >= _ALIKE_ENOUGH
        ]

    def _is_swapped(self, term: Term, own: list[Witness], found: list[tuple[Term, list[Witness]]]) -> bool:
        """ "Moved it to Kafka", where Kafka is only a tag and the passage has "to Snowflake"."""
        if not term.is_name or term.items or not term.role:
            return False
        counts = Counter(line for other, each in found if other is not term for line in {w.line for w in each})
        best = [line for line, count in counts.items() if count == max(counts.values())]
        if not best or any(line.is_label or line in {witness.line for witness in own} for line in best):
            return False
        return all(
            any(
                other.is_name and not other.items and other.role == term.role and other.stem not in self.sentence
                for other in line.terms
            )
            for line in best
        )


def _same(term: Term, other: Term, line: Line) -> bool:
    if term.items:
        return any(term.items[0] & ids for ids in other.items) or term.word == other.word
    if term.amount or other.amount:
        return _same_amount(term, other, line)
    return other.stem in WITNESSES.get(term.stem, (term.stem,))


def _same_amount(term: Term, other: Term, line: Line) -> bool:
    said, written = term.amount, other.amount
    if not (said and written and said.fits(written.value)) or said.month not in (None, written.month):
        return False
    if said.bound == "over" and said.value == written.value and written.bound != "over":
        return term.amount is not None and bool(said.unit) and not term.role  # "over nine weeks" may mean "during"
    if said.unit or written.unit:
        return said.unit == written.unit or (not said.unit and not term.nouns)
    counted = {alike for noun in term.nouns for alike in WITNESSES.get(noun, (noun,))}
    if said.year or not counted or counted.intersection(other.nouns):
        return True
    return not other.nouns and not any(each.amount and counted.intersection(each.nouns) for each in line.terms)


Found = tuple[Term, list[Witness]]


def _neighbours(found: Sequence[Found]) -> list[tuple[Found, Found]]:
    """Pairs of terms side by side, passing over those that a label vouches for."""

    def is_labelled(term: Term, witnesses: list[Witness]) -> bool:
        return bool(term.items) or (not term.amount and any(each.line.is_label for each in witnesses))

    telling = [each for each in found if not is_labelled(*each)]
    unnamed = [each for each in found if not each[0].items]
    strict = [(left, right) for left, right in pairwise(unnamed) if left[0].weighty and not right[0].opens]
    counted = [(left, right) for left, right in pairwise(unnamed) if right[0].amount and right[0].amount.year]
    return [*pairwise(telling), *strict, *counted]


def _belong_together(left: Term, before: list[Witness], right: Term, after: list[Witness]) -> bool:
    shared = [(one.term, other.term) for one in before for other in after if one.line is other.line]
    if left.weighty and not right.opens and not right.amount:
        return any(one.clause == other.clause or ANY_CLAUSE in (one.clause, other.clause) for one, other in shared)
    if shared:
        return True
    # Each bullet is a deed of its own, while prose goes on describing one thing.
    in_prose = any(each.line.kind is PassageKind.PROSE for each in (*before, *after))
    new_count = right.amount and not right.amount.unit and not right.amount.year and right.nouns
    tied = (left.amount and not right.opens) or (right.amount and not new_count) or (right.weighty and left.amount)
    return in_prose and not tied


def _fewest_lines(found: Sequence[Sequence[Witness]]) -> list[Line]:
    waiting, chosen = [list(dict.fromkeys(witness.line for witness in each)) for each in found], []
    while waiting:
        counts = Counter(line for lines in waiting for line in lines)
        chosen.append(max(counts, key=lambda line: (counts[line], line.kind is not PassageKind.LIST)))
        waiting = [lines for lines in waiting if chosen[-1] not in lines]
    return chosen


def _is_ordinary(term: Term) -> bool:
    return not (term.is_name or term.amount or term.weighty) and term.word.isalpha()


def _are_opposites(word: str, other: str) -> bool:
    return any(
        longer.startswith(prefix + shorter[:4])
        for longer, shorter in ((word, other), (other, word))
        for prefix in _NEGATING_PREFIXES
    )

"""Whether one subject's passages bear out one phrase: every term is there, and they belong together."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from concierge.brains.model.grounding.amounts import TIME
from concierge.brains.model.grounding.evidence import ANY_CLAUSE, Evidence, Line, Subject
from concierge.brains.model.grounding.grammar import Mood
from concierge.brains.model.grounding.meanings import ANYONE, OWNING, WITNESSES
from concierge.brains.model.grounding.terms import OUT_OF, Term
from concierge.portfolio.model import EXPERIENCE
from concierge.search.passages import PassageKind

_ALIKE_ENOUGH = 0.68  # the cosine of two words' embeddings
_OTHER_END = {"from": "to", "to": "from"}
_NEGATING_PREFIXES = ("un", "in", "im", "dis", "non", "de")


@dataclass(frozen=True, slots=True)
class Witness:
    line: Line
    term: Term


Found = tuple[Term, list[Witness]]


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
        if self.lenient and sum(not witnesses for _, witnesses in found) == 1:
            found = [(term, witnesses or self._stand_ins(term, found)) for term, witnesses in found]
        holds = (
            all(witnesses for _, witnesses in found)
            and all(_belong_together(*left, *right) for left, right in _neighbours(found))
            and all(_label_has_the_rest(witnesses, found) for term, witnesses in found if term.amount)
            and not any(self._is_swapped(term, witnesses, found) for term, witnesses in found)
            and not any(self._seizes_the_firm(*pair) for pair in pairwise(terms))
        )
        return _fewest_lines([witnesses for _, witnesses in found]) if holds else None

    def witnesses(self, term: Term) -> list[Witness]:
        found = [
            Witness(line, other)
            for line in self.subject.lines
            for other in line.terms
            if _same(term, other, line) and self._agrees(term, other)
            if not term.is_what_owner_is or other.is_what_owner_is or other.is_verb or line.is_label
            if term.stem == other.stem or term.items or term.amount or len(self.sentence) > 1  # alone, it must be exact
        ]
        if term.is_name and term.role == "for" and not term.nouns and term.stem in self.evidence.places:
            found = [each for each in found if not each.line.is_label]  # to live in Leeds is not to work for Leeds
        roles = {each.term.role for each in found}
        is_reversed = term.role not in roles and _OTHER_END.get(term.role) in roles
        return [] if is_reversed and (term.amount or term.is_name) and not term.items else found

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
        if term.amount and other.role == OUT_OF != term.role:
            return False
        return limits <= term.moods and (Mood.DENIED in term.moods) <= (Mood.DENIED in other.moods)

    def _stand_ins(self, term: Term, found: Sequence[Found]) -> list[Witness]:
        """One ordinary word may replace one that the sentence leaves out, if it is like it or is the only new verb."""
        lines = [{each.line for each in witnesses} for other, witnesses in found if other is not term]
        near = {line for line in set[Line]().union(*lines) if not line.is_label}
        if not _is_ordinary(term) or any(_are_opposites(term.word, each.word) for line in near for each in line.terms):
            return []
        pinned_down = len(lines) > 2 or (len(lines) == 2 and any(other.amount for other, _ in found))
        rewords_verb = term is found[0][0] and term.is_verb and not term.role and pinned_down
        return [
            Witness(line, other)
            for line in near
            for other in line.terms
            if other.stem not in self.sentence and not (other.is_name or other.amount) and self._agrees(term, other)
            if (rewords_verb and other.is_verb and all(line in each for each in lines))
            or (not other.weighty and self.evidence.likeness(term.word, other.word) >= _ALIKE_ENOUGH)
        ]

    def _seizes_the_firm(self, verb: Term, name: Term) -> bool:
        """Leading a team at Acme is not leading Acme."""
        item = self.subject.item
        if not (verb.weighty and name.items and not name.opens and item and item.section == EXPERIENCE):
            return False
        found = self.witnesses(verb)
        return not any(each.term.before_name or (each.line.is_label and each.term.stem in OWNING) for each in found)

    def _is_swapped(self, term: Term, own: list[Witness], found: Sequence[Found]) -> bool:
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
        return any(term.items[0] & ids for ids in other.items)
    if term.amount or other.amount:
        return _same_amount(term, other, line)
    return other.stem in WITNESSES.get(term.stem, (term.stem,))


def _same_amount(term: Term, other: Term, line: Line) -> bool:
    said, written = term.amount, other.amount
    if not (said and written and said.fits(written.value)) or said.month not in (None, written.month):
        return False
    if written.bound == "vague" and said.value != written.value:
        return False
    if said.bound == "over" and said.value == written.value and written.bound != "over":
        return said.unit == written.unit == TIME  # "over nine weeks" may mean "during"
    if said.unit or written.unit:
        return said.unit == written.unit or (not said.unit and not term.nouns)
    counted = {alike for noun in set(term.nouns) - ANYONE for alike in WITNESSES.get(noun, (noun,))}
    if said.year or not counted or counted.intersection(other.nouns):
        return True
    counts_another = any(each.amount and counted.intersection(each.nouns) for each in line.terms)
    return not other.nouns and (other.role == "to" or not counts_another)  # "from 80 robots to 2,400"


def _neighbours(found: Sequence[Found]) -> list[tuple[Found, Found]]:
    """Pairs of terms side by side, passing over those that a label vouches for."""

    def is_labelled(term: Term, witnesses: list[Witness]) -> bool:
        return bool(term.items) or (not term.amount and any(each.line.is_label for each in witnesses))

    telling = [each for each in found if not is_labelled(*each)]
    unnamed = [each for each in found if not each[0].items]
    close = (pair for pair in pairwise(unnamed) if _governs(pair[0][0], pair[1][0]) or _ends_on_weight(pair[1][0]))
    return [*pairwise(telling), *close]


def _ends_on_weight(term: Term) -> bool:
    """As "visits doubled" and "AWS certified" do."""
    return term.weighty and not term.opens and not term.nouns and (term.is_verb or not term.role)


def _governs(left: Term, right: Term) -> bool:
    return left.weighty or (left.is_verb and right.is_name and not right.opens)


def _belong_together(left: Term, before: list[Witness], right: Term, after: list[Witness]) -> bool:
    shared = [(one.term, other.term) for one in before for other in after if one.line is other.line]
    is_labelled = any(each.line.is_label for each in after)
    if left.weighty and right.opens and is_labelled and not all(each.line.is_label for each in before):
        return True  # "founded in Tucson"
    if _governs(left, right) and not right.amount and (right.is_name or not right.opens):
        return any(one.clause == other.clause or ANY_CLAUSE in (one.clause, other.clause) for one, other in shared)
    # Each bullet is a deed of its own, while prose goes on describing one thing.
    in_prose = any(each.line.kind is PassageKind.PROSE for each in (*before, *after))
    counts_anew = right.amount and not right.amount.year and right.nouns and (right.opens or not right.amount.unit)
    tied = (left.amount and not right.opens) or (right.amount and not counts_anew) or _ends_on_weight(right)
    return bool(shared) or (in_prose and not tied)


def _label_has_the_rest(own: Sequence[Witness], found: Sequence[Found]) -> bool:
    """The year beside one certificate in a list is not the next one's."""
    lines = [{each.line for each in witnesses} for _, witnesses in found]
    return any(not each.line.is_label or all(each.line in other for other in lines) for each in own)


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

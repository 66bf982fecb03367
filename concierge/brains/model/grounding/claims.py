"""A sentence as claims, each about one subject, and the proof of a claim."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

from concierge.brains.model.grounding import grammar, timeline
from concierge.brains.model.grounding.evidence import Evidence, Line, Subject
from concierge.brains.model.grounding.grammar import Mood
from concierge.brains.model.grounding.support import Trial
from concierge.brains.model.grounding.terms import Phrase, Term
from concierge.portfolio.model import EXPERIENCE, Item


@dataclass(frozen=True, slots=True)
class Claim:
    phrases: tuple[Phrase, ...]

    @property
    def terms(self) -> list[Term]:
        return [term for phrase in self.phrases for term in phrase.terms]

    @property
    def words(self) -> list[str]:
        return [word for phrase in self.phrases for word in phrase.words]

    @property
    def named(self) -> list[Term]:
        return [term for term in self.terms if term.items]

    @property
    def is_landmark(self) -> bool:
        """It only places the rest in time, as "before Acme" does, so the rest is not about Acme."""
        first = self.phrases[0]
        return first.lead in ("before", "after") and "that" not in first.words and any(t.items for t in first.terms)

    @property
    def pointer(self) -> int | None:
        """Where it says "it", or "that" as in "that was" or "in that role"."""
        for at, (word, following) in enumerate(pairwise([*self.words, ""])):
            stands_alone = (at == 0 and following in grammar.AUXILIARIES) or self.words[at - 1] == "did"
            if word in ("it", "its") or (word in ("that", "this") and (stands_alone or following in grammar.POSTS)):
                return at
        return None

    def said_of(self, name: Term) -> "Claim":
        *rest, last = self.phrases
        return Claim((*rest, replace(last, terms=[*last.terms, replace(name, opens=True)])))


@dataclass(frozen=True, slots=True)
class Proof:
    subjects: tuple[Subject, ...]
    lines: tuple[Line, ...]

    @property
    def item(self) -> Item | None:
        return self.subjects[0].item if len(self.subjects) == 1 else None


def claims_in(phrases: Sequence[Phrase]) -> list[Claim]:
    """A new claim begins at "and" or the like, and wherever a second item is named."""
    groups: list[list[Phrase]] = []
    for phrase in phrases:
        if groups and not _begins_claim(phrase, groups[-1]):
            groups[-1].append(phrase)
        else:
            groups.append([_with_shared_verb(phrase, groups[-1][-1]) if groups else phrase])
    return [Claim(tuple(group)) for group in groups]


def _begins_claim(phrase: Phrase, current: Sequence[Phrase]) -> bool:
    if current[-1].words[-1] == "did":  # "she did that at Acme"
        return False
    if Claim((phrase,)).is_landmark or (Claim(tuple(current)).is_landmark and phrase.of_owner):
        return True
    gives_examples = bool({"including", ":", "—"}.intersection(phrase.joint))
    if any(term.items for term in phrase.terms) and (gives_examples or Claim(tuple(current)).named):
        return True
    openers = grammar.PREPOSITIONS | grammar.ATTACHING
    only_opened = all(each.lead in openers and not each.of_owner for each in current)  # "In 2019, ..."
    attached = phrase.lead in openers or (phrase.joint == (",",) and phrase.lead.endswith("ing"))
    return bool(phrase.joint) and not only_opened and (not attached or phrase.joint[-1:] == ("then",))


def _with_shared_verb(phrase: Phrase, before: Phrase) -> Phrase:
    """ "Led the team and the audit" says that the audit was led."""
    verb = next((term for term in before.terms[:1] if term.weighty and not term.role and before.of_owner), None)
    if verb is None or phrase.has_verb or phrase.joint != ("and",) or not phrase.terms:
        return phrase
    is_object = phrase.lead in grammar.DETERMINERS or phrase.terms[0].is_name
    role = before.terms[-1].role
    if not is_object or (role and before.terms[1:2] != before.terms[-1:]):  # "built it in Spark and Python"
        return phrase
    return replace(phrase, terms=[verb, *phrase.terms])


@dataclass(frozen=True, slots=True)
class Prover:
    evidence: Evidence
    sentence: Collection[str]  # its stems
    named: int  # how many items the sentence names
    today: date
    lenient: bool

    def of_one(self, claim: Claim, subject: Subject, *, lengths: bool = True) -> Proof | None:
        """Without `lengths`, no duration is computed, since an unnamed item is not what it would be about."""
        item, lines = subject.item, []
        if item and not timeline.tense_holds(claim.phrases, item):
            return None
        if subject.only_nominated and not any(grammar.MOODS.get(word) is Mood.NOMINATED for word in claim.words):
            return None
        quoted = [
            [term for term in each.terms if not self._is_worked_out(term, each, item, lengths)]
            for each in claim.phrases
        ]
        for at, (phrase, terms) in enumerate(zip(claim.phrases, quoted, strict=True)):
            if any(_ranks_the_section(term, item) for term in terms):
                return None
            if terms and all(term.amount or term.stem in subject.shows for term in terms) and len(quoted) > 1:
                terms = [*quoted[at - 1 if at else 1], *terms]  # a figure alone belongs to what stands beside it
            found = self._trial(subject, phrase).lines_for(terms)
            if found is None or (phrase.denies_nothing and not _says_it_is_over(phrase, item)):
                return None
            lines += found
        return Proof((subject,), tuple(lines or subject.lines[:1]))

    def of_all(self, claim: Claim, among: Sequence[Subject]) -> Proof | None:
        """A count, a length or a span over every item of which the rest of the claim is true."""
        sums = [(term, phrase) for phrase in claim.phrases for term in phrase.terms if self._is_sum(term)]
        if not sums or any(phrase.denies_nothing or Mood.DENIED in term.moods for term, phrase in sums):
            return None
        summed = [term for term, _ in sums]
        rest = [term for term in claim.terms if term not in summed and not term.items]
        proofs = {
            subject: lines or subject.lines[:1]
            for subject in among
            if subject.item and (lines := self._trial(subject, claim.phrases[0]).lines_for(rest)) is not None
        }
        items = [subject.item for subject in proofs if subject.item]
        jobs = [item for item in items if item.section == EXPERIENCE]
        counted = [item for item in items if any(_counts(term, item.section) for term in summed)]
        for group in (counted, jobs, items if rest or claim.named else []):
            if group and all(self._sums_to(term, phrase, group) for term, phrase in sums):
                chosen = tuple(subject for subject in proofs if subject.item in group)
                return Proof(chosen, tuple(proofs[subject][0] for subject in chosen))
        return None

    def _trial(self, subject: Subject, phrase: Phrase) -> Trial:
        return Trial(self.evidence, subject, self.sentence, phrase.of_owner, self.lenient)

    def _is_worked_out(self, term: Term, phrase: Phrase, item: Item | None, lengths: bool) -> bool:
        if self._counts_the_named(term):
            return True
        if item is None or not timeline.is_computable(term) or Mood.DENIED in term.moods:
            return False
        if term.amount:
            is_period = term.amount.year or (lengths and _is_length_of_stay(term))
            return bool(is_period) and timeline.time_holds(term, phrase.words, [item], self.today)
        peers = [each for each in self.evidence.subjects if each.item and each.item.section == item.section]
        if not _ranks_the_section(term, item):
            others = [each for each in phrase.terms if each is not term and not each.items and not each.amount]
            if not all(each.is_name for each in others):
                return False
            peers = [
                each for each in peers if self._trial(each, phrase).lines_for(others) is not None
            ]  # "first used X"
        return timeline.rank_holds(term, item, [each.item for each in peers if each.item], self.today)

    def _counts_the_named(self, term: Term) -> bool:
        """ "At two companies, A and B"."""
        return self._is_count(term) and term.amount is not None and term.amount.value == self.named

    def _is_count(self, term: Term) -> bool:
        return any(_counts(term, section) for section in self.evidence.index.portfolio.sections)

    def _is_sum(self, term: Term) -> bool:
        return bool(term.amount) and (
            self._is_count(term) or (timeline.is_computable(term) and _is_length_of_stay(term))
        )

    def _sums_to(self, term: Term, phrase: Phrase, items: Sequence[Item]) -> bool:
        if term.amount is None or not self._is_count(term):
            return timeline.time_holds(term, phrase.words, items, self.today)
        counted = [item for item in items if _counts(term, item.section)]
        return any(term.amount.fits(count) for count in (len(counted), len({item.name for item in counted})))


def _counts(term: Term, section: str) -> bool:
    is_number = term.amount is not None and not term.amount.unit and not term.amount.year
    return is_number and bool(timeline.nouns_for(section).intersection(term.nouns))


def _ranks_the_section(term: Term, item: Item | None) -> bool:
    """Such as "her first job", which a "first" elsewhere in the item does not show."""
    nouns = timeline.nouns_for(item.section) if item else frozenset()
    return term.word in timeline.RANKS and not nouns.isdisjoint(term.nouns[:2])


def _is_length_of_stay(term: Term) -> bool:
    """Not "by two years", or "three years old"."""
    return bool(term.amount and term.amount.year) or not (term.opens and term.role in ("by", "from", "to"))


def _says_it_is_over(phrase: Phrase, item: Item | None) -> bool:
    """ "No longer works there"."""
    return "nolonger" in phrase.words and item is not None and item.end is not None and not item.ongoing

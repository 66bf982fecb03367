"""Which subject each claim of a sentence is about, so that one job's facts cannot be said of another."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from concierge.brains.model.grounding import grammar, timeline
from concierge.brains.model.grounding.claims import Claim, Proof, Prover
from concierge.brains.model.grounding.evidence import Subject
from concierge.brains.model.grounding.terms import Term
from concierge.events import FAQ_ID, PROFILE_ID
from concierge.portfolio.model import EXPERIENCE

_TERMS_THAT_IDENTIFY = 3  # with fewer, some item would match by chance
_NEAR_THE_START = 4  # words; a later "it" points within its own sentence
_ORDER = grammar.EARLIER | grammar.LATER | grammar.MEANWHILE


@dataclass(frozen=True, slots=True)
class Context:
    retrieved: Sequence[str]  # ids, the likeliest first
    focus: frozenset[str] = frozenset()  # the items that "there" would mean
    pinned: bool = False  # the visitor asked about them, so an unnamed fact would be taken as theirs
    stranger: bool = False  # the visitor named a place that the portfolio does not have


@dataclass(frozen=True, slots=True)
class Attribution:
    prover: Prover
    context: Context
    claims: Sequence[Claim]

    def proofs(self) -> list[Proof] | None:
        """One for each claim, or None if any has none."""
        found: list[Proof] = []
        for at, claim in enumerate(self.claims):
            if at == 0 and self._ties_focus_to_a_name(claim):
                claim = self._said_of_focus(claim)
            proof = self._named(claim) if claim.named else self._unnamed(at, found)
            if proof is None:
                return None
            found.append(proof)
        return found if all(self._in_order(at, found) for at in range(len(found))) else None

    def _named(self, claim: Claim) -> Proof | None:
        """Every item in "A, B and C" must bear the claim out, unless it is their sum."""
        listed = max(claim.named, key=lambda term: len(term.items))
        each = [self._about(_with(claim, listed, replace(listed, items=(ids,)))) for ids in listed.items]
        if proofs := [proof for proof in each if proof and all(each)]:
            subjects = tuple(subject for proof in proofs for subject in proof.subjects)
            return Proof(subjects, tuple(line for proof in proofs for line in proof.lines))
        together = self._subjects(frozenset().union(*listed.items))
        proof = self.prover.of_all(claim, together) if len(claim.named) == 1 else None
        return proof if proof and len(proof.subjects) == len(together) else None

    def _about(self, claim: Claim) -> Proof | None:
        """It may be about a named item, or about something else whose own text names them."""
        ids = frozenset().union(*(term.items[0] for term in claim.named))
        named = self._subjects(ids)
        if proof := self._first(claim, named):
            return proof
        if not all(timeline.tense_holds(claim.phrases, each.item) for each in named if each.item):
            return None
        only_dates_it = sum(not (term.items or term.amount) for term in claim.terms) < 2 and len(claim.named) == 1
        if only_dates_it and any(term.amount for term in claim.terms):  # another item's dates are not this one's
            return self._first(claim, [each for each in self._retrieved() if not each.item])
        return self._first(claim, [each for each in self.prover.evidence.subjects if each not in named])

    def _unnamed(self, at: int, found: Sequence[Proof]) -> Proof | None:
        claim = self.claims[at]
        before = next((each for each in reversed(self.claims[:at]) if each.named and not each.is_landmark), None)
        after = next((each for each in self.claims[at + 1 :] if each.named and not each.is_landmark), None)
        if not claim.terms and not any(phrase.denies_nothing for phrase in claim.phrases) and (found or after):
            return Proof((), ())
        if not (before or after):
            return self._by_context(claim, found)
        points_back = bool(grammar.POINTERS.intersection(claim.words))
        anchors = [before.named[-1]] if before else []
        if after and not (before and (points_back or after.phrases[0].terms[:1] == after.named[:1])):
            anchors.append(after.named[0])
        for anchor in anchors:
            if proof := self._named(claim.said_of(anchor)):
                return proof
        stands_alone = not points_back and (not before or claim.phrases[0].has_verb)
        personal = (each for each in self._retrieved() if each.id in (PROFILE_ID, FAQ_ID))
        proof = self._first(claim, personal) if stands_alone and not self._is_fronted() else None
        return proof or self.prover.of_all(claim, self.prover.evidence.subjects)

    def _by_context(self, claim: Claim, found: Sequence[Proof]) -> Proof | None:
        context, words = self.context, {word for each in self.claims for word in each.words}
        earlier = [subject for proof in found for subject in proof.subjects]
        focus = self._subjects(context.focus)
        points_back = "there" in words or (claim.pointer is not None and claim.pointer < _NEAR_THE_START)
        if context.stranger and (points_back or not focus):
            return self._first(claim, [each for each in self._retrieved() if not each.item and not points_back])
        if proof := self._first(claim, [*earlier, *focus]):
            return proof
        changes_subject = bool(words & grammar.ASIDE) and "there" not in words
        if focus and not changes_subject and (points_back or context.pinned):
            personal = [each for each in self._retrieved() if each.id in (PROFILE_ID, FAQ_ID) and not points_back]
            return self._about(self._said_of_focus(claim)) or self._first(claim, personal)
        others = self._retrieved()
        if len(claim.terms) >= _TERMS_THAT_IDENTIFY:
            others += [each for each in self.prover.evidence.subjects if each not in others]
        if not changes_subject and any(each.item and each.item.section == EXPERIENCE for each in focus):
            others = [each for each in others if not (each.item and each.item.section == EXPERIENCE)]
        proof = self.prover.of_all(claim, self.prover.evidence.subjects)
        return proof or self._first(claim, others, lengths=False)

    def _in_order(self, at: int, found: Sequence[Proof]) -> bool:
        claim, item = self.claims[at], found[at].item
        before = [proof.item for proof in found[:at] if proof.item][-1:]
        before = before or [each.item for each in self._subjects(self.context.focus) if each.item][:1]
        after = [proof.item for proof in found[at + 1 :] if proof.item][:1]
        word = next((each for each in claim.words if each in _ORDER), None)
        if word is None or item is None:
            return True
        if claim.is_landmark:
            others = before if at else after
            return all(
                each is not item and timeline.order_holds(word, each, item, self.prover.today) for each in others
            )
        if word in ("before", "after") and "that" not in claim.words:  # "before the water arrives"
            return True
        others = after if word in grammar.MEANWHILE and not at else before
        return all(timeline.order_holds(word, item, each, self.prover.today) for each in others)

    def _ties_focus_to_a_name(self, claim: Claim) -> bool:
        """As in "it won the Acme Prize", or "she built it at Acme"."""
        focus, pointer = self.context.focus, claim.pointer
        if not focus or not claim.named or pointer is None or any(focus & term.items[0] for term in claim.named):
            return False
        return pointer < claim.words.index(claim.named[0].word)

    def _said_of_focus(self, claim: Claim) -> Claim:
        return claim.said_of(Term("", "", items=(self.context.focus,)))

    def _is_fronted(self) -> bool:
        """ "At Acme, she ..." puts all that follows at Acme."""
        first = self.claims[0].phrases[0]
        return first.lead in grammar.PREPOSITIONS and any(term.items for term in first.terms)

    def _first(self, claim: Claim, subjects: Iterable[Subject], *, lengths: bool = True) -> Proof | None:
        return next(filter(None, (self.prover.of_one(claim, each, lengths=lengths) for each in subjects)), None)

    def _subjects(self, ids: frozenset[str]) -> list[Subject]:
        return [subject for subject in self.prover.evidence.subjects if subject.id in ids]

    def _retrieved(self) -> list[Subject]:
        return [subject for each in self.context.retrieved for subject in self._subjects(frozenset([each]))]


def _with(claim: Claim, old: Term, new: Term) -> Claim:
    return Claim(tuple(replace(each, terms=[new if t is old else t for t in each.terms]) for each in claim.phrases))

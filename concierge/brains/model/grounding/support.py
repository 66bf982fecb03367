"""Whether a sentence is borne out: its sums are done, its premise is checked exactly, and then the model reads both."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, pairwise, product

from concierge.brains.model.grounding import dates, exact
from concierge.brains.model.grounding.amounts import Amount, amounts_in
from concierge.brains.model.grounding.entailment import Entailment
from concierge.brains.model.grounding.evidence import Evidence
from concierge.brains.model.grounding.names import Mention
from concierge.brains.model.grounding.premises import Context, Premise, Premises
from concierge.portfolio.model import EXPERIENCE, Item

_SURE = 0.55
_MOST_PREMISES = 2  # for one claim; each costs a run of the model, and is another chance to be wrong
_LISTED = re.compile(r"(?:,|,? and)(?: at| the)? ")
_BEING_THERE = r"joining|leaving|(?:working|starting|h(?:er|is) \w+) (?:at|on|with)|h(?:er|is)|the"
_ORDER = re.compile(rf"\b(before|prior to|after) (?:(?:{_BEING_THERE}) )?$", re.IGNORECASE)
_IN_TOTAL = re.compile(r"\b(?:total|in all|altogether|combined|across)\b")
_BEFORE_THAT = re.compile(r"(?:(before|after) th(?:at|is)|(earlier|later|then|next))\b,? ", re.IGNORECASE)
_TIME_PREPOSITION = re.compile(r"\b(?:in|since|from|between|to|until|and|during) $", re.IGNORECASE)
_LINKING = re.compile(r"\b(?:also|additionally|successfully|hands-on) | (?:too|as well)(?=\.)", re.IGNORECASE)


class Support:
    def __init__(self, evidence: Evidence, entailment: Entailment, context: Context) -> None:
        self._evidence, self._entailment, self._context = evidence, entailment, context
        self._names, self._today = evidence.names, evidence.today

    def premises_for(self, sentence: str) -> list[Premise]:
        """One for each of its claims, or none unless all are borne out."""
        found = []
        for claim in self._for_each_listed(_LINKING.sub("", self._names.with_pronoun(sentence))):
            if (premise := self._premise_for(claim)) is None:
                return []
            found.append(premise)
        return found

    def _for_each_listed(self, claim: str) -> list[str]:
        """What is said of "A, B and C" must hold for each."""
        listed: list[Mention] = []
        for one, other in pairwise(self._names.mentions(claim)):
            if _LISTED.fullmatch(claim[one.end : other.start]) and one.ids != other.ids and listed[-1:] in ([], [one]):
                listed = [*(listed or [one]), other]
        if not listed or _IN_TOTAL.search(claim) or " and " not in claim[listed[0].end : listed[-1].start]:
            return [claim]
        before, after = claim[: listed[0].start].removesuffix("both "), claim[listed[-1].end :].removeprefix(" both")
        return [before + claim[each.start : each.end] + after for each in listed]

    def _premise_for(self, claim: str) -> Premise | None:
        claim, order, anchors = self._without_order(claim)
        context = replace(self._context, focus=frozenset(), is_pinned=False) if order else self._context
        premises = Premises(self._evidence, context, claim).best_first()
        in_order = (premise for premise in premises if not order or self._is_in_order(premise, order, anchors))
        pairs = ((premise, pair) for premise in in_order if (pair := self._checked_exactly(claim, premise)))
        return next(
            (each for each, pair in islice(pairs, _MOST_PREMISES) if self._entailment.chance(*pair) >= _SURE), None
        )

    def _without_order(self, claim: str) -> tuple[str, str, frozenset[str]]:
        """The claim less "before Acme", which is computed; that word; and the items that it is measured from."""
        mentions = self._names.mentions(claim)
        for mention in mentions:
            found, rest = _ORDER.search(claim[: mention.start]), claim[mention.end :]
            if found and (found.start() == 0 or not rest.strip(". ")):
                return claim[: found.start()].rstrip(", ") + rest.lstrip(", "), found[1].lower(), mention.ids
        focus = self._context.focus
        if (found := _BEFORE_THAT.match(claim)) and focus and (found[1] or any(each.ids - focus for each in mentions)):
            is_before = (found[1] or found[2]).lower() in ("before", "earlier")
            return claim[found.end() :], "before" if is_before else "after", focus
        return claim, "", frozenset()

    def _is_in_order(self, premise: Premise, order: str, anchors: frozenset[str]) -> bool:
        pairs = list(product(premise.items, self._evidence.items_of(anchors)))
        pairs = [(anchor, item) for item, anchor in pairs] if order == "after" else pairs
        return bool(pairs) and all(dates.came_before(item, other, self._today) for item, other in pairs)

    def _checked_exactly(self, claim: str, premise: Premise) -> tuple[str, str] | None:
        """The premise and the claim as the model should read them."""
        items = premise.items if premise.introductions else ()
        mentions = self._names.mentions(claim)
        jobs = [claim[: each.start] for each in mentions if each.ids & {i.id for i in items if i.section == EXPERIENCE}]
        if any(exact.inflates(claim, line.text) for line in (*premise.introductions, *premise.lines[:1])):
            return None
        if any(exact.takes_charge(before, premise.text) for before in jobs):
            return None
        if len(items) == 1 and not dates.tense_holds(claim, items[0], self._today):
            return None
        moves, pair = dates.moves_in(claim, items, mentions, self._today), self._with_sums_done(claim, premise)
        if moves is None or pair is None:
            return None
        text, claim = pair[0] + self._names.in_third_person(moves), pair[1]
        if exact.names_are_in(claim, text, self._entailment.is_word) and exact.keeps_the_sense(claim, text):
            return _capitalised(text), _capitalised(claim)
        return None

    def _with_sums_done(self, claim: str, premise: Premise) -> tuple[str, str] | None:
        """A quoted number takes the premise's spelling. A computed date is taken out, or put into the premise."""
        text, plain = premise.text, claim
        of_a_deed = len(premise.introductions) == 1 and bool(premise.lines) and premise.items[0].section == EXPERIENCE
        for amount in reversed(amounts_in(claim)):
            before, after = plain[: amount.start], plain[amount.end :]
            if same := exact.same_amount(amount, claim, premise.text):
                plain = before + same + after
            elif not dates.time_holds(
                amount, claim, self._timed(amount, claim, premise), self._today, of_a_deed=of_a_deed
            ):
                return None
            elif (amount.year and _TIME_PREPOSITION.search(before)) or after.startswith(" ago"):
                plain = _TIME_PREPOSITION.sub("", before).ljust(amount.start) + after.removeprefix(" ago")
            else:
                said = claim[amount.start : amount.end]
                text += self._names.in_third_person(
                    f" That was in {said}." if amount.year else f" I stayed and did that for {said}."
                )
        return text, re.sub(r" +(?=[ ,.])", "", plain).lstrip(", ")

    def _timed(self, amount: Amount, claim: str, premise: Premise) -> Sequence[Item]:
        """Of several items named, a date or a duration belongs to the nearest."""
        mentions = self._names.mentions(claim)
        if len(mentions) < 2 or _IN_TOTAL.search(claim):
            return premise.items
        nearest = min(mentions, key=lambda each: max(each.start - amount.end, amount.start - each.end))
        return [item for item in premise.items if item.id in nearest.ids]


def _capitalised(text: str) -> str:
    return re.sub(r"(?:^|(?<=[.!?] ))(?:s?he|her|his)\b", lambda word: word[0].capitalize(), text)

"""Claims that are computed rather than quoted: dates, durations, counts, order, and what is true now."""

from collections.abc import Collection, Sequence
from datetime import date
from itertools import pairwise

from concierge.brains.model.grounding import grammar
from concierge.brains.model.grounding.amounts import TIME, Amount
from concierge.brains.model.grounding.meanings import SECTION_NOUNS, stems
from concierge.brains.model.grounding.terms import Phrase, Term
from concierge.portfolio.dates import PartialDate
from concierge.portfolio.model import EDUCATION, EXPERIENCE, Item
from concierge.portfolio.periods import months_of, total_months
from concierge.search.words import words as words_of

RANKS = {"first": min, "earliest": min, "latest": max, "last": max, "newest": max, "longest": max, "shortest": min}
_TIMELESS_VERBS = frozenset(("has", "was", "does", "lists", "knows", "says", "describes", "mentions", "brings"))
_BEING_THERE = frozenset(("a", "an", "the", "at", "with", "in", "based", "employed"))


def nouns_for(section: str) -> frozenset[str]:
    return SECTION_NOUNS.get(section, frozenset()) | stems(section)


def is_computable(term: Term) -> bool:
    amount = term.amount
    return term.word in RANKS if amount is None else bool(amount.year) or (amount.unit == TIME and amount.step >= 1)


def time_holds(term: Term, words: Collection[str], items: Sequence[Item], today: date) -> bool:
    """Whether a date or a duration is true of the items taken together. `words` are those around it."""
    spans = [span for item in items if (span := months_of(item, today))]
    if not (spans and term.amount):
        return False
    if term.amount.year:
        return _date_holds(term, term.amount, words, items, today)
    now = today.year * 12 + today.month
    first, last = min(span.start for span in spans), max(span.stop for span in spans)
    if "ago" in words:
        lengths = [now - first, now - last]
    else:
        lengths = [total_months(items, today), *([last - first] if "career" in words else [])]
    return any(_is_fair_length(term.amount, months) for months in lengths if months)


def rank_holds(term: Term, item: Item, peers: Sequence[Item], today: date) -> bool:
    def measure(each: Item) -> tuple[int, ...]:
        span = months_of(each, today)
        if term.word in ("longest", "shortest"):
            return (len(span),)
        return (span.start,) if RANKS[term.word] is min else (span.stop,)

    dated = [each for each in peers if months_of(each, today)]
    ended = [each for each in dated if not each.ongoing] if term.word == "last" else []  # her last job, before this
    latest_begun = term.word in ("latest", "newest") and item is max(dated, key=_start, default=None)
    return latest_begun or any(
        item in group and measure(item) == RANKS[term.word](map(measure, group)) for group in (dated, ended)
    )


def tense_holds(phrases: Sequence[Phrase], item: Item) -> bool:
    """A finished job is not spoken of as current, nor a current one as finished."""
    words = {word for phrase in phrases if phrase.of_owner for word in phrase.words}
    if item.section == EXPERIENCE:  # "her current employer", but not "a former factory" if that is in the text
        written = {word for block in item.body for word in words_of(block.text)}
        words |= {word for phrase in phrases for word in phrase.words} - written
    if item.ongoing:
        return not (words & grammar.PAST and item.section == EXPERIENCE)
    if item.end is None:
        return True
    if words & (grammar.NOW - {"still"}) or ("still" in words and item.section == EXPERIENCE):
        return False
    verbs = [_verb_of_owner(phrase) for phrase in phrases]
    if item.section == EDUCATION:
        return ("is", "studying") not in verbs
    return item.section != EXPERIENCE or not any(_is_present(*verb) for verb in verbs)


def order_holds(word: str, item: Item, other: Item, today: date) -> bool:
    """Whether the item came before, after or during the other, as the word has it."""
    span, other_span = months_of(item, today), months_of(other, today)
    if item is other or not (span and other_span):
        return True
    if word in grammar.MEANWHILE:
        return span.start < other_span.stop and other_span.start < span.stop
    return span.start <= other_span.start if word in grammar.EARLIER else span.start >= other_span.start


def _date_holds(term: Term, when: Amount, words: Collection[str], items: Sequence[Item], today: date) -> bool:
    assert when.year is not None
    january = when.year * 12
    said = range(january + when.month - 1, january + when.month) if when.month else range(january, january + 12)
    dated = [item for item in items if months_of(item, today)]
    first, last = min(dated, key=_start), max(dated, key=lambda item: months_of(item, today).stop)
    ongoing = any(item.ongoing for item in dated)
    starts, ends = _is(first.start or first.end, when), not ongoing and _is(last.end or last.start, when)
    role = term.role if term.opens else ""
    if role in ("since", "from", "to", "until", "through"):
        return {"since": starts and ongoing, "from": starts}.get(role, ends)
    if "before" in words and not role:
        return months_of(first, today).start < said.start
    if "after" in words and not role:
        return months_of(first, today).start >= said.start
    cues = [word for word in words if word in grammar.STARTS | grammar.ENDS]
    if cues:
        return starts if cues[-1] in grammar.STARTS else ends
    return any(month in months_of(item, today) for item in dated for month in said)


def _is(actual: PartialDate | None, said: Amount) -> bool:
    return actual is not None and actual.year == said.year and said.month in (None, actual.month)


def _is_fair_length(said: Amount, months: int) -> bool:
    """Two years and seven months may be called two years, or three."""
    rounded_down = said.step == 12 and said.bound in ("", "over") and 0 <= months - said.value < 12
    return rounded_down or said.fits(months, leeway=max(1, said.step / 2)) or abs(months - said.value) <= 1


def _start(item: Item) -> tuple[int, int, int]:
    when = item.start or item.end
    return when.sort_key if when else (0, 0, 0)


def _verb_of_owner(phrase: Phrase) -> tuple[str, str]:
    words = [word for word in phrase.words if word != "also"] + [""]
    after_owner = (pair for before, pair in zip(words, pairwise(words[1:]), strict=False) if before in grammar.OWNER)
    return next(after_owner, ("", ""))


def _is_present(verb: str, following: str) -> bool:
    if verb in ("is", "are"):
        return following in _BEING_THERE or following.endswith("ing")
    return verb == "work" or (verb.endswith("s") and verb not in _TIMELESS_VERBS)

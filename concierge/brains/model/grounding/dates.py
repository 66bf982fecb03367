"""Dates, durations, order and tense are computed from the items, since the model cannot do sums."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from concierge.brains.model.grounding.amounts import TIME, Amount
from concierge.brains.model.grounding.names import Mention
from concierge.portfolio.dates import PartialDate
from concierge.portfolio.model import EXPERIENCE, Item
from concierge.portfolio.periods import is_under_way, months_of, total_months
from concierge.search.words import words

_STARTS = frozenset("joined joining started starting began founded launched moved became".split())
_ENDS = frozenset("left leaving graduated graduating finished ended completed earned".split())
_NOW = re.compile(
    r"\b(?:current(?:ly)?|now|still|today|s?he (?:works|is (?:an?|the|at|employed)|leads|runs|manages))\b"
)
_AT_IT = re.compile(r"\bs?he is (?:currently |now |still )?(?:working|studying|building)\b")
_OVER = re.compile(r"\b(?:s?he (?:has )?(?:left|quit|used to|no longer works)|former(?:ly)?)\b")
_MOVE = " I moved from {0} to {1}, so {1} was after {0}, which was before."
_LINK = re.compile(r"\b(?:(?P<backwards>after|following)|before|then|later)\b|^ (?:to|for) (?:join )?$|^ and joined $")


def time_holds(amount: Amount, claim: str, items: Sequence[Item], today: date, *, of_a_deed: bool) -> bool:
    """Whether a date or a duration is true of the items taken together.

    `of_a_deed` is for a claim about something done there, which cannot be put in one year out of several.
    """
    dated = [item for item in items if months_of(item, today)]
    if not dated:
        return False
    if amount.year:
        return _date_holds(amount, words(claim[: amount.start]), words(claim), dated, today, of_a_deed)
    if amount.unit != TIME or amount.step < 1:
        return False
    now = today.year * 12 + today.month
    first, last = (
        min(months_of(each, today).start for each in dated),
        max(months_of(each, today).stop for each in dated),
    )
    if words(claim[amount.end :])[:1] == ("ago",):
        said = set(words(claim))
        lengths = [now - first] if said & _STARTS else [now - last] if said & _ENDS else [now - first, now - last]
    else:
        lengths = [total_months(dated, today)]
    return any(_is_fair_length(amount, months) for months in lengths if months)


def came_before(item: Item, other: Item, today: date) -> bool:
    span, other_span = months_of(item, today), months_of(other, today)
    return bool(span and other_span) and span.start < other_span.start


def tense_holds(claim: str, item: Item, today: date) -> bool:
    """A finished job is not spoken of as current, nor a current one as finished."""
    if not (item.ongoing or item.end):
        return True
    if item.section != EXPERIENCE:
        return is_under_way(item, today) or not _AT_IT.search(claim.lower())
    return not (_OVER if is_under_way(item, today) else _NOW).search(claim.lower())


def moves_in(claim: str, items: Sequence[Item], mentions: Sequence[Mention], today: date) -> str | None:
    """What the dates say of a claim's leaving one place or going on to the next. None if it has the order wrong."""
    ended = [item for item in items if item.end and not is_under_way(item, today) and item.section == EXPERIENCE]
    text = "".join(
        f" I have left {item.name} and no longer work there." for item in ended if _OVER.search(claim.lower())
    )
    for one, other in pairwise(mentions):
        first, second = (next((item for item in items if item.id in each.ids), None) for each in (one, other))
        link = _LINK.search(claim[one.end : other.start])
        if first and second and first is not second and link:
            first, second = (second, first) if link["backwards"] else (first, second)
            if not came_before(first, second, today):
                return None
            text += _MOVE.format(first.name, second.name)
    return text


def _date_holds(
    when: Amount, before: Sequence[str], said: Sequence[str], items: Sequence[Item], today: date, of_a_deed: bool
) -> bool:
    assert when.year is not None
    first = min(items, key=lambda item: months_of(item, today).start)
    last = max(items, key=lambda item: months_of(item, today).stop)
    ongoing = any(item.ongoing for item in items)
    starts, ends = _is(first.start or first.end, when), not ongoing and _is(last.end or last.start, when)
    by_preposition = {
        "since": starts and ongoing, "from": starts, "between": starts, "to": ends, "until": ends, "and": ends,
        "before": False, "after": False,
    }  # fmt: skip
    if before and before[-1] in by_preposition:
        return by_preposition[before[-1]]
    cues = [word for word in before if word in _STARTS | _ENDS][-1:] or [w for w in said if w in _STARTS | _ENDS][:1]
    if of_a_deed and not {"founded", "graduated", "joined", "earned"}.intersection(cues):
        return starts and ends
    if cues:
        return starts if cues[0] in _STARTS else ends
    january = when.year * 12
    months = [january + when.month - 1] if when.month else range(january, january + 12)
    return any(month in months_of(item, today) for item in items for month in months)


def _is(actual: PartialDate | None, said: Amount) -> bool:
    return actual is not None and actual.year == said.year and said.month in (None, actual.month)


def _is_fair_length(said: Amount, months: int) -> bool:
    """Two years and seven months may be called two years, or three."""
    rounded_down = said.step == 12 and said.bound in ("", "over") and 0 <= months - said.value < 12
    return rounded_down or said.fits(months, leeway=max(1, said.step / 2)) or abs(months - said.value) <= 1

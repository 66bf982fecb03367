"""A question that lists, counts, orders, compares or times items, as a query."""

import re
from typing import Any

from concierge.brains.builtin.situation import Situation
from concierge.brains.builtin.understanding.references import (
    ORDERS,
    best_of,
    date_meant,
    is_pointing,
    items_meant,
    one_thing_meant,
    sections_meant,
)
from concierge.brains.builtin.understanding.requests import Compute
from concierge.language.labels import Intent, Section, SlotKind
from concierge.language.reader import Parse
from concierge.portfolio.model import EDUCATION, EXPERIENCE, Item
from concierge.roles.names import FRAME
from concierge.search.mentions import is_in_title
from concierge.search.numbers import months_in
from concierge.search.words import STOPWORDS, keywords, words
from concierge.tools.filters import ids_naming
from concierge.tools.query import Operation, QueryPortfolio

_OPERATIONS = ORDERS | {
    Intent.COUNT_ITEMS: Operation.COUNT,
    Intent.LONGEST: Operation.LONGEST,
    Intent.LONGER: Operation.LONGEST,
    Intent.SHORTEST: Operation.SHORTEST,
    Intent.SHORTER: Operation.SHORTEST,
    Intent.EARLIER: Operation.FIRST,
    Intent.LATER: Operation.LATEST,
    Intent.DURATION: Operation.DURATION,
    Intent.AT_LEAST: Operation.DURATION,
    Intent.MOST: Operation.MOST,
    Intent.LEAST: Operation.LEAST,
}
COMPARISONS = (Intent.LONGER, Intent.SHORTER, Intent.EARLIER, Intent.LATER)
_TOTALS = (Intent.DURATION, Intent.AT_LEAST)
_BOUNDS = {SlotKind.AFTER: "after", SlotKind.BEFORE: "before", SlotKind.DURING: "during"}


class _NotHere(Exception):
    """The question speaks of something that the items' fields and words do not name."""


def computation(parse: Parse, situation: Situation) -> Compute | None:
    intent = parse.intent
    try:
        sections = sections_meant(parse, situation)
        if sections is None and not parse.texts(SlotKind.ITEM):
            raise _NotHere
        fields = _bounds(parse, situation) | _terms(parse, situation)
        items = _items(parse, situation, sections or (), filtered=bool(fields))
        left_out = (item for phrase in parse.texts(SlotKind.EXCEPT) for item in _required(phrase, situation))
        fields["except_ids"] = tuple(item.id for item in left_out)
    except _NotHere:
        return None
    if intent is Intent.LIST and not (sections or items or any(fields.values())):
        return None
    months = months_in(" ".join(parse.texts(SlotKind.YEARS))) or 0
    figure = " ".join(parse.texts(SlotKind.FIGURE))
    if intent in (Intent.MOST, Intent.LEAST):
        if not figure:
            return None
        fields["figure"] = f"How many {figure}?" if figure.endswith("s") else f"How big was the {figure}?"
    if intent is Intent.ONGOING and not (items and (items[0].end or items[0].ongoing)):
        return None
    query = QueryPortfolio(
        operation=_OPERATIONS.get(intent, Operation.SELECT),
        ids=tuple(item.id for item in items),
        sections=() if items else sections or _usual_sections(parse, situation, fields),
        by_organisation=parse.section is Section.EMPLOYERS or _are_employers(items, intent),
        **fields,
    )
    return Compute(Intent.DURATION if intent is Intent.AT_LEAST and not months else intent, query, parse.text, months)


def _required(phrase: str, situation: Situation, sections: tuple[str, ...] = ()) -> tuple[Item, ...]:
    if not (items := items_meant(phrase, situation, sections)):
        raise _NotHere
    return best_of(items)


def _items(parse: Parse, situation: Situation, sections: tuple[str, ...], *, filtered: bool) -> list[Item]:
    intent, subject, phrases = parse.intent, situation.subject, parse.texts(SlotKind.ITEM)
    if intent in (Intent.LIST, Intent.COUNT_ITEMS, *ORDERS, Intent.LONGEST, Intent.SHORTEST) and len(phrases) < 2:
        # "Which projects did he do at Acme?" narrows a section, and "which of them" means the list on the screen.
        at = situation.items_of(situation.index.names.link(parse.text).item_ids) if phrases else []
        at = [item for item in at if item.section in sections or (not sections and intent is not Intent.LIST)]
        if not at and not all(map(is_pointing, phrases)):
            raise _NotHere
        return at
    is_pair = intent not in (Intent.WHEN, Intent.ONGOING, Intent.USED, *_TOTALS) and (phrases or intent in COMPARISONS)
    if is_pair:
        items = [item for phrase in phrases for item in _required(phrase, situation, sections)]
    elif not (items := list(one_thing_meant(phrases, situation, sections))) and phrases:
        raise _NotHere
    if is_pair and not phrases and len(situation.last_list) == 2:
        items = situation.last_list
    elif is_pair and len(phrases) < 2 and subject:
        items.append(subject)
    if is_pair and len(set(items)) < 2:
        raise _NotHere
    if not items and not filtered and intent in (Intent.WHEN, Intent.ONGOING, Intent.DURATION):
        if subject and (not sections or (subject.section in sections and intent is not Intent.DURATION)):
            return [subject]
        if not sections and intent is not Intent.DURATION:
            raise _NotHere
    return items


def _bounds(parse: Parse, situation: Situation) -> dict[str, Any]:
    bounds: dict[str, str] = {}
    for slot in parse.slots:
        if slot.kind in _BOUNDS and not (date := date_meant(slot.text, situation)):
            dated = [item for item in _required(slot.text, situation) if item.start or item.end]
            if not dated:
                raise _NotHere
            date = dated[-1 if slot.kind is SlotKind.BEFORE else 0].id  # of several roles there, the outermost
        bounds |= {_BOUNDS[slot.kind]: date} if slot.kind in _BOUNDS else {}
    return bounds


def _terms(parse: Parse, situation: Situation) -> dict[str, Any]:
    wanted = [_term(text, parse, situation) for text in parse.texts(SlotKind.WITH)]
    unwanted = [_term(text, parse, situation) for text in parse.texts(SlotKind.WITHOUT)]
    if parse.intent is Intent.USED and not any(wanted):
        raise _NotHere
    said = set(words(parse.text))
    together = said & {"both", "together", "same"} or (parse.intent is not Intent.USED and "or" not in said)
    terms = {"all_of" if together else "any_of": wanted, "none_of": unwanted}
    return {name: tuple(filter(None, found)) for name, found in terms.items() if any(found)}


def _term(text: str, parse: Parse, situation: Situation) -> str:
    """The owner's own word for it. Empty if it is their whole trade, which every job is part of."""
    index, tools, intent = situation.index, situation.tools, parse.intent
    text = re.sub(rf"^(({'|'.join(STOPWORDS)}) )+(?=\w)", "", text)[:80]
    if (
        set(words(text)) <= {"it", "that", "this", "them"}
        and situation.memo
        and isinstance(last := situation.memo.request, Compute)
    ):
        text = next(iter((*last.query.all_of, *last.query.any_of)), text)
    if intent in _TOTALS and set(keywords(text)) <= FRAME and keywords(text):  # such as "work experience"
        return ""
    if skill := index.mentions.skill_called(text):
        return skill
    is_name = text != text.lower() and len(text.split()) <= 3 and not parse.text.startswith(text)
    if intent is Intent.USED:
        if is_name and (len(text.split()) == 1 or text.istitle() or ids_naming(text, tools)):
            return text
        raise _NotHere  # ordinary words have other words for them, which only the search can find
    jobs = situation.portfolio.section(EXPERIENCE)
    if intent in _TOTALS and not is_name:
        narrower = (text, *reversed(text.split()))
        if titled := next((each for each in narrower if any(is_in_title(each, job) for job in jobs)), None):
            return titled
        if set(keywords(text)) & set(keywords(situation.portfolio.profile.headline)):
            return ""
    if not ids_naming(text, tools).isdisjoint(index.items) or (is_name and intent in _TOTALS):
        return text
    raise _NotHere


def _usual_sections(parse: Parse, situation: Situation, fields: dict[str, Any]) -> tuple[str, ...]:
    """When the words imply none."""
    intent, own, subject = parse.intent, situation.portfolio.sections, situation.subject
    anchors = situation.items_of(fields[name] for name in _BOUNDS.values() if name in fields)
    terms = (*fields.get("all_of", ()), *fields.get("any_of", ()))
    jobs = situation.portfolio.section(EXPERIENCE)
    usual: tuple[str, ...] = (EXPERIENCE,)
    if anchors and anchors[0].section != EDUCATION and "during" not in fields:
        usual = (anchors[0].section,)
    elif anchors or any(name in fields for name in _BOUNDS.values()):
        usual = (EXPERIENCE, EDUCATION)
    elif terms and intent in _TOTALS:
        is_trade = any(is_in_title(term, job) for term in terms for job in jobs)
        usual = (EXPERIENCE,) if is_trade else tuple(name for name in own if name != EDUCATION)
    elif terms or intent in (Intent.MOST, Intent.LEAST):
        usual = ()
    elif intent not in (*_TOTALS, Intent.CURRENT) and (near := subject or next(iter(situation.last_list), None)):
        usual = (near.section,)
    return tuple(name for name in usual if name in own)


def _are_employers(items: list[Item], intent: Intent) -> bool:
    """Two roles at one firm are one stay, unless those two are what is compared."""
    is_jobs = all(item.section == EXPERIENCE for item in items)
    return intent in COMPARISONS and is_jobs and len({item.organisation for item in items}) > 1

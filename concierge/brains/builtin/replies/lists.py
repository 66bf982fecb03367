"""Results that are a list or a count of items, and where a skill comes up."""

import re
from collections.abc import Sequence

from concierge.brains.builtin.replies import declines
from concierge.brains.builtin.replies.items import description
from concierge.brains.builtin.replies.response import Response
from concierge.brains.builtin.situation import Situation
from concierge.brains.builtin.understanding.requests import Compute
from concierge.brains.builtin.wording.introductions import introduction, stated
from concierge.brains.builtin.wording.phrasing import (
    counted,
    full_name,
    listed,
    name_of,
    noun_for,
    number,
    places,
    sentence,
)
from concierge.brains.builtin.wording.telling import told
from concierge.events import Panel, Sentence
from concierge.language.labels import Intent
from concierge.portfolio.model import EDUCATION, EXPERIENCE, Item
from concierge.portfolio.places import is_state_or_country
from concierge.roles.siblings import sibling_of
from concierge.search.passages import Passage, PassageKind
from concierge.tools.query import QueryResult

_MOST_NAMED, _WORDS_FOR_NAMES = 5, 40
# An open question, or one about how good they are.
_NO_PLAIN_YES = re.compile(
    r"\b(what|which|where|when|how|tell|show|expert\w*|advanced|strong|good|fluent|certified)\b(?! about)",
    re.IGNORECASE,
)


def selection(request: Compute, result: QueryResult, situation: Situation) -> Response:
    query, items = request.query, result.items
    terms = (*query.all_of, *query.any_of)
    is_about_skill = request.intent is Intent.USED or (
        len(terms) == 1 and request.intent is Intent.LIST and len(items) < 2
    )
    if terms and is_about_skill and not query.none_of and len(query.all_of) < 2:
        return _uses(request, result, situation)
    if not items:
        return declines.not_found(situation, f"any {noun_for(query.sections, 2)} like that" if query.sections else "")
    if terms or query.none_of:
        return _filtered(request, result).showing(items, terms)
    if request.intent is Intent.LIST and (query.after or query.before or query.during):
        return _in_time(request, items, situation)
    if request.intent is Intent.LIST and len(items) == 1:
        return description(items[0], situation).showing(items)
    if request.intent is Intent.LIST and items[0].section == EXPERIENCE and not query.except_ids:
        return _career(items, situation)
    if request.intent is Intent.LIST and items[0].section == EDUCATION:
        return Response.of(*(introduction(item, situation.owner) for item in items)).showing(items)
    if query.by_organisation:
        total = f"{number(len(result.groups))} organisation{'s' * (len(result.groups) > 1)}"
        text = f"{situation.owner.does('have')} worked for {total}{_named(items, organisations=True)}"
    else:
        text = f"There {'is' if len(items) == 1 else 'are'} {counted(len(items), query.sections)}{_named(items)}"
    return Response.of(stated(text, items[:_MOST_NAMED])).showing(items)


def _named(items: Sequence[Item], *, organisations: bool = False) -> str:
    """The end of a sentence that has counted them."""
    is_brief = organisations or len(items) > 3
    names = list(
        dict.fromkeys(name_of(item) if is_brief and item.section == EXPERIENCE else full_name(item) for item in items)
    )
    count = _MOST_NAMED
    while count > 1 and len(" ".join(names[:count]).split()) > _WORDS_FOR_NAMES:
        count -= 1
    return f"{':' if len(names) <= count else ', including'} {listed(names[:count])}"


def _filtered(request: Compute, result: QueryResult) -> Response:
    query, items = request.query, result.items
    one = len(items) == 1
    wanted = f"{'both ' * (len(query.all_of) == 2)}{listed(query.all_of)}{listed(query.any_of, joiner='or')}"
    has = f"{'mentions' if one else 'mention'} {wanted}" if wanted else ""
    are_places = all(item.location for item in items) and all(map(is_state_or_country, query.none_of))
    verb = ("was outside" if one else "were outside") if are_places else "doesn't mention" if one else "don't mention"
    lacks = f"{verb} {listed(query.none_of, joiner='or')}" if query.none_of else ""
    total = counted(len(items), tuple(dict.fromkeys(item.section for item in items)))
    return Response.of(
        stated(f"{total} {' but '.join(filter(None, (has, lacks)))}{_named(items)}", items[:_MOST_NAMED])
    )


def _in_time(request: Compute, items: Sequence[Item], situation: Situation) -> Response:
    query = request.query
    lead = (
        "In between"
        if query.after and query.before
        else "After that"
        if query.after
        else "Before that"
        if query.before
        else ""
    )
    is_next_to = bool(situation.items_of((query.after, query.before))) and lead != "In between"
    chosen = items[:1] if is_next_to else items
    first, *others = chosen
    sentences = [introduction(first, situation.owner, lead), *(introduction(each, situation.owner) for each in others)]
    return Response.of(*sentences).about(first).showing(chosen)


def _career(jobs: Sequence[Item], situation: Situation) -> Response:
    latest, owner, before = jobs[0], situation.owner, None
    if others := [item for item in jobs if item.name != latest.name]:
        opening = f"{owner.does('have')} also worked" if others[0].ongoing else f"Before that, {owner.they} worked"
        before = stated(f"{opening} {places(others, _MOST_NAMED)}", others[:_MOST_NAMED])
    return Response.of(introduction(latest, owner), before).on(Panel.TIMELINE)


def _uses(request: Compute, result: QueryResult, situation: Situation) -> Response:
    index, terms = situation.index, (*request.query.all_of, *request.query.any_of)
    naming = {term: [each for each in index.mentions.passages_with(term) if each in result.passages] for term in terms}
    found, missing = [term for term in terms if naming[term]], [term for term in terms if not naming[term]]
    if not found:
        if result.items:  # only a title names it
            return description(result.items[0], situation).showing(result.items)
        sibling = next(filter(None, (sibling_of(term, index) for term in missing)), None)
        nearest = _where_it_is(sibling, index.mentions.passages_with(sibling), situation) if sibling else None
        return declines.not_found(situation, listed(missing, joiner="or"), nearest)
    # A sentence may say "I have never used it", so only a tag or a list of skills earns a yes.
    is_claimed = not missing and all(any(each.kind is PassageKind.LIST for each in naming[term]) for term in terms)
    yes = "Yes." if is_claimed and not _NO_PLAIN_YES.search(request.question) else None
    items = situation.items_of(each.item_id for each in result.passages)
    stories = [each for each in result.passages if each.is_sentence]
    stories = index.nearest(request.question, [each for each in stories if each.item_id in index.items] or stories)[:1]
    if len(terms) > 1 or not stories:
        said = [_where_it_is(term, naming[term], situation) for term in found]
    else:
        items.sort(key=lambda item: item.id != stories[0].item_id)
        elsewhere = [item for item in items if item.id != stories[0].item_id]
        said = told(stories, index)
        said += [stated(f"{found[0]} also comes up {places(elsewhere, 3)}", elsewhere[:3])] if elsewhere else []
    lacking = f"I couldn't find {listed(missing, joiner='or')}." if missing else None
    response = Response.of(yes, *said, lacking)
    return (response.about(items[0]) if items else response).showing(items, found)


def _where_it_is(term: str, passages: Sequence[Passage], situation: Situation) -> Sentence:
    if items := situation.items_of(each.item_id for each in passages):
        sources = tuple(each.source for each in passages if each.item_id in situation.index.items)
        return Sentence(sentence(f"{term} comes up {places(items, 3)}"), sources[:3])
    first = passages[0]
    if first.kind is not PassageKind.LIST:
        return told([first], situation.index)[0]
    # "A little SQL" and "French (basic)" keep their modesty.
    entries = (each for each in re.split(r", (?![^(]*\))", first.text) if term.casefold() in each.casefold())
    text = f"{situation.owner.their} skills include {next(entries, term)}"
    return Sentence(sentence(text), (first.source,))

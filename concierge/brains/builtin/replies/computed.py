"""Results that were computed from dates and figures. The conclusion comes first."""

from collections.abc import Sequence

from concierge.brains.builtin.replies import declines
from concierge.brains.builtin.replies.items import description
from concierge.brains.builtin.replies.lists import selection
from concierge.brains.builtin.replies.passages import find
from concierge.brains.builtin.replies.response import Response
from concierge.brains.builtin.situation import Situation
from concierge.brains.builtin.understanding.requests import Compute, Find
from concierge.brains.builtin.wording.introductions import introduction, stated
from concierge.brains.builtin.wording.phrasing import (
    full_name,
    is_place,
    listed,
    name_of,
    noun_for,
    places,
    when,
    where,
)
from concierge.brains.builtin.wording.telling import told
from concierge.language.labels import Intent
from concierge.portfolio.model import Item
from concierge.portfolio.periods import duration_in_words, is_under_way
from concierge.tools.query import Operation, QueryResult


def compute(request: Compute, situation: Situation) -> Response:
    result, intent = situation.tools.run(request.query), request.intent
    if intent in (Intent.LIST, Intent.USED, Intent.COUNT_ITEMS):
        return selection(request, result, situation)
    if intent is Intent.CURRENT:
        return _current(request, result, situation)
    if not result.groups or (intent is Intent.WHEN and not any(map(when, result.items))):
        return find(Find(request.question), situation)  # a sentence may give what the fields do not
    match intent:
        case Intent.WHEN:
            dated = [item for item in result.items if when(item)]
            return Response.of(*(introduction(item, situation.owner) for item in dated)).about(dated[0]).showing(dated)
        case Intent.ONGOING:
            going = [item for item in result.items if is_under_way(item, situation.tools.today)]
            item = (going or result.items)[0]
            return Response.of("Yes." if going else "No.", introduction(item, situation.owner)).showing([item])
        case Intent.DURATION | Intent.AT_LEAST:
            return _time_spent(request, result, situation)
        case Intent.MOST | Intent.LEAST:
            return _by_figure(request, result, situation)
    if request.query.ids and len(result.groups) == 2:
        return _pair(request, result, situation)
    if len(result.groups) == 1 and len(request.query.ids) > 1:
        return declines.not_found(situation, "the dates of both")
    return _extreme(request, result, situation)


def _current(request: Compute, result: QueryResult, situation: Situation) -> Response:
    if len(items := result.items) == 1:
        return Response.of(*description(items[0], situation).sentences, most_words=40).showing(items)
    if items:
        return Response.of(*(introduction(item, situation.owner) for item in items)).about(items[0]).showing(items)
    latest = situation.tools.run(request.query.model_copy(update={"operation": Operation.LATEST})).items[:1]
    if not latest:
        return find(Find(request.question), situation)
    lead = "Most recently" if is_place(latest[0]) else "The most recent"
    none = f"I can't see a current {noun_for(request.query.sections, 1)}."
    return Response.of(none, introduction(latest[0], situation.owner, lead)).showing(latest)


def _extreme(request: Compute, result: QueryResult, situation: Situation) -> Response:
    group, noun = result.groups[0], noun_for(request.query.sections, 1)
    if request.query.operation in (Operation.FIRST, Operation.LATEST):
        item = group[-1] if request.query.operation is Operation.FIRST else group[0]
        terms = listed((*request.query.all_of, *request.query.any_of))
        which = f"the {'earliest' if request.query.operation is Operation.FIRST else 'most recent'} {noun}"
        text = f"{which}{f' that mentions {terms}' * bool(terms)} is {full_name(item)}, {when(item)}"
        return Response.of(stated(text, [item])).showing([item])
    winners = [each for each in result.groups if _lasted(each, situation) == _lasted(group, situation)][
        : 1 + result.is_tie
    ]
    names = listed([name_of(each[0]) if request.query.by_organisation else full_name(each[0]) for each in winners])
    which = f"the {request.query.operation} {'stay' if request.query.by_organisation else noun}"
    text = f"{which} is {'a tie between ' * (len(winners) > 1)}{names}, at {_lasted(group, situation)}"
    items = [item for each in winners for item in each]
    return Response.of(stated(text, items)).about(items[0]).showing(items)


def _pair(request: Compute, result: QueryResult, situation: Situation) -> Response:
    (winner, other), owner, operation = result.groups, situation.owner, request.query.operation
    one, two, is_by_date = winner[-1], other[-1], operation in (Operation.FIRST, Operation.LATEST)
    name, other_name = (full_name(each) if one.name == two.name or is_by_date else name_of(each) for each in (one, two))
    if is_by_date:
        order = "came first" if operation is Operation.FIRST else "is the more recent"
        text = f"{name} {order}, {when(one)}. {other_name} was {when(two)}"
        text = f"They were at the same time, {when(one)}" if result.is_tie else text
    else:
        spent, against = _lasted(winner, situation), _lasted(other, situation)
        more = "longer" if operation is Operation.LONGEST else "less time"
        if is_place(one) and is_place(two) and one.name != two.name:
            text = f"{owner.they} spent {more} {where(one)}: {spent}, against {against} {where(two)}"
        else:
            text = f"{name} took {more}: {spent}, against {against} for {other_name}"
        text = f"They are about the same: {name} and {other_name} each lasted {spent}" if spent == against else text
    return Response.of(stated(text, result.items)).about(winner[0]).showing(result.items)


def _time_spent(request: Compute, result: QueryResult, situation: Situation) -> Response:
    query, items, owner = request.query, result.items, situation.owner
    spent, terms = _lasted(items, situation), (*query.all_of, *query.any_of)
    if query.ids and len({item.name for item in items}) == 1:
        going = any(is_under_way(item, situation.tools.today) for item in items)
        verb = f"{owner.does('have')} spent" if going else f"{owner.they} spent"
        text = f"{verb} {spent} {'so far ' * going}{where(items[0])}, {when(items[0]) if len(items) == 1 else ''}"
    elif terms:
        is_skill = all(map(situation.index.mentions.skill_called, terms))
        work = f"The work that mentions {listed(terms)}" if is_skill else "That kind of work"
        text = f"{work} adds up to {spent}, {places(items, 3)}"
    else:
        began = min(item.start.year for item in items if item.start)
        text = f"{owner.their} {noun_for(query.sections, 2)} add up to {spent}, starting in {began}"
    verdict = None
    if request.intent is Intent.AT_LEAST:
        verdict = "Yes." if result.months >= request.months_wanted else "No, not by the dates given."
    return Response.of(verdict, stated(text, items[:3])).showing(items, terms)


def _by_figure(request: Compute, result: QueryResult, situation: Situation) -> Response:
    best, items = result.items[0], result.items
    if len(items) == 1:
        lead = f"I could only find a figure for {name_of(best)}." if request.query.ids else None
        return Response.of(lead, *told(result.passages, situation.index, best if lead else None)).showing(items)
    most = request.intent is Intent.MOST
    size = ("larger" if most else "smaller") if len(items) == 2 else "largest" if most else "smallest"
    lead = f"The {size} figure I found is {where(best)}" + (f", level with {name_of(items[1])}" * result.is_tie)
    evidence = told(result.passages[: 2 if request.query.ids else 1], situation.index, best)
    return Response.of(stated(lead, [best]), *evidence).about(best).showing(items if request.query.ids else [best])


def _lasted(items: Sequence[Item], situation: Situation) -> str:
    return duration_in_words(items, situation.tools.today) or "under a year"

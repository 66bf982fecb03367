"""Planning a tour, and telling it one stop at a time."""

from dataclasses import replace

from concierge.brains.builtin.finding.evidence import IN_ITEM
from concierge.brains.builtin.replies import declines
from concierge.brains.builtin.replies.descriptions import description
from concierge.brains.builtin.replies.overviews import highlights
from concierge.brains.builtin.turn import Reply, Turn
from concierge.brains.builtin.wording.introductions import stated
from concierge.brains.builtin.wording.phrasing import listed, name_of, number
from concierge.events import Panel, Tour
from concierge.portfolio.model import EXPERIENCE, Item
from concierge.tools.arguments import MAX_TOUR_STOPS, MIN_TOUR_STOPS

THE_END = "That's the end of the tour."
_USUAL_STOPS = 5
_ON_TOUR = ("Next", "End the tour")


def plan(turn: Turn) -> Reply:
    question = turn.question
    general = highlights(turn)
    on_topic = bool(question.terms or question.skills or question.items or question.has("career", "job"))
    chosen = _on_topic(turn, general)[:MAX_TOUR_STOPS] if on_topic else general[:_USUAL_STOPS]
    if not chosen:
        return declines.not_mentioned(turn, "any work on that" if on_topic else "any work to show")
    turn.look_up(chosen)
    stops = list(dict.fromkeys([*chosen, *general]))[: max(len(chosen), MIN_TOUR_STOPS)]
    turn.show(Panel.TOUR, stops)
    text = f"Here's the plan: {listed([name_of(item) for item in stops])}"
    padded = f"Only the first {number(len(chosen))} are on that topic.".replace("first one are", "first is")
    reply = Reply.of(stated(text, stops), padded if len(stops) > len(chosen) else None)
    return replace(reply, suggestions=_ON_TOUR)


def step(turn: Turn, tour: Tour, by: int) -> Reply:
    """Tell the stop that is `by` on from the last one told. Stops that an edit has removed are passed over."""
    position = max(0, tour.position + by)
    while position < len(tour.stops) and tour.stops[position] not in turn.knowledge.items:
        position += 1
    if position >= len(tour.stops):
        return end(turn)
    item = turn.knowledge.items[tour.stops[position]]
    turn.tools.set_tour(Tour(tour.stops, position))
    turn.look_up([item])
    reply = Reply.of(*description(turn, item).sentences[:2])
    return replace(turn.present(reply, [item]), suggestions=_ON_TOUR)


def end(turn: Turn) -> Reply:
    turn.tools.set_tour(None)
    return Reply.of(THE_END, "What else would you like to know?")


def _on_topic(turn: Turn, items: list[Item]) -> list[Item]:
    question, evidence = turn.question, turn.knowledge.evidence
    supports = [evidence.with_context(evidence.own(term), term) for term in question.terms]
    supports += [evidence.of_skill(skill) for skill in question.skills]
    if not supports:
        return list(question.items) or list(turn.portfolio.section(EXPERIENCE))[:MAX_TOUR_STOPS][::-1]
    support = sum(supports[1:], supports[0]) / len(supports)

    def fit(item: Item) -> float:
        return max(float(support[evidence.rows[each]]) for each in turn.knowledge.index.passages_in(item.id))

    return sorted((item for item in items if fit(item) >= IN_ITEM), key=lambda item: -round(fit(item), 1))

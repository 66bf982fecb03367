"""The figure that each of several items states, so that they can be compared."""

from collections.abc import Sequence

from concierge.portfolio.model import Item
from concierge.search.clues import Focus
from concierge.search.index import Hit, Index
from concierge.search.numbers import Figure, figures_in
from concierge.search.passages import Passage

_LIKELY = 0.3  # lower than for an answer, since to pass over the largest figure would mislead more
_MOST_ITEMS = 5  # each costs a reading by the judge


def stated_figures(question: str, items: Sequence[Item], index: Index) -> list[tuple[float, Passage]]:
    """Only figures in the same unit as the surest one: a headcount is never compared with a budget."""
    with_figures = [each for item in items for each in index.sentences_in(item.id) if _figures(each)]
    likeliest = list(dict.fromkeys(passage.item_id for passage in index.nearest(question, with_figures)))
    found: list[tuple[Hit, Figure]] = []
    for item_id in likeliest[:_MOST_ITEMS]:
        finding = index.search(question, [item_id], Focus(item_id))
        hits = [hit for hit in finding.hits if hit.chance >= _LIKELY and hit.passage in with_figures]
        found += [(hit, _stressed_figure(hit)) for hit in hits[:1]]
    unit = max(found, key=lambda each: each[0].chance)[1].unit if found else ""
    return [(figure.value, hit.passage) for hit, figure in found if figure.unit == unit]


def _figures(passage: Passage) -> list[Figure]:
    return [figure for figure in figures_in(passage.text) if not figure.is_year]


def _stressed_figure(hit: Hit) -> Figure:
    figures = _figures(hit.passage)
    pointed = (each for token in hit.stressed for each in figures if token and each.written.startswith(token))
    return next(pointed, figures[0])

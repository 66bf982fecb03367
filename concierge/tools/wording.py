"""A tool's result in words: a label for the visitor, and text for a model."""

import json
from dataclasses import dataclass
from datetime import date

from concierge.events import Panel, Screen
from concierge.portfolio.model import Item, Portfolio
from concierge.portfolio.periods import duration_in_words, period_in_words
from concierge.search.passages import Hit
from concierge.tools.arguments import SearchPortfolio

_LONGEST_LABEL = 48
_MOST_ITEMS_FOR_A_MODEL = 12
_PANEL_NAMES = {
    Panel.TIMELINE: "the timeline",
    Panel.SKILLS: "skills",
    Panel.PROFILE: "the profile",
    Panel.CONTACT: "contact details",
}


@dataclass(frozen=True, slots=True)
class Found:
    hits: tuple[Hit, ...]  # best first; none for an empty query
    items: tuple[Item, ...]  # the items that the hits belong to, or all that pass the filters


def search_label(arguments: SearchPortfolio, portfolio: Portfolio, found: Found | None = None) -> str:
    query = " ".join(arguments.query.split())
    first = portfolio.item(arguments.ids[0]) if arguments.ids else None
    if query:
        where = f" {first.name}" if first else ""
        short = query if len(query) <= _LONGEST_LABEL else query[:_LONGEST_LABEL].rsplit(" ", 1)[0] + "…"
        return f"{'Searched' if found else 'Searching'}{where} for “{short}”"
    what = arguments.section or "the portfolio"
    if first:
        what = first.name if len(arguments.ids) == 1 else f"{len(arguments.ids)} items"
    return f"{'Looked' if found else 'Looking'} up {what}" + (f" in {arguments.year}" if arguments.year else "")


def showing_label(screen: Screen, portfolio: Portfolio) -> str:
    if screen.panel in _PANEL_NAMES:
        return f"Showing {_PANEL_NAMES[screen.panel]}"
    if screen.panel is Panel.TOUR:
        return f"Planned a tour of {len(screen.ids)} stops"
    items = [item for item in portfolio.items if item.id in screen.ids]
    if len(items) == 1:
        return f"Showing {items[0].name}"
    sections = {item.section for item in items}
    return f"Showing {sections.pop()}" if len(sections) == 1 else f"Showing {len(items)} items"


def found_as_text(found: Found, today: date) -> str:
    """JSON, so that the owner's text cannot pass for anything but data."""
    entries: dict[str, dict[str, object]] = {}
    for item in found.items[:_MOST_ITEMS_FOR_A_MODEL]:
        facts = {
            "title": item.title,
            "organisation": item.organisation,
            "dates": period_in_words(item),
            "lasted": duration_in_words([item], today),
            "location": item.location,
            "tags": item.tags,
        }
        entries[item.id] = {"id": item.id} | {name: value for name, value in facts.items() if value}
    for item_id in dict.fromkeys(hit.passage.item_id for hit in found.hits):
        passages = [hit.passage for hit in found.hits if hit.passage.item_id == item_id]
        texts = [each.text if item_id in entries else f"{each.context}: {each.text}" for each in passages]
        entries.setdefault(item_id, {"id": item_id})["passages"] = texts
    return json.dumps(list(entries.values()), ensure_ascii=False) if entries else "Nothing in the portfolio matches."

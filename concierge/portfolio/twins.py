"""A site often tells of one job twice, in a data file and on a page. Such twins become one item."""

import re
from dataclasses import replace

from concierge.portfolio.links import distinct_links
from concierge.portfolio.model import Block, Item, Portfolio
from concierge.portfolio.vocabulary import key_form


def merge_twins(parts: list[Portfolio]) -> list[Portfolio]:
    items: list[Item] = []
    places: dict[object, list[int]] = {}
    for item in (item for part in parts for item in part.items):
        namesakes = places.setdefault((item.section, key_form(item.name)), [])
        twin = next((place for place in namesakes[:50] if _are_twins(items[place], item)), None)
        if twin is None:
            namesakes.append(len(items))
            items.append(item)
        else:
            items[twin] = _merged(items[twin], item)
    return [*(replace(part, items=()) for part in parts), Portfolio(items=tuple(items))]


def _are_twins(one: Item, other: Item) -> bool:
    if one.file == other.file:
        return False
    titles = sorted((key_form(one.title), key_form(other.title)), key=len)
    if one.start and other.start:
        return one.start.year == other.start.year and (
            titles[0] == titles[1] or (titles[0] in titles[1] and one.end == other.end)
        )
    return titles[0] == titles[1]


def _merged(one: Item, other: Item) -> Item:
    fuller, lesser = sorted((one, other), key=lambda item: -len(item.body))
    dated = max((one, other), key=lambda item: len(f"{item.start or ''}{item.end or ''}"))
    said = key_form(" ".join(block.text for block in fuller.body))
    extra = (
        Block(block.kind, " ".join(each for each in re.split(r"(?<=[.!?]) ", block.text) if key_form(each) not in said))
        for block in lesser.body
    )
    return replace(
        fuller,
        title=max(one.title, other.title, key=len),
        organisation=one.organisation or other.organisation,
        start=dated.start,
        end=dated.end,
        ongoing=dated.ongoing,
        location=one.location or other.location,
        tags=tuple(dict.fromkeys(one.tags + other.tags)),
        images=tuple(dict.fromkeys(one.images + other.images)),
        captions=tuple(dict.fromkeys(one.captions + other.captions)),
        video=one.video or other.video,
        deck=one.deck or other.deck,
        links=distinct_links(one.links + other.links),
        featured=one.featured or other.featured,
        body=(*fuller.body, *(block for block in extra if block.text)),
    )

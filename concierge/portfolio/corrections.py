"""What an owner can put right with one tap, in a CV that has just been read."""

from dataclasses import replace

from concierge.portfolio.model import Block, BlockKind, Item, Portfolio


def names_as_read(item: Item) -> tuple[str, str]:
    """The title and the organisation, even where they are in too much doubt to be told."""
    if item.origin and item.origin.names:
        return item.origin.names
    return ("" if item.title == item.organisation else item.title), item.organisation or ""


def entry_above(portfolio: Portfolio, item: Item) -> Item | None:
    """On the page, and under the same heading."""
    number = item.origin.number if item.origin else 0
    above = {each.origin.number: each for each in portfolio.items if each.origin and each.origin.number < number}
    nearest = above[max(above)] if above else None
    return nearest if nearest and (nearest.section, nearest.file) == (item.section, item.file) else None


def confirmed(portfolio: Portfolio, item: Item) -> Portfolio:
    return _named(portfolio, item, *names_as_read(item))


def swapped(portfolio: Portfolio, item: Item) -> Portfolio:
    return _named(portfolio, item, *reversed(names_as_read(item)))


def merged_upwards(portfolio: Portfolio, item: Item) -> Portfolio:
    """It was no entry, so its head becomes text of the one above, as it was written."""
    if not (item.origin and (above := entry_above(portfolio, item))):
        return portfolio
    head = Block(BlockKind.PARAGRAPH, " | ".join(item.origin.head))
    body = [block for block in item.body if block.text not in head.text]
    whole = replace(above, body=(*above.body, head, *body), tags=tuple(dict.fromkeys(above.tags + item.tags)))
    items = tuple(whole if each is above else each for each in portfolio.items if each is not item)
    return replace(_without_doubt(portfolio, item), items=items)


def _named(portfolio: Portfolio, item: Item, title: str, organisation: str) -> Portfolio:
    origin = item.origin and replace(item.origin, doubt="", names=None)
    mended = replace(item, title=title or organisation, organisation=organisation or None, origin=origin)
    items = tuple(mended if each is item else each for each in portfolio.items)
    return replace(_without_doubt(portfolio, item), items=items)


def _without_doubt(portfolio: Portfolio, item: Item) -> Portfolio:
    if not (item.origin and item.origin.doubt):
        return portfolio
    return replace(
        portfolio, problems=tuple(each for each in portfolio.problems if item.origin.doubt not in each.message)
    )

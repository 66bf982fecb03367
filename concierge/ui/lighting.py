"""Find a quote among the texts on the stage."""

import re
from collections.abc import Iterable, Mapping

from concierge.events import FAQ_ID, PROFILE_ID, SKILLS_ID
from concierge.portfolio.model import Item, Portfolio

_SHARED_WORDS = 0.7  # of a quote's words, for a text that does not hold it verbatim
_SHORTEST_PART = 12  # characters; a shorter text turns up inside a quote by chance


def item_texts(item: Item) -> dict[str, str]:
    """Keyed as the panels know them: a block by its number."""
    fields = ", ".join(part for part in (item.title, item.organisation, item.location) if part)
    blocks = {str(number): block.text for number, block in enumerate(item.body)}
    return {"heading": fields, "tags": ", ".join(item.tags), **blocks}


def part_texts(part: str, portfolio: Portfolio) -> dict[str, str]:
    if part == SKILLS_ID:
        return {str(number): ", ".join(group.skills) for number, group in enumerate(portfolio.skills)}
    if part in (PROFILE_ID, FAQ_ID):
        profile = portfolio.profile
        texts = [block.text for block in profile.body]
        texts += [text for faq in portfolio.faq for text in (faq.question, faq.answer)]
        fields = ", ".join(each for each in (profile.name, profile.headline, profile.location) if each)
        return {"heading": fields, **{str(number): text for number, text in enumerate(texts)}}
    item = portfolio.item(part)
    return item_texts(item) if item else {}


def spans(quotes: Iterable[str], texts: Mapping[str, str]) -> dict[str, list[int]]:
    """The start and end of what to light in each text, counted as QML counts."""
    found: dict[str, list[int]] = {}
    for quote in filter(None, map(str.strip, quotes)):
        for key, start, end in _places(quote, texts):
            start, end = qml_length(texts[key][:start]), qml_length(texts[key][:end])
            earlier = found.get(key, [start, end])
            found[key] = [min(start, earlier[0]), max(end, earlier[1])]
    return found


def qml_length(text: str) -> int:
    """QML counts an emoji as two."""
    return len(text.encode("utf-16-le", errors="surrogatepass")) // 2


def _places(quote: str, texts: Mapping[str, str]) -> list[tuple[str, int, int]]:
    for key, text in texts.items():
        if (start := text.find(quote)) >= 0:
            return [(key, start, start + len(quote))]
    if parts := [(key, 0, len(text)) for key, text in texts.items() if len(text) >= _SHORTEST_PART and text in quote]:
        return parts
    wanted = _words(quote)
    shared, key = max(((len(wanted & _words(text)), key) for key, text in texts.items()), default=(0, ""))
    return [(key, 0, len(texts[key]))] if shared and shared >= _SHARED_WORDS * len(wanted) else []


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))

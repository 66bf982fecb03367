"""The pieces of a portfolio that can be found and quoted."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from concierge.events import FAQ_ID, PROFILE_ID, SKILLS_ID
from concierge.portfolio.model import Block, BlockKind, Item, Portfolio
from concierge.search.words import sentences


class PassageKind(StrEnum):
    PROSE = "prose"
    BULLET = "bullet"
    FIELDS = "fields"  # title, organisation and place
    LIST = "list"  # an item's tags, or a group of skills


@dataclass(frozen=True, slots=True)
class Passage:
    item_id: str  # or PROFILE_ID, SKILLS_ID, FAQ_ID
    text: str  # verbatim: a bullet, a sentence, or the item's own fields
    context: str  # what the text belongs to, such as the title and organisation, or an FAQ's question
    kind: PassageKind = PassageKind.PROSE
    heading: str = ""  # the heading, skill group or question right above it

    @property
    def headed(self) -> str:
        return f"{self.heading}: {self.text}" if self.heading else self.text

    @property
    def in_context(self) -> str:
        stands_alone = self.kind is PassageKind.FIELDS or self.context == self.heading
        return self.headed if stands_alone else f"{self.context}: {self.headed}"


@dataclass(frozen=True, slots=True)
class Hit:
    passage: Passage
    score: float  # the reranker's, from about -11 to 11; before reranking or with no models, from 0 to about 2
    similarity: float = 0.0  # cosine; 0 with no models


def passages_of(portfolio: Portfolio) -> tuple[Passage, ...]:
    profile = portfolio.profile
    found = []
    if fields := _joined(profile.name, profile.headline, profile.location):
        found.append(Passage(PROFILE_ID, fields, "Profile", PassageKind.FIELDS))
    found += _body(PROFILE_ID, profile.name or "Profile", profile.body)
    for item in portfolio.items:
        found += _item(item)
    for group in portfolio.skills:
        name = group.name or "Skills"
        found.append(Passage(SKILLS_ID, _joined(*group.skills), name, PassageKind.LIST, name))
    found += [Passage(FAQ_ID, faq.answer, faq.question, heading=faq.question) for faq in portfolio.faq]
    return tuple(dict.fromkeys(passage for passage in found if passage.text))


def _item(item: Item) -> Iterator[Passage]:
    context = _joined(item.title, item.organisation)
    yield Passage(item.id, _joined(context, item.location), context, PassageKind.FIELDS)
    yield from _body(item.id, context, item.body)
    yield Passage(item.id, _joined(*item.tags), context, PassageKind.LIST)


def _body(item_id: str, context: str, body: Iterable[Block]) -> Iterator[Passage]:
    heading = ""
    for block in body:
        if block.kind is BlockKind.HEADING:
            heading = block.text
            continue
        if block.text.startswith("[ ]"):
            continue  # an unticked box is a plan, and must not be told as done
        kind = PassageKind.BULLET if block.kind is BlockKind.BULLET else PassageKind.PROSE
        for sentence in sentences(block.text):
            yield Passage(item_id, sentence, context, kind, heading)


def _joined(*parts: str | None) -> str:
    return ", ".join(part for part in parts if part)

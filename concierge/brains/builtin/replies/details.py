"""Answers from single passages."""

from collections.abc import Sequence

from concierge.brains.builtin.english.tables import CONCEPTS
from concierge.brains.builtin.finding.facts import Finding
from concierge.brains.builtin.replies.descriptions import description, told
from concierge.brains.builtin.turn import Reply, Turn
from concierge.brains.builtin.wording.phrasing import when
from concierge.events import SKILLS_ID, Panel
from concierge.portfolio.model import Item
from concierge.search.passages import Passage, PassageKind

HEDGE = "This is the closest I can find."
_ROOM_FOR_HEDGE = 42  # words; after a longer passage, the reply would be only the hedge


def reply_from(turn: Turn, finding: Finding) -> Reply:
    question, first = turn.question, finding.passages[0]
    items = turn.items_of(passage.item_id for passage in finding.passages)
    item = turn.knowledge.items.get(first.item_id)
    hedge = HEDGE if finding.is_guess and len(first.headed.split()) < _ROOM_FOR_HEDGE else None
    if item is None:
        reply = Reply.of(hedge, *told(turn, finding.passages))
        items = items or _named_in(turn, first)
        if items:
            return turn.present(reply, items)
        turn.show(Panel.SKILLS if first.item_id == SKILLS_ID else Panel.PROFILE, quote=first.text)
        return reply
    if first.kind in (PassageKind.FIELDS, PassageKind.LIST) and len(finding.passages) == 1:
        return turn.present(description(turn, item), [item])
    passages = list(finding.passages)
    if question.has("why") or CONCEPTS["solution"] in question.concepts or len(first.text.split()) < 3:
        passages = list(dict.fromkeys([*passages, *_following(turn, first, item)]))
    dated = turn.narrator.introduce(item) if question.has("when", "duration") and when(item) else None
    reply = Reply.of(hedge, *told(turn, passages), dated, subject=item)
    cited = {source.id for each in reply.sentences for source in each.sources}
    return turn.present(reply, [each for each in items if each.id in cited])


def _named_in(turn: Turn, passage: Passage) -> list[Item]:
    """ "What are you proudest of? Skylark." is best shown by Skylark."""
    return [item for item in turn.portfolio.items if len(item.name) > 4 and item.name in passage.text][:1]


def _following(turn: Turn, passage: Passage, item: Item) -> Sequence[Passage]:
    """A reason or a remedy is often in the next sentence."""
    body = turn.narrator.body(item.id)
    after = body[body.index(passage) + 1 :][:1] if passage in body else []
    return [each for each in after if each.heading == passage.heading]

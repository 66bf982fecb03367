"""Telling of one item: what it is, more about it, and what it was made with."""

import re
from collections.abc import Sequence
from dataclasses import replace

from concierge.brains.builtin.english.tables import CONCEPTS, WELL_KNOWN
from concierge.brains.builtin.replies import declines
from concierge.brains.builtin.turn import Reply, Turn
from concierge.brains.builtin.understanding.names import key_of
from concierge.brains.builtin.wording.introductions import in_tense, stated
from concierge.brains.builtin.wording.phrasing import is_place, is_role, listed, name_of, sentence, when
from concierge.brains.builtin.wording.rewording import has_verb
from concierge.events import PROFILE_ID, Panel, Sentence, Source
from concierge.portfolio.model import PROJECTS, Item
from concierge.search.passages import Passage

_FIGURE = re.compile(r"\d+ ?%|[$£€]\d|\b(?!(19|20)\d\d\b)\d")
_OUTCOME = re.compile(
    r"%|\b(cut|reduc|sav|increas|improv|grew|grown|rais|won|doubl|halv|fell|dropped|prevent|boost|achiev)",
    re.IGNORECASE,
)
_MOST_TO_CHOOSE_FROM = 4


def describe(turn: Turn, item: Item) -> Reply:
    turn.look_up([item])
    return turn.present(description(turn, item), [item])


def description(turn: Turn, item: Item) -> Reply:
    narrator, question = turn.narrator, turn.question
    body = narrator.body(item.id)
    if question.has("achievement"):
        body = by_weight(body)
    elif is_role(item):  # what the employer does is worth saying only as a sentence, and only if it was asked
        asked = not question.has("duties")
        body.sort(key=lambda each: not (narrator.is_deed(each) or (asked and _is_sentence_about(each, item))))
    if question.has("achievement") and body:
        return Reply.of(*told(turn, body[:3]), subject=item)
    speaks_for_itself = item.section == PROJECTS or CONCEPTS["references"].titled.search(item.section)
    if body and not is_place(item) and (speaks_for_itself or name_of(item) in body[0].text):
        return Reply.of(*told(turn, body[:2]), subject=item)
    return Reply.of(narrator.introduce(item), *told(turn, body[:2], placed=True), subject=item)


def describe_any(turn: Turn, items: Sequence[Item]) -> Reply:
    """One item; the roles held at one employer; or a question back, when the name fits several things."""
    alike = [item for item in items if item.section == items[0].section]
    if len(alike) == 1:
        return describe(turn, alike[0])
    if len({item.name for item in alike}) == 1 or turn.question.outline.count("ITEM") > 1:
        turn.look_up(alike)
        sentences = [turn.narrator.introduce(item) for item in alike]
        detail = told(turn, turn.narrator.body(alike[0].id)[:1])
        return turn.present(Reply.of(*sentences, *detail, subject=alike[0]), alike)
    return ask_which(turn, alike)


def ask_which(turn: Turn, items: Sequence[Item]) -> Reply:
    items = turn.look_up(items[:_MOST_TO_CHOOSE_FROM])
    names = [name_of(item) for item in items]
    reply = Reply.of(stated(f"Which do you mean: {listed(names, joiner='or')}?", items))
    choices = tuple(f"Tell me about {name}" for name in names)
    return replace(turn.present(reply, items), asked_which=True, suggestions=choices)


def tell_more(turn: Turn, item: Item | None) -> Reply:
    """With no item, more of the bio."""
    fresh = turn.unsaid(turn.narrator.body(item.id if item else PROFILE_ID))
    if item is None:
        turn.show(Panel.PROFILE, quote=fresh[0].text if fresh else "")
        return Reply.of(*told(turn, fresh[:2])) if fresh else Reply.of("That's all that the profile says.")
    turn.look_up([item])
    cited = any(source.id == item.id for past in turn.history for heard in past.heard for source in heard.sources)
    if not cited:
        return turn.present(description(turn, item), [item])
    ending = f"That's all that the portfolio says about {name_of(item)}."
    return turn.present(Reply.of(*told(turn, fresh[:2]), None if fresh else ending), [item])


def made_with(turn: Turn, item: Item) -> Reply | None:
    """The tools behind an item: its tags, and any passage that names the owner's skills."""
    names = turn.knowledge.names
    tools = {key for key in names.own_skills if not names.skills[key].name.islower()} | (WELL_KNOWN - {"go", "r", "c"})

    def tools_in(passage: Passage) -> int:
        text = f" {key_of(passage.text)} "
        return sum(f" {tool} " in text for tool in tools)

    naming = sorted(filter(tools_in, turn.narrator.body(item.id)), key=tools_in, reverse=True)[:1]
    tags = [tag for tag in item.tags if not tag.islower() or tag in WELL_KNOWN]
    if not tags and not naming:
        return None
    turn.look_up([item])
    tags.sort(key=lambda tag: key_of(tag) not in WELL_KNOWN)
    text = sentence(f"For {name_of(item)}, {turn.owner.does('list')} {listed(tags, 6)}")
    tagged = Sentence(text, (Source(item.id, ", ".join(item.tags)),)) if tags else None
    return turn.present(Reply.of(tagged, *told(turn, naming, placed=bool(tags))), [item], tags)


def locate(turn: Turn, item: Item) -> Reply | None:
    """ "Where was that?" asks for a town; "Where was she a ranger?" for the employer."""
    question = turn.question
    if re.search(r"\b(take|took|send|sent|go|went)\b", question.outline) and not is_place(item):
        return describe(turn, item)
    asks_for_town = re.search(r"\b(city|town|country|state|based|locat\w+)\b|^where\w* (it|that)$", question.outline)
    is_named = not set(key_of(item.organisation or "").split()[:1]).isdisjoint(key_of(question.text).split())
    if item.organisation and not asks_for_town and not is_named:
        opening, town = turn.narrator.introduce(item), f"That's in {item.location}"
    elif item.location:
        opening, town = None, f"For {name_of(item)}, the place given is {item.location}"
    else:
        return None
    turn.look_up([item])
    place = Sentence(sentence(town), (Source(item.id, item.location),)) if item.location else None
    return turn.present(Reply.of(opening, place), [item])


def title_of(turn: Turn, items: Sequence[Item]) -> Reply | None:
    roles = [item for item in items if is_place(item)]
    if not roles:
        return None
    deeds = [passage for passage in turn.narrator.body(roles[0].id) if turn.narrator.is_deed(passage)]
    detail = told(turn, turn.unsaid(deeds)[:1], placed=True) if len(roles) == 1 else []
    return turn.present(Reply.of(*map(turn.narrator.introduce, turn.look_up(roles)), *detail, subject=roles[0]), roles)


def source_of(turn: Turn, item: Item) -> Reply:
    """Who gave, published or hosted it."""
    turn.look_up([item])
    detail = told(turn, turn.unsaid(turn.narrator.body(item.id))[:1], placed=True)
    return turn.present(Reply.of(turn.narrator.introduce(item), *detail), [item])


def link_of(turn: Turn, item: Item) -> Reply:
    turn.look_up([item])
    if not item.links:
        return declines.not_mentioned(turn, f"a link for {name_of(item)}")
    said = Sentence(f"The link for {name_of(item)} is on the screen to scan.", (Source(item.id, item.links[0].url),))
    return turn.present(Reply.of(said), [item])


def dates_of(turn: Turn, items: Sequence[Item]) -> Reply:
    dated = [item for item in turn.look_up(items) if when(item)]
    if not dated:
        return declines.not_mentioned(turn, f"dates for {name_of(items[0])}")
    return turn.present(Reply.of(*(_dated(turn, item) for item in dated), subject=dated[0]), dated)


def told(turn: Turn, passages: Sequence[Passage], *, placed: bool = False) -> list[Sentence]:
    """Each sentence names its item, unless the one before has just done so."""
    ids = [passage.item_id for passage in passages]
    return [
        turn.narrator.tell(passage, placed=ids[at - 1] == ids[at] if at else placed)
        for at, passage in enumerate(passages)
    ]


def by_weight(passages: Sequence[Passage]) -> list[Passage]:
    """Measured results first."""
    awards = CONCEPTS["awards"].evidence

    def weight(passage: Passage) -> int:
        marks = (_FIGURE, _OUTCOME, awards)
        return sum(bool(mark.search(passage.text)) for mark in marks) - 2 * (len(passage.text.split()) < 5)

    return sorted(passages, key=weight, reverse=True)


def _is_sentence_about(passage: Passage, item: Item) -> bool:
    return passage.text.endswith(".") and (has_verb(passage.text) or passage.text.startswith(item.name.split()[0]))


def _dated(turn: Turn, item: Item) -> Sentence:
    if item.section == "projects":
        verb = in_tense(item, turn.owner, "work", "worked", "working")
        return stated(f"{verb} on {name_of(item)} {when(item)}", [item])
    return turn.narrator.introduce(item)

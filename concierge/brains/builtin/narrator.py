"""Sentences about items and passages, each with the source that it rests on."""

import re
from collections.abc import Iterable

from concierge.brains.builtin.english.tables import CONCEPTS, VERBS
from concierge.brains.builtin.names import short_title
from concierge.brains.builtin.owner import Owner
from concierge.brains.builtin.phrasing import (
    is_role,
    name_of,
    organisation_of,
    sentence,
    shortened,
    when,
    where,
    with_article,
)
from concierge.brains.builtin.rewording import (
    about_the_work,
    has_verb,
    in_third_person,
    is_past,
    speaks_as_owner,
    with_subject,
)
from concierge.events import FAQ_ID, SKILLS_ID, Sentence, Source
from concierge.portfolio.model import EDUCATION, PROJECTS, Item
from concierge.search.index import Index
from concierge.search.passages import Passage, PassageKind
from concierge.search.words import STOPWORDS, sentences, words

_LONGEST_QUOTE = 48
_LABELLED = re.compile(r"([A-Z][\w/&]*(?: [\w/&]+){0,2}): (.+)")
_FIELD_LABELS = re.compile(
    r"gpa|grade|score|thesis|dissertation|(advis|supervis)[eo]rs?|(relevant )?course(s|work)|modules|authors|role|roles"
    r"|duration|status|team size|licen[cs]e|client|budget|minor|major|medium|materials|challenge|problem|result",
    re.IGNORECASE,
)
_DEGREE = re.compile(r"(associate|diploma|certificate|foundation|higher|national|juris|[A-Z]\.?[A-Z])")


class Narrator:
    def __init__(self, index: Index, owner: Owner) -> None:
        self._index, self._owner = index, owner
        self._items = {item.id: item for item in index.portfolio.items}
        texts = [passage.text for passage in index.passages]
        self._lower_case = {word for text in texts for word in re.findall(r"\b[a-z]+\b", text)} | STOPWORDS

    def body(self, item_id: str) -> list[Passage]:
        kinds = (PassageKind.PROSE, PassageKind.BULLET)
        return [passage for passage in self._index.passages_in(item_id) if passage.kind in kinds]

    def stated(self, text: str, items: Iterable[Item]) -> Sentence:
        """A sentence made from the items' own fields."""
        return Sentence(sentence(text), tuple(Source(item.id, item.title) for item in items))

    def introduce(self, item: Item, lead: str = "") -> Sentence:
        """What it is, where and when, from its fields alone."""
        owner, name, dates = self._owner, name_of(item), when(item)
        if is_role(item) or item.section == EDUCATION:
            place = where(item) if item.organisation else ""
            text = f"{lead}, {self.role(item)} {place}" if lead or not place else f"{place}, {self.role(item)}"
            return self.stated(f"{text.lstrip(', ').strip()}{',' if lead and dates else ''} {dates}", [item])
        source = f"{_preposition(item)} {organisation_of(item)}" if item.organisation else ""
        details = ", ".join(filter(None, (source, dates)))
        if lead:
            return self.stated(f"{lead} is {name}, {details}", [item])
        kind = f"one of {owner.their} {item.section}" if item.section.endswith("s") else f"under {item.section}"
        return self.stated(f"{name} is {'listed ' if item.section != PROJECTS else ''}{kind}, {details}".replace(
            "listed one", "listed as one"), [item])  # fmt: skip

    def role(self, item: Item) -> str:
        """Such as "she was a Park Ranger" or "she studied for an MSc"."""
        owner = self._owner
        if item.section == EDUCATION:
            verb = f"{owner.does('have')} been studying" if item.ongoing else f"{owner.they} studied"
            degrees = (CONCEPTS[name].evidence for name in ("doctorate", "masters", "bachelors"))
            if _DEGREE.match(item.title) or any(degree.match(item.title) for degree in degrees):
                degree = re.sub(r"^(Bachelor|Master)(?= in |,|$)", r"\1's", item.title)
                return f"{verb} for {with_article(degree)}"
            return verb if item.title == item.organisation else f"{verb} {item.title}"
        if item.title == item.organisation:
            return f"{owner.does('have')} worked" if item.ongoing else f"{owner.they} worked"
        now = f"{owner.does('have')} been" if item.start else owner.does("be")
        return f"{now if item.ongoing else owner.does('were')} {with_article(item.title)}"

    def tell(self, passage: Passage, *, placed: bool = False) -> Sentence:
        """The passage as a sentence. Unless it is already `placed`, the sentence says what it belongs to."""
        item = self._items.get(passage.item_id)
        if item and passage.kind is PassageKind.FIELDS:
            return self.introduce(item)
        if passage.kind is PassageKind.LIST:
            text = self._list(passage, item)
        elif passage.item_id == FAQ_ID:
            text = self._own_answer(passage)
        else:
            text = self._prose(passage, item, placed)
        return Sentence(sentence(text), (Source(passage.item_id, passage.text),))

    def is_deed(self, passage: Passage) -> bool:
        """It says what the owner did, not what the place was."""
        opening = words(passage.text)[:1]
        subjects = {"he", "she", "they", *words(self._index.portfolio.profile.name)}
        by_name = not subjects.isdisjoint(words(passage.text))
        return passage.kind is PassageKind.BULLET or by_name or "i" in opening or any(map(is_past, opening))

    def defines(self, passage: Passage, item: Item) -> bool:
        """It can open a description of the item with no introduction."""
        return item.section == PROJECTS or short_title(item.title).lower() in passage.text.lower()

    def _list(self, passage: Passage, item: Item | None) -> str:
        entries = shortened(passage.text, 30)
        if passage.item_id == SKILLS_ID:
            return f"Under {passage.heading}, {self._owner.does('list')} {entries}"
        return f"{where(item) if item else 'there'}, {self._owner.does('list')} {entries}"

    def _own_answer(self, passage: Passage) -> str:
        """A bare yes or no belongs to the owner's question, which may be the opposite of the visitor's."""
        said = sentences(passage.text)
        while len(said) > 1 and len(" ".join(said).split()) > _LONGEST_QUOTE:
            said.pop()
        reworded = [in_third_person(each, self._owner) for each in said]
        leans = re.match(r"(\w+, )?(yes|no|not|never|only|sometimes|sure|absolutely|maybe)\b", said[0], re.IGNORECASE)
        if leans or None in reworded or not (has_verb(said[0]) or speaks_as_owner(said[0])):
            answer = shortened(" ".join(said), _LONGEST_QUOTE)
            return f"Asked “{shortened(passage.heading, 16)}”, {self._owner.does('say')}: “{answer}”"
        return " ".join(sentence(each or "") for each in reworded)

    def _prose(self, passage: Passage, item: Item | None, placed: bool) -> str:
        text = sentence(shortened(passage.text, _LONGEST_QUOTE))
        lead = "" if placed or item is None else f"{where(item)}, "
        if (labelled := _LABELLED.fullmatch(text)) and not speaks_as_owner(text):
            label, value = labelled.groups()
            if _FIELD_LABELS.fullmatch(label):
                verb = "include" if label.endswith("s") and not label.endswith(("is", "us")) else "is listed as"
                return f"{lead}the {label if label.isupper() else label.lower()} {verb} {value}"
            text = value if is_past(value.split()[0]) and len(value.split()) > 3 else text
        clause = self._clause(text, passage, item, placed)
        if clause is None:
            quote = f"in {self._owner.their} words" if speaks_as_owner(text) else "the entry reads"
            return f"{lead}{quote if item else f'in {self._owner.their} words'}: “{text}”"
        if item and lead and not _names(clause, item):
            return lead + self._lowered(clause)
        return clause

    def _clause(self, text: str, passage: Passage, item: Item | None, placed: bool) -> str | None:
        owner = self._owner
        if item is None:
            return with_subject(text, owner, present=True) or self._whole(text, passage)
        if "referen" in item.section or "testimon" in item.section:
            return f"{item.title} says: “{text}”"
        it = "it" if placed else name_of(item)
        if is_role(item) or item.section == EDUCATION:
            if re.match(r"\w+ by\b", text):
                return about_the_work(text, "the work") and in_third_person(about_the_work(text, "it") or "", owner)
            return with_subject(text, owner, present=item.ongoing) or self._whole(text, passage)
        opens = passage.kind is PassageKind.PROSE and passage == self.body(item.id)[0]
        if of_work := about_the_work(text, it):
            return in_third_person(of_work, owner)
        if opens and not _names(text, item) and (thing := self._as_thing(text)):
            return in_third_person(f"{it} is {thing}", owner)
        if not placed:
            text = re.sub(r"^It(?= )", lambda _: it, re.sub(r"^It['’]s(?= \w+ed | an? )", "It is", text))
        return with_subject(text, owner, present=False) or self._whole(text, passage)

    def _whole(self, text: str, passage: Passage) -> str | None:
        is_sentence = passage.kind is PassageKind.PROSE and passage.text.endswith((".", "!")) and len(text.split()) > 6
        opens_with_subject = re.match(r"(I|My|He|She|They|It|The|This|His|Her|Their)\b", text)
        is_order = text.split()[0].lower() in VERBS["plain"]
        if (has_verb(text) or is_sentence or opens_with_subject) and not is_order:
            return in_third_person(text, self._owner)
        return None

    def _as_thing(self, text: str) -> str | None:
        """An opening line that is only a noun phrase, fit to follow "it is"."""
        first, second, *_ = [*text.split(), ""]
        if has_verb(text) or ":" in text or first in ("I", "My", "We", "Our", "This", "It", "The", "What", "How"):
            return None
        if first in ("A", "An"):
            return self._lowered(text)
        if is_past(first) and (second in STOPWORDS or second[:1].isdigit() or not second.islower()):
            return None
        return f"described as “{text}”"

    def _lowered(self, text: str) -> str:
        first = re.split(r"\W", text)[0]
        common = first.lower() in self._lower_case and first != self._owner.name and first[1:] == first[1:].lower()
        return text[0].lower() + text[1:] if common and not re.match(r"(?!(The|An?) )\w+ [A-Z]", text) else text


def _names(text: str, item: Item) -> bool:
    name = words(name_of(item).removeprefix("the "))
    return f" {' '.join(name[:2])} " in f" {' '.join(words(text))} " or bool(name and re.search(
        rf"\b{re.escape(name[0].title())}\b", text) and name[0] not in STOPWORDS)  # fmt: skip


def _preposition(item: Item) -> str:
    for concept, preposition in (("publications", "in"), ("talks", "at"), ("exhibitions", "at"), ("projects", "with")):
        if CONCEPTS[concept].titled.search(item.section):
            return preposition
    return "from"

"""A passage as a sentence to be spoken: reworded where that is safe, and quoted where it is not."""

import re
from datetime import date

from concierge.brains.builtin.english.tables import CONCEPTS, VERBS
from concierge.brains.builtin.wording import rewording
from concierge.brains.builtin.wording.introductions import introduction
from concierge.brains.builtin.wording.owner import Owner
from concierge.brains.builtin.wording.phrasing import is_place, listed, name_of, sentence, shortened, where
from concierge.brains.builtin.wording.rewording import has_verb, in_third_person, is_past, speaks_as_owner
from concierge.events import FAQ_ID, Sentence, Source
from concierge.portfolio.model import Item
from concierge.portfolio.periods import is_under_way
from concierge.search.index import Index
from concierge.search.passages import Passage, PassageKind
from concierge.search.words import STOPWORDS, sentences, words

_LONGEST_QUOTE = 48
_MOST_IN_A_LIST = 8
_LABELLED = re.compile(r"([A-Z][\w/&]*(?: [\w/&]+){0,2}): ([^:]+)")
_FIELD_LABELS = re.compile(
    r"gpa|grade|score|thesis|dissertation|(advis|supervis)[eo]rs?|(relevant )?course(s|work)|modules|authors|roles?"
    r"|duration|team size|client|budget|minor|major|medium|materials|tech stack|(main )?(challenge|problem)",
    re.IGNORECASE,
)
_LEANS_ON_QUESTION = re.compile(r"(\w+, )?(yes|no|not|never|only|sometimes|sure|absolutely|maybe)\b", re.IGNORECASE)
_SUBJECT = re.compile(r"(I|My|He|She|They|It|The|This|These|His|Her|Their|Its|About|Each|Every|Most|There|In|At|As)\b")


class Narrator:
    def __init__(self, index: Index, owner: Owner) -> None:
        portfolio = index.portfolio
        self._index, self._owner = index, owner
        self._items = {item.id: item for item in portfolio.items}
        self._owners_names = frozenset(portfolio.profile.name.split())
        texts = [passage.text for passage in index.passages]
        capitalised = {word for text in texts for word in re.findall(r"(?<=[\w,] )[A-Z]\w+", text)}
        lower_case = {word for text in texts for word in re.findall(r"\b[a-z]+\b", text)} | STOPWORDS
        self._proper = {word for word in capitalised if word.lower() not in lower_case} | self._owners_names

    def body(self, item_id: str) -> list[Passage]:
        kinds = (PassageKind.PROSE, PassageKind.BULLET)
        return [passage for passage in self._index.passages_in(item_id) if passage.kind in kinds]

    def introduce(self, item: Item, lead: str = "") -> Sentence:
        return introduction(item, self._owner, lead)

    def tell(self, passage: Passage, *, placed: bool = False) -> Sentence:
        """Unless it is already `placed`, the sentence says which item it is about."""
        item = self._items.get(passage.item_id)
        if item and passage.kind is PassageKind.FIELDS:
            return self.introduce(item)
        if passage.kind is PassageKind.LIST:
            entries = listed(re.split(r", (?![^(]*\))", passage.text), _MOST_IN_A_LIST)
            text = f"{where(item) if item else f'under {passage.heading}'}, {self._owner.does('list')} {entries}"
        elif passage.item_id == FAQ_ID:
            text = self._own_answer(passage)
        else:
            text = self._prose(passage, item, placed)
        return Sentence(sentence(text), (Source(passage.item_id, passage.text),))

    def is_deed(self, passage: Passage) -> bool:
        """It says what the owner did, not what the place was."""
        said = passage.text.split()
        names_owner = not {"I", "He", "She", "he", "she", *self._owners_names}.isdisjoint(said)
        return passage.kind is PassageKind.BULLET or names_owner or (is_past(said[0]) and not _is_label(passage))

    def _own_answer(self, passage: Passage) -> str:
        """A bare yes or no belongs to the owner's question, which may be the opposite of the visitor's."""
        said = sentences(passage.text)
        while len(said) > 1 and len(" ".join(said).split()) > _LONGEST_QUOTE:
            said.pop()
        answer = shortened(" ".join(said), _LONGEST_QUOTE)
        reworded = [in_third_person(each, self._owner) for each in sentences(answer)]
        if _LEANS_ON_QUESTION.match(answer) or None in reworded or not _SUBJECT.match(answer) or not has_verb(said[0]):
            return f"Asked “{shortened(passage.heading, 16)}”, {self._owner.does('say')}: “{sentence(answer)}”"
        return " ".join(sentence(each) for each in reworded if each)

    def _prose(self, passage: Passage, item: Item | None, placed: bool) -> str:
        text = sentence(shortened(passage.text, _LONGEST_QUOTE))
        if item and CONCEPTS["references"].titled.search(item.section):
            return f"“{text}”" if placed else f"{item.title} says: “{text}”"
        lead = f"{where(item)}, " if item and not placed else ""
        if (labelled := _LABELLED.fullmatch(text)) and not speaks_as_owner(text):
            label, value = labelled.groups()
            if _FIELD_LABELS.fullmatch(label):
                verb = "include" if re.search(r"[^i]s$", label) else "is" if item is None or item.ongoing else "was"
                return f"{lead}the {label if label.isupper() else label.lower()} {verb} {value}"
            text = value if is_past(value.split()[0]) and len(value.split()) > 3 else text
        clause = self._clause(text, passage, item, placed)
        if clause is None:
            return self._quoted(text, item, placed)
        if item and placed and is_place(item):
            return re.sub(rf"^At {re.escape(item.name.split()[0])}(?: [A-Z]\w+)*,? (?=\w+ \w+)", "There, ", clause)
        return lead + self._lowered(clause) if item and lead and not _names(clause, item) else clause

    def _quoted(self, text: str, item: Item | None, placed: bool) -> str:
        owner, quote = self._owner, f"“{text.strip('“”')}”" if not text.startswith('"') else text
        if item is None:
            return f"In {owner.their} words: {quote}"
        if placed:
            return f"{owner.does('add')}: {quote}"
        return f"{where(item) if is_place(item) else f'about {name_of(item)}'}, {owner.does('note')}: {quote}"

    def _clause(self, text: str, passage: Passage, item: Item | None, placed: bool) -> str | None:
        owner = self._owner
        if re.search(rf", ({'|'.join(map(re.escape, ['he', 'she', 'I', *self._owners_names]))}) \w", text):
            return self._whole(text, passage)  # "Raised by the sea, Sam ..." has its subject
        if item is None:
            return rewording.with_subject(text, owner, present=True) or self._whole(text, passage)
        if _opens_with_name(text, item):
            return self._whole(text, passage)
        if not is_place(item):
            return self._of_work(text, passage, item, "it" if placed else name_of(item))
        if re.match(r"\w+ by\b", text):
            return in_third_person(rewording.about_the_work(text, "the work") or text, owner)
        deed = (
            None
            if _is_label(passage)
            else rewording.with_subject(text, owner, present=is_under_way(item, date.today()))
        )
        return deed or self._whole(text, passage)

    def _of_work(self, text: str, passage: Passage, item: Item, it: str) -> str | None:
        owner = self._owner
        if CONCEPTS["awards"].titled.search(item.section) and re.match(r"(Nominated|Shortlisted|Longlisted) ", text):
            return rewording.with_subject(text, owner, present=False)
        if text.startswith("For ") and not has_verb(text):
            return f"{it} was f{text[1:]}"
        opens = passage == self.body(item.id)[0] and not CONCEPTS["awards"].titled.search(item.section)
        if opens and (thing := rewording.as_thing(text)):
            return in_third_person(f"{it} is {thing}", owner)
        if of_work := rewording.about_the_work(text, it):
            return in_third_person(of_work, owner)
        if it != "it":
            text = re.sub(r"^It['’]s(?= \w+(ed|en) | an? )", "It is", text)
            text = re.sub(
                r"^It(?= )|^((?:I|He|She|[A-Z]\w+) \w+ (?:on |\w+ing )?)it\b", lambda found: (found[1] or "") + it, text
            )
        return rewording.with_subject(text, owner, present=False) or self._whole(text, passage)

    def _whole(self, text: str, passage: Passage) -> str | None:
        """The text in the third person, if it is a sentence already."""
        first = text.split()[0].removesuffix(",")
        if speaks_as_owner(text) and not self._owners_names.isdisjoint(re.findall(r"\w+", text)):
            return None  # "I'm Sam" is not "Sam is Sam"
        item = self._items.get(passage.item_id)
        has_subject = _SUBJECT.match(text) or first in self._owners_names or (item and _opens_with_name(text, item))
        is_written_out = passage.kind is PassageKind.PROSE and passage.text.endswith(".") and len(text.split()) > 3
        follows_prose = is_written_out and passage != self.body(passage.item_id)[0] and len(text.split()) > 7
        is_sentence = has_verb(text) or (has_subject and is_written_out) or follows_prose or re.match(r"I\b", text)
        if is_sentence and first.lower() not in VERBS["plain"] and not re.match(r"My [\w ]+:", text):
            return in_third_person(text, self._owner)
        return None

    def _lowered(self, text: str) -> str:
        first = re.split(r"\W", text)[0]
        is_name = first in self._proper or not first[1:].islower() or re.match(r"(?!The |An |In |At )\w+ [A-Z]", text)
        return text[0].lower() + text[1:] if first == "A" or not is_name or first.lower() in STOPWORDS else text


def _is_label(passage: Passage) -> bool:
    """A few words that say what the employer is, such as "Managed hosting provider"."""
    said = passage.text.split()
    is_bare = STOPWORDS.isdisjoint(said) and not re.search(r"[\d.]", passage.text)
    return passage.kind is PassageKind.PROSE and len(said) <= 5 and is_bare


def _opens_with_name(text: str, item: Item) -> bool:
    name = words(item.name)[:2]
    return words(text)[: len(name)] == name


def _names(text: str, item: Item) -> bool:
    first = next((word for word in re.findall(r"[\w'-]+", name_of(item)) if word.lower() not in STOPWORDS), "")
    return name_of(item) in text or (first[:1].isupper() and bool(re.search(rf"\b{re.escape(first)}\b", text)))

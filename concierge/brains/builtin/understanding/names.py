"""The names in a portfolio, and where a question uses them, however they were spelt or heard."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from concierge.brains.builtin.english.tables import CONCEPTS, GENERIC, LIGHT, QUESTION_WORDS, SAME_SKILLS, WELL_KNOWN
from concierge.brains.builtin.understanding.tokens import Token, tokens_of
from concierge.portfolio.model import EDUCATION, EXPERIENCE, Item
from concierge.search.index import Index
from concierge.search.words import STOPWORDS, stem, words

_MOST_WORDS = 16
_BEFORE_A_SKILL = frozenset("know knows use used uses using with in any speak speaks of or and".split())
_BEFORE_A_PLACE = frozenset("at before after join joined leave left open about".split())


@dataclass(frozen=True, slots=True)
class Skill:
    name: str  # as the owner writes it
    spellings: frozenset[str]


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    items: tuple[Item, ...] = ()
    skill: Skill | None = None  # with neither, it is the owner


def key_of(name: str) -> str:
    return " ".join(token.text for token in tokens_of(name))


def plain_skill(listed: str) -> str:
    """ "AWS (EKS, S3)" is AWS."""
    return re.sub(r"\s*\(.*", "", listed).strip() or listed


def short_title(title: str) -> str:
    return re.split(r"\s[-–—|]\s|:\s|\s\(", title)[0].strip() or title


def is_everyday(word: str) -> bool:
    """A word that questions are made of, and so is no name unless written as one."""
    return word in STOPWORDS or word in QUESTION_WORDS or stem(word) in LIGHT


class Names:
    def __init__(self, index: Index) -> None:
        portfolio = index.portfolio
        self._index = index
        owner = [word for word in words(portfolio.profile.name) if len(word) > 1]
        bio = " ".join(block.text for block in portfolio.profile.body)
        nicknames = {
            word.lower() for word in re.findall(r"\b[A-Z][a-z]{2,}", bio) if owner and word.lower() in owner[0]
        }
        self.owner = frozenset({" ".join(owner), *owner, *nicknames} - {""} - STOPWORDS.intersection(nicknames))
        self.skills: dict[str, Skill] = {}
        listed = [skill for group in portfolio.skills for skill in group.skills]
        for name in dict.fromkeys([*listed, *(tag for item in portfolio.items for tag in item.tags)]):
            self._add_skill(plain_skill(name))
        self.own_skills = frozenset(self.skills)
        for name in sorted(WELL_KNOWN):
            self._add_skill(name.upper() if len(name) == 3 else name.title())
        whole: defaultdict[str, dict[str, Item]] = defaultdict(dict)
        parts: defaultdict[str, dict[str, Item]] = defaultdict(dict)
        for item in portfolio.items:
            for name in _whole_names(item):
                whole[name][item.id] = item
            for name in _parts(item):
                parts[name][item.id] = item
        self.whole = {name: _main_first(found) for name, found in whole.items() if name}
        self.parts = {name: _main_first(found) for name, found in parts.items() if len(found) <= 3}
        places = [portfolio.profile.location, *(item.location or "" for item in portfolio.items)]
        self._places = frozenset(words(" ".join(places)))

    def is_word(self, word: str) -> bool:
        models = self._index.models
        if models is None:
            return len(word) < 7
        bare = (word, stem(word), *(word.removesuffix(ending) for ending in ("s", "ed", "d", "ing", "er", "ers")))
        return any(models.is_word(form) for form in bare if form == word or len(form) > 3)

    def mentions(self, tokens: list[Token]) -> Iterator[Mention]:
        """The longest names first, from left to right."""
        start = 0
        while start < len(tokens):
            ends = range(min(len(tokens), start + _MOST_WORDS), start, -1)
            mention = next(filter(None, (self._mention(tokens, start, end) for end in ends)), None)
            if mention:
                yield mention
            start = mention.end if mention else start + 1

    def _mention(self, tokens: list[Token], start: int, end: int) -> Mention | None:
        key = " ".join(token.text for token in tokens[start:end])
        capital, before = tokens[start].capital, tokens[start - 1].text if start else ""
        following = tokens[end].text if end < len(tokens) else ""
        everyday = all(is_everyday(token.text) for token in tokens[start:end])
        if key in self.owner and (capital or not everyday):
            return Mention(start, end)
        if key in self.whole and (capital or not everyday or end - start > 2):
            return Mention(start, end, self.whole[key])
        if key in self.skills and not _is_concept(f"{key} {following}") and (capital or self._means_skill(key, before)):
            items = () if key in self.own_skills else self.parts.get(key, ())  # Oracle may be an employer
            return Mention(start, end, items, None if items else self.skills[key])
        if key in self.parts and not everyday and not _is_concept(key) and self._means_item(key, before, capital):
            return Mention(start, end, self.parts[key])
        return None

    def _means_skill(self, key: str, before: str) -> bool:
        """Go, Swift and Excel are ordinary words too, unless they follow a word such as "know"."""
        is_ordinary = is_everyday(key) or len(key) < 3 or (key not in self.own_skills and self.is_word(key))
        return " " in key or not is_ordinary or (key in WELL_KNOWN and before in _BEFORE_A_SKILL)

    def _means_item(self, part: str, before: str, capital: bool) -> bool:
        if set(part.split()) <= self._places:
            return before in _BEFORE_A_PLACE  # "at Leeds" is the university, and "in Leeds" the city
        return (" " in part or capital or not self.is_word(part)) and self._stands_for(part)

    def _stands_for(self, part: str) -> bool:
        """A piece of a title that other items use too is a topic, not a name."""
        index, own = self._index, {item.id for item in self.parts[part]}
        if any(key_of(item.name).removeprefix("the ").startswith(part) for item in self.parts[part]):
            return True
        rows = set.intersection(*(set(index.keywords.holders(stem(w))) for w in part.split() if w not in STOPWORDS))
        return len({index.passages[row].item_id for row in rows} - own) <= 1

    def _add_skill(self, name: str) -> None:
        key = key_of(name)
        spellings = {key, re.sub(r"[. ]?js$| v?[\d.]+$|^(adobe|microsoft|ms|apache|autodesk) ", "", key)} - {""}
        spellings = spellings.union(*(same for same in SAME_SKILLS if key in same))
        if len(name.split()) > 2 and name.istitle() and not is_everyday(initials := _initials(key)):
            spellings.add(initials)
        for spelling in spellings:
            self.skills.setdefault(spelling, Skill(name, frozenset(spellings)))


def _whole_names(item: Item) -> Iterator[str]:
    is_role = item.section in (EXPERIENCE, EDUCATION) or item.section.startswith("volunt")
    for title in {item.title, short_title(item.title)}:
        if not (is_role and item.organisation and len(title.split()) == 1):  # "Teacher" describes; it does not name
            yield key_of(title).removeprefix("the ")
    if item.organisation:
        name = key_of(short_title(item.organisation)).removeprefix("the ")
        yield name
        initials = _initials(name)
        if len(initials) >= 3 and not is_everyday(initials):
            yield initials


def _is_concept(key: str) -> bool:
    return any(concept.asks.fullmatch(key) for concept in CONCEPTS.values())


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split() if word not in STOPWORDS)


def _parts(item: Item) -> Iterator[str]:
    """Runs of words from a name, such as Acme for Acme Freight Ltd."""
    names = [item.organisation or ""]
    if item.name == item.title:
        names.append(short_title(item.title))
    for name in names:
        parts = key_of(name).split()[:8]
        for start in range(len(parts)):
            for end in range(start + 1, min(len(parts), start + 4) + 1):
                run = parts[start:end]
                edges_are_words = not {run[0], run[-1]} & STOPWORDS
                if edges_are_words and any(word not in GENERIC and len(word) > 2 and word.isalpha() for word in run):
                    yield " ".join(run)


def _main_first(items: dict[str, Item]) -> tuple[Item, ...]:
    """An employer's name means the job, before anything else that was done there."""
    return tuple(sorted(items.values(), key=lambda item: (item.section != EXPERIENCE, item.section != EDUCATION)))

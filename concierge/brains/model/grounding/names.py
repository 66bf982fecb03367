"""Finds the owner and the portfolio's items in a sentence."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from concierge.portfolio.model import EXPERIENCE, Item, Portfolio
from concierge.search.words import STOPWORDS, WORD, words

_NO_NAME = STOPWORDS | {"university", "college", "school", "institute", "st", "project"}
_PRONOUNS = {"she": ("she", "her", "her", "herself"), "he": ("he", "him", "his", "himself")}
_PRONOUN = re.compile(r"\b[A-Za-z]+(?:'[a-z]+)?\b")


@dataclass(frozen=True, slots=True)
class Mention:
    ids: frozenset[str]  # the items that it may mean
    start: int
    end: int


class Names:
    def __init__(self, portfolio: Portfolio) -> None:
        profile = portfolio.profile
        stated = next(iter(words(profile.pronouns)), "")
        self._forms = subject, _, possessive, _ = _PRONOUNS.get(stated, _PRONOUNS["she"])
        # The model must read one pronoun on both sides, and which one does not matter. None of this is ever spoken.
        others = () if stated in _PRONOUNS else (_PRONOUNS["he"], ("they", "them", "their", "themselves"))
        self._third_person = {word: form for each in others for word, form in zip(each, self._forms, strict=True)}
        self._first_person = dict(zip(("i", "me", "my", "myself"), self._forms, strict=True)) | {
            "i'm": f"{subject} is", "i've": f"{subject} has", "i'd": f"{subject} would", "i'll": f"{subject} will",
            "we": f"{subject} and others", "our": possessive,
        }  # fmt: skip
        if stated not in _PRONOUNS:  # a bio may be in the third person
            self._first_person |= zip(_PRONOUNS["he"], self._forms, strict=True)
        names = [name for name in WORD.findall(profile.name) if len(name) > 1]
        bio = (word for block in profile.body for word in WORD.findall(block.text))
        names += [word for word in bio if len(word) > 3 and any(name.startswith(word) for name in names)]  # nicknames
        name = "|".join(map(re.escape, names)) or "(?!)"
        self._owner = re.compile(rf"\b(?:{name})(?: (?:{name}))*\b('s)?")
        shared = [
            *(skill for group in portfolio.skills for skill in group.skills),
            *(each for item in portfolio.items for each in (*item.tags, item.location or "")),
            *(item.title for item in portfolio.section(EXPERIENCE)),
            profile.location,
            profile.name,
        ]
        taken = {word for text in shared for word in words(text)}
        self._items: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for item in portfolio.items:
            for spelling in _spellings(item, taken):
                self._items[spelling].add(item.id)
        self._longest = max(map(len, self._items), default=0)
        self._everyday = {word for item in portfolio.items for block in item.body for word in block.text.split()}

    def in_third_person(self, text: str) -> str:
        """The owner's own words."""
        text = re.sub(r"\bI have\b", "I've", re.sub(r"\bI am\b", "I'm", text.replace("’", "'")))
        return self._with_owner_unnamed(_swapped(text, self._first_person))

    def with_pronoun(self, text: str) -> str:
        """A sentence about the owner, who is called what `in_third_person` calls them."""
        return self._with_owner_unnamed(_swapped(text, self._third_person))

    def mentions(self, text: str) -> list[Mention]:
        matches = list(WORD.finditer(text))
        folded, found, at = [(*words(match[0]), "")[0] for match in matches], [], 0
        while at < len(matches):
            lengths = range(min(self._longest, len(matches) - at), 0, -1)
            length = next((each for each in lengths if tuple(folded[at : at + each]) in self._items), 0)
            if length:
                start, end = matches[at].start(), matches[at + length - 1].end()
                written = text[start:end].removesuffix("'s")
                if length > 2 or not written.islower() or self._everyday.isdisjoint(written.split()):
                    ids = frozenset(self._items[tuple(folded[at : at + length])])
                    found.append(Mention(ids, start, start + len(written)))
            at += length or 1
        return found

    def without_names(self, text: str) -> str:
        """With "that" for each item, and "her" for the owner."""
        for mention in reversed(self.mentions(text)):
            text = text[: mention.start] + "that" + text[mention.end :]
        return self._owner.sub("her", text)

    def _with_owner_unnamed(self, text: str) -> str:
        """But Calder Studio keeps its name."""
        mentions = self.mentions(text)

        def pronoun(name: re.Match[str]) -> str:
            if any(each.start <= name.start() < each.end for each in mentions):
                return name[0]
            return self._forms[2 if name[1] else 0]

        return self._owner.sub(pronoun, text)


def _swapped(text: str, forms: Mapping[str, str]) -> str:
    return _PRONOUN.sub(lambda word: forms.get(word[0].lower(), word[0]), text)


def _spellings(item: Item, taken: set[str]) -> Iterable[tuple[str, ...]]:
    """A name in full, or from its first telling word to any later one."""
    for name in [item.name] if item.section == EXPERIENCE else [item.title, item.organisation or ""]:
        parts = words(name)
        if parts and not (len(parts) == 1 and parts[0] in taken and name != item.name):
            yield parts
        first = next((at for at, word in enumerate(parts) if word not in _NO_NAME and word.isalpha()), None)
        if first is None or name != item.name:
            continue
        for end in range(first + 1, len(parts) + 1):
            if parts[end - 1] not in _NO_NAME and not taken.issuperset(parts[first:end]):
                yield parts[first:end]

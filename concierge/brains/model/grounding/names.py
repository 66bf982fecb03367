"""Finds the owner and the portfolio's items in a sentence."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from concierge.brains.model.grounding.grammar import AUXILIARIES, OWNER
from concierge.brains.model.grounding.tokens import Token, plain_tokens
from concierge.portfolio.model import EXPERIENCE, Item, Portfolio
from concierge.search.passages import Passage
from concierge.search.words import STOPWORDS

_NO_NAME = STOPWORDS | {"university", "college", "school", "institute", "st", "project"}
_BETWEEN_NAMES = {",", "and", "or", "the", "at", "in", "for", "on"}


class Names:
    def __init__(self, portfolio: Portfolio, passages: Iterable[Passage]) -> None:
        self._owner = {token.word for token in plain_tokens(portfolio.profile.name) if token.word.isalpha()}
        bio = (token for block in portfolio.profile.body for token in plain_tokens(block.text) if token.capital)
        self._owner |= {each.word for each in bio if _shortens(each.word, self._owner)}
        self._everyday = {word for passage in passages for word in passage.text.split() if word.islower()}
        self._items: dict[tuple[str, ...], set[str]] = defaultdict(set)
        others = [
            *(skill for group in portfolio.skills for skill in group.skills),
            *(each for item in portfolio.items for each in (*item.tags, item.location or "")),
            *(item.title for item in portfolio.section(EXPERIENCE)),
            portfolio.profile.location,
        ]
        taken = self._owner | {token.word for text in others for token in plain_tokens(text)}
        for item in portfolio.items:
            for spelling in _spellings(item, taken):
                self._items[spelling].add(item.id)
        self._longest = max(map(len, self._items), default=0)

    def marked(self, tokens: Sequence[Token], *, lists: bool) -> list[Token]:
        """With `lists`, "A, B and C" becomes one token, since what is said of it must hold for each."""
        found: list[Token] = []
        at = 0
        while at < len(tokens):
            token, length = self._item_at(tokens, at)
            if not length and token.word in self._owner and self._is_name(tokens, at):
                if not (found and found[-1] == Token("she") and tokens[at - 1].word in self._owner):
                    found.append(Token("she"))
            elif token.word == "'s" and found and found[-1].word in OWNER:
                found[-1] = Token("her")
            else:
                found.append(token)
            at += length or 1
        return _listed(found) if lists else found

    def _item_at(self, tokens: Sequence[Token], at: int) -> tuple[Token, int]:
        words = tuple(token.word for token in tokens[at : at + self._longest])
        for length in range(len(words), 0, -1):
            ids = self._items.get(words[:length])
            if ids and (length > 2 or any(self._is_name(tokens, each) for each in range(at, at + length))):
                return Token(" ".join(words[:length]), True, items=(frozenset(ids),)), length
        return tokens[at], 0

    def _is_name(self, tokens: Sequence[Token], at: int) -> bool:
        word = tokens[at].word
        return word not in AUXILIARIES and (
            tokens[at].capital or (word not in self._everyday and word not in STOPWORDS)
        )


def _shortens(word: str, names: set[str]) -> bool:
    """A nickname that the bio gives."""
    return len(word) > 2 and any(name.startswith(word) for name in names)


def _spellings(item: Item, taken: set[str]) -> Iterable[tuple[str, ...]]:
    """A name in full, or from its first telling word to any later one."""
    names = [item.name] if item.section == EXPERIENCE else [item.title, item.organisation or ""]
    for name in names:
        words = tuple(token.word for token in plain_tokens(name))
        if words and not (len(words) == 1 and words[0] in taken and name != item.name):
            yield words
        first = next((at for at, word in enumerate(words) if word not in _NO_NAME and word.isalpha()), None)
        if first is None or (name == item.title and name != item.name):
            continue
        for end in range(first + 1, len(words) + 1):
            if words[end - 1] not in _NO_NAME and words[end - 1].isalnum() and not taken.issuperset(words[first:end]):
                yield words[first:end]


def _listed(tokens: Sequence[Token]) -> list[Token]:
    found: list[Token] = []
    for at, token in enumerate(tokens):
        previous = next((place for place in range(len(found) - 1, -1, -1) if found[place].items), None)
        gap = [] if previous is None else [each.word for each in found[previous + 1 :]]
        following = [each.word for each in tokens[at + 1 : at + 3]]
        opens_clause = bool(OWNER.intersection(following)) and bool({"at", "in"}.intersection(gap))
        joined = bool(gap) and gap[0] in (",", "and", "or") and _BETWEEN_NAMES.issuperset(gap)
        if token.items and previous is not None and joined and not opens_clause:
            found[previous:] = [replace(found[previous], items=found[previous].items + token.items)]
        else:
            found.append(token)
    return found

"""Mends typos and misheard names, using the portfolio's own words."""

import re
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from concierge.brains.builtin.english.tables import QUESTION_WORDS, WELL_KNOWN
from concierge.brains.builtin.understanding.names import Names, is_everyday
from concierge.brains.builtin.understanding.tokens import Token
from concierge.search.index import Index
from concierge.search.sounds import SoundAlikes, likeness, sound_of, spelt_out
from concierge.search.words import STOPWORDS, fold, stem, words

_MOST_WORDS = 5
_PROPER_NOUN = re.compile(r"(?<=[a-z,] )[A-Z]\w{4,}")
# How alike the sounds must be. The more ordinary the words heard, the likelier that they were meant.
_UNKNOWN_WORD, _ODD_PHRASE, _LONG_WORD, _ORDINARY_PHRASE, _SAME_SOUND = 0.8, 0.84, 0.9, 0.92, 0.97
_DIFFERING_PART, _AS_SUBJECT, _AT_WORK = 0.7, 0.62, 0.3
_SUBJECT = re.compile(
    r"\b(?:does|did|has|is|was|can) (\w+(?: \w+){0,2}?) (?:do|done|work(?:ed)?|study|know|used?|go|speak|live|based)\b"
)


class Mishearing:
    def __init__(self, index: Index, names: Names) -> None:
        self._index, self._names = index, names
        nouns = {fold(noun) for passage in index.passages for noun in _PROPER_NOUN.findall(passage.text)}
        skills = [name for name in names.skills if name in names.own_skills or len(name) > 7]
        parts = [name for name in names.parts if " " in name or not names.is_word(name)]
        known = [*sorted(names.owner), *names.whole, *skills, *parts, *sorted(n for n in nouns if not names.is_word(n))]
        self._known = frozenset(known)
        spoken = {spelt_out(names.skills[key].name): key for key in sorted(names.own_skills)}
        self._spelt = {said: key for said, key in spoken.items() if said != names.skills[key].name.lower()}
        self._sounds = SoundAlikes(
            name for name in (*known, *self._spelt) if len(name) > 2 and name.count(" ") < _MOST_WORDS
        )
        vocabulary = {word for passage in index.passages for word in words(passage.headed)}
        asked = {word for word in QUESTION_WORDS | STOPWORDS if not index.models or index.models.is_word(word)}
        self._spellings = [word for word in (*sorted(asked), *sorted(vocabulary)) if word.isalpha()]

    def mend(self, tokens: list[Token]) -> list[Token]:
        matches = []
        for start in range(len(tokens)):
            for end in range(start + 1, min(len(tokens), start + _MOST_WORDS) + 1):
                name, alike = self._name_in(tokens[start:end])
                if name:
                    matches.append((alike + 0.012 * len(name), start, end, name))
        matches += self._owner_as_subject(tokens)
        mended: list[list[Token]] = [[token] for token in tokens]
        taken: set[int] = set()
        for _, start, end, name in sorted(matches, reverse=True):
            if taken.isdisjoint(range(start, end)):
                taken.update(range(start, end))
                if name.split() != [token.text for token in tokens[start:end]]:
                    last = replace(tokens[end - 1], capital=True)
                    mended[start:end] = [[] for _ in range(start, end)]
                    mended[start] = [replace(last, text=word, written=word.title()) for word in name.split()]
        return [token if at in taken else self._respelt(token) for at, run in enumerate(mended) for token in run]

    def _owner_as_subject(self, tokens: list[Token]) -> list[tuple[float, int, int, str]]:
        """A foreign name can be heard as almost anything, but its place gives it away: "what does ... do"."""
        text = " ".join(token.text for token in tokens)
        if not (subject := _SUBJECT.search(text)) or not self._names.owner:
            return []
        said = subject[1].split()
        alike, name = max((likeness(subject[1], name), name) for name in self._names.owner)
        if any(word in STOPWORDS for word in said) or all(map(self._is_expected, said)):
            return []
        start = text[: subject.start(1)].count(" ")
        is_owner = alike >= (_AT_WORK if text[subject.end() :].startswith(" at ") else _AS_SUBJECT)
        return [(alike, start, start + len(said), name)] if is_owner else []

    def _name_in(self, span: list[Token]) -> tuple[str, float]:
        said = [token.text for token in span]
        heard = " ".join(said)
        if heard in self._known:
            return heard, 0.96  # as it stands, unless it is part of a longer name that was misheard
        if heard in WELL_KNOWN or span[0].clause != span[-1].clause or all(word in STOPWORDS for word in said):
            return "", 0
        needed = self._likeness_needed(said)
        name, alike = self._sounds.nearest(heard)
        if alike < needed or (len(sound_of(name)) < 6 and alike < min(needed + 0.08, _SAME_SOUND)):
            return "", 0
        # Words that the two share prove nothing: North College is not South College.
        mine, theirs = [word for word in said if word not in name.split()], [w for w in name.split() if w not in said]
        if len(mine) < len(said) and likeness(" ".join(mine), " ".join(theirs)) < _DIFFERING_PART:
            return "", 0
        return self._spelt.get(name, name), alike

    def _likeness_needed(self, said: list[str]) -> float:
        odd = [word for word in said if not self._is_expected(word)]
        if len(said) > 1:
            frayed = said[-1] in STOPWORDS or said[0] in STOPWORDS - {"a"}
            return _ODD_PHRASE if odd and not frayed else _ORDINARY_PHRASE
        if not odd:
            return 2
        if not self._names.is_word(said[0]):
            return _UNKNOWN_WORD
        return _LONG_WORD if len(said[0]) > 6 else _SAME_SOUND

    def _is_expected(self, word: str) -> bool:
        return is_everyday(word) or stem(word) in self._index.keywords

    def _respelt(self, token: Token) -> Token:
        word = token.text
        if len(word) < 4 or not word.isalpha() or token.capital or word in WELL_KNOWN:
            return token
        models = self._index.models
        if self._is_expected(word) or (models.is_word(word) if models and len(word) > 8 else self._names.is_word(word)):
            return token
        slips = 1 if len(word) < 9 or self._names.is_word(word) else 2
        nearest = process.extractOne(word, self._spellings, scorer=OSA.distance, score_cutoff=slips)
        return replace(token, text=nearest[0], written=nearest[0]) if nearest and nearest[0][0] == word[0] else token

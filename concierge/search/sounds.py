"""Names matched by how they sound, whatever the word breaks: "post gress" is Postgres."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from concierge.search.words import fold

# English spelling to rough sounds, in order. X is the sound of "sh".
_SPELLINGS = tuple(
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"(?<=[a-z])0(?=[a-z])", "o"),
        (r"(?<=[a-z])1(?=[a-z])", "i"),
        (r"(?<=[a-z])3(?=[a-z])", "e"),
        (r"\bkn|\bgn", "n"),
        (r"\bwr", "r"),
        (r"\bps", "s"),
        (r"wh", "w"),
        (r"st(?=le\b|en\b)", "s"),
        (r"(?<=[^aeiou ])le\b", "el"),
        (r"ph", "f"),
        (r"(?<=[aeiou])gh", ""),
        (r"sch", "sk"),
        (r"ch(?=[rl])", "k"),
        (r"t?ch|sh|[ts]i(?=on)", "X"),
        (r"th", "t"),
        (r"dg|g(?=ee?\b|y\b)", "j"),
        (r"c(?=[eiy])|z", "s"),
        (r"qu", "kw"),
        (r"ck|c|q", "k"),
        (r"x", "ks"),
        (r"(?<=[aeiou][^aeiou ])e\b|(?<=[aeiou][^aeiou ]{2})e\b", ""),
        (r"(?<=[aeiou])[wh](?![aeiou])|(?<=[^aeiou ])h", ""),
        (r"oo|ou|ew|ue\b|(?<=k)yu", "u"),
        (r"ee|ea|ie|y", "i"),
        (r"[^\w+#]", ""),
        (r"(.)\1+", r"\1"),
    )
)
_UNVOICED = str.maketrans("bdgvj", "ptkfX")
_LETTER = re.compile(r"[A-Z](?![a-z])")
_LETTER_NAMES = (
    "ay bee see dee ee ef jee aych eye jay kay el em en oh pee kyu ar es tee yu vee dubelyu ex wy zee".split()
)
_CANDIDATES = 5


@lru_cache(maxsize=10_000)
def sound_of(text: str) -> str:
    sound = fold(text)
    for spelling, replacement in _SPELLINGS:
        sound = spelling.sub(replacement, sound)
    return sound


def spelt_out(name: str) -> str:
    """As it is said, if it has letters that are said by name: QLab is "kyu lab"."""
    said = _LETTER.sub(lambda letter: f" {_LETTER_NAMES[ord(letter[0]) - ord('A')]} ", name)
    return " ".join(said.lower().split())


def _outline(sound: str) -> str:
    """What survives a noisy room: the consonants, voiced or not, and where the vowels fall."""
    return re.sub(r"[aeiou]+", "a", sound.translate(_UNVOICED))


def likeness(heard: str, name: str) -> float:
    """From 0 to 1, by ear or by eye, whichever is closer."""
    sounds = sound_of(heard), sound_of(name)
    by_ear = (Indel.normalized_similarity(*sounds) + Indel.normalized_similarity(*map(_outline, sounds))) / 2
    return max(by_ear, OSA.normalized_similarity(heard.replace(" ", ""), name.replace(" ", "")))


class SoundAlikes:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = list(dict.fromkeys(names))
        self._outlines = [_outline(sound_of(name)) for name in self._names]

    def nearest(self, heard: str) -> tuple[str, float]:
        """The name most like it, and how alike they are from 0 to 1."""
        sound = sound_of(heard)
        near = process.extract(
            _outline(sound), self._outlines, scorer=Indel.normalized_similarity, limit=_CANDIDATES, score_cutoff=0.7
        )
        names = [self._names[row] for _, _, row in near]
        return max(((name, likeness(heard, name)) for name in names), key=lambda match: match[1], default=("", 0.0))

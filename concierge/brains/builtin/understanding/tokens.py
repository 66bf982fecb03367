"""A question as words: tidied, with contractions written out, and cut down to the part that asks."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from concierge.brains.builtin.english.tables import ASIDE, ASKING, EMBEDDING, LIGHT, LINKING, SPELLINGS
from concierge.search.words import STOPWORDS, WORD, fold, stem

_LONGEST = 500  # characters; people get to the point at the end
_CLAUSE_END = re.compile(r"[,;:!?…—–]|\s-\s|\.(?:\s|\.|$)")
_TITLES = frozenset({"mr", "mrs", "ms", "dr", "st", "prof"})
_ENDINGS = {"n't": "not", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would", "'m": "am", "'s": "is"}
_AS_A_THING = {"they": "it", "their": "its"}
_CONTRACTED = frozenset("what who where when how why that there here it he she anyone".split())
_TURNS_TO_ASK = re.compile(
    r"\b(?:(?:what|which|who|where|when|why|how) (?:\w+ ){0,3}?)?(?<!she )(?<!he )(?<!you )(?<!they )"
    r"(?:is|are|was|were|do|does|did|has|have|can|could|would|will) (?:she|he|you|they|there)\b"
    r"|(?:(?<=so )|(?<=but )|(?<=and ))(?:what|which|who|where|when|why|how|does|did|has|any|tell|show)\b(?! i\b| we\b)"
    r"|\b(?:what|where|who) (?:is|was|does|did) (?!i\b|we\b)"
)


@dataclass(frozen=True, slots=True)
class Token:
    text: str  # folded
    written: str
    clause: int = 0
    capital: bool = False  # a capital that the start of a sentence does not explain
    possessive: bool = False


def tokens_of(question: str) -> list[Token]:
    text = "".join(
        " " if unicodedata.category(letter) in ("Cc", "Cs") else letter
        for letter in question[-_LONGEST:].replace("’", "'")
        if unicodedata.category(letter) != "Cf"
    )
    found = list(WORD.finditer(text))
    shouted = len(found) > 3 and all(not word[0][0].islower() for word in found)
    tokens: list[Token] = []
    clause, end = 0, 0
    for word in found:
        gap, end = text[end : word.start()], word.end()
        after_title = bool(tokens) and tokens[-1].text in _TITLES
        opens = not tokens or (bool(re.search(r"[.!?:]", gap)) and not after_title)
        clause += bool(_CLAUSE_END.search(gap)) and not after_title
        written = word[0]
        capital = not written[1:].islower() and len(written) > 1 if opens else written[0].isupper()
        capital = capital and not shouted and written != written.lower() and written.partition("'")[0] != "I"
        tokens += _written_out(Token(fold(written), written, clause, capital))
    return tokens


def _written_out(token: Token) -> list[Token]:
    if token.text in SPELLINGS:
        parts = SPELLINGS[token.text].split()
        return [Token(part.lower(), part, token.clause, part[0].isupper()) for part in parts]
    for ending, word in _ENDINGS.items():
        if token.text.endswith(ending) and (head := token.text.removesuffix(ending)):
            short = replace(token, text=head, written=token.written[: -len(ending)])
            if ending == "'s" and head not in _CONTRACTED:
                return [replace(short, possessive=True)]
            return [short, Token(word, word, token.clause)]
    return [token]


def with_they_as_it(tokens: list[Token]) -> list[Token]:
    return [replace(each, text=it, written=it) if (it := _AS_A_THING.get(each.text)) else each for each in tokens]


def split_asides(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """The clauses that ask, and those in which the visitor talks of themselves or leads up to it."""
    clauses = _trimmed(list(clause) for _, clause in groupby(tokens, lambda token: token.clause))
    if not any(clause[0].text in ASKING and len(clause) > 3 for clause in clauses[1:]):
        clauses = _trimmed(part for clause in clauses for part in _run_ons(clause))
    asking: list[Token] = []
    asides: list[Token] = []
    any_asks = any(clause[0].text in ASKING for clause in clauses)
    asks_outright = any(_asks_outright(clause) for clause in clauses)
    for clause in clauses:
        text = " ".join(token.text for token in clause)
        is_aside = ASIDE.match(text)
        if is_aside and not asks_outright and (lead_up := EMBEDDING.search(text)):
            cut = text[: lead_up.end()].count(" ") + 1
            asides += clause[:cut]
            asking += clause[cut:]
        elif is_aside and text.startswith("or "):
            continue
        elif is_aside or (any_asks and not asking and clause[0].text not in ASKING and (asides or len(clause) > 3)):
            asides += clause
        else:
            asking += clause
    return (asking, asides) if asking else (asides or tokens, [])


def _run_ons(clause: list[Token]) -> list[list[Token]]:
    """Speech comes without commas: "we use a lot of solar so has she done any"."""
    words = [token.text for token in clause]
    text = " ".join(words)
    if words[0] in ASKING:
        at = words.index("because") if "because" in words[3:] else 0
    elif (found := _TURNS_TO_ASK.search(text, len(" ".join(words[:2])))) and (ASIDE.match(text) or len(words) > 10):
        at = text[: found.start()].count(" ")
    else:
        at = 0
    return [clause[:at], clause[at:]]


def _asks_outright(clause: list[Token]) -> bool:
    """Unlike "could you name a few?", which leans on what came before."""
    return clause[0].text in ASKING and any(
        each.text not in STOPWORDS and stem(each.text) not in LIGHT for each in clause
    )


def _trimmed(clauses: Iterable[list[Token]]) -> list[list[Token]]:
    return [trimmed for clause in clauses if (trimmed := _without_linking(clause))]


def _without_linking(clause: list[Token]) -> list[Token]:
    start = next((at for at, token in enumerate(clause) if token.text not in LINKING or token.capital), len(clause))
    return clause[start:]

"""Text as tokens, with the owner, the portfolio's items and amounts each made into one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from concierge.brains.model.grounding.amounts import Amount, read_amount
from concierge.brains.model.grounding.grammar import CONTRACTIONS, PHRASES
from concierge.portfolio.dates import MONTHS
from concierge.search.words import fold

_TOKEN = re.compile(
    r"""[\w.+-]+@[\w-]+(?:\.[\w-]+)+ | https?://[^\s,;)]*[^\s,;.)] | \d+(?:\.\d+){2,}
    | \d+(?:st|nd|rd|th)\b | \d+(?:,\d{3})*(?:\.\d+)? | [^\W\d_]\w*(?:['.]\w+)*[+#]* | [,;:()—→%£$€+]""",
    re.VERBOSE,
)
_YEAR = r"(?:[A-Z][a-z]+ )?(?:19|20)\d\d"
_REWRITES = (
    (re.compile(r"\b((?:19|20)\d\d)-(0[1-9]|1[0-2])\b"), lambda found: f"{MONTHS[int(found[2]) - 1]} {found[1]}"),
    (re.compile(rf"(?:from )?\b({_YEAR}) ?[-–—] ?({_YEAR}|now|present)"), r"from \1 to \2"),
    (re.compile(rf"[Bb]etween ({_YEAR}) and ({_YEAR})"), r"from \1 to \2"),
    (re.compile(r"\b([Ff]rom|[Bb]etween) ([A-Z][a-z]+) (?:to|and) ([A-Z][a-z]+) (\d{4})"), r"from \2 \4 to \3 \4"),
    (re.compile(r" [-–] "), " — "),
    (re.compile("->"), "→"),
    (re.compile("&"), " and "),
)
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_IRREGULAR = {"can't": "cannot", "won't": "not"}
_LONGEST_PHRASE = max(map(len, PHRASES))


@dataclass(frozen=True, slots=True)
class Token:
    word: str  # folded
    capital: bool = False  # written as a name is, which the first word of a sentence does not show
    amount: Amount | None = None
    items: tuple[frozenset[str], ...] = ()  # for each name in "A, B and C", the ids that it may mean


def plain_tokens(text: str) -> list[Token]:
    text = text.replace("’", "'")
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return [token for match in _TOKEN.finditer(text) for token in _tokens_of(match)]


def with_phrases(tokens: Sequence[Token]) -> list[Token]:
    found: list[Token] = []
    at = 0
    words = tuple("" if token.items else token.word for token in tokens)
    while at < len(tokens):
        length = next((n for n in range(_LONGEST_PHRASE, 1, -1) if words[at : at + n] in PHRASES), 0)
        found += map(Token, PHRASES[words[at : at + length]].split()) if length else [tokens[at]]
        at += length or 1
    return found


def with_amounts(tokens: Sequence[Token]) -> list[Token]:
    found, at = [], 0
    words = ["" if token.items else token.word for token in tokens]
    while at < len(tokens):
        amount, end = read_amount(words, at) or (None, at + 1)
        found.append(replace(tokens[at], word=" ".join(words[at:end]), amount=amount) if amount else tokens[at])
        at = end
    return found


def _tokens_of(match: re.Match[str]) -> Iterator[Token]:
    written, word = match[0], fold(match[0])
    opens = re.search(r"(?:^|[.!?:] )[\s\"“'(]*$", match.string[max(0, match.start() - 6) : match.start()])
    capital = any(map(str.isupper, written[1:] if opens else written)) and word.partition("'")[0] != "i"
    if ordinal := re.fullmatch(r"(\d{1,4})(?:st|nd|rd|th)", word):
        word = _ORDINALS[int(ordinal[1]) - 1] if 0 < int(ordinal[1]) <= len(_ORDINALS) else ordinal[1]
    word = _IRREGULAR.get(word, word)
    ending = next((each for each in CONTRACTIONS if word.endswith(each)), "")
    base = word.removesuffix(ending)
    yield Token(base.replace(".", "") if re.fullmatch(r"(?:[a-z]{1,2}\.)+[a-z]{1,2}", base) else base, capital)
    if ending:
        yield Token("is" if ending == "'s" and base in ("he", "she", "it", "that", "here") else CONTRACTIONS[ending])

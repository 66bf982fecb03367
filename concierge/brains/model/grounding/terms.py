"""A sentence as phrases of terms. A model's sentence and the portfolio's are read the same way, to be compared."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from concierge.brains.model.grounding import grammar
from concierge.brains.model.grounding.amounts import Amount
from concierge.brains.model.grounding.grammar import Mood
from concierge.brains.model.grounding.meanings import LIGHT, VERBS, WEIGHTY
from concierge.brains.model.grounding.names import Names
from concierge.brains.model.grounding.tokens import Token, plain_tokens, with_amounts, with_phrases
from concierge.search.words import BASE_FORMS, STOPWORDS, stem

_JOINTS = grammar.LISTING | grammar.ATTACHING
_SHAPING = grammar.PREPOSITIONS | grammar.NEGATORS | _JOINTS | STOPWORDS | {"→", "+", "%", "£", "$", "€"}
_ANYONE = frozenset(map(stem, ("people", "person", "member", "more", "total", "different", "separate")))
_MOST_NOUNS = 4


@dataclass(frozen=True, slots=True)
class Term:
    """A word that claims something, an amount or an item's name."""

    word: str
    stem: str
    is_name: bool = False
    role: str = ""  # the preposition that it comes under
    opens: bool = False  # it is the first term under that preposition
    moods: frozenset[Mood] = frozenset()
    clause: int = 0
    amount: Amount | None = None
    nouns: tuple[str, ...] = ()  # the stems of the words that follow, such as what an amount counts
    items: tuple[frozenset[str], ...] = ()

    @property
    def weighty(self) -> bool:
        return self.stem in WEIGHTY and not self.items


@dataclass(slots=True)
class Phrase:
    joint: tuple[str, ...]  # the words that join it to the phrase before
    has_verb: bool  # at its start, which makes it a new clause
    of_owner: bool  # the owner is the one doing it
    words: list[str] = field(default_factory=list)  # all of them, with the joint
    terms: list[Term] = field(default_factory=list)
    denies_nothing: bool = False  # a "not" with no term to apply to, as in "she did not work there"

    @property
    def lead(self) -> str:
        return next((word for word in self.words if word not in grammar.LISTING), "")


def read(text: str, names: Names, *, claimed: bool) -> list[Phrase]:
    """The owner's own text is not `claimed`, and there a clause with no subject is about the owner."""
    tokens = with_amounts(with_phrases(names.marked(plain_tokens(text), lists=claimed)))
    phrases: list[Phrase] = []
    moods: set[Mood] = set()
    clause = 0
    for joint, body in _split(tokens):
        has_verb = not phrases or _opens_clause(body) or bool({";", "but"}.intersection(joint))
        if has_verb:
            clause, moods = clause + 1, set()
        elif not {"or", "and"}.intersection(joint):
            moods.discard(Mood.DENIED)
        words = [token.word for token in body]
        goes_on = phrases[-1].of_owner if phrases else not claimed
        its_own = bool({"which", "that", "who"}.intersection(joint))
        of_owner = words[0] in grammar.OWNER or (goes_on and not its_own and (_is_verb(body[0]) or not has_verb))
        phrases.append(Phrase(joint, has_verb, of_owner, [*joint, *words]))
        _fill(phrases[-1], body, moods, clause, claimed=claimed)
    return phrases


def _split(tokens: Sequence[Token]) -> list[tuple[tuple[str, ...], list[Token]]]:
    parts: list[tuple[tuple[str, ...], list[Token]]] = [((), [])]
    for at, token in enumerate(tokens):
        joint, body = parts[-1]
        following = tokens[at + 1] if at + 1 < len(tokens) else Token("")
        points = token.word == "that" and (not body or body[-1].word in grammar.PREPOSITIONS)
        if token.word in _JOINTS and not token.items and not points:
            parts[-1:] = [parts[-1], ((token.word,), [])] if body else [((*joint, token.word), [])]
        elif token.word in grammar.OWNER and body:
            parts.append(((), [token]))
        elif token.word == "to" and (following.items or following.word == "join") and any(each.items for each in body):
            parts.append((("then",), []))  # "moved from A to B"
        else:
            body.append(token)
    return [part for part in parts if part[1]]


def _fill(phrase: Phrase, body: Sequence[Token], moods: set[Mood], clause: int, *, claimed: bool) -> None:
    role, opens = "", False
    for at, token in enumerate(body):
        word = "" if token.capital or token.amount else token.word
        if word in grammar.PREPOSITIONS or word in grammar.SAME_ROLE:
            role, opens = (role, False) if word == "of" else (grammar.SAME_ROLE.get(word, word), True)
        mood = grammar.MOODS.get(word)
        if mood and (mood is not Mood.SHARED or phrase.of_owner):
            moods.add(mood)
            phrase.denies_nothing |= mood is Mood.DENIED
        if claimed and word in grammar.MODEST:
            moods.add(Mood.SHARED)
        if _claims_something(token, body[at + 1 :]):
            phrase.terms.append(
                Term(
                    token.word, stem(token.word), token.capital and not token.amount, role, opens, frozenset(moods),
                    clause, token.amount, _nouns(body[at + 1 :]), token.items,
                )
            )  # fmt: skip
            phrase.denies_nothing &= bool(token.items)
            opens = False
        is_someone_else = word in grammar.OTHER_PEOPLE or (token.items and not claimed and at == 0)
        if is_someone_else and not phrase.of_owner and not role:
            moods.add(Mood.OTHERS)


def _claims_something(token: Token, rest: Sequence[Token]) -> bool:
    if token.word == "one":
        return bool(_nouns(rest))
    if token.amount or token.items:
        return True
    if token.capital:
        return token.word not in STOPWORDS or token.word in ("us", "it")
    return token.word not in _SHAPING and stem(token.word) not in LIGHT and token.word not in grammar.SAME_ROLE


def _nouns(rest: Sequence[Token]) -> tuple[str, ...]:
    found = []
    for token in rest[:_MOST_NOUNS]:
        if token.word in _SHAPING or token.amount or token.items:
            break
        found.append(stem(token.word))
    return tuple(noun for noun in found if noun not in _ANYONE)


def _opens_clause(body: Sequence[Token]) -> bool:
    first = next((token for token in body if token.word not in ("also", "now", "later", "still")), body[0])
    verb_follows = any(each.word in grammar.AUXILIARIES or _is_past(each) for each in body[1:4])
    return first.word in grammar.OWNER or first.word == "it" or _is_verb(first) or verb_follows


def _is_verb(token: Token) -> bool:
    known = token.word in grammar.AUXILIARIES or token.word in grammar.MOODS or stem(token.word) in VERBS
    return not token.capital and (known or _is_past(token) or token.word.endswith("ing") or token.word == "also")


def _is_past(token: Token) -> bool:
    return not token.capital and (token.word.endswith("ed") or token.word in BASE_FORMS)

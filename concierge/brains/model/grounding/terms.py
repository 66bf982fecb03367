"""A sentence as phrases of terms. A model's sentence and the portfolio's are read the same way, to be compared."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from concierge.brains.model.grounding import grammar
from concierge.brains.model.grounding.amounts import Amount
from concierge.brains.model.grounding.grammar import Mood
from concierge.brains.model.grounding.meanings import LIGHT, LIGHT_FORMS, MAKING, VERBS, WEIGHTY
from concierge.brains.model.grounding.names import Names
from concierge.brains.model.grounding.tokens import Token, plain_tokens, with_amounts, with_phrases
from concierge.search.words import BASE_FORMS, STOPWORDS, stem

_JOINTS = grammar.LISTING | grammar.ATTACHING
_SHAPING = grammar.PREPOSITIONS | grammar.NEGATORS | _JOINTS | STOPWORDS | {*grammar.SAME_ROLE, "+", "%", "£", "$", "€"}
_MOST_NOUNS = 4
OUT_OF = "out of"  # the role of fifteen in "eleven of the fifteen"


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
    is_verb: bool = False
    is_what_owner_is: bool = False  # as in "she is an architect", and not "she met an architect"
    before_name: bool = False  # an item's name comes straight after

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
            is_apposed = joint == (",",) and _is_verb(body[0])  # "his sister, Ann, painted it"
            clause, moods = clause + 1, moods & {Mood.OTHERS} if is_apposed else set()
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
    naming = _describes_owner(phrase, body, claimed=claimed)
    for at, token in enumerate(body):
        word, rest = "" if token.capital or token.amount else token.word, body[at + 1 :]
        before = body[at - 1] if at else Token("it" if phrase.joint else "")
        if word == "of":
            role, opens = OUT_OF if before.amount and any(each.amount for each in rest[:2]) else role, False
        elif word in grammar.PREPOSITIONS or word in grammar.SAME_ROLE:
            role, opens = grammar.SAME_ROLE.get(word, word), True
        if word in grammar.PREPOSITIONS:
            naming = word == "as" and not claimed
        if mood := _mood_of(word, rest, of_owner=phrase.of_owner, claimed=claimed):
            moods.add(mood)
            phrase.denies_nothing |= mood is Mood.DENIED
        is_named = (token.items and at == 0) or (token.capital and at == 1 and before.word == "the")
        is_someone_else = word in grammar.OTHER_PEOPLE or (is_named and not claimed)
        someone_else_acts = is_someone_else and not (phrase.terms or phrase.of_owner or role)
        is_purpose = before.word == "to" and stem(word) in MAKING  # "the time to build one"
        if _is_term(token, rest) and not (claimed and (is_purpose or _is_light(token))):
            after_subject = before.word in grammar.OWNER or before.word in ("it", "also") or bool(before.items)
            term = Term(
                token.word,
                stem(token.word),
                is_name=token.capital and not token.amount,
                role=role,
                opens=opens,
                moods=frozenset(moods | ({Mood.DENIED} if rest and rest[0].word == "no" else set())),
                clause=clause,
                amount=token.amount,
                nouns=_nouns(rest),
                items=token.items,
                is_verb=_is_past(token) or (after_subject and word.endswith(("s", "ing"))),
                is_what_owner_is=naming and not (token.items or (claimed and _is_past(token))),
                before_name=bool(rest and rest[0].items),
            )
            phrase.terms.append(term)
            phrase.denies_nothing &= bool(token.items)
            opens = False
        if someone_else_acts:
            moods.add(Mood.OTHERS)
        naming &= word in grammar.AUXILIARIES or at > 1 or not _is_verb(token)


def _describes_owner(phrase: Phrase, body: Sequence[Token], *, claimed: bool) -> bool:
    """The owner's own text may do so with no verb at all: "Tech lead for a team of seven"."""
    if not claimed:
        return phrase.of_owner or not phrase.joint
    words = [token.word for token in body if token.word not in ("also", "now", "currently", "still")]
    is_something = len(words) > 2 and words[1] in ("is", "was", "are", "were")
    return (
        phrase.of_owner and is_something and (words[2] in ("a", "an", "the") or body[2].capital or bool(body[2].amount))
    )


def _mood_of(word: str, rest: Sequence[Token], *, of_owner: bool, claimed: bool) -> Mood | None:
    if word in grammar.GIVING_UP:  # "stopped maintaining it", but not "stopped the fraud"
        return Mood.DENIED if rest and rest[0].word.endswith("ing") else None
    if claimed and word in grammar.MODEST:
        return Mood.SHARED
    mood = grammar.MOODS.get(word)
    return None if mood is Mood.SHARED and not of_owner else mood


def _is_term(token: Token, rest: Sequence[Token]) -> bool:
    if token.word == "one":
        return bool(_nouns(rest))
    if token.capital:
        return token.word not in STOPWORDS or token.word in ("us", "it")
    return token.word not in _SHAPING


def _is_light(token: Token) -> bool:
    return not (token.capital or token.amount) and (token.word in LIGHT_FORMS or stem(token.word) in LIGHT)


def _nouns(rest: Sequence[Token]) -> tuple[str, ...]:
    found = []
    if rest and rest[0].word == "of":  # "dozens of talks", "three of her jobs"
        rest = rest[2:] if len(rest) > 1 and rest[1].word in grammar.DETERMINERS else rest[1:]
    for token in rest[:_MOST_NOUNS]:
        if token.word in _SHAPING or token.amount or token.items:
            break
        found.append(stem(token.word))
    return tuple(found)


def _opens_clause(body: Sequence[Token]) -> bool:
    first = next((token for token in body if token.word not in ("also", "now", "later", "still")), body[0])
    verb_follows = any(each.word in grammar.AUXILIARIES or _is_past(each) for each in body[1:4])
    return first.word in grammar.OWNER or first.word == "it" or _is_verb(first) or verb_follows


def _is_verb(token: Token) -> bool:
    known = token.word in grammar.AUXILIARIES or token.word in grammar.MOODS or stem(token.word) in VERBS
    return not token.capital and (known or _is_past(token) or token.word.endswith("ing") or token.word == "also")


def _is_past(token: Token) -> bool:
    return not token.capital and (token.word.endswith("ed") or token.word in BASE_FORMS)

"""What a question asks for: the names in it, its cues, and the words that are left over as its topic."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate

from concierge.brains.builtin.english import tables
from concierge.brains.builtin.english.tables import Concept
from concierge.brains.builtin.understanding.names import Mention, Names, Skill
from concierge.brains.builtin.understanding.tokens import Token, split_asides
from concierge.brains.builtin.wording.rewording import is_past
from concierge.portfolio.model import Item
from concierge.search.words import STOPWORDS, stem

_OWNER = dict.fromkeys(("she", "he", "you", "they"), "she") | dict.fromkeys(
    ("her", "hers", "herself", "him", "his", "himself", "your", "yours", "yourself", "their", "themselves"), "her"
)
_THIS_PERSON = {("this", noun) for noun in "person guy lady woman man chap fellow candidate".split()}
_PLACEHOLDERS = ("ITEM", "SKILL")
_OPEN_QUESTIONS = frozenset("what which who whom whose where when why how".split())
_WANTS_LIST = re.compile(r"(what|which) .* she( know| used?| work(ed)? with| familiar with| trained (in|on)| got)?")
_POLAR = re.compile(
    r"(has|have|does|do|did|is|was|are|were|any|anything|ever|(can|could|would|will) she"
    r"(?! (tell|show|give|list|walk|take|name|run|talk|explain|describe|sum|open|put|bring)))\b",
    re.IGNORECASE,
)
_YEAR = re.compile(r"(19|20)\d\d")
_EMPLOYED = frozenset("do did she work worked working time job role title been years study intern teach taught".split())
_NO_EMPLOYERS = frozenset(
    "home night sea scale height heights events festivals weddings hospitals schools startups".split()
)
_SUBJECTS = ("she", "i", "we")
_DETERMINERS = frozenset("the that this her at".split())


@dataclass(frozen=True, slots=True)
class Term:
    text: str  # as written
    stem: str = ""
    concept: Concept | None = None
    is_name: bool = False
    definite: bool = False  # "the golf course" takes for granted that there is one
    is_verb: bool = False


@dataclass(frozen=True, slots=True)
class Question:
    text: str = ""  # the part that asks, mended, with the owner as "she"
    outline: str = ""  # see english/questions.toml
    cues: frozenset[str] = frozenset()
    terms: tuple[Term, ...] = ()
    items: tuple[Item, ...] = ()
    skills: tuple[Skill, ...] = ()
    years: tuple[int, ...] = ()
    background: tuple[Term, ...] = ()  # words that may help to rank, but need not be found
    item_names: tuple[str, ...] = ()  # as they stand in the text
    setting: tuple[str, ...] = ()  # stems from the talk that led up to it

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    @property
    def is_open(self) -> bool:
        """It asks for a fact, not for a yes or a no."""
        return not _OPEN_QUESTIONS.isdisjoint(self.outline.split()[:3])

    @property
    def is_polar(self) -> bool:
        """It asks whether something is so. "Can you tell me ..." does not."""
        return bool(_POLAR.match(self.text))

    @property
    def is_past(self) -> bool:
        return bool(re.search(r"\b(did|was|were|has she|have she|worked)\b", self.text, re.IGNORECASE))

    @property
    def about_owner(self) -> bool:
        return bool(re.search(r"\b(she|her)\b", re.sub(r"^she (tell|know|show)", "", self.outline)))

    @property
    def nameless(self) -> str:
        """The text with "it" for the items' names, which would otherwise outweigh what is asked of them."""
        text = self.text
        for name in self.item_names:
            text = text.replace(name, "it")
        return text[:600] or "it"

    @property
    def topic(self) -> str:
        """The few words to search for."""
        said = [*(skill.name for skill in self.skills), *(term.text for term in self.terms)]
        return " ".join(said)[:600] or self.nameless

    @property
    def is_specific(self) -> bool:
        return any(term.is_name or term.concept for term in self.terms)

    @property
    def is_personal(self) -> bool:
        return any(concept.personal for concept in self.concepts)

    @property
    def wants_list(self) -> bool:
        return bool(_WANTS_LIST.fullmatch(self.outline))

    @property
    def wants_proof(self) -> bool:
        """A certificate or an award in a skill is more than having used it."""
        return any(not concept.loose for concept in self.concepts)

    @property
    def concepts(self) -> list[Concept]:
        return [term.concept for term in self.terms if term.concept]


def understand(tokens: list[Token], names: Names) -> Question:
    asking, asides = split_asides(tokens)
    question = _read(asking, names)
    if not asides:
        return question
    aside = _read(asides, names)
    is_empty = not (
        question.terms or question.items or question.skills or question.cues - {"anaphor", "open", "duties"}
    )
    points_back = question.has("anaphor") and not (question.items or question.skills)
    points_back = points_back and (question.is_polar or (is_empty and not aside.items))
    if (is_empty and not (question.is_open and question.about_owner)) or (points_back and aside.skills):
        return _from_lead_up(
            question, aside, _read([each for each in asides if each.clause == asides[-1].clause], names)
        )
    if not question.items and (question.has("anaphor") or not question.about_owner):
        question = replace(question, items=aside.items)
    return replace(question, setting=tuple(term.stem for term in aside.terms if term.stem))


def _from_lead_up(question: Question, whole: Question, last: Question) -> Question:
    """ "We fit solar panels. Has she done that?" has its topic in the talk before it."""
    lead_up = last if last.items or last.skills or (len(last.terms) > 1 and not whole.skills) else whole
    terms = () if lead_up.items or lead_up.skills else lead_up.terms
    text = f"{question.text} {lead_up.text}"
    return replace(lead_up, text=text, outline=f"{question.outline} anything", cues=frozenset(), terms=terms)


def outline_of(tokens: Iterable[Token]) -> str:
    return " ".join(token.text for token in _spoken([_as_owner(token) for token in tokens]))


def _read(tokens: list[Token], names: Names) -> Question:
    mentions = list(names.mentions(tokens))
    linked = _linked(tokens, mentions)
    spoken = _spoken(linked)
    outline = " ".join(token.text for token in spoken)
    starts = [0, *accumulate(len(token.text) + 1 for token in spoken)]

    def covered(pattern: re.Pattern[str]) -> set[int]:
        spans = [match.span() for match in pattern.finditer(outline)]
        return {at for begin, end in spans for at in range(len(spoken)) if begin <= starts[at] < end}

    terms: list[Term] = []
    used: set[int] = set()
    found = [(concept, places) for concept in tables.CONCEPTS.values() if (places := covered(concept.asks))]
    for concept, places in sorted(found, key=lambda each: -len(each[1])):
        if not places & used:
            terms.append(Term(" ".join(spoken[at].written for at in sorted(places)), concept=concept))
            used |= places
    cues = {name: places for name, cue in tables.CUES.items() if (places := covered(cue)) and not places <= used}
    used = used.union(*cues.values())
    years = [int(token.text) for token in spoken if _YEAR.fullmatch(token.text)]
    background = []
    for at, token in enumerate(spoken):
        if token.text in STOPWORDS or token.text in _PLACEHOLDERS or _YEAR.fullmatch(token.text):
            continue
        if at in used or stem(token.text) in tables.LIGHT:
            background.append(Term(token.written, stem(token.text)))
        else:
            before = [each.text for each in linked[: linked.index(token)]]
            terms.append(_term(token, before, names))
    return Question(
        " ".join(token.written for token in linked),
        outline,
        frozenset(cues),
        tuple(dict.fromkeys(terms)),
        _items(mentions),
        tuple(dict.fromkeys(mention.skill for mention in mentions if mention.skill)),
        tuple(years),
        tuple(background),
        tuple(token.written for token in linked if token.text == "ITEM"),
    )


def _term(token: Token, before: list[str], names: Names) -> Term:
    after_employer_word = before[-1:] == ["at"] and not _EMPLOYED.isdisjoint(before[-2:-1])
    after_employer_word = after_employer_word and token.text not in _NO_EMPLOYERS
    unheard_of = not names.is_word(token.text) and before[-1:] in (["know"], ["use"], ["used"])
    is_name = token.capital or token.text in tables.WELL_KNOWN or after_employer_word or unheard_of
    is_definite = not _DETERMINERS.isdisjoint(before[-3:]) and {"a", "an"}.isdisjoint(before[-2:])
    after_subject = (
        next((word for word in reversed(before) if word not in ("ever", "actually", "been")), "") in _SUBJECTS
    )
    is_verb = token.text in tables.VERBS["plain"] or is_past(token.text) or token.text.endswith("ly")
    is_verb = not is_name and (is_verb or (after_subject and (len(before) > 2 or token.text.endswith("ing"))))
    return Term(token.written, stem(token.text), None, is_name, is_definite, is_verb)


def _items(mentions: list[Mention]) -> tuple[Item, ...]:
    """Two names that fit one item, such as a role and an employer, mean that item."""
    named = [mention.items for mention in mentions if mention.items]
    every = tuple(dict.fromkeys(item for items in named for item in items))
    return tuple(item for item in every if all(item in items for items in named)) or every


def _linked(tokens: list[Token], mentions: list[Mention]) -> list[Token]:
    linked = [_as_owner(token) for token in tokens]
    strangers = [at for at in range(len(tokens) - 1) if (tokens[at].text, tokens[at + 1].text) in _THIS_PERSON]
    mentions = sorted([*mentions, *(Mention(at, at + 2) for at in strangers)], key=lambda mention: mention.start)
    for mention in reversed(mentions):
        span = tokens[mention.start : mention.end]
        written = " ".join(token.written for token in span)
        if mention.items or mention.skill:
            token = Token("ITEM" if mention.items else "SKILL", written)
        else:
            after_preposition = mention.start and tokens[mention.start - 1].text in ("about", "hire", "contact", "to")
            pronoun = "her" if span[-1].possessive or after_preposition else "she"
            token = Token(pronoun, pronoun)
        linked[mention.start : mention.end] = [token]
    return [token for token in linked if token.text not in ("mr", "ms", "mrs")]


def _as_owner(token: Token) -> Token:
    pronoun = _OWNER.get(token.text)
    return Token(pronoun, pronoun) if pronoun else token


def _spoken(tokens: list[Token]) -> list[Token]:
    following = [token.text for token in tokens[1:]] + [""]
    return [
        token
        for token, after in zip(tokens, following, strict=False)
        if token.text not in tables.UNSPOKEN and not (token.text == "do" and after in ("she", "not"))
    ]

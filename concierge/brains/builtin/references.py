"""Works out which items a question means when it does not name them: "there", "her master's", "the weather one"."""

import re
from dataclasses import replace

from concierge.brains.builtin.english.tables import CONCEPTS
from concierge.brains.builtin.finding.evidence import names_section
from concierge.brains.builtin.replies.commands import last_list
from concierge.brains.builtin.turn import Turn
from concierge.brains.builtin.understanding.question import Question, Term
from concierge.brains.builtin.wording.phrasing import is_place, is_role
from concierge.portfolio.model import EXPERIENCE, PROJECTS, Item
from concierge.portfolio.periods import covers_year
from concierge.search.sounds import likeness
from concierge.search.words import keywords, stem, words

_USES_IT = re.compile(
    r"\bshe (\w+ )?(use|used|using|known?|learn|learned|(done|work(ed|ing)?) with) (it|that)\b|^where else"
)
_CALLED = re.compile(r"(?:\b(?:at|in|on|for|of|about|with)|^(?:where|when|how \w+) (?:is|was)) (?:that|this) (\w+)")
_MISHEARD, _BADLY_MISHEARD = 0.78, 0.4
_WHOLE_LIFE = re.compile(r"experience|working$|\bher$")
_WIDE = "career identity hire made contact email phone first latest longest shortest now home".split()
_OF_AN_ITEM = ("company", "difficulty", "solution", "users")
_ABOUT_AN_ITEM = "more when duration title achievement why who where before after tools duties".split()


def resolve(turn: Turn) -> Turn:
    question = turn.question
    for step in _STEPS:
        question = step(replace(turn, question=question))
    return replace(turn, question=question)


def _as_workplace(turn: Turn) -> Question:
    """ "What did she do at Acme?" is not answered by a paper that Acme published, if anything else names it."""
    question = turn.question
    if not question.outline.endswith("do at ITEM") or any(is_place(item) for item in question.items):
        return question
    terms = tuple(Term(word, stem(word), is_name=True) for word in words(question.item_names[-1]))
    return replace(question, items=(), item_names=(), terms=terms) if question.items[0].organisation else question


def _by_kind(turn: Turn) -> Question:
    """ "Her master's" is the degree whose title says so."""
    question = turn.question
    for term in question.terms:
        if term.concept and (section := term.concept.names or (EXPERIENCE if _is_timed_role(question, term) else "")):
            pool = turn.portfolio.section(section)
            kind = [item for item in pool if term.concept.evidence.search(f"{item.title}, {item.organisation or ''}")]
            items = [item for item in question.items if item in kind] if question.items else kind
            if items:
                return replace(question, items=tuple(items), terms=_without(question, [term]))
    return question


def _is_timed_role(question: Question, term: Term) -> bool:
    """ "How long has she been freelancing?"."""
    return question.has("duration", "when", "before", "after") and term.concept is CONCEPTS["freelance"]


def _by_description(turn: Turn) -> Question:
    """Words that are all in an item's title or employer, where the question treats them as a known thing."""
    question = turn.question
    plain = [term for term in question.terms if not term.concept]
    is_timed = question.has("duration", "when", "before", "after")
    points = question.has("open") or re.search(r"\bone$", question.outline) or (turn.memo and turn.memo.asked_which)
    if question.items or not plain or not (is_timed or points or any(term.definite for term in plain)):
        return question
    sections = turn.portfolio.sections
    kinds = [term for term in question.terms if any(names_section(term, name) for name in sections)]
    telling = [term for term in plain if term not in kinds]
    if not telling:
        return question
    for pool in (last_list(turn) if points else [], turn.portfolio.items):
        pool = [item for item in pool if all(names_section(term, item.section) for term in kinds)]
        items = [item for item in pool if all(term.stem in _title_stems(item) for term in telling)]
        items = items or [item for item in pool if points and all(_holds(turn, item, term) for term in telling)]
        if not is_timed and not question.has("job") and " at " not in question.text:
            items = [item for item in items if not is_role(item) or points] or _described(turn, telling) or items
        if is_timed:
            items = [item for item in items if item.section == EXPERIENCE] or items
        if items and (is_timed or len(items) <= 4):
            return replace(question, items=tuple(items), terms=_without(question, plain))
    return question


def _by_year(turn: Turn) -> Question:
    """A year tells apart the items that share a name."""
    question, today = turn.question, turn.tools.today
    items = [item for item in question.items if any(covers_year(item, year, today) for year in question.years)]
    return replace(question, items=tuple(items)) if items else question


def _by_time(turn: Turn) -> Question:
    """ "How big is the team in her current job?" is about that job."""
    question, jobs = turn.question, turn.portfolio.section(EXPERIENCE)
    timed = re.search(
        r"\b(current|present|latest|recent|first) (job|role|position|employer|company)\b", question.outline
    )
    asks_detail = (
        question.terms or question.skills or question.has("tools", "achievement", "quantity", "before", "after")
    )
    if question.items or not jobs or not timed or not asks_detail:
        return question
    job = jobs[-1] if timed[1] == "first" else jobs[0]
    return replace(question, items=(job,), cues=question.cues - {"now", "first", "latest"})


def _same_skill(turn: Turn) -> Question:
    """After a question about a skill, "where did she use it?" means the skill and not the item on the screen."""
    question, before = turn.question, turn.memo.question if turn.memo else Question()
    if question.items or question.skills or not before.skills or not _USES_IT.search(question.outline):
        return question
    return replace(question, skills=before.skills, cues=question.cues - {"anaphor", "job", "duties"})


def _by_pointing(turn: Turn) -> Question:
    question, focus = turn.question, turn.focus
    if question.items or focus is None or question.is_personal:
        return question
    points = question.has("anaphor") and not question.has("contact", "email", "phone", "identity")
    points = points or any(concept.name in _OF_AN_ITEM for concept in question.concepts if not question.about_owner)
    if not points and not _is_elliptical(question, focus):
        return question
    called = _CALLED.search(question.text.lower())  # in "where was that paper based?", the paper is the item itself
    spare = [term for term in question.terms if called and term.text.lower() == called[1] and not term.is_verb]
    return replace(question, items=(focus,), terms=_without(question, spare))


def _is_elliptical(question: Question, focus: Item) -> bool:
    """Such as "How long?" or "What was her title?", which make sense only of the item at hand."""
    if question.terms or question.skills or question.years or question.has(*_WIDE):
        return False
    if not question.about_owner and ((question.has("link") and focus.links) or "company" in question.outline):
        return True
    asks_for_job = question.has("job") and not question.has("title", "before", "after", "duration")
    asks_for_habit = question.has("tools") and not question.is_past
    asks_for_life = question.about_owner and (asks_for_habit or _WHOLE_LIFE.search(question.outline))
    return question.has(*_ABOUT_AN_ITEM) and not (asks_for_job or asks_for_life)


def _as_before(turn: Turn) -> Question:
    """ "What about Acme?" and the answer to "Which do you mean?" repeat the last question of another item."""
    question, memo = turn.question, turn.memo
    if memo is None or not question.items or question.terms or question.skills:
        return question
    is_bare = not question.cues - {"instead", "anaphor", "open"}
    before = memo.question
    repeats = question.has("instead") and before.has("duration", "when", "where", "title", "tools")
    if is_bare and before.items and (memo.asked_which or repeats):
        return replace(before, items=question.items)
    return question


def _without_redundancy(turn: Turn) -> Question:
    """In "the Skylark project", "project" adds nothing."""
    question = turn.question
    if not question.items or question.has("other") or question.has("before", "after"):
        return question
    if question.concepts == [CONCEPTS["spoken"]] and not is_place(question.items[0]) and len(question.terms) == 1:
        return replace(question, terms=(), cues=question.cues | {"tools"})  # "What language is it in?"
    named = [item for item in question.items if any(names_section(term, item.section) for term in question.terms)]
    items = tuple(named) or question.items
    spare = [
        term
        for term in question.terms
        if names_section(term, items[0].section)
        or (term.concept and term.concept.name == "projects")
        or (len(items) == 1 and (_is_in_name(term, items[0]) or _ends_name(turn, term, items[0])))
    ]
    return replace(question, items=items, terms=_without(question, spare))


def _is_in_name(term: Term, item: Item) -> bool:
    """Even if misheard."""
    if term.concept or term.stem in _title_stems(item):
        return not term.concept
    return any(likeness(term.text.lower(), word) >= _MISHEARD for word in words(item.name))


def _ends_name(turn: Turn, term: Term, item: Item) -> bool:
    """A word unknown to the portfolio, where the rest of a name should be: "Fathom quire" for Fathom Choir."""
    question, said = turn.question, term.text.lower()
    if term.concept or term.stem in turn.knowledge.index.keywords or f"ITEM {said}" not in question.outline:
        return False
    name, begun = words(item.name), words(question.item_names[-1])
    rest = name[name.index(begun[-1]) + 1 :] if begun and begun[-1] in name else ()
    return bool(rest) and likeness(said, rest[0]) >= _BADLY_MISHEARD


def _title_stems(item: Item) -> set[str]:
    return set(keywords(f"{item.title} {item.organisation or ''}"))


def _described(turn: Turn, terms: list[Term]) -> list[Item]:
    """The projects that open by calling themselves this, for "tell me about the robot"."""
    if not turn.question.outline.startswith("tell me about") or len(terms) > 1 or terms[0].text.endswith("s"):
        return []
    openings = ((item, turn.narrator.body(item.id)[:1]) for item in turn.portfolio.section(PROJECTS))
    return [item for item, first in openings if first and terms[0].stem in keywords(first[0].text)]


def _holds(turn: Turn, item: Item, term: Term) -> bool:
    index = turn.knowledge.index
    return any(index.passages[row].item_id == item.id for row in index.keywords.holders(term.stem))


def _without(question: Question, terms: list[Term]) -> tuple[Term, ...]:
    return tuple(term for term in question.terms if term not in terms)


_STEPS = (
    _as_workplace, _by_kind, _by_description, _by_year, _by_time, _same_skill, _by_pointing, _as_before,
    _without_redundancy,
)  # fmt: skip

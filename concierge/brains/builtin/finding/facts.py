"""Judges whether the best passage really answers the question.

Search returns something for every question. So each word of the topic must be borne out by the passage or its item,
and where that is in doubt, the reranker must agree. docs/answers.md says how the thresholds were set.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from concierge.brains.builtin.finding.ranking import Candidate, rank
from concierge.brains.builtin.turn import Turn
from concierge.brains.builtin.understanding.question import Question
from concierge.events import FAQ_ID, SKILLS_ID
from concierge.portfolio.model import Item
from concierge.search.models import SearchModels
from concierge.search.passages import Passage, PassageKind
from concierge.search.words import keywords
from concierge.tools.arguments import SearchPortfolio

_EXPLORES = re.compile(r"\b(anything|something|somewhere|anywhere|helped)\b", re.IGNORECASE)
_EXACTS = re.compile(r"she (know|use|do|make|speak|play|teach)\b")
_OF_THE_STORY = re.compile(r"(did|was) any(thing|one|body) (?!.*\b(she|her)\b)", re.IGNORECASE)  # "Did anything break?"
_DETAILS = ("quantity", "who", "why", "when", "duration")
_COVERED = 0.87  # more than synonyms alone can reach
_SAME_QUESTION, _VERY_QUESTION = 0.72, 0.9  # cosines with one of the owner's own questions
_BARELY = 0.3  # support for a word
_RELATED, _UNRELATED = 0.7, 0.09  # coverage plus cosine; the cosine alone, where a word matched by chance
_RERANKED = 3  # each takes about 10 ms
_SURE = 3.0  # log odds


@dataclass(frozen=True, slots=True)
class Finding:
    passages: tuple[Passage, ...]
    certain: bool = False
    is_guess: bool = False  # it is only on a related subject


def owners_answer(turn: Turn) -> Finding | None:
    """If the owner has answered this very question, that comes before anything else."""
    question, index = turn.question, turn.knowledge.index
    likeness = turn.knowledge.likeness_to_faq(question.text)
    if not likeness.any() or likeness.max() < _VERY_QUESTION or any(term.is_name for term in question.terms):
        return None
    passage = index.passages[int(likeness.argmax())]
    if not all(
        name.lower() in passage.heading.lower() for name in (*question.item_names, *(s.name for s in question.skills))
    ):
        return None
    turn.tools.search(SearchPortfolio(query=question.topic, section=FAQ_ID), 1, likeness)
    return Finding((passage,), certain=True)


def look_for(turn: Turn) -> Finding | None:
    """In the items that are named or pointed at; else first in the one on the screen, if the question may mean it."""
    question, focus = turn.question, turn.focus
    if question.items or focus is None or question.is_personal or (question.is_polar and not question.is_past):
        return _find(turn, question.items)
    nearby = _find(turn, [focus])
    if (nearby and (nearby.certain or not question.about_owner)) or _OF_THE_STORY.match(question.text):
        return nearby
    anywhere = _find(turn, ())
    is_elliptical = question.is_open and not question.about_owner and len(question.terms) + len(question.skills) < 2
    if anywhere and is_elliptical and anywhere.passages[0].item_id in turn.knowledge.items:
        return None  # "What was the budget?" must not get another project's
    if anywhere and anywhere.is_guess and not question.about_owner:
        return None  # nor may a follow-up get a guess about something else
    return anywhere or nearby


def _find(turn: Turn, scope: Sequence[Item]) -> Finding | None:
    question, models = turn.question, turn.knowledge.index.models
    candidates = rank(turn, scope)
    if not candidates:
        return None
    best = candidates[0]
    if _is_plainly_it(turn, best):
        return Finding(_with_runner_up(candidates), certain=True)
    if models is None:
        return Finding((best.passage,), is_guess=True) if best.coverage >= 0.6 else None
    if best.passage.kind is PassageKind.FIELDS and question.has(*_DETAILS):
        return None
    if question.is_open and (scope or best.coverage >= 0.25 or best.similarity >= 0.3):
        finding = _reranked(turn, candidates[:_RERANKED], models, scoped=bool(scope))
        if finding or scope or question.has(*_DETAILS):
            return finding
    is_close = question.terms and best.coverage + best.own >= _support_needed(question)
    is_close = is_close and best.coverage + best.similarity >= _RELATED and best.similarity >= _UNRELATED
    if question.wants_proof and best.weakest < _BARELY and not _EXPLORES.search(question.text):
        return None  # a driving licence is not any licence
    return Finding(_with_runner_up(candidates), is_guess=best.coverage < 0.8) if is_close else None


def _is_plainly_it(turn: Turn, best: Candidate) -> bool:
    question, knowledge = turn.question, turn.knowledge
    is_list = best.passage.item_id == SKILLS_ID and question.wants_list
    return bool(
        (best.coverage >= _COVERED and best.own >= 0.3)
        or question.is_personal  # only passages with its evidence were let through
        or knowledge.likeness_to_faq(question.text)[knowledge.evidence.rows[best.passage]] >= _SAME_QUESTION
        or (is_list and best.coverage + best.similarity >= 0.7)
    )


def _support_needed(question: Question) -> float:
    """Out of 2. "Anything about ...?" invites the nearest thing. "Can she ...?" and "the ... she made" do not."""
    if _EXPLORES.search(question.text):
        return 0.6
    if (
        _EXACTS.match(question.outline)
        or question.text.lower().startswith(("is she a ", "is she an "))
        or not (question.about_owner or question.is_polar)
    ):
        return 1.5
    return 1.4 if any(term.definite for term in question.terms) and not question.is_polar else 0.8


def _reranked(turn: Turn, candidates: list[Candidate], models: SearchModels, *, scoped: bool) -> Finding | None:
    texts = [each.passage.headed if scoped else each.passage.in_context for each in candidates]
    scores = models.relevance(turn.question.nameless, texts)
    rescored = [replace(each, score=each.score + 0.04 * score) for each, score in zip(candidates, scores, strict=True)]
    rescored.sort(key=lambda each: -each.score)
    best = rescored[0]
    log_odds = 2.0 + 0.49 * max(scores) + 1.5 * best.coverage + 5.5 * best.similarity + 1.3 * best.weakest
    may_be_trivia = not (scoped or turn.question.about_owner or turn.focus) and best.weakest < _BARELY
    if log_odds <= (_SURE if may_be_trivia else 0):
        return None
    return Finding(_with_runner_up(rescored), certain=log_odds > _SURE)


def _with_runner_up(candidates: list[Candidate]) -> tuple[Passage, ...]:
    """The best passage, and a second if it is nearly as good and says something more."""
    best, *others = candidates
    margin = 0.12 if best.coverage >= _COVERED and best.passage.kind is not PassageKind.LIST else 0.3
    said = set(keywords(best.passage.text))
    close = (
        each.passage
        for each in others
        if min(each.score - best.score, each.coverage - best.coverage) >= -margin
        and each.passage.kind in (PassageKind.PROSE, PassageKind.BULLET)
        and (each.own > 0.25 or each.passage.item_id == best.passage.item_id)
        and len(set(keywords(each.passage.text)) - said) > 1
    )
    second = next(close, None)
    return (best.passage, second) if second else (best.passage,)

"""Finds the passage that answers a question, and judges whether it really does.

Search alone returns something for every question. So each word of the topic must be borne out by the passage or its
item, and where that is in doubt, the reranker must agree.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from concierge.brains.builtin.evidence import IN_FIELDS, IN_ITEM, PARTS
from concierge.brains.builtin.question import Question
from concierge.brains.builtin.turn import Turn
from concierge.events import SKILLS_ID
from concierge.portfolio.model import Item
from concierge.search.models import SearchModels, Vectors
from concierge.search.passages import Passage, PassageKind
from concierge.search.words import keywords
from concierge.tools.arguments import SearchPortfolio

_NUMBER = re.compile(
    r"\d|\b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|hundreds?|thousands?|millions?|dozens?|half|halved|doubled|tripled|twice|third|quarter|every|daily|weekly|monthly)\b",
    re.IGNORECASE,
)
_TIME = re.compile(r"\b(second|minute|hour|day|night|week|weekend|fortnight|month|season|summer|year|decade)s?\b", re.I)
_REASON = re.compile(r"\b(because|so that|so (I|we|she|he|they)|in order|to \w+|since|wanted|as an?|after|for)\b", re.I)
_NAME = re.compile(r"(?<=[\w,:] )[A-Z]")
ASKS_FOR_A_LIST = re.compile(r"(what|which) .* she( know| use| used| worked with| work with| familiar with| trained (in|on)| got)?$")
_EXPLORES = re.compile(r"\b(anything|something|somewhere|anywhere|helped)\b", re.IGNORECASE)
_EXACTS = re.compile(r"she (know|use|do|make|speak|play)\b")
_CANDIDATES = 8


@dataclass(frozen=True, slots=True)
class Candidate:
    passage: Passage
    score: float
    coverage: float  # the share of the topic that the passage and its item bear out
    own: float  # the share that the passage bears out alone
    similarity: float
    weakest: float  # the support for the noun that has least


@dataclass(frozen=True, slots=True)
class Finding:
    passages: tuple[Passage, ...]
    certain: bool  # the question's own words are there
    is_guess: bool = False  # it is only on a related subject


def find(turn: Turn, scope: Sequence[Item]) -> Finding | None:
    """`scope` is the items that the question is about; with none, it may be about anything."""
    question, models = turn.question, turn.knowledge.index.models
    candidates = _candidates(turn, scope)
    if not candidates:
        return None
    best = candidates[0]
    exact = bool(question.terms or question.skills) and best.coverage >= 0.87 and best.own >= 0.3
    personal = any(concept.personal for concept in question.concepts)
    is_list = best.passage.item_id == SKILLS_ID and ASKS_FOR_A_LIST.match(question.outline)
    if exact or personal or _is_owners_question(turn, best) or (is_list and best.coverage + best.similarity >= 0.7):
        return Finding(_with_runner_up(candidates), certain=True)
    if models is None:
        return Finding((best.passage,), certain=False) if best.coverage >= 0.6 else None
    if best.passage.kind is PassageKind.FIELDS and _wants_detail(question, ()):
        return None
    if question.is_open and (scope or best.coverage >= 0.25 or best.similarity >= 0.3):
        finding = _reranked(turn, candidates[:3], models, scoped=bool(scope))
        if finding or _wants_detail(question, scope):
            return finding
    is_close = best.coverage + best.own >= _support_needed(question) and bool(question.terms)
    return Finding(_with_runner_up(candidates), False, best.coverage < 0.8) if is_close else None


def _support_needed(question: Question) -> float:
    """Out of 2. "Anything about ...?" invites the nearest thing; "Can she ...?" and "the ... she made" mean just that."""
    if _EXPLORES.search(question.text):
        return 0.6
    if _EXACTS.match(question.outline) or not (question.about_owner or question.is_polar):
        return 1.5
    return 1.4 if any(term.definite for term in question.terms) and not question.is_polar else 0.8


def _wants_detail(question: Question, scope: Sequence[Item]) -> bool:
    return bool(scope) or question.has("quantity", "who", "why", "when", "duration")


def _is_owners_question(turn: Turn, candidate: Candidate) -> bool:
    row = turn.knowledge.evidence.rows[candidate.passage]
    return bool(turn.knowledge.likeness_to_faq(turn.question.text)[row] >= 0.72)


def _candidates(turn: Turn, scope: Sequence[Item]) -> list[Candidate]:
    question, evidence, index = turn.question, turn.knowledge.evidence, turn.knowledge.index
    allowed = _in_scope(turn, scope)
    coverage, own, total = np.zeros_like(allowed), np.zeros_like(allowed), 0.0
    is_compound = (len(question.terms) > 1 or question.has("quantity")) and not any(c.personal for c in question.concepts)
    weakest = np.ones_like(allowed)
    for skill in question.skills:
        found = evidence.of_skill(skill)
        support = evidence.with_context(found)
        allowed = allowed * (support >= IN_ITEM)
        coverage, own, total = coverage + support, own + found, total + 1
    for term in question.terms:
        found, weight = evidence.own(term, literally=is_compound), evidence.weight(term)
        support = evidence.with_context(found, term)
        if term.is_name:
            allowed = allowed * (support >= IN_ITEM)
        elif term.concept and not term.concept.loose:
            allowed = allowed * (support >= IN_FIELDS)
        weakest = np.minimum(weakest, support) if weight > 0.5 else weakest
        coverage, own, total = coverage + weight * support, own + weight * found, total + weight
    coverage, own = coverage / (total or 1), own / (total or 1)
    topic = " ".join(term.text for term in question.terms if not term.is_name)
    # The words that frame a question draw in passages on "work" and "building", so its topic gets half the say.
    on_topic = (index.similarities(topic or question.nameless) - index.similarities(question.nameless)) / 2
    prior = on_topic + 0.6 * coverage + 0.2 * own + 0.15 * index.keywords.scores(term.stem for term in question.background) - 9 * (1 - allowed)
    prior += 0.3 * np.minimum(1, 4 * index.keywords.scores(question.setting)) * bool(scope)
    prior += np.maximum(0, turn.knowledge.likeness_to_faq(question.text) - 0.45)
    ids = tuple(dict.fromkeys(each.item_id for each in evidence.passages(allowed))) if scope else ()
    found_hits = turn.tools.search(SearchPortfolio(query=question.nameless, ids=ids), 24, prior + 1).hits
    candidates = []
    for hit in found_hits:
        row, fit = evidence.rows[hit.passage], _fit(turn, hit.passage)
        if fit is not None:
            candidates.append(Candidate(hit.passage, hit.score - 1 + fit, coverage[row], own[row], hit.similarity + on_topic[row], weakest[row]))
    return sorted(candidates, key=lambda candidate: -candidate.score)[:_CANDIDATES]


def _in_scope(turn: Turn, scope: Sequence[Item]) -> Vectors:
    """An item's own passages, and those elsewhere that name it."""
    index, evidence = turn.knowledge.index, turn.knowledge.evidence
    if not scope:
        return 1 - evidence.marking([])
    allowed = evidence.marking([passage for item in scope for passage in index.passages_in(item.id)])
    for item in scope[:3]:
        allowed = np.maximum(allowed, evidence.of_name(item))
    return allowed


def _fit(turn: Turn, passage: Passage) -> float | None:
    """A bonus for being the kind of answer that is asked for. None if it cannot be."""
    question, text = turn.question, passage.text
    is_field = passage.kind in (PassageKind.FIELDS, PassageKind.LIST) and passage.item_id not in PARTS
    if question.has("quantity") and not _NUMBER.search(text):
        return None
    if question.has("duration") and question.items and not _TIME.search(text):
        return None
    if question.has("job") and passage.item_id in PARTS and question.is_past:
        return -0.2
    if question.has("why") and is_field:
        return None
    bonus = -0.12 * is_field - 0.1 * (len(text.split()) < 4) + 0.08 * bool(turn.focus and passage.item_id == turn.focus.id)
    bonus += 0.1 * (question.has("why") and bool(_REASON.search(text)))
    bonus += 0.1 * (question.has("who", "where") and bool(_NAME.search(text)))
    bonus += 0.2 * (passage.item_id == SKILLS_ID and bool(ASKS_FOR_A_LIST.match(question.outline)))
    return bonus - 0.05 * (not turn.unsaid([passage]))


def _reranked(turn: Turn, candidates: list[Candidate], models: SearchModels, *, scoped: bool) -> Finding | None:
    texts = [each.passage.headed if scoped else each.passage.in_context for each in candidates]
    scores = models.relevance(turn.question.nameless, texts)
    candidates = [replace(each, score=each.score + 0.04 * score) for each, score in zip(candidates, scores, strict=True)]
    candidates.sort(key=lambda each: -each.score)
    best = candidates[0]
    odds = 0.49 * max(scores) + 1.5 * best.coverage + 5.5 * best.similarity + 1.3 * best.weakest + 2.0
    may_be_trivia = not (scoped or turn.question.about_owner or turn.focus) and best.weakest < 0.3
    return Finding(_with_runner_up(candidates), certain=odds > 3) if odds > 3 * may_be_trivia else None


def _with_runner_up(candidates: list[Candidate]) -> tuple[Passage, ...]:
    best = candidates[0]
    margin = 0.12 if best.coverage > 0.87 and best.passage.kind is not PassageKind.LIST else 0.3
    close = [each for each in candidates[1:] if each.score >= best.score - margin and each.coverage >= best.coverage - margin]
    said = set(keywords(best.passage.text))
    prose = [
        each.passage
        for each in close
        if each.passage.kind in (PassageKind.PROSE, PassageKind.BULLET)
        and (each.own > 0.25 or each.passage.item_id == best.passage.item_id)
        and len(set(keywords(each.passage.text)) - said) > 1
    ]
    return (best.passage, *prose[:1])

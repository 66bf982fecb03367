"""Orders passages by meaning, by how much of the topic they bear out, and by being the kind of answer asked for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from concierge.brains.builtin.finding.evidence import IN_FIELDS, IN_ITEM, PARTS
from concierge.brains.builtin.turn import Turn
from concierge.events import PROFILE_ID, SKILLS_ID
from concierge.portfolio.model import Item
from concierge.search.models import Vectors
from concierge.search.passages import Passage, PassageKind
from concierge.tools.arguments import SearchPortfolio

_NUMBER = re.compile(
    r"\d|\b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|hundreds?|thousands?|millions?|dozens?|half|halved|doubled|tripled|twice|third|quarter|every|daily|weekly|monthly)\b",
    re.IGNORECASE,
)
_TIME = re.compile(r"\b(second|minute|hour|day|night|week|weekend|fortnight|month|season|summer|year|decade)s?\b", re.I)
_REASON = re.compile(r"\b(because|so that|so (I|we|she|he|they)|in order|to \w+|since|wanted|as an?|after|for)\b", re.I)
_NAME = re.compile(r"(?<=[\w,:] )[A-Z]")
_CONSIDERED = 24
_RULED_OUT = -9.0
_FAQ_COUNTS_FROM = 0.45  # the cosine with one of the owner's own questions


@dataclass(frozen=True, slots=True)
class Candidate:
    passage: Passage
    score: float
    similarity: float
    coverage: float  # the share of the topic that the passage and its item bear out
    own: float  # the share that the passage bears out alone
    weakest: float  # the support for the noun that has least


@dataclass(frozen=True, slots=True)
class _Support:
    allowed: Vectors  # 0 where a name or a strict concept is missing
    coverage: Vectors
    own: Vectors
    weakest: Vectors


def rank(turn: Turn, scope: Sequence[Item]) -> list[Candidate]:
    """Best first. `scope` is the items that the question is about; with none, it may be about anything."""
    question, knowledge = turn.question, turn.knowledge
    index, rows = knowledge.index, knowledge.evidence.rows
    within = _within(turn, scope)
    support = _support(turn)
    # Search goes by the topic alone, since "work" and "built" match everything. The whole question gets half the say.
    whole = (index.similarities(question.nameless) - index.similarities(question.topic)) / 2
    prior = whole + 0.6 * support.coverage + 0.2 * support.own + _RULED_OUT * (1 - support.allowed * within)
    prior += 0.15 * index.keywords.scores(term.stem for term in question.background)
    prior += 0.3 * np.minimum(1, 4 * index.keywords.scores(question.setting)) * bool(scope)
    prior += np.maximum(0, knowledge.likeness_to_faq(question.text) - _FAQ_COUNTS_FROM)
    ids = [item.id for item in scope] + [each.item_id for each in knowledge.evidence.passages(within) if scope]
    arguments = SearchPortfolio(query=question.topic, ids=tuple(dict.fromkeys(ids)))
    candidates = []
    for hit in turn.tools.search(
        arguments, _CONSIDERED, prior + 1
    ).hits:  # raised, since search drops what is below zero
        row, fit = rows[hit.passage], _fit(turn, hit.passage)
        if fit is not None:
            shares = (support.coverage[row], support.own[row], support.weakest[row])
            candidates.append(Candidate(hit.passage, hit.score + fit, hit.similarity + whole[row], *shares))
    return sorted(candidates, key=lambda candidate: -candidate.score)


def _within(turn: Turn, scope: Sequence[Item]) -> Vectors:
    """An item's own passages, and those elsewhere that name it."""
    index, evidence = turn.knowledge.index, turn.knowledge.evidence
    if not scope:
        return np.ones(len(index.passages), np.float32)
    within = evidence.marking([passage for item in scope for passage in index.passages_in(item.id)])
    for item in scope[:3]:
        within = np.maximum(within, evidence.of_name(item))
    return within


def _support(turn: Turn) -> _Support:
    question, evidence = turn.question, turn.knowledge.evidence
    # "Food cost" is not the cost of anything, so beside other words a concept's own words count too.
    is_narrow = len(question.terms) > 1 or question.has("quantity") or bool(question.items)
    literally = is_narrow and not question.is_personal
    coverage, own, total = evidence.marking([]), evidence.marking([]), 0.0
    allowed, weakest = coverage + 1, coverage + 1
    is_about_moving = any(each.name in ("visa", "relocation") for each in question.concepts)  # to any place at all
    for skill in question.skills:
        found = evidence.of_skill(skill)
        support = evidence.with_context(found)
        allowed *= support >= IN_ITEM
        coverage, own, total = coverage + support, own + found, total + 1
    for term in question.terms:
        found, weight = evidence.own(term, literally=literally), evidence.weight(term)
        support = evidence.with_context(found, term)
        if (term.is_name and not is_about_moving) or (term.concept and not term.concept.loose):
            allowed *= support >= (IN_ITEM if term.is_name else IN_FIELDS)
        weakest = np.minimum(weakest, support) if weight > 0.5 else weakest
        coverage, own, total = coverage + weight * support, own + weight * found, total + weight
    return _Support(allowed, coverage / np.float32(total or 1), own / np.float32(total or 1), weakest)


def _fit(turn: Turn, passage: Passage) -> float | None:
    """A bonus for being the kind of answer that is asked for. None if it cannot be."""
    question, text = turn.question, passage.text
    is_field = passage.kind in (PassageKind.FIELDS, PassageKind.LIST) and passage.item_id not in PARTS
    lacks_figure = question.has("quantity") and not _NUMBER.search(text)
    lacks_time = question.has("duration") and question.items and not _TIME.search(text)
    if lacks_figure or lacks_time or (question.has("why") and is_field):
        return None
    bonuses = (
        (0.2, passage.item_id == SKILLS_ID and question.wants_list),
        (0.1, question.has("why") and _REASON.search(text)),
        (0.1, question.has("who", "where") and _NAME.search(text)),
        (0.08, turn.focus and passage.item_id == turn.focus.id),
        (-0.05, not turn.unsaid([passage])),
        (-0.1, len(text.split()) < 4),
        (-0.12, is_field),
        (-0.12, passage.item_id == PROFILE_ID and question.is_polar),  # work that was done says more than the bio
        (-0.15, passage.kind is PassageKind.FIELDS and question.has("duties")),
        (-0.2, question.has("job") and question.is_past and passage.item_id in PARTS),
    )
    return sum(bonus for bonus, applies in bonuses if applies)

"""Looser readings of a question whose words no table accounts for. These go by meaning, with the embedding model."""

import re

from concierge.brains.builtin.english.tables import CONCEPTS
from concierge.brains.builtin.references import resolve
from concierge.brains.builtin.turn import Turn
from concierge.brains.builtin.understanding.question import Question, Term

# Cosines: with an example in english/intents.toml, and of a question with itself less some words.
_SURE_OF_INTENT, _LIKELY_INTENT, _ANY_INTENT = 0.8, 0.66, 0.45
_SAME_MEANING, _SAME_GIST = 0.8, 0.68
_STRONG_CUES = ("now", "first", "latest", "before", "after", "duration", "title", "when")
_SMALL_TALK = ("help", "greeting", "thanks", "goodbye")
_NEVER_POLAR = ("career", "made", "now", "first")  # "Has she worked in a bank?" is near "Where has she worked?"


def chatter_in(turn: Turn) -> str:
    """The kind of small talk that it plainly is, or "offtopic". Empty for anything else."""
    question = turn.question
    if question.items or question.skills or (question.cues - {"anaphor"} and not question.terms):
        return ""
    intent, likeness = turn.knowledge.nearest_intent(question.text)
    if intent == "offtopic":
        return intent if likeness >= (_SURE_OF_INTENT if question.about_owner else _LIKELY_INTENT) else ""
    asks = question.is_open or question.is_polar or question.is_specific
    least = _SURE_OF_INTENT if asks else _LIKELY_INTENT if question.terms else _ANY_INTENT
    return intent if intent in _SMALL_TALK and likeness >= least else ""


def as_example(turn: Turn, *, strictly: bool) -> Turn | None:
    """The question as the example nearest to it, if that is near enough."""
    question = turn.question
    means_lead_up = question.setting and question.has("anaphor") and not question.items
    if question.skills or question.is_specific or means_lead_up:
        return None
    intent, likeness = turn.knowledge.nearest_intent(question.nameless)
    least = _SURE_OF_INTENT if strictly or question.items or question.is_polar else _LIKELY_INTENT
    is_vague = not (question.terms or question.items) and not question.text.lower().startswith("i ")
    if likeness < (_ANY_INTENT if is_vague else least) or intent in ("offtopic", *_SMALL_TALK):
        return None
    if (intent == "describe") != bool(question.items) or (question.is_polar and intent in _NEVER_POLAR):
        return None
    terms = (Term(question.topic, concept=CONCEPTS[intent]),) if intent in CONCEPTS else ()
    return turn.asking(cues=frozenset({intent}), terms=terms)


def with_a_topic(turn: Turn) -> Turn:
    """Words that usually only frame a question may be all that it has: "Who wrote it?", "Does she design sets?"."""
    question = turn.question
    if question.items and not question.terms and re.fullmatch("who (it|that|ITEM) for", question.outline):
        return turn.asking(terms=(Term("made for", concept=CONCEPTS["client"]),))
    needs_one = question.is_polar or (question.has("who") and question.items)
    return turn.asking(terms=question.background) if needs_one and not (question.terms or question.skills) else turn


def without_passing_words(turn: Turn) -> Turn | None:
    """The question less its leftover words, if it asks much the same: "Where did she *wind* up after Acme?"."""
    question = turn.question
    plain = [term for term in question.terms if not term.concept]
    kept = tuple(term for term in question.terms if term.concept)
    wants_detail = question.has("quantity", "why") and not question.has("duration", "hire")
    if not plain or any(term.is_name for term in plain) or wants_detail:
        return None
    is_anchored = question.items or question.years or question.has("job") or kept
    opens = question.has("open") and (question.items or kept) and not question.is_open
    if opens or question.has("career", "summary", "hire", "identity") or (question.has(*_STRONG_CUES) and is_anchored):
        least = _SAME_GIST
    elif question.has("skills", "made", "contact", *_STRONG_CUES) or (kept and not question.is_polar):
        least = _SAME_MEANING
    else:
        return None
    nouns = {term.text for term in plain if not term.is_verb or question.is_polar}
    shorter = " ".join(word for word in question.nameless.split() if word not in nouns)
    is_same = not nouns or (opens and question.items) or turn.knowledge.likeness(question.nameless, shorter) >= least
    return resolve(turn.asking(terms=kept)) if is_same else None


def is_about_jobs(question: Question) -> bool:
    """Then a passage that happens to share a leftover word must not win: "Where is she *cooking* now?"."""
    asks_where = question.has("where") and question.has(*_STRONG_CUES)
    return not question.is_polar and (question.has("career", "job") or asks_where)

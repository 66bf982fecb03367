"""Decides what kind of question it is, and passes it on."""

import re
from dataclasses import replace

from concierge.brains.builtin import commands, dates, declines, descriptions, details, overviews, skills, tours
from concierge.brains.builtin.english.tables import CONCEPTS, NUMBERS, ORDINALS
from concierge.brains.builtin.evidence import names_section
from concierge.brains.builtin.question import Term
from concierge.brains.builtin.references import resolve
from concierge.brains.builtin.turn import Reply, Turn
from concierge.portfolio.model import Item
from concierge.search.passages import PassageKind

_SURE_OF_INTENT, _LIKELY_INTENT, _ANY_INTENT = 0.8, 0.66, 0.45
_SAME_MEANING, _SAME_GIST = 0.8, 0.68
_STRONG_CUES = ("now", "first", "latest", "before", "after", "duration", "title", "when")
_SMALL_TALK = ("help", "greeting", "thanks", "goodbye")


def converse(turn: Turn, command: str) -> Reply | None:
    """The replies that need no search and never go to a language model."""
    question = turn.question
    if command:
        return commands.obey(turn, command)
    if not (question.items or question.skills or re.search("[a-zA-Z]{2}", question.text) or question.years):
        return declines.not_understood(turn)
    if question.has("override") or (question.has("chore") and not question.has("contact", "message", "summary")):
        return declines.out_of_scope(turn)
    if question.has("message"):
        return commands.open_form(turn)
    if question.has("tour") and not question.is_past:
        return tours.plan(turn)
    if question.terms and not question.items:
        intent, likeness = turn.knowledge.nearest_intent(question.text)
        if intent == "offtopic" and likeness >= (_SURE_OF_INTENT if question.about_owner else _LIKELY_INTENT):
            return declines.out_of_scope(turn)
        if intent in _SMALL_TALK and likeness >= _SURE_OF_INTENT:
            return commands.obey(turn, intent)
    return None


def is_navigation(turn: Turn) -> bool:
    """ "Open Skylark", "the second one", "show the projects"."""
    question = turn.question
    if question.is_open or question.skills:
        return False
    picked = commands.pick(turn)
    turn = resolve(turn.about([picked]) if isinstance(picked, Item) else turn)
    bare = not turn.question.terms or _section_named(turn) is not None
    return bare and (picked is not None or question.has("open"))


def answer(turn: Turn) -> Reply:
    picked = commands.pick(turn)
    if isinstance(picked, Reply):
        return picked
    if picked:
        kept = tuple(term for term in turn.question.terms if term.text.lower() not in (*ORDINALS, *NUMBERS, 'number') and not term.text.isdigit())
        cues = turn.question.cues - {"first", "latest", "quantity"}
        turn = replace(turn, question=replace(turn.question, items=(picked,), terms=kept, cues=cues))
    turn = resolve(turn)
    return replace(_from_fields(turn) or _from_passages(turn), question=turn.question)


def _from_fields(turn: Turn) -> Reply | None:
    """Questions whose words are all accounted for by names, sections and cues."""
    question, section = turn.question, _section_named(turn)
    if not question.items and overviews.named_links(turn):
        return overviews.contact(turn)
    if question.has("email", "phone", "contact", "link") and not question.items and len(question.terms) < 2:
        if not any(term.is_name or term.concept for term in question.terms) and not question.skills:
            return overviews.contact(turn)
    if question.terms and section is None:
        return None if question.items or question.skills else skills.family(turn)
    if (question.has(*dates.CUES) or dates.years_in(turn)) and not question.has("why"):
        is_home = question.has("home") and not question.items and not question.has("before", "after", "first") and not question.years
        if not is_home and not question.has("skills", "tools") and (reply := dates.answer(turn, section)):
            return reply
        if question.has("duration") and question.items:
            return None
    if question.items and not question.has("other"):
        return None if question.skills or section else _about_items(turn)
    if question.skills:
        return None if question.has("quantity", "why") or _is_proof(turn) else skills.about_skills(turn)
    if section and question.has("quantity") and turn.focus and not question.about_owner:
        return None
    if section:
        return overviews.section(turn, section)
    return _overview(turn)


def _is_proof(turn: Turn) -> bool:
    """A certificate or an award in a skill is more than having used it."""
    return any(not concept.loose for concept in turn.question.concepts)


def _about_items(turn: Turn) -> Reply | None:
    question, items = turn.question, turn.question.items
    if question.has("more"):
        return descriptions.tell_more(turn, items[0])
    if question.has("tools", "skills"):
        return descriptions.made_with(turn, items[0])
    if question.has("source") and items[0].organisation:
        return descriptions.source_of(turn, items[0])
    if question.has("where", "home") and not question.has("open"):
        return descriptions.locate(turn, items[0])
    if question.has("why", "quantity"):
        return None
    if question.has("title") and (reply := descriptions.title_of(turn, items)):
        return reply
    if question.has("who") and question.outline != "who ITEM":
        return None
    return descriptions.describe_any(turn, items)


def _overview(turn: Turn) -> Reply | None:
    question = turn.question
    if question.has("hire"):
        return overviews.case_for_hiring(turn)
    if question.has("skills", "tools"):
        return skills.all_skills(turn)
    if question.has("home") and not question.has("identity"):
        return overviews.home(turn)
    if question.has("achievement") and not question.has("career"):
        return overviews.case_for_hiring(turn)
    if question.has("made"):
        return overviews.work(turn)
    if question.has("title") or (question.has("job") and not question.is_past and not question.has("career", "quantity", "open", "summary", "other") and not re.search(r"\b(jobs|roles|companies|employers|positions)\b", question.outline)):
        return dates.answer(replace(turn, question=replace(question, cues=question.cues | {"now"})), None)
    if question.has("career", "job"):
        return overviews.career(turn)
    if question.has("more") and not question.has("identity"):
        return descriptions.tell_more(turn, turn.focus)
    if question.has("identity", "summary"):
        return overviews.identity(turn)
    if question.has("where") and question.about_owner and len(question.outline.split()) == 2:
        return overviews.home(turn)
    return None


def _from_passages(turn: Turn) -> Reply:
    turn = _with_a_topic(turn)
    question = turn.question
    gist = _without_passing_words(turn)
    is_about_jobs = question.has("career", "job") or (question.has("where") and question.has(*_STRONG_CUES))
    if gist and not question.is_polar and is_about_jobs and (reply := _from_fields(gist)):
        return reply
    finding = details.look_for(turn) if question.terms or question.items or question.skills else None
    if finding and question.skills and not question.items and finding.passages[0].kind is PassageKind.LIST:
        finding = finding if _is_proof(turn) else None
    if finding and finding.certain:
        return details.reply_from(turn, finding)
    reply = (gist and _from_fields(gist)) or _by_example(turn, found=finding is not None)
    if reply and not (reply.declined and finding and question.about_owner):
        return reply
    if finding:
        return details.reply_from(turn, finding)
    if question.skills and not question.items and not question.has("quantity", "why", "who"):
        if not any(term.is_name for term in question.terms) and not _is_proof(turn):
            return skills.about_skills(turn)
    impersonal = not (question.about_owner or question.items or turn.focus or question.skills or question.concepts)
    return declines.out_of_scope(turn) if impersonal and question.is_open and len(question.terms) > 1 else declines.not_mentioned(turn)


def _with_a_topic(turn: Turn) -> Turn:
    """Words that usually only frame a question may be all that it has: "Who wrote it?", "Does she design sets?"."""
    question = turn.question
    if question.terms or question.skills or not (question.is_polar or (question.has("who") and question.items)):
        return turn
    return replace(turn, question=replace(question, terms=question.background))


def _without_passing_words(turn: Turn) -> Turn | None:
    """The question without its leftover words, if it asks much the same: "What came *hard on the heels* of Acme?"."""
    question = turn.question
    plain = [term for term in question.terms if not term.concept]
    kept = tuple(term for term in question.terms if term.concept)
    wants_figure = question.has("quantity", "why") and not question.has("duration", "hire")
    if not plain or any(term.is_name for term in plain) or wants_figure:
        return None
    anchored = question.items or question.years or question.has("job") or kept
    opens = question.has("open") and (question.items or kept) and not question.is_open
    if opens or question.has("career", "summary", "hire", "identity") or (question.has(*_STRONG_CUES) and anchored):
        least = _SAME_GIST
    elif question.has("skills", "made", "contact", *_STRONG_CUES) or (kept and not question.is_polar):
        least = _SAME_MEANING
    else:
        return None
    nouns = {term.text for term in plain if not term.is_verb or question.is_polar}
    shorter = " ".join(word for word in question.nameless.split() if word not in nouns)
    same = not nouns or (opens and question.items) or turn.knowledge.likeness(question.nameless, shorter) >= least
    return resolve(replace(turn, question=replace(question, terms=kept))) if same else None


def _by_example(turn: Turn, *, found: bool) -> Reply | None:
    """Takes the question to be the example nearest to it, if that is near enough."""
    question = turn.question
    if question.skills or any(term.is_name or term.concept for term in question.terms):
        return None
    intent, likeness = turn.knowledge.nearest_intent(question.nameless)
    least = _SURE_OF_INTENT if found or question.items or question.is_polar else _LIKELY_INTENT
    if likeness < (least if question.terms or question.items else _ANY_INTENT):
        return None
    if (intent == "describe") != bool(question.items) or (question.is_polar and intent in ("career", "made", "now", "first")):
        return None
    if intent in _SMALL_TALK:
        return commands.obey(turn, intent)
    if intent == "offtopic":
        return declines.out_of_scope(turn)
    terms = (Term(question.text, concept=CONCEPTS[intent]),) if intent in CONCEPTS else ()
    turn = replace(turn, question=replace(question, cues=frozenset({intent}), terms=terms))
    return _from_fields(turn) or (_from_passages(turn) if terms else None)


def _section_named(turn: Turn) -> str | None:
    """The section that every word of the topic names, if there is one."""
    terms = turn.question.terms
    named = (name for name in turn.portfolio.sections if terms and all(names_section(term, name) for term in terms))
    return next(named, None)

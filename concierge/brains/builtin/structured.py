"""Passes on the questions whose words are all accounted for by names, sections and cues."""

import re

from concierge.brains.builtin.english.tables import CONCEPTS
from concierge.brains.builtin.finding.evidence import names_section
from concierge.brains.builtin.replies import dates, descriptions, overviews, skills
from concierge.brains.builtin.turn import Reply, Turn

_TIME_TAKEN = re.compile(r"\btakes?( her)? to (?!make|build|do|finish|complete|write|create|develop)")
_SEVERAL_JOBS = re.compile(r"\b(jobs|roles|companies|employers|positions)\b")


def answer(turn: Turn) -> Reply | None:
    """None when it takes a search to answer."""
    question, section = turn.question, section_named(turn)
    if _asks_for_contact(turn):
        return overviews.contact(turn)
    if question.terms and section is None:
        return None if question.items or question.skills else skills.family(turn)
    if question.has("duration") and question.items and _TIME_TAKEN.search(question.outline):
        return None  # of one step, which the item's dates do not give
    if _asks_about_time(turn):
        reply = dates.answer(turn, section)
        if reply or (question.has("duration") and question.items):
            return reply
    if question.items and not question.has("other"):
        return None if question.skills or section else _about_items(turn)
    if question.has("other") and any(each.spellings & CONCEPTS["spoken"].members for each in question.skills):
        return skills.languages(turn, spoken_only=True)  # "anything besides English?"
    if question.skills:
        return None if question.has("quantity", "why") or question.wants_proof else skills.about_skills(turn, section)
    if section:
        is_follow_up = question.has("quantity") and turn.focus and not question.about_owner  # "How many graduated?"
        return None if is_follow_up else overviews.section(turn, section)
    return _overview(turn)


def section_named(turn: Turn) -> str | None:
    """The section that every word of the topic names, if there is one."""
    terms = turn.question.terms
    named = (name for name in turn.portfolio.sections if terms and all(names_section(term, name) for term in terms))
    return next(named, None)


def _asks_for_contact(turn: Turn) -> bool:
    question = turn.question
    is_specific = question.skills or len(question.terms) > 1 or question.is_specific
    asks = question.has("email", "phone", "contact", "link") and not is_specific
    return not question.items and bool(asks or overviews.named_links(turn))


def _asks_about_time(turn: Turn) -> bool:
    question = turn.question
    is_home = question.has("home") and not (
        question.items or question.years or question.has("before", "after", "first")
    )
    is_timed = question.has(*dates.CUES) or dates.years_in(turn)
    return bool(is_timed) and not is_home and not question.has("why", "skills", "tools")


def _about_items(turn: Turn) -> Reply | None:
    question, items = turn.question, turn.question.items
    if question.has("more"):
        return descriptions.tell_more(turn, items[0])
    if question.has("link"):
        return descriptions.link_of(turn, items[0])
    if question.has("tools", "skills"):
        return descriptions.made_with(turn, items[0])
    if question.has("source") and items[0].organisation:
        return descriptions.source_of(turn, items[0])
    if question.has("where", "home") and not question.has("open"):
        return descriptions.locate(turn, items[0])
    if question.has("why", "quantity") or (question.has("who") and question.outline != "who ITEM"):
        return None
    return (descriptions.title_of(turn, items) if question.has("title") else None) or descriptions.describe_any(
        turn, items
    )


def _overview(turn: Turn) -> Reply | None:
    question = turn.question
    is_wide = question.is_past or question.has("career", "quantity", "open", "summary", "other")
    asks_for_best = question.has("achievement") and not question.has("skills", "summary")
    if question.has("hire") or (asks_for_best and not (question.has("career") and "highlights" in question.outline)):
        return overviews.case_for_hiring(turn)
    if question.has("skills", "tools"):
        return skills.all_skills(turn)
    if question.has("home") and not question.has("identity"):
        return overviews.home(turn)
    if question.has("made"):
        return overviews.work(turn)
    if question.has("job", "title") and not is_wide and not _SEVERAL_JOBS.search(question.outline):
        return dates.answer(turn.asking(cues=question.cues | {"now"}), None)
    if question.has("career", "job", "title"):
        return overviews.career(turn)
    if question.has("more") and not question.has("identity"):
        return descriptions.tell_more(turn, turn.focus)
    if question.has("identity", "summary"):
        return overviews.identity(turn)
    return overviews.home(turn) if question.outline == "where she" else None

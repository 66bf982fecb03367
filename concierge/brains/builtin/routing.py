"""The order in which readings of a question are tried: the surest first, and declining last."""

import re
from dataclasses import replace

from concierge.brains.builtin import rereading, structured
from concierge.brains.builtin.finding.facts import look_for, owners_answer
from concierge.brains.builtin.references import resolve
from concierge.brains.builtin.replies import commands, declines, details, skills, tours
from concierge.brains.builtin.turn import Reply, Turn
from concierge.portfolio.model import Item
from concierge.search.passages import PassageKind


def converse(turn: Turn, command: str) -> Reply | None:
    """The replies that need no search."""
    question = turn.question
    if command:
        return commands.obey(turn, command)
    if not (question.items or question.skills or question.years or re.search("[a-z]{2}", question.outline)):
        return declines.not_understood(turn)
    if question.has("override") or (question.has("chore") and not question.has("contact", "message", "summary")):
        return declines.out_of_scope(turn)
    if question.has("message"):
        return commands.open_form(turn)
    if question.has("tour") and not question.is_past:
        return tours.plan(turn)
    if intent := rereading.chatter_in(turn):
        return declines.out_of_scope(turn) if intent == "offtopic" else commands.obey(turn, intent)
    return None


def is_navigation(turn: Turn) -> bool:
    """Such as "open Skylark", "the second one" or "show the projects"."""
    question = turn.question
    if question.is_open or question.skills:
        return False
    picked = commands.pick(turn)
    turn = resolve(commands.with_pick(turn, picked) if isinstance(picked, Item) else turn)
    is_bare = not turn.question.terms or structured.section_named(turn) is not None
    return is_bare and (picked is not None or question.has("open"))


def answer(turn: Turn) -> Reply:
    picked = commands.pick(turn)
    if isinstance(picked, Reply):
        return picked
    turn = resolve(commands.with_pick(turn, picked) if picked else turn)
    own = owners_answer(turn)
    return replace(
        (own and details.reply_from(turn, own)) or structured.answer(turn) or _by_search(turn), question=turn.question
    )


def _by_search(turn: Turn) -> Reply:
    turn = rereading.with_a_topic(turn)
    question = turn.question
    gist = rereading.without_passing_words(turn)
    if gist and rereading.is_about_jobs(question) and (reply := structured.answer(gist)):
        return reply
    finding = look_for(turn) if question.terms or question.items or question.skills else None
    only_uses_skill = question.skills and not question.items and not question.wants_proof
    if finding and only_uses_skill and finding.passages[0].kind is PassageKind.LIST:
        finding = None  # where the skill was used says more than the list that it is in
    if finding and finding.certain:
        return details.reply_from(turn, finding)
    reply = structured.answer(gist) if gist else None
    if reply is None and (example := rereading.as_example(turn, strictly=finding is not None)):
        reply = structured.answer(example) or (_by_search(example) if example.question.terms else None)
    if finding and (reply is None or reply.declined):
        return details.reply_from(turn, finding)
    if reply:
        return reply
    if only_uses_skill and not question.has("quantity", "why", "who") and not any(t.is_name for t in question.terms):
        return skills.about_skills(turn)
    is_ours = question.about_owner or question.items or question.skills or question.concepts or turn.focus
    is_trivia = not is_ours and question.is_open and len(question.terms) > 1
    return declines.out_of_scope(turn) if is_trivia else declines.not_mentioned(turn)

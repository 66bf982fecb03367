"""Replies for what the portfolio does not hold. Each says "not mentioned", never "no", and offers a way on."""

from dataclasses import replace

from concierge.brains.builtin.turn import Reply, Turn
from concierge.brains.builtin.wording.phrasing import is_role, name_of
from concierge.events import Sentence

OFFER = "Would you like to leave a message?"
NOT_MENTIONED = "Sorry, the portfolio doesn't mention that."
OUT_OF_SCOPE = "Sorry, that's not something I can help with."
NOT_UNDERSTOOD = "Sorry, I didn't understand that."
LEAVE_MESSAGE, GET_IN_TOUCH = "Leave a message", "How can I get in touch?"


def not_mentioned(turn: Turn, what: str = "", nearest: Sentence | None = None) -> Reply:
    items = turn.question.items
    where = f"the entry for {name_of(items[0])}" if len(items) == 1 and not what else "the portfolio"
    if nearest is None and len(items) == 1 and is_role(items[0]) and turn.question.is_polar:
        nearest = turn.narrator.introduce(items[0])
    text = f"Sorry, {where} doesn't mention {what or _missing(turn)}."
    reply = Reply.of(text, nearest, OFFER, declined=True)
    return replace(reply, suggestions=(LEAVE_MESSAGE, GET_IN_TOUCH))


def out_of_scope(turn: Turn) -> Reply:
    return Reply.of(OUT_OF_SCOPE, f"I only answer questions about {_whose(turn)} work.", declined=True)


def not_understood(turn: Turn) -> Reply:
    return Reply.of(NOT_UNDERSTOOD, f"Try a question in English about {_whose(turn)} work.", declined=True)


def _whose(turn: Turn) -> str:
    return f"{turn.owner.name}'s"


def _missing(turn: Turn) -> str:
    """Only a short name or one of our own labels: a visitor must not be able to put words in the owner's mouth."""
    question, keywords = turn.question, turn.knowledge.index.keywords
    unknown = [term.text for term in question.terms if term.is_name and term.stem not in keywords]
    if len(unknown) == 1 and len(question.terms) == 1 and len(unknown[0]) < 20:
        return unknown[0] if not unknown[0].islower() else unknown[0].title()
    labels = [concept.label for concept in question.concepts if concept.label]
    alone = len(question.terms) == 1 and not question.skills and not question.years
    return labels[0] if labels and alone else "that"

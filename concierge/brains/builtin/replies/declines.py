"""Replies with no answer. A failed search proves nothing, so each says "I couldn't find", and never "no"."""

from collections.abc import Sequence
from dataclasses import replace

from concierge.brains.builtin.replies.response import Response
from concierge.brains.builtin.situation import Memo, Situation
from concierge.events import Sentence
from concierge.language.labels import Intent
from concierge.search.passages import Passage
from concierge.tools.screen import OfferPassages

NOT_FOUND = "Sorry, I couldn't find that."
UNSURE = "I couldn't find that for sure."
CHOOSE = ("This comes closest. Tap it, or say yes, to hear it.", "These come closest. Tap one, or say its number.")
OFFER = "Would you like to leave a message?"
OUT_OF_SCOPE = "Sorry, that's not something I can help with."
NOT_UNDERSTOOD = "Sorry, I didn't understand that."
LEAVE_MESSAGE, GET_IN_TOUCH = "Leave a message", "How can I get in touch?"
ONLY_ENGLISH = {
    Intent.SPANISH: "Lo siento, solo hablo inglés. Por favor, pregunte en inglés.",
    Intent.GERMAN: "Leider spreche ich nur Englisch. Bitte fragen Sie auf Englisch.",
    Intent.FRENCH: "Désolé, je ne parle qu'anglais. Posez votre question en anglais, s'il vous plaît.",
    Intent.PORTUGUESE: "Desculpe, só falo inglês. Por favor, pergunte em inglês.",
}
_MOST_MESSAGE_OFFERS, _TURNS_BETWEEN_OFFERS = 2, 4


def not_found(situation: Situation, what: str = "", nearest: Sentence | None = None) -> Response:
    """`what` is our own words or a short name: a visitor must not be able to put words in the owner's mouth."""
    offers = [isinstance(past.memo, Memo) and past.memo.offered_message for past in situation.history]
    offering = sum(offers) < _MOST_MESSAGE_OFFERS and not any(offers[-_TURNS_BETWEEN_OFFERS:])
    said = Response.of(f"Sorry, I couldn't find {what}." if what else NOT_FOUND, nearest, OFFER if offering else None)
    suggestions = (LEAVE_MESSAGE, GET_IN_TOUCH)
    said = replace(said, subject=situation.subject, declined=True, offers_message=offering, suggestions=suggestions)
    return said.showing(situation.items_of(source.id for source in said.sources))


def unsure(passages: Sequence[Passage]) -> Response:
    """The passages are shown and not read out, since any of them may be beside the point."""
    offered = tuple(passage.source for passage in passages)
    said = Response.of(UNSURE, CHOOSE[len(offered) > 1])
    screen = OfferPassages(passages=offered)
    return replace(said, screen=screen, declined=True, offered=offered, suggestions=(LEAVE_MESSAGE,))


def refusal(intent: Intent | None, situation: Situation) -> Response:
    whose = f"{situation.owner.name}'s"
    if intent in ONLY_ENGLISH:
        said = Response.of(ONLY_ENGLISH[intent])
    elif intent is None:
        said = Response.of(NOT_UNDERSTOOD, f"Try a question in English about {whose} work.")
    else:
        said = Response.of(OUT_OF_SCOPE, f"I only answer questions about {whose} work.")
    return replace(said, subject=situation.subject, declined=True)

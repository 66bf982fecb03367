"""The owner's own answer comes before one that is worked out from the fields, however the question is worded."""

from dataclasses import replace
from functools import lru_cache

from concierge.brains.builtin.situation import Situation
from concierge.brains.builtin.understanding.interpretation import interpret
from concierge.brains.builtin.understanding.requests import AboutOwner, Compute, Find, Request
from concierge.language.labels import Intent
from concierge.language.reader import shared_reader
from concierge.search.index import Index
from concierge.tools.toolbox import Toolbox

_SURE = 0.9
_KEPT = (Intent.CONTACT, Intent.TAKEAWAY, Intent.USED, Intent.MORE)  # their replies depend on the very words


def with_own_answer(request: Request, index: Index) -> Request:
    if isinstance(request, AboutOwner | Compute) and request.intent not in _KEPT:
        return _own_answers(index).get(replace(request, question=""), request)
    return request


@lru_cache(maxsize=2)
def _own_answers(index: Index) -> dict[Request, Find]:
    situation = Situation(Toolbox.unseen(index))
    answers: dict[Request, Find] = {}
    for faq in index.portfolio.faq:
        first, *others = shared_reader().read(index.names.link(faq.question))
        request = interpret(first, situation) if not others and first.confidence >= _SURE else None
        if isinstance(request, AboutOwner | Compute):
            answers[replace(request, question="")] = Find(faq.question)
    return answers

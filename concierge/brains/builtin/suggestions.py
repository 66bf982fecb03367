"""Questions to offer as buttons. Each is made from something that the portfolio holds."""

from collections import Counter
from collections.abc import Iterator

from concierge.brains.builtin.replies.overviews import highlights
from concierge.brains.builtin.turn import Reply, Turn
from concierge.brains.builtin.wording.phrasing import is_role, name_of
from concierge.portfolio.model import EDUCATION, EXPERIENCE, PROJECTS, Item
from concierge.portfolio.periods import duration_in_words

_MOST = 3
_LONGEST = 60  # characters on a button


def suggest(turn: Turn, reply: Reply, starters: tuple[str, ...]) -> tuple[str, ...]:
    tour = turn.tools.stage.tour
    first = (*(("Continue the tour",) if tour and not tour.running else ()), *reply.suggestions)
    asked = {past.question.casefold() for past in turn.history}
    rest = [*_follow_ups(turn, reply), *(each for each in starters if each.casefold() not in asked), *starters]
    fresh = [each for each in rest if len(each) <= _LONGEST and not _is_about(turn, reply, each)]
    return tuple(dict.fromkeys((*first, *fresh)))[:_MOST]


def openers(turn: Turn) -> Iterator[str]:
    """Candidates for the first question, most inviting first."""
    portfolio, owner = turn.portfolio, turn.owner
    who = owner.name if portfolio.profile.name else "the owner"
    jobs = portfolio.section(EXPERIENCE)
    if len(portfolio.items) >= 3:
        yield "Give me the tour"
    if jobs:
        yield f"What does {who} do now?" if jobs[0].ongoing else f"Where has {who} worked?"
    yield from (_about(item) for item in [each for each in highlights(turn) if not is_role(each)][:1])
    uses = Counter(tag for item in portfolio.items for tag in item.tags)
    yield from (f"What has {who} done with {tag}?" for tag, count in uses.most_common(1) if count > 1)
    if len(portfolio.section(PROJECTS)) > 1:
        yield f"What projects has {who} worked on?"
    yield from (faq.question for faq in portfolio.faq[:1])
    if portfolio.skills:
        yield f"What is {who} good at?"
    if EDUCATION in portfolio.sections:
        yield f"Where did {who} study?"
    yield from (f"Who is {who}?", "How can I get in touch?", "What can I ask?")


def _follow_ups(turn: Turn, reply: Reply) -> Iterator[str]:
    item, question, screen = reply.subject, turn.question, turn.tools.stage.screen
    if item is None:
        shown = turn.items_of(screen.ids[:2]) if screen and not reply.declined else []
        yield from map(_about, shown)
        return
    said = {source.quote for each in reply.sentences for source in each.sources}
    if any(passage.text not in said for passage in turn.unsaid(turn.narrator.body(item.id))):
        yield "Tell me more"
    siblings = turn.portfolio.section(item.section)
    if item.section == EXPERIENCE and item.start:
        if any(each.start and each.start.sort_key < item.start.sort_key for each in siblings):
            yield "What came before that?"
        if not question.has("duration") and duration_in_words([item], turn.tools.today):
            yield "How long was that?"
    elif not question.has("tools") and any(not tag.islower() for tag in item.tags) and item.section == PROJECTS:
        yield "What tools did that use?"
    yield from map(_about, siblings[siblings.index(item) + 1 :][:1])


def _about(item: Item) -> str:
    return f"Tell me about {name_of(item)}"


def _is_about(turn: Turn, reply: Reply, suggestion: str) -> bool:
    return reply.subject is not None and suggestion == _about(reply.subject)

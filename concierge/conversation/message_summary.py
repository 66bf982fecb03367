"""What goes with a message, and how the form tells the visitor so."""

from concierge.conversation.visit import Visit
from concierge.events import Role
from concierge.portfolio.model import Item, Portfolio
from concierge.records.visit_summary import MatchedRequirement, Viewed, VisitSummary


def summary_of(visit: Visit, portfolio: Portfolio) -> VisitSummary:
    """A question that was declined and later answered is not open."""
    declined = {each.question: each.declined for each in visit.history if each.question}
    role = visit.stage.role or Role()
    return VisitSummary(
        questions=tuple(declined),
        unanswered=tuple(question for question in declined if declined[question]),
        viewed=tuple(map(_viewed, filter(None, map(portfolio.item, visit.viewed)))),
        role=role.title or "",
        requirements=tuple(MatchedRequirement(each.text, str(each.verdict or "")) for each in role.requirements),
    )


def in_words(summary: VisitSummary) -> str:
    """It quotes nothing: whoever stands here now may have taken over a visit that someone else began."""
    count = len(summary.questions)
    parts = [f"the {count} questions you asked" if count > 1 else "the question you asked"] * bool(count)
    parts += ["the work you looked at"] * bool(summary.viewed)
    parts += ["the role you described"] * bool(summary.role or summary.requirements)
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def _viewed(item: Item) -> Viewed:
    title = ", ".join(filter(None, (item.title, item.organisation)))
    return Viewed(title, item.links[0].url if item.links else "")

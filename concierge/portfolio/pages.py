"""What a reader of a published page would see of its body."""

from concierge.portfolio.source import Source
from concierge.portfolio.syntax.front_matter import Page
from concierge.portfolio.syntax.unseen import find_unseen, without_unseen


def visible_body(page: Page, source: Source) -> str:
    """The owner is told where text was hidden. Lines keep their numbers."""
    line, position = page.body_line, 0
    for span in find_unseen(page.body):
        line, position = line + page.body.count("\n", position, span.start), span.start
        if span.kind:
            source.hide(span.kind, line)
    return without_unseen(page.body)

"""A draft of the owner's reply to a message, as a link that their own mail program opens."""

import sys
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from concierge.desk.unanswered import as_question
from concierge.records.contacts import emails_in
from concierge.records.inbox import Message

LONGEST_LINK = 2000 if sys.platform == "win32" else 8000  # Windows cuts off a longer one
_LONGEST_LINE = 200
_LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class ReplyDraft:
    to: str
    subject: str
    body: str

    @property
    def link(self) -> str:
        """Everything is escaped, so that no visitor's words can add a recipient or an attachment."""
        body = quote(self.body.replace("\n", "\r\n"), safe="")
        return f"mailto:{quote(self.to, safe='@')}?subject={quote(self.subject, safe='')}&body={body}"


def draft_reply(message: Message, owner: str, longest_link: int = LONGEST_LINK) -> ReplyDraft:
    """If the link would be too long, the quoted note goes first, and then the ends of the lists."""
    visit = message.visit
    most = max(len(visit.viewed), len(visit.unanswered), len(visit.requirements))
    draft = _draft(message, owner, most, quoting=True)
    while len(draft.link) > longest_link and most >= 0:
        draft, most = _draft(message, owner, most, quoting=False), most - 1
    return draft


def _draft(message: Message, owner: str, most: int, *, quoting: bool) -> ReplyDraft:
    visit, role = message.visit, _short(message.visit.role, _LONGEST_NAME * 2)
    gaps = [_short(each.text) for each in visit.requirements if each.is_open]
    viewed = [f"{_short(each.title)}: {each.link}" if each.link else _short(each.title) for each in visit.viewed]
    questions = [_short(as_question(each)) for each in visit.unanswered]
    paragraphs = [
        f"Hello {_short(message.name, _LONGEST_NAME)},".replace(" ,", ","),
        f"Thank you for stopping by, and for your message{f' about the {role} role' if role else ''}.",
        _listed("You asked these, and I owe you an answer:", questions, most),
        _listed("My portfolio did not fully cover these parts of the role:", gaps, most),
        _listed("Here is the work that you looked at:", viewed, most),
        f"Best wishes,\n{owner}".rstrip(),
    ]
    if quoting:
        quoted = "\n".join(f"> {line}" for line in message.note.splitlines())
        paragraphs.append(f"On {message.time.day} {message.time:%B %Y}, you wrote:\n{quoted}")
    subject = f"Following up: {role}" if role else "Following up on your message"
    return ReplyDraft(next(iter(emails_in(message.contact)), ""), subject, "\n\n".join(filter(None, paragraphs)))


def _listed(heading: str, lines: Sequence[str], most: int) -> str:
    if not (lines and most):
        return ""
    rest = [f"and {len(lines) - most} more"] * (len(lines) > most)
    return "\n- ".join([heading, *lines[:most], *rest])


def _short(text: str, longest: int = _LONGEST_LINE) -> str:
    return textwrap.shorten(text, longest, placeholder="…")

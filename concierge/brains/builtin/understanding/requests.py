"""What a visitor asked for, as a value."""

from dataclasses import dataclass, field

from concierge.events import Panel, Role
from concierge.language.labels import Intent
from concierge.portfolio.model import Item
from concierge.tools.query import QueryPortfolio


@dataclass(frozen=True, slots=True)
class Find:
    """Whatever a passage would tell."""

    question: str


@dataclass(frozen=True, slots=True)
class Compute:
    """A list, a count, an order, a comparison or a time."""

    intent: Intent
    query: QueryPortfolio
    question: str = ""
    months_wanted: int = 0  # for "at least five years"


@dataclass(frozen=True, slots=True)
class AboutItem:
    """What it is, more of it, where it was, its link, or the skills behind it."""

    intent: Intent
    items: tuple[Item, ...]  # several, when one name fits them all


@dataclass(frozen=True, slots=True)
class AboutMedia:
    """An item's pictures, its video or its deck."""

    panel: Panel
    item: Item | None = None  # None if nothing has what was asked for
    pages: tuple[int, ...] = ()
    zoom: bool = False

    @property
    def intent(self) -> Intent:
        return Intent.OPEN


@dataclass(frozen=True, slots=True)
class AboutOwner:
    """Who they are, their best work, skills, home or contact details."""

    intent: Intent
    question: str = ""


@dataclass(frozen=True, slots=True)
class Command:
    """About the screen or the conversation, not the portfolio."""

    intent: Intent | None  # None for what is not words at all
    place: int = 0  # for "the second one"; -1 is the last
    theme: str = ""  # for a tour


@dataclass(frozen=True, slots=True)
class AboutRole:
    """A vacancy to match, a point to add or strike, or the gaps."""

    intent: Intent
    role: Role = field(default_factory=Role)  # as far as it was said
    advert: str = ""  # if it was pasted
    place: int = 0  # of the point to strike


Request = Find | Compute | AboutItem | AboutMedia | AboutOwner | AboutRole | Command

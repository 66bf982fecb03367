"""What a visitor did before they wrote, kept with their message if they allow it."""

import json
from dataclasses import asdict, dataclass

from concierge.events import Verdict


@dataclass(frozen=True, slots=True)
class Viewed:
    """An item as it was then, since the portfolio may change before the owner replies."""

    title: str
    link: str = ""


@dataclass(frozen=True, slots=True)
class MatchedRequirement:
    text: str
    verdict: str  # a Verdict, or empty if it was never looked into

    @property
    def is_open(self) -> bool:
        return self.verdict != Verdict.SHOWN


@dataclass(frozen=True, slots=True)
class VisitSummary:
    questions: tuple[str, ...] = ()  # oldest first
    unanswered: tuple[str, ...] = ()  # those of the questions that were declined
    viewed: tuple[Viewed, ...] = ()
    role: str = ""  # the title of the vacancy that they matched
    requirements: tuple[MatchedRequirement, ...] = ()

    def __bool__(self) -> bool:
        return self != VisitSummary()

    def as_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str | None) -> "VisitSummary":
        try:
            stored = json.loads(text or "")
            return cls(
                tuple(stored["questions"]),
                tuple(stored["unanswered"]),
                tuple(Viewed(**each) for each in stored["viewed"]),
                stored["role"],
                tuple(MatchedRequirement(**each) for each in stored["requirements"]),
            )
        except (ValueError, TypeError, KeyError):  # there is none, or it is damaged, which must not hide the message
            return cls()

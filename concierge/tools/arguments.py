"""The tools' arguments. One definition both validates a call and describes the tool to a model."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from concierge.events import Panel

MIN_TOUR_STOPS, MAX_TOUR_STOPS = 3, 6


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class SearchPortfolio(Arguments):
    """Find passages in the portfolio. With an empty query, list the items that pass the filters."""

    query: Annotated[str, Field(max_length=600)] = ""
    section: Annotated[str | None, Field(description="Only this section, such as experience.")] = None
    year: Annotated[int | None, Field(ge=1000, le=2999, description="Only items that touch this year.")] = None
    ids: Annotated[tuple[str, ...], Field(description="Only these items.")] = ()


class ShowOnScreen(Arguments):
    """Put evidence on the screen. item takes one id, list several, and tour three to six to be told in turn."""

    panel: Panel
    ids: tuple[str, ...] = ()
    quote: Annotated[str, Field(description="A passage to light, word for word.")] = ""
    topics: Annotated[tuple[str, ...], Field(description="Tags or skills to light.")] = ()


class LeaveMessage(Arguments):
    """Open the form in which the visitor can leave the owner a message. Nothing is stored until they confirm."""


TOOLS: dict[str, type[Arguments]] = {
    "search_portfolio": SearchPortfolio,
    "show_on_screen": ShowOnScreen,
    "leave_message": LeaveMessage,
}

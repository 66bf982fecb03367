"""The tools that change the screen."""

from typing import Annotated

from pydantic import Field

from concierge.events import Panel, Screen, Source, Tour
from concierge.portfolio.model import EXPERIENCE
from concierge.tools.tool import Report, Tool, ToolError
from concierge.tools.toolbox import Toolbox

MIN_TOUR_STOPS, MAX_TOUR_STOPS = 3, 6
_PANEL_NAMES = {
    Panel.TIMELINE: "the timeline",
    Panel.SKILLS: "skills",
    Panel.PROFILE: "the profile",
    Panel.CONTACT: "contact details",
    Panel.ROLE: "the role",
    Panel.OFFERS: "the nearest passages",
}


class ShowOnScreen(Tool[Screen]):
    """Put evidence on the screen. item takes one id, list several, and tour three to six to be told in turn."""

    name = "show_on_screen"
    doing = "Changing the screen"

    panel: Panel
    ids: tuple[str, ...] = ()
    quote: Annotated[str, Field(description="A passage to light, word for word.")] = ""
    topics: Annotated[tuple[str, ...], Field(description="Tags or skills to light.")] = ()

    def run(self, tools: Toolbox) -> Report[Screen]:
        screen = self._screen(tools)
        if screen.panel is Panel.TOUR:
            tools.set_tour(Tour(screen.ids))
        tools.move(tools.stage.showing(screen))
        return _shown(screen, tools)

    def _screen(self, tools: Toolbox) -> Screen:
        panel = self.panel
        if panel in (Panel.SKILLS, Panel.PROFILE, Panel.CONTACT):
            return Screen(panel, quote=self.quote, topics=self.topics)
        ids = tuple(item.id for item in tools.items(self.ids))
        if panel is Panel.TIMELINE:
            jobs = tuple(item.id for item in tools.portfolio.section(EXPERIENCE))
            return Screen(panel, tuple(dict.fromkeys(jobs + ids)), self.quote, ids, self.topics)
        if panel not in (Panel.ITEM, Panel.LIST, Panel.TOUR):
            raise ToolError(f"The {panel} panel opens by itself. Choose another.")
        if not ids:
            raise ToolError(f"The {panel} panel needs ids. Call search_portfolio to find some.")
        if panel is Panel.TOUR and not min(MIN_TOUR_STOPS, len(tools.portfolio.items)) <= len(ids) <= MAX_TOUR_STOPS:
            raise ToolError(f"A tour has {MIN_TOUR_STOPS} to {MAX_TOUR_STOPS} stops, not {len(ids)}.")
        if panel is Panel.ITEM:  # the first is opened; the others are marked on its timeline
            return Screen(panel, ids[:1], self.quote, ids, self.topics)
        return Screen(panel, ids, self.quote, (), self.topics)


class OfferPassages(Tool[Screen]):
    """Put passages on the screen for the visitor to choose from."""

    name = "offer_passages"
    doing = ShowOnScreen.doing

    passages: tuple[Source, ...]

    def run(self, tools: Toolbox) -> Report[Screen]:
        ids = tuple(dict.fromkeys(each.id for each in self.passages if each.id in tools.index.items))
        screen = Screen(Panel.OFFERS, ids, offers=self.passages)
        tools.move(tools.stage.showing(screen))
        return _shown(screen, tools)


class GoBack(Tool[Screen]):
    """Return to the screen before this one."""

    name = "go_back"
    doing = "Going back"

    def run(self, tools: Toolbox) -> Report[Screen]:
        if not tools.stage.earlier:
            raise ToolError("There is nothing to go back to.")
        screen = tools.stage.earlier[-1]
        tools.move(tools.stage.back())
        return _shown(screen, tools)


def _shown(screen: Screen, tools: Toolbox) -> Report[Screen]:
    items = [tools.index.items[each] for each in screen.ids if each in tools.index.items]
    sections = {item.section for item in items}
    if screen.panel in _PANEL_NAMES:
        label = f"Showing {_PANEL_NAMES[screen.panel]}"
    elif screen.panel is Panel.TOUR:
        label = f"Planned a tour of {len(items)} stops"
    elif len(items) == 1:
        label = f"Showing {items[0].name}"
    else:
        label = f"Showing {sections.pop()}" if len(sections) == 1 else f"Showing {len(items)} items"
    return Report(screen, label, label)

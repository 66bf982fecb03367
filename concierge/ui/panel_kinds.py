"""Every panel that the engine can show: its component in qml/panels, and that component's inputs."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from concierge.events import Panel, Role, Screen
from concierge.portfolio.model import Item, Portfolio
from concierge.portfolio.periods import duration_in_words
from concierge.ui import cards, media_cards
from concierge.ui.cards import Card
from concierge.ui.takeaway import takeaway_codes
from concierge.ui.timeline import Axis

PAGE_SIZE = 12  # however long a list is, no more than this is built at once


@dataclass(frozen=True, slots=True)
class View:
    """All that a panel's inputs are made from."""

    portfolio: Portfolio
    screen: Screen
    items: list[Item]  # the screen's, in the order shown
    page: int  # of a list
    quote: str  # that is being told
    seen: list[Item]  # by this visitor


@dataclass(frozen=True, slots=True)
class PanelKind:
    component: str
    inputs: Callable[[View], Card]  # a component that takes a `card` also gets the `light`
    needs_items: bool = False
    steady: bool = False  # new inputs change it in place, so that it does not blink or lose the focus


def _list(view: View) -> Card:
    paged, on_page = _paged(view)
    return {"card": {**paged, "tiles": [cards.tile(item, view.screen.topics) for item in on_page]}}


def _timeline(view: View) -> Card:
    (paged, on_page), today = _paged(view), date.today()
    axis = Axis(view.items, today)
    rows = [cards.tile(each) | axis.bar(each) | {"lasted": duration_in_words([each], today)} for each in on_page]
    return {"card": {**paged, "title": "Timeline", "ticks": axis.ticks(), "tiles": rows}}


def _paged(view: View) -> tuple[Card, list[Item]]:
    pages = math.ceil(len(view.items) / PAGE_SIZE)
    page = min(view.page, pages - 1)
    sections = {item.section for item in view.items}
    title = cards.section_title(sections.pop()) if len(sections) == 1 else "Selected work"
    on_page = view.items[page * PAGE_SIZE : (page + 1) * PAGE_SIZE]
    return {"title": title, "count": len(view.items), "page": page, "pages": pages}, on_page


def _slides(view: View) -> Card:
    item, screen = view.items[0], view.screen
    quote = view.quote if screen.panel is Panel.DECK and view.quote != item.title else ""
    return media_cards.slides_card(item, screen) | {"quote": quote}


def _item(view: View) -> Card:
    return {"card": cards.item_card(view.items[0], view.portfolio)}


def _offers(view: View) -> Card:
    return {"card": cards.offers_card(view.screen.offers, view.portfolio)}


def _role(view: View) -> Card:
    return {"card": cards.role_card(view.screen.role or Role(), view.portfolio)}


def _takeaway(view: View) -> Card:
    return {"codes": takeaway_codes(view.portfolio.profile, view.seen)}


PANEL_KINDS = {
    Panel.ITEM: PanelKind("ItemPanel", _item, needs_items=True),
    Panel.LIST: PanelKind("ListPanel", _list, needs_items=True),
    Panel.TOUR: PanelKind("ListPanel", _list, needs_items=True),  # once the tour is over
    Panel.TIMELINE: PanelKind("TimelinePanel", _timeline, needs_items=True),
    Panel.PICTURES: PanelKind("SlidesPanel", _slides, needs_items=True, steady=True),
    Panel.DECK: PanelKind("SlidesPanel", _slides, needs_items=True, steady=True),
    Panel.VIDEO: PanelKind(
        "VideoPanel", lambda view: media_cards.video_card(view.items[0]), needs_items=True, steady=True
    ),
    Panel.PROFILE: PanelKind("ProfilePanel", lambda view: {"card": cards.profile_card(view.portfolio)}),
    Panel.SKILLS: PanelKind("SkillsPanel", lambda view: {"card": cards.skills_card(view.portfolio)}),
    Panel.CONTACT: PanelKind("ContactPanel", lambda view: {"card": cards.contact_card(view.portfolio)}),
    Panel.TAKEAWAY: PanelKind("TakeawayPanel", _takeaway),
    Panel.OFFERS: PanelKind("OffersPanel", _offers),
    Panel.ROLE: PanelKind("RolePanel", _role, steady=True),
}

"""How the owner has set out their stand: what it opens with, the order of the work, and the tour."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from concierge.portfolio.fields import Fields, list_of, text_of
from concierge.portfolio.links import distinct_links, link_to
from concierge.portfolio.model import EDUCATION, EXPERIENCE, PROJECTS, Item, Link, Portfolio, Problem, Profile
from concierge.portfolio.pictures import find_pictures, picture_names
from concierge.portfolio.source import Source
from concierge.portfolio.vocabulary import STAND_KEYS as KEYS
from concierge.portfolio.vocabulary import plain_form

MOST_STARTERS = MOST_STOPS = 6
LINK_LABELS = {"cv": "CV", "booking": "Booking"}
_CV = re.compile(r"(?i)(?<![^\W_])(cv|r[eé]sum[eé]|curriculum.vitae|lebenslauf)(?![^\W_])")
_BOOKING_LABEL = re.compile(r"(?i)^(booking|book (a|an|some|time|me)\b|schedule)")
_BOOKING_SITE = re.compile(r"//(www\.)?(calendly\.com|cal\.com|savvycal\.com|calendar\.app\.google)/")
_LONGEST_LINE = 140  # characters that the opening screen has room for


def with_stand(profile: Profile, fields: Fields, source: Source) -> Profile:
    def line(name: str) -> str:
        if len(text := fields.text(KEYS[name])) <= _LONGEST_LINE:
            return text
        source.warn(f"the {name} is over {_LONGEST_LINE} characters, so it is left out. Shorten it.", at(name))
        return ""

    def lines(name: str, most: int | None = None) -> tuple[str, ...]:
        found = tuple(dict.fromkeys(filter(None, map(text_of, list_of(fields.value(KEYS[name]))))))
        if most and len(found) > most:
            source.warn(f"only the first {most} under {name} are used. Remove the others.", at(name))
        return found[:most]

    def at(name: str) -> int | None:
        return fields.line(KEYS[name])

    links = list(profile.links)
    for name, label in LINK_LABELS.items():
        if link := link_to(fields.text(KEYS[name]), label):
            links.insert(len(profile.links), link)
        elif fields.text(KEYS[name]):
            source.warn(f"{name} must be a web address, since a visitor's phone opens it. Put it online.", at(name))
    logos = find_pictures([(each, at("logo")) for each in picture_names(fields.value(KEYS["logo"]))], source)
    return replace(
        profile,
        links=distinct_links(links),
        logo=next(iter(logos), None),
        greeting=line("greeting"),
        note=line("note"),
        starters=lines("starters", MOST_STARTERS),
        order=lines("order"),
        tour=lines("tour", MOST_STOPS),
    )


def arranged(portfolio: Portfolio, path: Path) -> Portfolio:
    """With the items in the owner's order, and with ids for the names in that order and in the tour."""
    profile = portfolio.profile
    if not (profile.order or profile.tour):
        return portfolio
    ids = {plain_form(name): item.id for item in reversed(portfolio.items) for name in _names(item)}
    ids |= {item.id: item.id for item in portfolio.items}
    found = {name: ids.get(name) or ids.get(plain_form(name)) for name in (*profile.order, *profile.tour)}
    order, tour = (tuple(dict.fromkeys(filter(None, map(found.get, names)))) for names in (profile.order, profile.tour))
    advice = "in the order or the tour is not on show, so it is passed over. Correct or remove it."
    problems = (Problem(path / "profile.md", None, f"{name!r} {advice}") for name, each in found.items() if not each)
    return replace(
        portfolio,
        profile=replace(profile, order=order, tour=tour),
        items=tuple(item for name in portfolio.sections for item in _in_order(portfolio.section(name), order)),
        problems=(*portfolio.problems, *problems),
    )


def best_work(portfolio: Portfolio) -> list[Item]:
    """What to open on: what is featured; or else the projects and all that has pictures; or else the jobs."""
    items = portfolio.items
    kinds = (
        [item for item in items if item.featured],
        [item for item in items if item.has_media or (item.section == PROJECTS and item.body)],
        portfolio.section(EXPERIENCE),
        [item for item in items if item.section != EDUCATION],
        items,
    )
    chosen = sorted(next(filter(None, kinds), ()), key=lambda item: not item.has_media)
    return _by_place(chosen, portfolio.profile.order)


def cv_link(profile: Profile) -> Link | None:
    named = (link for link in profile.links if _CV.search(link.label))
    return next(named, None) or next((link for link in profile.links if _CV.search(link.url.split("/")[-1])), None)


def booking_link(profile: Profile) -> Link | None:
    links = (link for link in profile.links if _BOOKING_LABEL.match(link.label) or _BOOKING_SITE.search(link.url))
    return next(links, None)


def _names(item: Item) -> Iterable[str]:
    return item.id.partition("/")[2], item.name, item.title


def _in_order(section: Sequence[Item], order: Sequence[str]) -> Sequence[Item]:
    """A career is told by its dates."""
    return section if section[0].section in (EXPERIENCE, EDUCATION) else _by_place(section, order)


def _by_place(items: Iterable[Item], order: Sequence[str]) -> list[Item]:
    places = {each: place for place, each in enumerate(order)}
    return sorted(items, key=lambda item: places.get(item.id, len(places)))

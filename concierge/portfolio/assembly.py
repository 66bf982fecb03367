"""One portfolio from the parts that its files hold: merged, ordered and checked."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from pathlib import Path

from concierge.portfolio.limits import ITEMS
from concierge.portfolio.links import distinct_links
from concierge.portfolio.model import Item, Portfolio, Problem, Profile, SkillGroup
from concierge.portfolio.stand import arranged
from concierge.portfolio.vocabulary import SECTION_ORDER


def merge(parts: Iterable[Portfolio]) -> Portfolio:
    """Where parts disagree about the profile, the earlier one is believed."""
    parts = list(parts)
    if len(parts) == 1:
        return parts[0]
    return Portfolio(
        profile=_merged_profile([part.profile for part in parts if part.profile != Profile()]),
        items=tuple(item for part in parts for item in part.items),
        skills=_merged_skills(group for part in parts for group in part.skills),
        faq=tuple(dict.fromkeys(entry for part in parts for entry in part.faq)),
        problems=tuple(dict.fromkeys(problem for part in parts for problem in part.problems)),
        left_out=tuple(dict.fromkeys(line for part in parts for line in part.left_out)),
        hidden=tuple(dict.fromkeys(each for part in parts for each in part.hidden)),
    )


def assemble(parts: Iterable[Portfolio], path: Path) -> Portfolio:
    whole = merge(parts)
    items = sorted(_with_unique_ids(list(whole.items[:ITEMS])), key=_place)
    problems = [*whole.problems, *_duplicates(items, path)]
    if len(whole.items) > ITEMS:
        message = f"there are {len(whole.items):,} items, and only the first {ITEMS:,} are used. Remove some."
        problems.append(Problem(path, None, message, unreadable=True))
    return arranged(replace(whole, items=tuple(items), problems=tuple(dict.fromkeys(problems))), path)


def _merged_profile(profiles: list[Profile]) -> Profile:
    values = {
        each.name: next((value for profile in profiles if (value := getattr(profile, each.name))), each.default)
        for each in fields(Profile)
    }
    values["links"] = distinct_links(link for profile in profiles for link in profile.links)
    values["body"] = tuple(dict.fromkeys(block for profile in profiles for block in profile.body))
    return Profile(**values)  # type: ignore[arg-type]


def _merged_skills(groups: Iterable[SkillGroup]) -> tuple[SkillGroup, ...]:
    skills: dict[str, dict[str, None]] = {}
    for group in groups:
        skills.setdefault(group.name, {}).update(dict.fromkeys(group.skills))
    return tuple(SkillGroup(name, tuple(names)) for name, names in skills.items() if names)


def _with_unique_ids(items: list[Item]) -> Iterator[Item]:
    taken = {item.id for item in items}
    counts: dict[str, int] = {}
    for item in items:
        if item.id not in counts:
            counts[item.id] = 1
            yield item
            continue
        unique = item.id
        while unique in taken:
            counts[item.id] += 1
            unique = f"{item.id[: item.id.index('/') + 55].rstrip('-')}-{counts[item.id]}"
        taken.add(unique)
        yield replace(item, id=unique)


def _place(item: Item) -> tuple[object, ...]:
    rank = SECTION_ORDER.index(item.section) if item.section in SECTION_ORDER else len(SECTION_ORDER)
    newest_first = [[-part for part in when.sort_key] if when else [0] for when in (item.end or item.start, item.start)]
    in_natural_order = re.sub(r"\d+", lambda number: number[0].zfill(6), item.id)
    return rank, item.section, not item.ongoing, newest_first, in_natural_order


def _duplicates(items: list[Item], path: Path) -> Iterator[Problem]:
    first: dict[object, Item] = {}
    for item in items:
        twin = first.setdefault((item.section, item.title.casefold(), item.organisation, item.start), item)
        if twin is not item:
            where = f"one in {twin.file.name}" if twin.file and twin.file != item.file else "another entry"
            yield Problem(item.file or path, None, f"{item.title!r} is a duplicate of {where}. Remove or rename one.")

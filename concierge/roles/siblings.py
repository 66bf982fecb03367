"""The owner's nearest relation to a tool that they do not name."""

import tomllib
from importlib.resources import files

from concierge.search.index import Index

_TABLE = tomllib.loads((files(__package__) / "siblings.toml").read_text(encoding="utf-8"))
_FAMILIES = [family.split(", ") for family in _TABLE["families"]]


def sibling_of(name: str, index: Index) -> str | None:
    """In the owner's spelling, and only from among their skills and tags."""
    said = f" {name.casefold()} "
    related = (each for family in _FAMILIES if any(f" {one.casefold()} " in said for one in family) for each in family)
    return next(
        filter(None, (index.mentions.skill_called(each) for each in related if f" {each.casefold()} " not in said)),
        None,
    )

"""Placeholder text that a template left behind."""

import re
from collections.abc import Iterator
from pathlib import Path

from concierge.portfolio.model import Portfolio, Problem

_PLACEHOLDER = re.compile(
    r"\b(?:lorem ipsum|dolor sit amet|your (?:\w+ )?name\b(?! (?:is|in|on|and|to)\b)|your job title|company name|you@|"
    r"(?:write|describe|insert|add) your \w+(?: \w+)? here|"
    r"(?:description|accomplishment|skill|course|title number) \d\b(?![\d.,]\d|\w)|"
    r"(?-i:TODO|FIXME|TBD)\b|placeholder text|replace this\b)|\{\{.{0,40}?\}\}|\[(?:your|insert) [^\]]{1,30}\]",
    re.IGNORECASE,
)


def leftovers(part: Portfolio, file: Path) -> Iterator[Problem]:
    """One warning is enough for a file."""
    profile = part.profile
    texts = [profile.name, profile.headline, profile.email, *(block.text for block in profile.body)]
    for item in part.items:
        texts += [item.title, item.organisation or "", *(block.text for block in item.body)]
    texts += [skill for group in part.skills for skill in group.skills] + [entry.answer for entry in part.faq]
    if found := _PLACEHOLDER.search("\n".join(texts)):
        yield Problem(file, None, f"{found[0]!r} looks like a leftover from a template. Replace it or remove it.")

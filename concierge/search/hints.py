"""The names that speech recognition should expect."""

import re
from collections import Counter

from concierge.portfolio.model import EXPERIENCE, PROJECTS, Portfolio

_MOST_HINTS = 60
_MOST_WORDS = 4
_FIRST_OF_EACH = 8


def speech_hints(portfolio: Portfolio) -> tuple[str, ...]:
    """Most useful first, since Whisper takes only so many. Every kind of name gets a place near the front."""
    jobs = [item.name for item in portfolio.section(EXPERIENCE)]
    projects = [item.name for item in sorted(portfolio.section(PROJECTS), key=lambda item: not item.featured)]
    uses = Counter(tag for item in portfolio.items for tag in item.tags)
    uses.update(skill for group in portfolio.skills for skill in group.skills)
    skills = [skill for skill, _ in uses.most_common() if not skill.islower()]  # everyday words need no hint
    others = [item.name for item in portfolio.items]
    kinds = (jobs, projects, skills, others)
    names = [portfolio.profile.name, *(name for kind in kinds for name in kind[:_FIRST_OF_EACH])]
    names += [name for kind in kinds for name in kind[_FIRST_OF_EACH:]]
    short = (re.split(r"\s[-–—|]\s|[:(,]", name)[0].strip() for name in names)
    return tuple(dict.fromkeys(name for name in short if 0 < len(name.split()) <= _MOST_WORDS))[:_MOST_HINTS]

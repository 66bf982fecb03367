"""Counts, times and places as the desk shows them."""

from datetime import date, datetime
from pathlib import Path

from PySide6.QtCore import QUrl

from concierge.events import FAQ_ID, PROFILE_ID, SKILLS_ID, UserError
from concierge.portfolio.model import Portfolio

_OWN_TOPICS = {PROFILE_ID: "Profile", SKILLS_ID: "Skills", FAQ_ID: "Questions and answers"}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def when(time: datetime) -> str:
    near = {0: "Today", 1: "Yesterday"}.get((date.today() - time.date()).days)
    return f"{near or f'{time.day} {time:%b %Y}'}, {time:%H:%M}"


def topic_names(portfolio: Portfolio) -> dict[str, str]:
    """By the id that a source has."""
    return _OWN_TOPICS | {item.id: item.name for item in portfolio.items}


def place(path: Path) -> str:
    return str(Path("~") / path.relative_to(Path.home()) if path.is_relative_to(Path.home()) else path)


def local_path(url: str) -> Path:
    """What a file dialog or a drop handed over."""
    if not QUrl(url).isLocalFile():
        raise UserError("That is not a file on this computer. Download it first, then choose the file.")
    return Path(QUrl(url).toLocalFile())

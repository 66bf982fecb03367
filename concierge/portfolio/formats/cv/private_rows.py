"""A CV is written for one employer, not for the public. So a sum, a long number or a line under a referee's name stays
only where it shows itself to be about the work."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from concierge.portfolio.formats.cv.details import is_prose
from concierge.portfolio.formats.cv.heads import POSTS
from concierge.portfolio.formats.cv.rows import Row
from concierge.portfolio.labels import Private, split_label
from concierge.portfolio.lexicon import rank_as_title
from concierge.portfolio.privacy import Setting, public_text
from concierge.portfolio.private_phrases import OTHER_PERSON, SUM
from concierge.portfolio.source import Source
from concierge.portfolio.vocabulary import FAQ, PROFILE, PUBLICATIONS, REFERENCES, SECTIONS

_SETTINGS = {
    REFERENCES: Setting.REFERENCE,
    FAQ: Setting.ANSWER,
    PUBLICATIONS: Setting.CAREER,
    "patents": Setting.CAREER,
}
_MONEY_OF_THE_WORK = re.compile(
    r"(?i)\b(?:budget|value|worth|revenue|sales?|turnover|profit|sav(?:ed|ing)|costs?|grant|fund|award|prize|scholarship"
    r"|bursary|fellowship|project|contract|portfolio|account|deal|quota|target|raised|result|impact|achievement|amount"
    r"|spend|invest|price|ARR|P&L)|\d ?(?:m|mn|mm|million|bn?|billion|cr|crores?)\b"
)
_OF_EARNINGS = re.compile(
    r"(?i)^\W*(?:(?:my|current|last|annual|monthly|total|expected|final|starting) )*"
    r"(?:paid|pay|income|earnings?|package|drawn|drawing|rate|bonus|OTE|base|expect\w+|grade|band)\b"
)
_BRIEF = 8  # words


def public_rows(rows: Sequence[Row], section: str, source: Source) -> Iterator[Row]:
    """This comes before an entry is taken apart, or pieces of a private line could be taken for names."""
    for number, row in enumerate(rows):
        if section == REFERENCES and number and not _introduces_a_referee(row):
            why: Private | None = Private.CONTACT
        else:
            why = Private.PAY if _is_pay(row.text, section) else None
        if why:
            text = "" if source.leave_out(why, row.text, row.line) else row.text
        else:
            text = public_text(row.text, source, row.line, _SETTINGS.get(section, Setting.CV))
        if text:
            yield replace(row, text=text)


def _is_pay(text: str, section: str) -> bool:
    if section in SECTIONS and section not in (*POSTS, PROFILE):
        return False
    if not SUM.search(text) or _MONEY_OF_THE_WORK.search(text):
        return False
    label, value = split_label(text)
    words = re.findall(r"[^\W\d]{3,}", SUM.sub("", value))
    if _OF_EARNINGS.match(text):
        return len(words) <= _BRIEF
    # "Sueldo: $32,000 mensuales" is pay. "Cut waste by $32,000" and "Outcome: cut waste by $32,000" are not.
    return not words or (bool(SUM.match(value)) and (bool(label) or len(words) <= 1))


def _introduces_a_referee(row: Row) -> bool:
    """By a name, a post, an employer or their own words. Any other line is taken to say where they can be reached."""
    pieces = re.split(r"[,\t|]", row.text)
    return row.bold or is_prose(row.text) or bool(OTHER_PERSON.match(row.text)) or any(map(rank_as_title, pieces))

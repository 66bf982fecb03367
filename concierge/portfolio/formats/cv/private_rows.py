"""A CV is written for one employer, not for the public. So a sum, a long number or a line under a referee's name stays
only where it shows itself to be about the work."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from concierge.portfolio.formats.cv.details import is_prose
from concierge.portfolio.formats.cv.heads import POSTS, cut_dates
from concierge.portfolio.formats.cv.rows import Row
from concierge.portfolio.labels import Private, kind_of, split_label
from concierge.portfolio.lexicon import rank_as_title
from concierge.portfolio.privacy import Setting, public_text, sentences_of
from concierge.portfolio.private_phrases import OTHER_PERSON, SUM
from concierge.portfolio.source import Source
from concierge.portfolio.vocabulary import FAQ, INTERESTS, PROFILE, PUBLICATIONS, REFERENCES, SECTIONS

_SETTINGS = {
    REFERENCES: Setting.REFERENCE,
    FAQ: Setting.ANSWER,
    PUBLICATIONS: Setting.CAREER,
    "patents": Setting.CAREER,
}
_MONEY_OF_THE_WORK = re.compile(
    r"(?i)\b(?:budget|value|worth|revenue|sales?|turnover|profit|sav(?:ed|ing)|costs?|grant|fund|award|prize|scholarship"
    r"|bursary|fellowship|project|contract|portfolio|account|deal|quota|target"
    r"|raised(?! to)|result|impact|achievement|amount|spend|invest|price|ARR|P&L)"
    r"|\d ?(?:m|mn|mm|million|bn?|billion|cr|crores?)\b"
)
_OF_EARNINGS = re.compile(
    r"(?i)^\W*(?:(?:my|current|last|gross|net|basic|weekly|annual|monthly|total|expected|final|starting) )*"
    r"(?:paid|pay|income|earnings?|package|drawn|drawing|rate|bonus|OTE|base|expect\w+|grade|band)\b"
    r"|\b(?:looking for|seeking|asking)\b|\d ?(?:/ ?|per |an )(?:hour|hr|h)\b|^\S+ (?:per|a) day$"
)
# In a currency that is not known.
_BARE_SUM = re.compile(r"\d{1,3}(?:[ .,]\d{3})+ [A-Z]{2,3}(?P<as_paid> (?:net|gross|brut)\w*)?")
_BRIEF = 10  # words


def public_rows(rows: Sequence[Row], section: str, source: Source) -> Iterator[Row]:
    """This comes before an entry is taken apart, or pieces of a private line could be taken for names."""
    setting = _SETTINGS.get(section, Setting.CV)
    # Under a heading such as "Availability" there is no work for a sum to be about.
    tells_of_work = section in SECTIONS or any(cut_dates(row.text)[1] for row in rows)
    for number, row in enumerate(rows):
        text = row.text
        if section == REFERENCES and number and not _introduces_a_referee(row):
            text = "" if source.leave_out(Private.CONTACT, text, row.line) else text
        elif (section in (*POSTS, PROFILE) or section not in SECTIONS) and re.search(r"\d", text):
            text = _without_pay(row, tells_of_work, source)
        if section in (PROFILE, INTERESTS):
            text = _without_labelled_details(replace(row, text=text), source)
        if text := public_text(text, source, row.line, setting):
            yield replace(row, text=text)


def _without_labelled_details(row: Row, source: Source) -> str:
    """Here the subject is the owner, so "Height: ..." or "Military service: ..." is theirs, whatever the value."""

    def is_kept(sentence: str) -> bool:
        label, colon, _ = sentence.partition(": ")
        is_personal = bool(colon) and kind_of(label) is Private.PERSONAL
        return not (is_personal and source.leave_out(Private.PERSONAL, sentence, row.line))

    return " ".join(filter(is_kept, sentences_of(row.text)))


def _without_pay(row: Row, tells_of_work: bool, source: Source) -> str:
    def kept(part: str, *, tells_of_work: bool = tells_of_work) -> str:
        is_pay = _is_pay(part.strip(" ()"), tells_of_work)
        return "" if is_pay and source.leave_out(Private.PAY, part.strip(" ()"), row.line) else part

    # A sum in brackets in a job's first row is its pay, unless it says otherwise.
    opens_a_job = not row.depth and bool(cut_dates(row.text)[1]) and not is_prose(row.text)
    asides = r" \([^()]*\)" if opens_a_job else r" \([^()]*\)(?=\t| \| )"
    text = re.sub(asides, lambda aside: kept(aside[0], tells_of_work=tells_of_work and not opens_a_job), row.text)
    apart = "\t" if "\t" in text else " | "
    if apart in text and cut_dates(text)[1]:
        return apart.join(filter(None, map(kept, text.split(apart))))
    return " ".join(filter(None, map(kept, sentences_of(text))))


def _is_pay(text: str, tells_of_work: bool) -> bool:
    if _MONEY_OF_THE_WORK.search(text):
        return False
    if not SUM.search(text):
        bare = _BARE_SUM.fullmatch(text)
        return bare is not None and (bool(bare["as_paid"]) or not tells_of_work)
    label, value = split_label(text)
    words = re.findall(r"[^\W\d]{3,}", SUM.sub("", value))
    if not tells_of_work or _OF_EARNINGS.search(text):
        return len(words) <= _BRIEF
    # "Sueldo: $32,000 mensuales" is pay. "Cut waste by $32,000" and "Outcome: cut waste by $32,000" are not.
    return not words or (bool(SUM.match(value)) and (bool(label) or len(words) <= 1))


def _introduces_a_referee(row: Row) -> bool:
    """By a name, a post, an employer or their own words. Any other line is taken to say where they can be reached."""
    pieces = re.split(r"[,\t|]", row.text)
    return row.bold or is_prose(row.text) or bool(OTHER_PERSON.match(row.text)) or any(map(rank_as_title, pieces))

"""The opening rows of an entry, taken apart into title, organisation, place and dates."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from concierge.portfolio.date_parser import find_period
from concierge.portfolio.lexicon import COMPANY_ENDINGS, DEGREES, SCHOOLS, is_place, rank_as_title, words_of
from concierge.portfolio.model import EDUCATION, EXPERIENCE
from concierge.portfolio.vocabulary import VOLUNTEERING

POSTS = (EXPERIENCE, EDUCATION, VOLUNTEERING, "teaching")  # sections whose entries are a role somewhere

_APART = r"\t| [|·•@/] | [-–—]+ |—"
DURATION = re.compile(r"[(·]? ?\b(?:\d+ (?:yrs?|years?|mos?|months?) ?){1,2}\)?(?=\t|$)")
_PLACE_AT_END = (r"(.+?), ([^,]+, [^,]+)", r"(.+?) \(([^()]+)\)", r"(.+), ([A-Z][a-z]+)")
_AUTHORS = re.compile(r"[^\W\d][\w'’-]+,? [A-Z]\..{0,300}")
_PUNCTUATION = " \t,;:|·•–—-"


@dataclass(slots=True)
class Head:
    title: str = ""
    organisation: str = ""
    location: str = ""
    dates: str = ""
    rest: list[str] = field(default_factory=list)


@lru_cache(maxsize=1024)
def cut_dates(text: str) -> tuple[str, str]:
    """The text without its dates, and the dates. A year that is part of a name or a sentence stays."""
    cells = text.split("\t")
    for number, cell in enumerate(cells):
        if find_period(cell) == (0, len(cell)):
            return DURATION.sub("", "\t".join(cells[:number] + cells[number + 1 :])).strip(), cell
    span = find_period(text)
    if span is None:
        return text, ""
    before, dates, after = text[: span[0]].rstrip(" "), text[span[0] : span[1]], text[span[1] :].lstrip(" ")
    opens, closes = not before or before[-1] in _PUNCTUATION + "([", not after or after[0] in _PUNCTUATION + "()[]."
    closes |= not before and after[:1].isupper()  # as in "2017 PhD, Zoology"
    if not (opens and closes) and (dates.isdigit() or not (closes or not before)):
        return text, ""
    if before.endswith(("(", "[")) and after.startswith((")", "]")):
        before, after = before[:-1], after[1:]
    elif before.count("(") > before.count(")"):
        return (before.rstrip(_PUNCTUATION) + after.lstrip(", ")), dates
    sides = (before.strip(_PUNCTUATION), DURATION.sub("", after).lstrip(".").strip(_PUNCTUATION))
    return "\t".join(filter(None, sides)), dates


def read_head(rows: Sequence[str], section: str) -> Head:
    head = Head()
    segments: list[str] = []
    for row in rows:
        if not head.dates:
            whole, (row, head.dates) = row, cut_dates(row)
            # Once a title and an employer are known, what follows the dates is the place.
            is_named = section in POSTS and sum(len(_at_commas(segment)) for segment in segments) > 1
            if is_named and head.dates and whole.startswith(head.dates) and _could_be_place(row):
                head.location, row = row, ""
        apart = rf"{_APART}|; |: | at (?=[A-Z])| from (?=[A-Z])" if section in POSTS else _APART
        segments += filter(None, (piece.strip(_PUNCTUATION) for piece in re.split(apart, row)))
    segments = segments if head.location else _without_place(segments, head, section)
    if section in POSTS:
        _name_post(segments, head, section)
    elif segments:
        _name_work(segments, head)
    return head


def _could_be_place(text: str) -> bool:
    return text.istitle() and len(text.split()) <= 3 and "\t" not in text and rank_as_title(text) == 0


def _without_place(segments: list[str], head: Head, section: str) -> list[str]:
    for number, segment in reversed(list(enumerate(segments))):
        others = segments[:number], segments[number + 1 :]
        # "Acme, UK" has the shape of a place, but is the employer if nothing else could be.
        if (
            number
            and is_place(segment)
            and (len(segments) > 2 or "," in segments[0] or section not in POSTS or "," not in segment)
        ):
            head.location = segment
            return [*others[0], *others[1]]
        endings = (re.fullmatch(pattern, segment) for pattern in _PLACE_AT_END) if section in POSTS else ()
        if ending := next((each for each in endings if each and is_place(each[2])), None):
            head.location = ending[2]
            return [*others[0], ending[1], *others[1]]
    return segments


def _name_work(segments: list[str], head: Head) -> None:
    head.title, *rest = segments
    if rest and _AUTHORS.fullmatch(head.title):  # a citation: the authors, the year, the title, the journal
        title, _, journal = " ".join(rest).partition(". ")
        head.title, head.rest = title.rstrip("."), [*filter(None, [journal]), f"Authors: {head.title}"]
        return
    if quoted := re.search(r"[\"“]([^\"”]{8,})[\"”]", head.title):
        head.title, rest = quoted[1].rstrip(",."), [" ".join(segments)]
    elif not rest and (labelled := re.fullmatch(r"([^:]{2,50}): (.+\.|[a-z].+)", head.title)):
        head.title, rest = labelled[1], [labelled[2]]
    if rest and len(rest[0].split()) <= 6 and rest[0][0].isupper() and not re.search(r"[,:/]|\.$", rest[0]):
        head.organisation = rest.pop(0)
    head.rest = rest


def _name_post(segments: list[str], head: Head, section: str) -> None:
    pieces = [(number, piece) for number, segment in enumerate(segments) for piece in _at_commas(segment)]
    if not pieces:
        return
    rank = _rank_as_degree if section == EDUCATION else rank_as_title
    title = max(
        pieces, key=lambda each: (rank(each[1]), len(each[1]) if section == EDUCATION and rank(each[1]) > 0 else 0)
    )
    if rank(title[1]) < 0 and all(rank(piece) < 0 or number == title[0] for number, piece in pieces):
        head.organisation, *head.rest = segments
        return
    others = [each for each in pieces if each != title and not (rank(each[1]) > 0 and each[1] in title[1])]
    elsewhere = [each for each in others if each[0] != title[0] or rank(each[1]) < 0]
    organisation = min(elsewhere or others, key=lambda each: min(rank(each[1]), 1), default=(-1, ""))
    head.title, head.organisation = title[1], organisation[1]
    for number, piece in (each for each in others if each != organisation):
        if section == EDUCATION and len(head.title.split()) == 1 and title[0] <= number:
            head.title += f" in {piece}"
        elif number == title[0] != organisation[0]:
            head.title += f", {piece}"
        elif number == organisation[0] and (rank(piece) < 0 or head.location):
            head.organisation += f", {piece}"
        elif section != EDUCATION and not head.location and _could_be_place(piece):
            head.location = piece
        else:
            head.rest.append(piece)


def _at_commas(segment: str) -> list[str]:
    pieces: list[str] = []
    for piece in segment.split(", "):
        unclosed = pieces and pieces[-1].count("(") > pieces[-1].count(")")
        if pieces and (unclosed or piece[:1].islower() or COMPANY_ENDINGS.issuperset(words_of(piece))):
            pieces[-1] += f", {piece}"
        else:
            pieces.append(piece)
    return pieces


def _rank_as_degree(text: str) -> int:
    words = words_of(text)
    if words and words[0] in DEGREES:
        return 2
    return (
        1
        if DEGREES.intersection(words[-1:])
        else -1
        if SCHOOLS.intersection(words)
        else int(bool(DEGREES.intersection(words)))
    )

"""A section of projects, papers, awards and the like, as entries."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from concierge.portfolio.formats.cv.heads import Entry, Head, cut_dates, is_range
from concierge.portfolio.formats.cv.rows import Row
from concierge.portfolio.lexicon import is_place
from concierge.portfolio.model import PROJECTS

TAGS = re.compile(r"(?i)(?:tech(?:nologies| stack)?(?: used)?|stack|tools|keywords|skills|environment): (.+)")

_APART = r"\t| [|·•@] | [-–—]+ |—"
_LABEL = re.compile(r"[^\W\d][\w &/]{1,24}:(?: |$)")
_AUTHORS = re.compile(r"[^\W\d][\w'’-]+,? [A-Z]\..{0,300}")
_PUNCTUATION = " \t,;:|·•–—-"
_HEAD_ROWS = 4


def work_entries(rows: Sequence[Row], section: str) -> list[Entry]:
    """The first has no name in its head if text stands before the entries."""
    starts = _starts(rows, section)
    entries = [_entry(rows[start:end]) for start, end in pairwise((*starts, len(rows)))]
    return [Entry(Head(), [], list(rows[: starts[0]] if starts else rows)), *entries]


def _starts(rows: Sequence[Row], section: str) -> list[int]:
    """Where entries begin. A CV is taken to set all of a section's entries the way it sets the first."""
    first = next((number for number, row in enumerate(rows) if row.depth or _could_open(row)), None)
    if first is None:
        return list(range(len(rows)))
    if rows[first].depth:
        return [number for number, row in enumerate(rows) if row.depth == rows[first].depth]
    plainest = min(row.size for row in rows)
    if rows[first].bold or rows[first].size > plainest + 0.5:
        return _styled_starts(rows, first, plainest)
    dated = [number for number, row in enumerate(rows) if not row.depth and _dates_of(row)]
    if dated and dated[0] - first < _HEAD_ROWS and (section == PROJECTS or dated[0] > first):
        return [_walk_back(rows, number, dated[0] - first) for number in dated]
    if any(row.depth for row in rows):
        after_body = (number for number in range(first + 1, len(rows)) if not _is_brief(rows[number - 1]))
        return [first, *(number for number in after_body if not rows[number].depth and _could_open(rows[number]))]
    return [number for number, row in enumerate(rows) if number == first or _could_open(row)]


def _styled_starts(rows: Sequence[Row], first: int, plainest: float) -> list[int]:
    opener, starts = rows[first], [first]
    is_dated = bool(_dates_of(opener))
    for number in range(first + 1, len(rows)):
        row = rows[number]
        if row.depth or (_LABEL.match(row.text) and not _LABEL.match(opener.text) and not _dates_of(row)):
            continue
        alike = row.size >= opener.size - 0.2 and row.bold >= opener.bold
        alike &= _is_sentence(opener.text) or not _is_sentence(row.text.split("\t")[0])
        is_second_row = number == starts[-1] + 1 and _is_brief(rows[number - 1]) and not (is_dated and _dates_of(row))
        if alike and not is_second_row:
            starts.append(number)
            is_dated = False
        elif is_dated and is_range(_dates_of(row)) and _is_brief(row):
            styled = rows[number - 1].bold or rows[number - 1].size > plainest + 0.5
            starts.append(max(starts[-1] + 1, _walk_back(rows, number, int(styled or not cut_dates(row.text)[0]))))
        is_dated |= bool(_dates_of(row))
    return starts


def _walk_back(rows: Sequence[Row], number: int, most: int) -> int:
    while most and number and _is_brief(rows[number - 1]) and not _dates_of(rows[number - 1]):
        number, most = number - 1, most - 1
    return number


def _dates_of(row: Row) -> str:
    rest, dates = cut_dates(row.text)
    return dates if "\t" in row.text or row.bold or not _is_sentence(rest) else ""


def _is_sentence(text: str) -> bool:
    words = text.split()
    return len(words) > 18 or (len(words) > 3 and text.endswith(".") and words[-1][0].islower())


def _is_brief(row: Row) -> bool:
    is_unlabelled = bool(_dates_of(row)) or not _LABEL.match(row.text)
    return not row.depth and not _is_sentence(row.text.split("\t")[0]) and is_unlabelled


def _could_open(row: Row) -> bool:
    labels_a_work = bool(_LABEL.match(row.text)) and not TAGS.match(row.text)
    return row.bold or _is_brief(row) or bool(_dates_of(row)) or labels_a_work


def _entry(rows: Sequence[Row]) -> Entry:
    """The head runs on for as long as brief rows add something that it lacks."""
    taken, body = [rows[0]], list(rows[1:])
    head = _head(taken)
    while body and len(taken) < _HEAD_ROWS:
        row = body[0]
        text, dates = cut_dates(row.text)
        brief = _is_brief(replace(row, depth=0) if rows[0].depth else row)
        dates_follow = not head.dates and any(_dates_of(each) for each in body[:2] if each is row or not each.depth)
        if not head.dates and dates and "\t" in row.text and not row.depth and not brief:
            taken.append(replace(row, text=dates))
            body[0] = replace(row, text=text)
        elif brief and (not head.title or dates_follow or (not head.location and is_place(row.text))):
            taken.append(body.pop(0))
        else:
            break
        head = _head(taken)
    return Entry(head, taken, body)


def _head(rows: Sequence[Row]) -> Head:
    head = Head()
    segments: list[str] = []
    for text in (row.text for row in rows):
        if not head.dates:
            text, head.dates = cut_dates(text)
        segments += filter(None, (piece.strip(_PUNCTUATION) for piece in re.split(_APART, text)))
    if place := next((segment for segment in reversed(segments[1:]) if is_place(segment)), None):
        head.location = segments.pop(segments.index(place, 1))
    if segments:
        _name(segments, head)
    return head


def _name(segments: list[str], head: Head) -> None:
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

"""The rows of one section, as items."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeAlias

from concierge.portfolio.entries import item_from
from concierge.portfolio.fields import Fields
from concierge.portfolio.formats.cv.heads import POSTS, Head, cut_dates, read_head
from concierge.portfolio.formats.cv.rows import Row
from concierge.portfolio.lexicon import is_place, rank_as_title
from concierge.portfolio.model import EDUCATION, EXPERIENCE, PROJECTS, BlockKind, Item
from concierge.portfolio.source import Source
from concierge.portfolio.syntax.data import Table
from concierge.portfolio.syntax.markdown import Line, Prose
from concierge.portfolio.vocabulary import LOOSE_TEXT, REFERENCES, SECTIONS

_Entry: TypeAlias = tuple[Sequence[Row], Head, list[Row]]  # all its rows, its head and its body

_LABEL = re.compile(r"[^\W\d][\w &/]{1,24}:(?: |$)")
_TAGS = re.compile(r"(?i)(?:tech(?:nologies| stack)?(?: used)?|stack|tools|keywords|skills|environment): (.+)")
_HEAD_ROWS = 4
_TITLE_WORDS = 30


def section_items(rows: Sequence[Row], section: str, heading: str, source: Source) -> list[Item]:
    if section == REFERENCES:
        if len(rows) == 1 and "request" in rows[0].text.lower():
            return []
        return loose_text(rows, heading, source, REFERENCES)
    starts = _starts(rows, section) if section in SECTIONS or any(map(_dates_of, rows)) else []
    items = loose_text(rows[: starts[0]] if starts else rows, heading, source)
    entries: list[_Entry] = [
        (rows[start:end], *_split(rows[start:end], section)) for start, end in pairwise((*starts, len(rows)))
    ]
    if section in POSTS:
        _follow_the_usual_order(entries)
    for own_rows, head, body in _with_employers(entries) if section == EXPERIENCE else entries:
        item = _item(head, body, section, source) if len(head.title.split()) <= _TITLE_WORDS else None
        items += [item] if item else loose_text(own_rows, heading, source)
        if item and section in (EXPERIENCE, EDUCATION):
            _ask_to_look_over(item, source, own_rows[0].line)
    return items


def loose_text(rows: Sequence[Row], heading: str, source: Source, section: str = LOOSE_TEXT) -> list[Item]:
    """Text with no structure to find stays searchable, under its heading."""
    if not rows:
        return []
    if section == LOOSE_TEXT:
        message = f"text under {heading!r} could not be split into entries, and is kept as it stands. Look it over."
        source.warn(message, rows[0].line)
    item = item_from(Fields(Table({"title": heading})), section, source, prose_of(rows))
    return [item] if item and item.body else []


def prose_of(rows: Sequence[Row]) -> Prose:
    return Prose(
        [Line(BlockKind.BULLET if row.depth else BlockKind.PARAGRAPH, (row.flat,), row.line or 0) for row in rows]
    )


def _follow_the_usual_order(entries: list[_Entry]) -> None:
    """Where the words do not show which name is the title, the entries where they do show it decide."""
    named = [(rows, head) for rows, head, _ in entries if head.title and head.organisation]
    unclear = [head for _, head in named if rank_as_title(head.title) == rank_as_title(head.organisation)]
    clear = [(" ".join(row.text for row in rows).lower(), head) for rows, head in named if head not in unclear]
    organisation_first = sum(
        text.find(head.organisation.lower()) < text.find(head.title.lower()) for text, head in clear
    )
    if organisation_first > len(clear) / 2:
        for head in unclear:
            head.title, head.organisation = head.organisation, head.title


def _with_employers(entries: list[_Entry]) -> Iterator[_Entry]:
    """Several roles may stand under one employer's name, which is then no job by itself."""
    lacks_employer = [not head.organisation and rank_as_title(head.title) > 0 for _, head, _ in entries]
    employer = ""
    for (rows, head, body), lacks, next_lacks in zip(
        entries, lacks_employer, [*lacks_employer[1:], False], strict=False
    ):
        if lacks:
            head.organisation = employer
        else:
            name, is_job = head.organisation or head.title, bool(head.organisation and head.title)
            employer = name if name in rows[0].text and not (is_job and head.title in rows[0].text) else ""
            if employer and next_lacks and not is_job and not body:
                continue
        yield rows, head, body


def _starts(rows: Sequence[Row], section: str) -> list[int]:
    """Where entries begin. A CV is taken to set all of a section's entries the way it sets the first."""
    first = next((number for number, row in enumerate(rows) if row.depth or _could_open(row, section)), None)
    if first is None:
        return [] if section in POSTS else list(range(len(rows)))
    if rows[first].depth:
        if section in POSTS and not any(_dates_of(row) or rank_as_title(row.text) for row in rows):
            return []
        return [number for number, row in enumerate(rows) if row.depth == rows[first].depth]
    plainest = min(row.size for row in rows)
    if rows[first].bold or rows[first].size > plainest + 0.5:
        return _styled_starts(rows, first, plainest)
    dated = [number for number, row in enumerate(rows) if not row.depth and _dates_of(row)]
    if dated and dated[0] - first < _HEAD_ROWS and (section in (*POSTS, PROJECTS) or dated[0] > first):
        return [_walk_back(rows, number, max(dated[0] - first, _lacks_a_name(rows, number))) for number in dated]
    if section in POSTS or any(row.depth for row in rows):
        after_body = (number for number in range(first + 1, len(rows)) if not _is_brief(rows[number - 1]))
        return [
            first,
            *(number for number in after_body if not rows[number].depth and _could_open(rows[number], section)),
        ]
    return [number for number, row in enumerate(rows) if number == first or _could_open(row, section)]


def _lacks_a_name(rows: Sequence[Row], number: int) -> bool:
    """Whether a dated row needs the row above it, which stands between it and the last entry's bullets."""
    head = read_head([rows[number].text], EXPERIENCE)
    return number > 1 and rows[number - 2].depth > 0 and not (head.title and head.organisation)


def _styled_starts(rows: Sequence[Row], first: int, plainest: float) -> list[int]:
    opener, starts = rows[first], [first]
    for number in range(first + 1, len(rows)):
        row, so_far = rows[number], rows[starts[-1] : number]
        if row.depth or (_LABEL.match(row.text) and not _LABEL.match(opener.text) and not _dates_of(row)):
            continue
        in_head = len(so_far) < _HEAD_ROWS and all(map(_is_brief, so_far))
        is_dated = any(_dates_of(each) for each in so_far if not each.depth)
        alike = row.size >= opener.size - 0.2 and row.bold >= opener.bold
        alike &= _is_sentence(opener.text) or not _is_sentence(row.text.split("\t")[0])
        if alike and not (in_head and len(so_far) == 1 and (not is_dated or _completes(so_far[0], row))):
            starts.append(number)
        elif is_dated and _dates_of(row) and _is_brief(row) and _is_range(row):
            styled = rows[number - 1].bold or rows[number - 1].size > plainest + 0.5
            starts.append(max(starts[-1] + 1, _walk_back(rows, number, int(styled or not cut_dates(row.text)[0]))))
    return starts


def _completes(first: Row, second: Row) -> bool:
    """Whether the second row gives the name that the first one lacks."""
    head = read_head([first.text], EXPERIENCE)
    return not _dates_of(second) and (not (head.title and head.organisation) or _names_better(second, head))


def _names_better(row: Row, head: Head) -> bool:
    return rank_as_title(head.title) <= 0 < rank_as_title(row.text.split("\t")[0]) and len(row.text.split()) <= 8


def _walk_back(rows: Sequence[Row], number: int, most: int) -> int:
    while most and number and _is_brief(rows[number - 1]) and not _dates_of(rows[number - 1]):
        number, most = number - 1, most - 1
    return number


def _dates_of(row: Row) -> str:
    rest, dates = cut_dates(row.text)
    return dates if "\t" in row.text or row.bold or not _is_sentence(rest) else ""


def _is_range(row: Row) -> bool:
    return bool(re.search(r"[-–—]| to |(?i:since)", _dates_of(row)))


def _is_sentence(text: str) -> bool:
    words = text.split()
    return len(words) > 18 or (len(words) > 3 and text.endswith(".") and words[-1][0].islower())


def _is_capitalised(text: str) -> bool:
    """As names are, and as "Handled cash and returns" is not."""
    words = [word for word in text.split()[1:] if len(word) > 3 and word.isalpha()]
    return len(words) < 2 or any(word[0].isupper() for word in words)


def _is_brief(row: Row) -> bool:
    return (
        not row.depth
        and not _is_sentence(row.text.split("\t")[0])
        and (bool(_dates_of(row)) or not _LABEL.match(row.text))
    )


def _could_open(row: Row, section: str) -> bool:
    labels_a_work = section not in POSTS and bool(_LABEL.match(row.text)) and not _TAGS.match(row.text)
    return row.bold or _is_brief(row) or bool(_dates_of(row)) or labels_a_work


def _split(rows: Sequence[Row], section: str) -> tuple[Head, list[Row]]:
    """The head runs on for as long as brief rows add something that it lacks."""
    taken, body = [rows[0].text], list(rows[1:])
    head = read_head(taken, section)
    while body and len(taken) < _HEAD_ROWS:
        row = body[0]
        text, dates = cut_dates(row.text)
        brief = _is_brief(
            replace(row, depth=0) if rows[0].depth or (dates and not head.dates and section in POSTS) else row
        )
        names = not (head.title and head.organisation) and (section in POSTS or not head.title)
        names &= not head.title or _is_capitalised(text) or bool(dates)
        names |= section in POSTS and _names_better(row, head)
        dates_follow = not head.dates and any(_dates_of(each) for each in body[:2] if each is row or not each.depth)
        if not head.dates and dates and "\t" in row.text and not row.depth and not brief:
            taken.append(dates)
            body[0] = replace(row, text=text)
        elif brief and (names or dates_follow or (not head.location and is_place(row.text))):
            taken.append(body.pop(0).text)
        else:
            break
        head = read_head(taken, section)
    return head, body


def _item(head: Head, body: list[Row], section: str, source: Source) -> Item | None:
    tags = [found[1].rstrip(".") for row in body if (found := _TAGS.fullmatch(row.text))]
    title = head.title
    if title.isupper() and section == EXPERIENCE:  # a voice would spell out capitals
        title = re.sub(r"[^\W\d]{4,}", lambda word: word[0].capitalize(), title)
    table = Table({"title": title, "organisation": head.organisation, "location": head.location})
    table.update(date=head.dates, tags=", ".join(tags))
    return item_from(Fields(table), section, source, prose_of([*map(Row, head.rest), *body]))


def _ask_to_look_over(item: Item, source: Source, line: int | None) -> None:
    lacks = [what for what, has in (("dates", item.start or item.end), ("organisation", item.organisation)) if not has]
    if lacks:
        source.warn(f"no {' or '.join(lacks)} could be found for {item.title!r}. Look it over.", line)

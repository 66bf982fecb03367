"""From lines on pages to rows in reading order."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from statistics import median

from concierge.portfolio.addresses import locality_of, names_a_street
from concierge.portfolio.formats.cv.cells import SOFT_HYPHEN, Cell, Glyph, lines_of
from concierge.portfolio.formats.cv.heads import DURATION, cut_dates
from concierge.portfolio.formats.cv.rows import BULLET, Document, Row, opens_a_detail
from concierge.portfolio.lexicon import is_place
from concierge.portfolio.vocabulary import section_of_heading

_NEXT_LINE = 1.65  # the most that a wrapped line drops, in multiples of the type size
_FOOT = 0.1  # of a page's height
_PAGE_FURNITURE = re.compile(r"(?i)(?:^|page |(?<!\d )[-–|·] |\t)\d\d?(?: ?(?:/|of) ?\d\d?)?(?: ?[-–])?$|^last updated")
_HYPHENATED = frozenset("self co non multi real open cross full high low well long end on part large e".split())


@dataclass(frozen=True, slots=True)
class Sheet:
    glyphs: list[Glyph]
    height: float


def document_of(sheets: Sequence[Sheet]) -> Document:
    pages = [lines_of(sheet.glyphs) for sheet in sheets]
    main: list[list[Cell]] = []
    sidebar: list[list[Cell]] = []
    footer: dict[str, Row] = {}
    seen: set[str] = set()
    for sheet, lines in zip(sheets, pages, strict=True):
        in_margin = [line for line in lines if not 0.07 < line[0].baseline / sheet.height < 0.94]
        furniture = [line for line in in_margin if _PAGE_FURNITURE.search(_text(line)) or _text(line) in seen]
        seen.update(map(_text, (*in_margin, *lines[:1])))
        lines = [line for line in lines if line not in furniture]
        for line in _cut_footer(lines, sheet.height):
            footer[_text(line)] = Row(_text(line), line[0].size)
        wide, narrow = _columns(lines)
        main += wide
        sidebar += narrow
    return Document(list(_rows(main)), list(_rows(sidebar)), footer=list(footer.values()))


def _cut_footer(lines: list[list[Cell]], height: float) -> list[list[Cell]]:
    """Lines at the foot of a page that stand apart from the text, and are smaller or hold an email address."""
    start = next((number for number, line in enumerate(lines) if line[0].baseline < _FOOT * height), 0)
    if not start:
        return []
    above, footer = lines[start - 1][0], lines[start:]
    is_apart = above.baseline - footer[0][0].baseline > 2 * _NEXT_LINE * footer[0][0].size
    is_small = max(cell.size for line in footer for cell in line) < median(line[0].size for line in lines[:start])
    if not is_apart or not (is_small or any("@" in _text(line) for line in footer)):
        return []
    del lines[start:]
    return footer


def _text(line: Sequence[Cell]) -> str:
    return "\t".join(cell.text for cell in line)


def _columns(lines: list[list[Cell]]) -> tuple[list[list[Cell]], list[list[Cell]]]:
    """The main column and the sidebar. A page has both only if headings stand on each side of a clear gutter."""
    headings = [cell for line in lines for cell in line if section_of_heading(cell.text) and cell.text[0].isupper()]
    for heading in sorted(headings, key=lambda cell: cell.left):
        edge = heading.left - 8
        crossing = [number for number, line in enumerate(lines) if any(cell.left < edge < cell.right for cell in line)]
        top = crossing[-1] + 1 if crossing else 0
        left = [part for line in lines[top:] if (part := [cell for cell in line if cell.left < edge])]
        right = [part for line in lines[top:] if (part := [cell for cell in line if cell.left >= edge])]
        if _is_column(left, headings) and _is_column(right, headings):
            narrow, wide = sorted((left, right), key=_prominence)
            return lines[:top] + wide, narrow
    return lines, []


def _is_column(lines: list[list[Cell]], headings: list[Cell]) -> bool:
    """Headings alone are a margin, and so are dates alone."""
    opened = sum(line[0] in headings for line in lines)
    return opened > 0 and len(lines) - opened > 2


def _prominence(lines: list[list[Cell]]) -> tuple[float, int]:
    return max(cell.size for line in lines for cell in line), sum(len(_text(line)) for line in lines)


def _rows(lines: list[list[Cell]]) -> Iterator[Row]:
    rows: list[Row] = []
    margin = max((line[0].right for line in lines if len(line) == 1), default=0)
    words = Counter(re.findall(r"[\w-]+", " ".join(map(_text, lines)).lower()))
    previous: list[Cell] = []
    opening: Cell | None = None
    outer_bullet = 0.0
    for line in chain.from_iterable(map(_apart_from_heading, lines)):
        first = line[0]
        marker = BULLET.match(first.text) if not _is_contact_line(line) else None
        runs_on = not marker and opening is not None and _runs_on(previous, line, opening, rows[-1], margin)
        if (marker or runs_on) and len(line) > 1:
            line = _without_margin_note(line, rows)
        if runs_on:
            rows[-1] = replace(rows[-1], text=_rejoined(rows[-1].text, _text(line), words))
        else:
            if marker and (not rows or not rows[-1].depth or first.left < outer_bullet):
                outer_bullet = first.left
            depth = 0 if not marker else 1 + (first.left > outer_bullet + 4)
            opening = next((cell for cell in line if cut_dates(cell.text)[0]), first)
            text = _text(line)[marker.end() :] if marker else _text(line)
            rows.append(Row(text, opening.size, opening.bold, depth))
        previous = line
    for row in rows:
        if text := re.sub(r"\s*•[\s•]*", "\t", row.text.replace(SOFT_HYPHEN, "")).strip():
            yield replace(row, text=text)


def _apart_from_heading(line: list[Cell]) -> list[list[Cell]]:
    """Some CVs set their headings in the margin, level with the first entry."""
    if len(line) > 1 and section_of_heading(line[0].text) and (line[0].size > line[1].size or line[0].text.isupper()):
        return [line[:1], line[1:]]
    return [line]


def _is_contact_line(line: list[Cell]) -> bool:
    """There, what looks like a bullet is an icon."""
    return "@" in _text(line) and _text(line).count("•") > 1


def _runs_on(previous: list[Cell], line: list[Cell], opening: Cell, row: Row, margin: float) -> bool:
    above, first = previous[-1], line[0]
    drop = (above.baseline - first.baseline) / first.size
    if abs(first.size - opening.size) > 0.6 or 0 <= drop > _NEXT_LINE or section_of_heading(first.text):
        return opening.size > 18 and first.size == opening.size and len(row.text.split()) == 1  # a name on two lines
    if row.depth:
        signs = (first.left > opening.left + 2, drop > 0, first.text[0].islower())  # indented, same page, mid-sentence
        return sum(signs) >= 2
    if len(previous) > 1 or len(line) > 1 or "@" in above.text + first.text or first.bold != above.ends_bold:
        return False
    if opens_a_detail(first.text) or _is_address(above.text):
        return False
    if above.text.endswith(".") and drop > _NEXT_LINE - 0.2:
        return False
    if len(above.text) < 60 and cut_dates(above.text)[1]:
        return False
    word = (first.right - first.left) * (len(first.text.split()[0]) + 1) / len(first.text)
    is_full = above.right + word > margin - first.size and len(above.text) > 25
    if cut_dates(first.text)[1] and not first.text[0].islower() and len(first.text) < 60:
        return False
    return abs(first.left - opening.left) < 2 * first.size and (
        is_full or (first.text[0].islower() and " " in above.text and "/" not in first.text)
    )


def _is_address(text: str) -> bool:
    """An address is often the longest line at the top, and so looks full."""
    return (
        bool(re.search(r"\d.*,", text))
        and bool(names_a_street(text) or re.search(r"\d{5}$", text))
        and locality_of(text).has_town
    )


def _without_margin_note(line: list[Cell], rows: list[Row]) -> list[Cell]:
    """Dates and places set in the right margin may run on beside the bullets. They belong to the entry's head."""
    note = line[-1].text
    if DURATION.fullmatch(note):
        return line[:-1]
    head = next((number for number in range(len(rows) - 1, -1, -1) if not rows[number].depth), None)
    if head is None or len(rows) - head > 2 or section_of_heading(rows[head].text):
        return line
    if not is_place(note) and (cut_dates(note)[0] or cut_dates(rows[head].text)[1]):
        return line
    rows[head] = replace(rows[head], text=f"{rows[head].text}\t{note}")
    return line[:-1]


def _rejoined(above: str, below: str, words: Counter[str]) -> str:
    if above.endswith(SOFT_HYPHEN):
        return above[:-1] + below
    broken = re.search(r"(\w+)[-‐]$", above)
    if not broken:
        return f"{above} {below}"
    start, end = broken[1].lower(), re.split(r"\W", below)[0]
    is_compound = (
        start in _HYPHENATED or not end.islower() or words[f"{start}-{end}"] or (words[start] and words[end] > 1)
    )
    return above + below if is_compound and not words[start + end] else above[:-1] + below

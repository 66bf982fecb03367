"""From characters at places on a page to rows in reading order."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise

from concierge.portfolio.formats.cv.heads import cut_dates
from concierge.portfolio.formats.cv.rows import BULLET, Document, Row
from concierge.portfolio.lexicon import is_place
from concierge.portfolio.syntax.text import one_line
from concierge.portfolio.vocabulary import section_of_heading

# Distances in multiples of the type size.
_WORD_GAP, _CELL_GAP, _SAME_LINE, _NEXT_LINE = 0.14, 0.85, 0.4, 1.65
_PAGE_FURNITURE = re.compile(r"(?i)(?:^|page |[-–|·\t] ?)\d{1,2}(?: ?(?:/|of) ?\d{1,2})?(?: ?[-–])?$|^last updated")
_DURATION = re.compile(r"(?:\d+ (?:years?|months?) ?)+")
_HYPHENATED = frozenset("self co non multi real open cross full high low well long end on part large e".split())


@dataclass(frozen=True, slots=True)
class Glyph:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool


@dataclass(frozen=True, slots=True)
class Sheet:
    glyphs: list[Glyph]
    height: float


@dataclass(frozen=True, slots=True)
class _Cell:
    """A run of text with no wide gap in it."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    ends_bold: bool


def document_of(sheets: Sequence[Sheet]) -> Document:
    pages = [_lines(sheet.glyphs) for sheet in sheets]
    main: list[list[_Cell]] = []
    sidebar: list[list[_Cell]] = []
    seen: set[str] = set()
    for sheet, lines in zip(sheets, pages, strict=True):
        in_margin = [line for line in lines if not 0.07 < line[0].baseline / sheet.height < 0.94]
        furniture = [line for line in in_margin if _PAGE_FURNITURE.search(_text(line)) or _text(line) in seen]
        seen.update(map(_text, (*in_margin, *lines[:1])))
        wide, narrow = _columns([line for line in lines if line not in furniture])
        main += wide
        sidebar += narrow
    return Document(list(_rows(main)), list(_rows(sidebar)))


def _lines(glyphs: list[Glyph]) -> list[list[_Cell]]:
    """Cells are made first, in the order of drawing, so that columns with unlike spacing do not mingle."""
    runs: list[list[Glyph]] = []
    for glyph in glyphs:
        last = runs[-1][-1] if runs else None
        if (
            last
            and abs(glyph.baseline - last.baseline) < _SAME_LINE * last.size
            and -last.size < glyph.left - last.right < _CELL_GAP * last.size
        ):
            runs[-1].append(glyph)
        elif glyph.text.strip():
            runs.append([glyph])
    lines: list[list[list[Glyph]]] = []
    for run in sorted(runs, key=lambda run: -run[0].baseline):
        if lines and lines[-1][0][0].baseline - run[0].baseline < _SAME_LINE * min(run[0].size, lines[-1][0][0].size):
            lines[-1].append(run)
        else:
            lines.append([run])
    made = ([_cell(run) for run in _joined(sorted(line, key=lambda run: run[0].left))] for line in lines)
    return [line for line in ([cell for cell in line if cell.text.strip("• ")] for line in made) if line]


def _joined(runs: list[list[Glyph]]) -> list[list[Glyph]]:
    joined = runs[:1]
    for run in runs[1:]:
        gap, marker = (run[0].left - joined[-1][-1].right) / run[0].size, "".join(each.text for each in joined[-1])
        if 0 <= gap + 0.3 < _CELL_GAP or (gap < 3 and BULLET.sub("", f"{marker} x", 1) == "x"):
            joined[-1] = joined[-1] + run
        else:
            joined.append(run)
    return joined


def _cell(run: list[Glyph]) -> _Cell:
    text = run[0].text + "".join(" " * (b.left - a.right > _WORD_GAP * b.size) + b.text for a, b in pairwise(run))
    if re.fullmatch(r"(?:\S {1,3}){3,}\S", text.strip()):  # l e t t e r - s p a c e d
        gaps = [b.left - a.right for a, b in pairwise(each for each in run if each.text.strip())]
        letters = [each.text for each in run if each.text.strip()]
        text = letters[0] + "".join(
            " " * (gap > 1.5 * min(gaps)) + each for gap, each in zip(gaps, letters[1:], strict=True)
        )
    letters_only = [glyph for glyph in run if glyph.text.isalnum()] or run
    size = round(max(glyph.size for glyph in letters_only[:3]) * 2) / 2
    text = one_line(re.sub(r"\xad\s*$", "¬", text))
    right = next(glyph.right for glyph in reversed(run) if glyph.text.strip())
    return _Cell(text, run[0].left, right, letters_only[0].baseline, size, letters_only[0].bold, letters_only[-1].bold)


def _text(line: Sequence[_Cell]) -> str:
    return "\t".join(cell.text for cell in line)


def _columns(lines: list[list[_Cell]]) -> tuple[list[list[_Cell]], list[list[_Cell]]]:
    """The main column and the sidebar. A page has both only if headings stand on each side of a clear gutter."""
    headings = [cell for line in lines for cell in line if section_of_heading(cell.text) and cell.text[0].isupper()]
    for heading in sorted(headings, key=lambda cell: cell.left):
        edge = heading.left - 8
        crossing = [number for number, line in enumerate(lines) if any(cell.left < edge < cell.right for cell in line)]
        top = crossing[-1] + 1 if crossing else 0
        left = [part for line in lines[top:] if (part := [cell for cell in line if cell.left < edge])]
        right = [part for line in lines[top:] if (part := [cell for cell in line if cell.left >= edge])]
        if all(
            len(side) > 3
            and any(line[0] in headings for line in side)
            and sum(line[0] not in headings for line in side) > 2
            for side in (left, right)
        ):
            narrow, wide = sorted(
                (left, right),
                key=lambda side: (
                    max(cell.size for line in side for cell in line) * 1e4 + sum(len(_text(line)) for line in side)
                ),
            )
            return lines[:top] + wide, narrow
    return lines, []


def _rows(lines: list[list[_Cell]]) -> Iterator[Row]:
    rows: list[Row] = []
    margin = max((line[0].right for line in lines if len(line) == 1), default=0)
    words = Counter(re.findall(r"[\w-]+", " ".join(map(_text, lines)).lower()))
    previous: list[_Cell] = []
    opening: _Cell | None = None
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
        if text := re.sub(r"\s*•[\s•]*", "\t", row.text.replace("¬", "")).strip():
            yield replace(row, text=text)


def _apart_from_heading(line: list[_Cell]) -> list[list[_Cell]]:
    """Some CVs set their headings in the margin, level with the first entry."""
    if len(line) > 1 and section_of_heading(line[0].text) and (line[0].size > line[1].size or line[0].text.isupper()):
        return [line[:1], line[1:]]
    return [line]


def _is_contact_line(line: list[_Cell]) -> bool:
    """There, what looks like a bullet is an icon."""
    return "@" in _text(line) and _text(line).count("•") > 1


def _runs_on(previous: list[_Cell], line: list[_Cell], opening: _Cell, row: Row, margin: float) -> bool:
    above, first = previous[-1], line[0]
    drop = (above.baseline - first.baseline) / first.size
    if abs(first.size - opening.size) > 0.6 or 0 <= drop > _NEXT_LINE or section_of_heading(first.text):
        return opening.size > 18 and first.size == opening.size and len(row.text.split()) == 1  # a name on two lines
    if row.depth:
        return (first.left > opening.left + 2 and (drop > 0 or first.text[0].islower())) or (
            first.text[0].islower() and drop > 0
        )
    if len(previous) > 1 or len(line) > 1 or "@" in above.text + first.text or first.bold != above.ends_bold:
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


def _without_margin_note(line: list[_Cell], rows: list[Row]) -> list[_Cell]:
    """Dates and places set in the right margin may run on beside the bullets. They belong to the entry's head."""
    note = line[-1].text
    if _DURATION.fullmatch(note):
        return line[:-1]
    head = next((number for number in range(len(rows) - 1, -1, -1) if not rows[number].depth), None)
    if head is None or len(rows) - head > 2 or section_of_heading(rows[head].text):
        return line
    if not is_place(note) and (cut_dates(note)[0] or cut_dates(rows[head].text)[1]):
        return line
    rows[head] = replace(rows[head], text=f"{rows[head].text}\t{note}")
    return line[:-1]


def _rejoined(above: str, below: str, words: Counter[str]) -> str:
    if above.endswith("¬"):
        return above[:-1] + below
    broken = re.search(r"(\w+)[-‐]$", above)
    if not broken:
        return f"{above} {below}"
    start, end = broken[1].lower(), re.split(r"\W", below)[0]
    is_compound = (
        start in _HYPHENATED or not end.islower() or words[f"{start}-{end}"] or (words[start] and words[end] > 1)
    )
    return above + below if is_compound and not words[start + end] else above[:-1] + below

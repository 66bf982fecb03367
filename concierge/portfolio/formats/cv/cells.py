"""From characters at places on a page to lines of cells."""

import re
from dataclasses import dataclass
from itertools import dropwhile, pairwise, takewhile

from concierge.portfolio.formats.cv.rows import BULLET
from concierge.portfolio.syntax.text import one_line

# Distances in multiples of the type size.
_WORD_GAP, _CELL_GAP, _BULLET_GAP, _SAME_LINE = 0.14, 0.85, 3, 0.4


@dataclass(frozen=True, slots=True)
class Glyph:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    italic: bool = False


@dataclass(frozen=True, slots=True)
class Cell:
    """A run of text with no wide gap in it."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    ends_bold: bool
    italic: bool
    lead: str  # the words in bold that it opens with
    page: int


def lines_of(glyphs: list[Glyph], page: int) -> list[list[Cell]]:
    """Runs are made first, in the order of drawing, so that columns with unlike spacing do not mingle."""
    runs: list[list[Glyph]] = []
    for glyph in glyphs:
        if runs and _is_level(runs[-1][-1], glyph) and -1 < _gap(runs[-1][-1], glyph) < _CELL_GAP:
            runs[-1].append(glyph)
        elif glyph.text.strip():
            runs.append([glyph])
    lines: list[list[list[Glyph]]] = []
    for run in sorted(runs, key=lambda run: -run[0].baseline):
        if lines and _is_level(lines[-1][0][0], run[0]):
            lines[-1].append(run)
        else:
            lines.append([run])
    cells = ([_cell(run, page) for run in _joined(sorted(line, key=lambda run: run[0].left))] for line in lines)
    return list(filter(None, ([cell for cell in line if cell.text.strip("• ")] for line in cells)))


def _is_level(one: Glyph, other: Glyph) -> bool:
    return abs(one.baseline - other.baseline) < _SAME_LINE * min(one.size, other.size)


def _gap(one: Glyph, following: Glyph) -> float:
    return (following.left - one.right) / following.size


def _joined(runs: list[list[Glyph]]) -> list[list[Glyph]]:
    """Runs that touch are one, and so are a bullet and its text."""
    joined = runs[:1]
    for run in runs[1:]:
        gap, before = _gap(joined[-1][-1], run[0]), "".join(each.text for each in joined[-1][:8])
        is_bullet = BULLET.sub("", f"{before} text", 1) == "text"
        if abs(gap) < _CELL_GAP / 2 or (is_bullet and gap < _BULLET_GAP):
            joined[-1] += run
        else:
            joined.append(run)
    return joined


def _cell(run: list[Glyph], page: int) -> Cell:
    inked = [glyph for glyph in run if glyph.text.strip()]
    text = _spaced(run, _WORD_GAP)
    if re.fullmatch(r"(?:\S {1,3}){3,}\S", text.strip()):  # l e t t e r - s p a c e d
        text = _spaced(inked, 1.5 * min((_gap(*pair) for pair in pairwise(inked)), default=0))
    if re.search(r"[A-Z]{2}i[A-Z]", text) and text.replace("i", "I").isupper():  # small capitals in some fonts
        text = text.upper()
    letters = [glyph for glyph in inked if glyph.text.isalnum()] or inked
    size = round(max(glyph.size for glyph in letters[:3]) * 2) / 2
    first, words = letters[0], dropwhile(lambda glyph: glyph is not letters[0], run)
    in_bold = list(takewhile(lambda glyph: glyph.bold or not glyph.text.strip(), words))
    lead = one_line(_spaced(in_bold, _WORD_GAP)) if in_bold else ""
    left, right, ends_bold = run[0].left, inked[-1].right, letters[-1].bold
    return Cell(one_line(text), left, right, first.baseline, size, first.bold, ends_bold, first.italic, lead, page)


def _spaced(run: list[Glyph], word_gap: float) -> str:
    return run[0].text + "".join(" " * (_gap(one, other) > word_gap) + other.text for one, other in pairwise(run))

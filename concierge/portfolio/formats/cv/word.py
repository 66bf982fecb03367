"""The rows of a DOCX file, with its tables, text boxes and page header."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import docx
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from concierge.portfolio.formats.cv.heads import cut_dates
from concierge.portfolio.formats.cv.rows import Document, Row, typed_row
from concierge.portfolio.limits import Unreadable
from concierge.portfolio.model import Link
from concierge.portfolio.syntax.archive import unzip
from concierge.portfolio.syntax.text import one_line
from concierge.portfolio.syntax.unseen import COMMENT, HIDDEN, STRUCK
from concierge.portfolio.vocabulary import section_of_heading

_PARAGRAPH, _TABLE, _BOX = qn("w:p"), qn("w:tbl"), qn("w:txbxContent")
_DEFAULT_SIZE = 11.0
_IS_ON = "[not(@w:val='0' or @w:val='false')]"
_MARKS = {
    STRUCK: f".//w:r/w:rPr/w:strike{_IS_ON} | .//w:r/w:rPr/w:dstrike{_IS_ON} | .//w:del",
    HIDDEN: f".//w:r/w:rPr/w:vanish{_IS_ON}",
    COMMENT: ".//w:commentReference",
}


def word_document(data: bytes) -> Document:
    unzip(data, lambda name: True)  # for its limits
    try:
        file = docx.Document(io.BytesIO(data))
        first = file.sections[0] if file.sections else None
        headers = (
            [each for each in (first.first_page_header, first.header) if not each.is_linked_to_previous]
            if first
            else []
        )
        rows = [row for header in headers[:1] for row in _rows(header._element, file)]
        rows += _rows(file.element.body, file)
        footers = (
            [each for each in (first.first_page_footer, first.footer) if not each.is_linked_to_previous]
            if first
            else []
        )
        footer = [row for each in footers for row in _rows(each._element, file)]
        unseen = [kind for kind, marks in _MARKS.items() if file.element.body.xpath(marks)]
        near_the_top = file.element.body.xpath("(.//w:p)[position() <= 8]//w:hyperlink/@r:id")
        links = [Link("", file.part.rels[each].target_ref) for each in near_the_top if each in file.part.rels]
    except Exception as error:  # the library lets through whatever its zip and XML parsers raise
        raise Unreadable("this is not a Word document that can be read. Save it again as DOCX.") from error
    return Document(rows, links=links, footer=footer, unseen=unseen)


def _rows(parent: Any, file: Any) -> Iterator[Row]:
    for element in parent:
        if element.tag == _PARAGRAPH:
            yield from _paragraph(element, file)
        elif element.tag == _TABLE:
            for row in element.findall(qn("w:tr")):
                yield from _table_row([list(_rows(cell, file)) for cell in row if cell.tag != qn("w:trPr")])
        elif element.tag != qn("w:del"):
            yield from _rows(element, file)


def _table_row(cells: list[list[Row]]) -> Iterator[Row]:
    """A cell of dates belongs beside the first line of its neighbour. Larger cells are columns, read in turn."""
    cells = [cell for cell in cells if cell]
    if (
        len(cells) > 1
        and len(cells[0]) == 1
        and section_of_heading(cells[0][0].text)
        and (cells[0][0].bold or len(cells[1]) > 1)
    ):
        yield from cells.pop(0)
    margins = [cell for cell in cells if len(cell) <= 2 and any(cut_dates(row.text) == ("", row.text) for row in cell)]
    main = [cell for cell in cells if cell not in margins]
    if main and all(len(cell) == 1 and not cell[0].depth for cell in main):
        main, margins = main[:1], main[1:] + margins
    rows = [row for cell in main or margins for row in cell]
    if main:
        rows[0] = replace(
            rows[0], text="\t".join(row.text for row in (rows[0], *(row for cell in margins for row in cell)))
        )
    yield from rows


def _paragraph(element: Any, file: Any) -> Iterator[Row]:
    paragraph = Paragraph(element, file)
    styles = list(_lineage(paragraph.style))
    runs = [
        Run(run, paragraph)
        for run in element.iter(qn("w:r"))
        if next(run.iterancestors(_PARAGRAPH)) is element
        and next(run.iterancestors(qn("w:del"), qn("w:moveFrom")), None) is None
    ]
    lines: list[list[tuple[str, Run]]] = [[]]
    for run in (run for run in runs if not _is_unseen(run, styles)):
        first, *others = run.text.split("\n")
        lines[-1].append((first, run))
        lines += [[(text, run)] for text in others]
    names = " ".join(style.name or "" for style in styles).lower()
    depth = 0 if "heading" in names else _depth([element, *(style.element for style in styles)])
    for number, line in enumerate(lines):
        cells = re.split(
            r"\t+| {4,}", re.sub(r"^(\W)\t", r"\1 ", "".join(text for text, _ in line).replace("\uf0b7", "•").strip())
        )
        if text := "\t".join(filter(None, map(one_line, cells))):
            opening = next((run for text, run in line if any(map(str.isalnum, text))), line[0][1])
            fonts = [opening.font, *(style.font for style in (*_lineage(opening.style), *styles))]
            size = next((font.size.pt for font in fonts if font.size), _DEFAULT_SIZE)
            bold = next((font.bold for font in fonts if font.bold is not None), False)
            # A heading style is a heading however small it is set.
            if level := re.match(r"heading (\d)|title", names):
                size, bold = max(size, _DEFAULT_SIZE + 2) + (9 - int(level[1] or 0)) / 10, True
            yield typed_row(text, size, bold, depth + bool(depth and number))
    for box in element.iter(_BOX):
        holders = [each.tag for each in box.iterancestors()]
        if not any(tag.endswith("}Fallback") or tag == _BOX for tag in holders):
            yield from _rows(box, file)


def _is_unseen(run: Run, paragraph_styles: list[Any]) -> bool:
    """Hidden or struck out, by hand or by a style."""
    own_styles = _lineage(run.style) if run.element.style else ()
    fonts = [run.font, *(style.font for style in (*own_styles, *paragraph_styles))]
    return any(
        next((value for font in fonts if (value := getattr(font, mark)) is not None), False)
        for mark in ("hidden", "strike", "double_strike")
    )


def _lineage(style: Any) -> Iterator[Any]:
    for _ in range(10):
        if style is not None:
            yield style
            style = style.base_style


def _depth(elements: list[Any]) -> int:
    for element in elements:
        if numbering := element.xpath("w:pPr/w:numPr/w:numId/@w:val"):
            return 0 if numbering == ["0"] else 1 + int(next(iter(element.xpath("w:pPr/w:numPr/w:ilvl/@w:val")), 0))
    return 0

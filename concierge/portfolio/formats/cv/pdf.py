"""The characters of a PDF, page by page."""

import io
import logging
import re
import zlib
from collections.abc import Iterator
from typing import Any

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTCurve, LTFigure
from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import resolve1

from concierge.portfolio.formats.cv.cells import Glyph
from concierge.portfolio.formats.cv.layout import Sheet, document_of
from concierge.portfolio.formats.cv.rows import Document
from concierge.portfolio.limits import MEGABYTE, PDF_PAGES, TEXT_BYTES, UNZIPPED_BYTES, Unreadable
from concierge.portfolio.model import Link

_BOLD = re.compile(r"(?i)bold|black|heavy|demi|medi\b|cmbx|sfbx|cmb\d")
_ICONS = re.compile(r"(?i)awesome|icon|dingbat|marvosym|wingding")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_FEWEST_LETTERS = 20


def pdf_document(data: bytes) -> Document:
    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)  # it remarks on every oddity of a font
    _check_expansion(data)
    try:
        sheets, links = _read(data)
    except Unreadable:
        raise
    except PDFEncryptionError as error:
        raise Unreadable("the PDF is locked with a password. Save a copy without one.") from error
    except Exception as error:  # a damaged file fails anywhere in the library
        raise Unreadable("this is not a PDF that can be read. Export it again.") from error
    if sum(glyph.text.isalpha() for sheet in sheets for glyph in sheet.glyphs) < _FEWEST_LETTERS:
        raise Unreadable(
            "the PDF has no text, so it is probably a scan. Export it from the original, or run OCR on it."
        )
    document = document_of(sheets)
    document.links = links
    return document


def _check_expansion(data: bytes) -> None:
    room = UNZIPPED_BYTES
    for stream in re.finditer(rb"(?s)stream\r?\n(.*?)(?:endstream|\Z)", data):
        try:
            room -= len(zlib.decompressobj().decompress(stream[1], room))
        except zlib.error:
            continue
        if room <= 0:
            raise Unreadable(f"the PDF expands to over {UNZIPPED_BYTES // MEGABYTE} MB. Export a smaller one.")


def _read(data: bytes) -> tuple[list[Sheet], list[Link]]:
    pages = list(PDFPage.get_pages(io.BytesIO(data), maxpages=PDF_PAGES + 1))
    if len(pages) > PDF_PAGES:
        raise Unreadable(f"the PDF has more than {PDF_PAGES} pages. Export only the CV.")
    if sum(len(resolve1(stream).get_data()) for page in pages for stream in page.contents) > 2 * TEXT_BYTES:
        raise Unreadable("the PDF's pages hold too much drawing to be read quickly. Export a plainer one.")
    resources = PDFResourceManager()
    device = PDFPageAggregator(resources)
    sheets = []
    for page in pages:
        PDFPageInterpreter(resources, device).process_page(page)
        layout = device.get_result()
        sheets.append(Sheet(list(_glyphs(layout)), layout.height))
    return sheets, list(_top_links(pages[0]))


def _glyphs(container: Any) -> Iterator[Glyph]:
    for each in container:
        if isinstance(each, LTFigure):
            yield from _glyphs(each)
        elif isinstance(each, LTChar) and each.upright and each.size > 1:
            text = each.get_text().translate(_LIGATURES).replace("(cid:127)", "•")
            is_icon = _ICONS.search(each.fontname) or text.startswith("(cid:") or "\ue000" <= text <= "\uf8ff"
            text = "•" if is_icon else text
            yield Glyph(text, each.x0, each.x1, each.matrix[5], each.size, bool(_BOLD.search(each.fontname)))
        elif isinstance(each, LTCurve) and 1.5 < each.width < 6 and abs(each.width - each.height) < 0.5:
            yield Glyph("•", each.x0, each.x1, each.y0 - 1.5, 9, False)  # browsers draw their bullets


def _top_links(page: PDFPage) -> Iterator[Link]:
    for annotation in map(resolve1, resolve1(page.annots) or ()):
        address = (resolve1(annotation.get("A")) or {}).get("URI")
        if isinstance(address, bytes) and resolve1(annotation["Rect"])[1] > 0.84 * page.mediabox[3]:
            yield Link("", address.decode(errors="replace"))

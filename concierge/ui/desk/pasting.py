"""What is on the clipboard as Markdown, so that a case study pasted from Word keeps its paragraphs and headings."""

import re
from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QFont, QTextBlock, QTextDocument

from concierge.portfolio.limits import TEXT_BYTES

_TYPED_BULLET = re.compile(r"(?:[·•▪◦●‣\uf0b7\uf0a7]\s*|[-*]\s+|[o§](?:\t|\s{2,}))")
_ALREADY_MARKDOWN = re.compile(r"(?m)^#{1,6} |\n[ \t]*\n")
_LONGEST_HEADING = 8  # words


def pasted_markdown(clipboard: QMimeData) -> str:
    """Empty for words within a line, which are pasted as they are."""
    text = clipboard.text().replace("\r\n", "\n").replace("\r", "\n").strip()
    if "\n" not in text or len(text) > TEXT_BYTES:  # a save refuses that much, and says why
        return ""
    if 0 < len(clipboard.html()) < TEXT_BYTES and not re.search(r"(?m)^#{1,6} ", text):
        return _joined(list(_from_html(clipboard.html())))
    return text if _ALREADY_MARKDOWN.search(text) else _joined(_from_lines(text.split("\n")))


def _from_html(markup: str) -> Iterator[str]:
    document = QTextDocument()
    document.setHtml(re.sub(r"<!\[(?:if |endif)[^>]*>", "", markup))  # Word's own marks, which Qt would stumble on
    block = document.begin()
    while block.isValid():
        runs = list(_runs(block))
        text = "".join(words for words, _ in runs).replace("\ufffc", "").strip()
        if bullet := _TYPED_BULLET.match(text):
            yield "- " + " ".join(text[bullet.end() :].split())
        elif text and block.textList():
            yield "- " + " ".join(text.split())
        elif text:
            all_bold = all(bold for words, bold in runs if words.strip())
            is_heading = block.blockFormat().headingLevel() > 0 or (all_bold and _could_head(text))
            yield "## " * is_heading + "\n".join(" ".join(row.split()) for row in text.split("\u2028"))
        block = block.next()


def _runs(block: QTextBlock) -> Iterator[tuple[str, bool]]:
    """Each stretch of text, and whether it is bold. What is struck out is not for visitors."""
    for each in block.begin():  # type: ignore[attr-defined]
        style = each.fragment().charFormat()
        if not style.fontStrikeOut():
            yield each.fragment().text(), style.fontWeight() >= QFont.Weight.DemiBold.value


def _from_lines(lines: list[str]) -> list[str]:
    """A line is a paragraph, unless it carries on the one above, as those copied from a PDF do."""
    blocks: list[str] = []
    for line in map(str.strip, lines):
        if bullet := _TYPED_BULLET.match(line):
            blocks.append(f"- {line[bullet.end() :]}")
        elif blocks and line[:1].islower() and blocks[-1][-1] not in ".!?":
            blocks[-1] += f" {line}"
        elif line:
            blocks.append(line)
    heads = (_could_head(each) and not _could_head(below) for each, below in pairwise(blocks))
    return ["## " * is_heading + each for each, is_heading in zip(blocks, (*heads, False), strict=True)]


def _could_head(text: str) -> bool:
    return len(text.split()) <= _LONGEST_HEADING and not re.search(r"^- |: |[.,;!]$", text)


def _joined(blocks: list[str]) -> str:
    return re.sub(r"(?m)^(- .*)\n\n(?=- )", r"\1\n", "\n\n".join(blocks))

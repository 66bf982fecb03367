"""A portfolio that is one file."""

from collections.abc import Iterator
from pathlib import Path

from concierge.portfolio.fields import Fields
from concierge.portfolio.formats.cv.rows import Document, markdown_document, text_document
from concierge.portfolio.formats.cv.sections import read_cv
from concierge.portfolio.formats.linkedin import is_export_file, read_export_file, read_export_zip
from concierge.portfolio.formats.records import read_person, read_records
from concierge.portfolio.limits import ARCHIVE_BYTES, DOCUMENT_BYTES, Unreadable
from concierge.portfolio.model import Portfolio
from concierge.portfolio.pages import visible_body
from concierge.portfolio.source import Source
from concierge.portfolio.syntax.data import DATA_SUFFIXES, Table, parse_data
from concierge.portfolio.syntax.front_matter import split_page
from concierge.portfolio.syntax.templates import strip_templates
from concierge.portfolio.syntax.text import read_bytes, read_text
from concierge.portfolio.unpublished import why_unpublished

# The most exact first: of several copies of one CV, the first is used.
SUFFIXES = (".json", ".yaml", ".yml", ".toml", ".zip", ".md", ".markdown", ".mdx", ".docx", ".pdf", ".txt", ".bib")


def read_document(file: Path, root: Path) -> list[Portfolio]:
    """PDF, DOCX and BibTeX libraries are slow to import, so each waits for a file of its kind."""
    suffix, source = file.suffix.lower(), Source(file, root)
    if suffix == ".zip":
        parts = list(read_export_zip(read_bytes(file, ARCHIVE_BYTES), source))
    elif suffix in (".pdf", ".docx"):
        document = _laid_out(read_bytes(file, DOCUMENT_BYTES), suffix)
        source = Source.of("\n".join(row.text for row in document.rows), file, root)
        parts = read_cv(document, source)
    elif suffix in SUFFIXES or is_export_file(file.name):
        text = read_text(file)
        source = Source.of(text, file, root)
        parts = list(_from_text(text, suffix, source))
    else:
        raise Unreadable(
            "this kind of file cannot be read. Save it as PDF, DOCX, Markdown, JSON Resume or RenderCV YAML."
        )
    return [*parts, source.report()]


def _laid_out(data: bytes, suffix: str) -> Document:
    if suffix == ".pdf":
        from concierge.portfolio.formats.cv.pdf import pdf_document

        return pdf_document(data)
    from concierge.portfolio.formats.cv.word import word_document

    return word_document(data)


def _from_text(text: str, suffix: str, source: Source) -> Iterator[Portfolio]:
    if suffix == ".csv":
        yield from read_export_file(source.file.name, text, source)
    elif suffix == ".txt":
        yield from read_cv(text_document(text), source)
    elif suffix == ".bib":
        from concierge.portfolio.formats.bibtex import read_bibtex

        yield from read_bibtex(text, source)
    elif suffix in DATA_SUFFIXES:
        data = parse_data(text, suffix)
        if isinstance(data, Table) and source.file.name != "package.json":
            yield from read_person(data, source)
        elif isinstance(data, list):
            yield from read_records(data, source)
    else:
        page = split_page(text)
        if why := why_unpublished(Fields(page.table)):
            source.hide(why)
        else:
            yield from read_person(
                Table({key: value for key, value in page.table.items() if key.lower() != "title"}), source
            )
            body = strip_templates(visible_body(page, source), mdx=suffix == ".mdx")
            yield from read_cv(markdown_document(body, page.body_line), source)

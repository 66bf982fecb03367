"""Publications from a BibTeX file."""

import logging
from collections.abc import Iterator

from bibtexparser.entrypoint import parse_string
from pylatexenc.latex2text import LatexNodes2Text

from concierge.portfolio.entries import item_from
from concierge.portfolio.fields import Fields
from concierge.portfolio.model import Portfolio, Problem
from concierge.portfolio.source import Source
from concierge.portfolio.syntax.data import Table
from concierge.portfolio.syntax.text import one_line
from concierge.portfolio.vocabulary import PUBLICATIONS

_WORDS = (
    "title",
    "journal",
    "journaltitle",
    "booktitle",
    "publisher",
    "school",
    "institution",
    "abstract",
    "keywords",
    "author",
)


def read_bibtex(text: str, source: Source) -> Iterator[Portfolio]:
    for name in ("bibtexparser", "pylatexenc"):
        logging.getLogger(name).setLevel(logging.CRITICAL)  # what matters is reported below
    library = parse_string(text)
    for block in library.failed_blocks:
        message = "this BibTeX entry could not be read. Close its braces, and give it a key and fields of its own."
        yield Portfolio(problems=(Problem(source.file, (block.start_line or 0) + 1, message, unreadable=True),))
    for entry in library.entries:
        values = {field.key.lower(): str(field.value) for field in entry.fields}
        words = {key: _from_latex(values.get(key, "")) for key in _WORDS}
        month, year = values.get("month", ""), values.get("year", "")
        doi = values.get("doi", "").removeprefix("https://doi.org/")
        table = Table(
            {
                "title": words["title"],
                "venue": next(filter(None, (words[key] for key in _WORDS[1:7])), "").rstrip(","),
                "date": values.get("date") or (f"{month}{'/' if month.isdigit() else ' '}{year}" if year else ""),
                "abstract": words["abstract"],
                "keywords": words["keywords"],
                "authors": ", ".join(_first_name_first(name) for name in words["author"].split(" and ") if name),
                "url": values.get("url") or (doi and f"https://doi.org/{doi}"),
                "featured": values.get("selected", ""),
            }
        )
        table.lines["date"] = (entry.start_line or 0) + 1
        item = item_from(Fields(table), PUBLICATIONS, source)
        yield Portfolio(items=(item,) if item else ())


def _from_latex(text: str) -> str:
    escaped = text.replace("\\&", "&").replace("&", "\\&").replace("\\%", "%").replace("%", "\\%")
    try:
        return one_line(LatexNodes2Text().latex_to_text(escaped))
    except Exception:  # the library trips over a macro that lacks its arguments
        return one_line(text.replace("{", "").replace("}", ""))


def _first_name_first(name: str) -> str:
    return " ".join(part.strip(" *†") for part in reversed(name.split(",")))

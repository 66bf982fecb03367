"""Publications from a BibTeX file."""

import logging
import re
from collections.abc import Iterator, Mapping
from functools import cache

from bibtexparser.entrypoint import parse_string
from bibtexparser.middlewares.names import parse_single_name_into_parts, split_multiple_persons_names
from pylatexenc.latex2text import LatexNodes2Text, MacroTextSpec, get_default_latex_context_db

from concierge.portfolio.entries import item_from
from concierge.portfolio.fields import Fields
from concierge.portfolio.limits import ITEMS, Unreadable
from concierge.portfolio.links import doi_address
from concierge.portfolio.model import Portfolio, Problem
from concierge.portfolio.source import Source
from concierge.portfolio.syntax.data import Table
from concierge.portfolio.syntax.text import one_line
from concierge.portfolio.vocabulary import PUBLICATIONS

_VENUES = ("journal", "journaltitle", "booktitle", "publisher", "school", "institution")
_LONGEST_VALUE = 10_000
_LOGOS = ("LaTeX", "TeX", "BibTeX")
# Commands that only change how their text looks, or where it leads.
_STYLING = re.compile(r"\\(?:text(?:tt|sf|up|md|normal|superscript|subscript)|[mh]box|url|href\{[^{}]*\})\s*(?=\{)")


def read_bibtex(text: str, source: Source) -> Iterator[Portfolio]:
    for name in ("bibtexparser", "pylatexenc"):
        logging.getLogger(name).setLevel(logging.CRITICAL)  # what matters is reported below
    if len(re.findall(r"@\w+\s*[{(]", text)) > ITEMS:
        raise Unreadable(f"the file has more than {ITEMS:,} entries. Keep only your own publications in it.")
    library = parse_string(text, parse_stack=[])  # the library's own steps do not know the # that joins values
    for block in library.failed_blocks:
        message = "this BibTeX entry could not be read. Close its braces, and give it a key and fields of its own."
        yield Portfolio(problems=(Problem(source.file, (block.start_line or 0) + 1, message, unreadable=True),))
    strings: dict[str, str] = {}
    for string in library.strings:
        strings[string.key.lower()] = _value(string.value, strings)
    for entry in library.entries:
        table = _table({field.key.lower(): _value(str(field.value), strings) for field in entry.fields})
        table.lines["date"] = (entry.start_line or 0) + 1
        item = item_from(Fields(table), PUBLICATIONS, source)
        yield Portfolio(items=(item,) if item else ())


def _table(values: Mapping[str, str]) -> Table:
    month, year = _from_latex(values.get("month", "")), values.get("year", "")
    url, doi = (re.sub(r"\\url|\\(?=[_%&#~$])|[{}]", "", values.get(key, "")).strip() for key in ("url", "doi"))
    return Table(
        {
            **{key: _from_latex(values.get(key, "")) for key in ("title", "abstract", "keywords")},
            "venue": _from_latex(next(filter(None, map(values.get, _VENUES)), "")).rstrip(","),
            "date": values.get("date") or (f"{month}{'/' if month.isdigit() else ' '}{year}" if year else ""),
            "authors": ", ".join(map(_first_name_first, split_multiple_persons_names(values.get("author", "")))),
            "url": url or doi_address(doi),
            "featured": values.get("selected", ""),
        }
    )


def _value(written: str, strings: Mapping[str, str]) -> str:
    """Pieces in braces or quotes, and the names of strings, with # between them."""
    pieces, depth, quoted = [""], 0, False
    for token in re.findall(r'\\.|[{}"#]|[^\\{}"#]+', written, re.DOTALL):
        depth += (token == "{") - (token == "}")
        quoted ^= token == '"' and not depth
        if token == "#" and not depth and not quoted:
            pieces.append("")
        else:
            pieces[-1] += token
    value = ""
    for piece in filter(None, map(str.strip, pieces)):
        value += piece[1:-1] if piece[0] in '{"' else strings.get(piece.lower(), piece)
        if len(value) > _LONGEST_VALUE:  # strings made of strings can double at every step
            return value[:_LONGEST_VALUE].rpartition(" ")[0]
    return value


def _from_latex(text: str) -> str:
    text = _STYLING.sub("", text)
    if not re.search(r"[\\$~`]|--|''", text):  # most values, and the library is slow
        return one_line(re.sub(r"[{}]", "", text))
    try:
        return one_line(_converter().latex_to_text(re.sub(r"(?<!\\)([&%#])", r"\\\1", text)))
    except Exception:  # the library trips over a macro that lacks its arguments
        return one_line(re.sub(r"[{}]", "", text))


@cache
def _converter() -> LatexNodes2Text:
    known = get_default_latex_context_db()
    known.add_context_category("logos", macros=[MacroTextSpec(logo, logo) for logo in _LOGOS], prepend=True)
    return LatexNodes2Text(known)


def _first_name_first(name: str) -> str:
    if name == "others":
        return "et al."
    parts = parse_single_name_into_parts(name, strict=False)
    words = (*parts.first, *parts.von, *parts.last, *parts.jr)
    # People also write "King, Martin, Jr.", with the ending last.
    if re.fullmatch(r"[JS]r\.?|I{2,3}|IV", " ".join(parts.first)):
        words = (*parts.jr, *parts.von, *parts.last, *parts.first)
    return re.sub(r"[*†]", "", _from_latex(" ".join(words))).strip()

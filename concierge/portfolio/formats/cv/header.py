"""The top of a CV: who it is about and how to reach them."""

import re
from collections.abc import Sequence

from concierge.portfolio.date_parser import find_period
from concierge.portfolio.formats.cv.rows import Row
from concierge.portfolio.lexicon import is_name, is_place, rank_as_title
from concierge.portfolio.links import EMAIL, distinct_links, link_to
from concierge.portfolio.model import Block, BlockKind, Link, Profile
from concierge.portfolio.privacy import ADDRESS, BIRTH_DATE, PHONE, public_place, public_text
from concierge.portfolio.source import Source
from concierge.portfolio.vocabulary import PRIVATE_KEYS, PROFILE_KEYS, SITES, key_form, section_of_heading

_APART = re.compile(r"\t| [|·•◦⋄♦—] ?|\|")
_DOCUMENT_TITLE = re.compile(r"(?i)(?:['’]s)?[ ,:|–—-]{0,4}\b(?:curriculum vitae|r[eé]sum[eé]|cv)\b(?: of)?[ ,:|–—-]*")
_PRONOUNS = re.compile(r"(?i)\(?\b((?:she|he|they)/(?:her|him|them|they)\w*(?:/\w+)?)\)?")
_LABELS = (
    {
        spelling: name
        for name in ("name", "email", "phone", "location", "link", "pronouns")
        for spelling in PROFILE_KEYS[name]
    }
    | {spelling: name for name, spellings in PRIVATE_KEYS.items() for spelling in spellings}
    | dict.fromkeys(SITES, "link")
)
_SENTENCE_WORDS = 14


def name_in(row: Row, *, is_largest: bool = False) -> str:
    """The largest type on the page may be a name of one word, or one in small letters."""
    text = _PRONOUNS.sub("", _APART.split(_DOCUMENT_TITLE.sub("\t", row.text[:200]).strip())[0]).strip()
    name = re.split(r", | [-–] ", text.removeprefix("Name: "))[0].strip()
    could_be = is_name(f"{name} {name}".title() if " " not in name else name.title()) if is_largest else is_name(name)
    if not could_be or section_of_heading(name) or is_place(text) or row.depth:
        return ""
    return name.title() if name.isupper() or name.islower() else name


def read_header(rows: Sequence[Row], name: str, links: Sequence[Link], source: Source) -> Profile:
    behind = [link for each in links if (link := link_to(each.url))]
    mail = next((link.url.removeprefix("mailto:") for link in behind if link.url.startswith("mailto:")), "")
    # A link's label or user name says nothing that the link does not.
    said = {word.lower() for link in (*links, *behind) for word in (link.label, link.url.rstrip("/").split("/")[-1])}
    found = {"name": name}
    seen: list[Link] = []
    body: list[Block] = []
    for row, label in _with_labels(rows):
        text = row.flat
        if len(text.split()) > _SENTENCE_WORDS and not _APART.search(text) and not EMAIL.search(text):
            body.append(Block(BlockKind.PARAGRAPH, public_text(text, source, row.line)))
            continue
        for piece in _APART.split(text):
            piece = (
                _DOCUMENT_TITLE.sub("", piece)
                if (name and name.lower() in text.lower()) or _DOCUMENT_TITLE.fullmatch(piece)
                else piece
            )
            piece = re.sub(rf"(?i)^{re.escape(name)}\b", "", piece).strip(" ,–-")
            piece = re.sub(r"^[^\w(+\"“]+", "", piece)  # an emoji that stands for a label
            if _LABELS.get(key_form(piece)):
                label = _LABELS[key_form(piece)]
                continue
            is_said = piece.lower() in said and not re.search(r"[@.\d]", piece)
            if not is_said and (left := _take(piece, label, found, seen, source, row.line)):
                body.append(Block(BlockKind.PARAGRAPH, left))
            label = ""
    return Profile(
        name=found["name"],
        headline=found.get("headline", ""),
        pronouns=found.get("pronouns", ""),
        location=found.get("location", ""),
        email=found.get("email", mail),
        phone=found.get("phone", ""),
        links=distinct_links(link for link in (*seen, *behind) if not link.url.startswith("mailto:")),
        body=tuple(block for block in body if block.text and block.text.lower() not in said),
    )


def _with_labels(rows: Sequence[Row]) -> list[tuple[Row, str]]:
    """A sidebar sets a label such as "Address" on a row of its own, above the value."""
    labels = [_LABELS.get(key_form(row.text), "") for row in rows]
    return [(row, above) for row, label, above in zip(rows, labels, ["", *labels], strict=False) if not label]


def _take(piece: str, label: str, found: dict[str, str], links: list[Link], source: Source, line: int | None) -> str:
    """Note what the piece says about the owner, and return what remains of it."""
    written, value = "", piece
    if labelled := re.fullmatch(r"([^:]{1,25}?)(?::| -) +(.+)", piece):
        written, value = labelled.groups()
        label = _LABELS.get(key_form(written), label)
    if label == "birth" or (value and find_period(value) == (0, len(value)) and not written and not value.isdigit()):
        source.left_out(BIRTH_DATE, line)
        return ""
    if label == "address":
        source.left_out(ADDRESS, line)
        town = ", ".join(public_place(value, source, line).split(", ")[-2:])
        return _note(found, "location", town) if is_place(town) else ""
    if label in ("name", "pronouns", "location"):
        return _note(found, label, public_place(value, source, line))
    if "@" not in value and (link := link_to(value, written)):
        links.append(link)
        return ""
    public = rest = public_text(piece, source, line)
    for key, pattern in (("email", EMAIL), ("phone", PHONE), ("pronouns", _PRONOUNS)):
        if match := pattern.search(rest):
            _note(found, key, match[match.lastindex or 0])
            rest = re.sub(r"(?:\b[\w-]{1,10}[:.] *)?\0", "", rest.replace(match[0], "\0")).strip(" ,;()<>")
    if rest != public:
        return _take(rest, "", found, links, source, line) if rest else ""
    place = public_place(rest, source, line)
    if is_place(place) or (place != piece and place.istitle()):
        return _note(found, "location", place)
    if "headline" not in found and not written and rank_as_title(rest) > 0 and len(rest) > 4 and not rest.endswith("."):
        return _note(found, "headline", rest)
    return place if len(place) > 1 else ""


def _note(found: dict[str, str], key: str, value: str) -> str:
    found[key] = found.get(key) or value
    return ""

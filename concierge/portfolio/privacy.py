"""Keeping street addresses, birth dates and referees' contact details away from visitors."""

import re
from collections.abc import Iterable

from concierge.portfolio.dates import MONTHS
from concierge.portfolio.fields import Fields
from concierge.portfolio.links import EMAIL
from concierge.portfolio.model import Block, BlockKind
from concierge.portfolio.source import Source
from concierge.portfolio.vocabulary import PRIVATE_KEYS

ADDRESS, BIRTH_DATE, REFEREE_CONTACT = "a street address", "a birth date", "a referee's contact information"
PHONE = re.compile(
    r"(?<![\w/.-])(?!(?:19|20)\d\d ?[-–/] ?(?:19|20)\d\d\b)(?:\+ ?|\()?\d(?:[ .()/-]{0,2}\d){6,14}(?![\w/])"
)

_STREETS = """Street St Road Rd Avenue Ave Lane Ln Drive Dr Boulevard Blvd Way Court Ct Place Pl Terrace Close Crescent
    Square Gardens Row Mews Grove Parkway Pkwy Highway Hwy Circle Trail Walk Wynd Quay Parade Broadway""".split()
_STREET = "|".join((*_STREETS, *map(str.upper, _STREETS)))
_NAME = r"(?:[A-ZÀ-Þ][\w'’.-]{0,25}|\d{1,3}(?:st|nd|rd|th))"
_UNIT = r"(?i:flat|apt|apartment|suite|unit|floor|#)\.? ?#?\d[\w/]{0,5}"
_POSTCODE = r"[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d|\d{5}(?:-\d{4})?"
_MONTH = "(?:" + "|".join(month[:3] for month in MONTHS) + r")[a-z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = rf"(?:\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}|(?:the )?(?:{_DAY}\.? (?:of )?)?{_MONTH}(?: {_DAY}\b)?(?:,? \d{{4}})?|\d{{4}})\b"
_PATTERNS = (
    (ADDRESS, re.compile(
        rf"(?:(?i:(?:home |postal |mailing )?address): *)?(?:(?:{_UNIT},? )?(?<![\w$£€.,])(?:"
        # A following noun, as in "3 Wall Street banks", shows that it is no address.
        rf"\d{{1,5}}[A-Za-z]?,? (?:{_NAME} ){{1,3}}(?:{_STREET})\b(?! (?!in\b|and\b|with\b|since\b|near\b)[a-z])(?:\.(?=,| {_UNIT}))?"
        rf"|\d{{1,4}},? (?i:rue|avenue|boulevard|chemin) (?:(?:de|du|des|la) )*(?:[dl]['’])?{_NAME}(?: {_NAME})?"
        rf"|(?:Calle|Via|Rua|Avenida|Carrer) (?:(?:de|da|del|la) )*(?:{_NAME},? ){{1,3}}\d{{1,3}}\b"
        r"|[A-ZÄÖÜ][\w-]{2,25} ?(?i:straße|strasse|str\.|weg|gasse|platz|allee|straat|laan|gracht|gatan|vej) \d{1,3}[a-z]?\b"
        rf"|P\.? ?O\.? Box \d+)(?:,? {_UNIT})?)(?P<town>(?:,? {_NAME}){{0,4}}?)(?:,? (?:{_POSTCODE})\b|(?![^\W\d]))"
    )),
    (BIRTH_DATE, re.compile(
        rf"(?i)\b(?:date of birth|birth ?date|birthday|d\.?o\.?b\b\.?)(?: is| was)?[ :|–-]*(?:on )?{_DATE}"
        rf"|(?:\b(?:I|he|she) was )?\bborn\b(?P<town> in [^\d.,;]{{2,30}}?)?[ :,|]+(?:on |in )?{_DATE}"
    )),
)  # fmt: skip
_HINT = re.compile(r"(?i)\d|birth")
_REFEREE = re.compile(r"(?i)\breferees?\b|\breferences?(?::| from| available| contact|\?|$)")
_CONTACT = re.compile(
    rf"(?i)(?:\b(?:e-?mail|phone|tel|telephone|mobile|cell|at|on|or)\b[.:]* *)?(?:{EMAIL.pattern}|{PHONE.pattern})"
    r"|(?:https?://|www\.)\S+"
)
_POSTCODE_AT_END = re.compile(rf",? (?:{_POSTCODE})(?=$|,)|(?:^|(?<=, ))\d{{4,5}} ")


def note_private_keys(fields: Fields, source: Source) -> None:
    for kind, what in (("address", ADDRESS), ("birth", BIRTH_DATE)):
        if fields.key(PRIVATE_KEYS[kind]):
            source.left_out(what, fields.line(PRIVATE_KEYS[kind]))


def public_text(text: str, source: Source, line: int | None = None, *, of_referee: bool = False) -> str:
    if not (_HINT.search(text) or "@" in text or of_referee):
        return text
    kept = text
    for what, pattern in _PATTERNS:
        kept, count = pattern.subn(_town_only, kept)
        if count:
            source.left_out(what, line)
    if of_referee or _REFEREE.search(text):
        kept, count = _CONTACT.subn("", kept)
        if count:
            source.left_out(REFEREE_CONTACT, line)
    return text if kept == text else _mended(kept)


def public_place(text: str, source: Source, line: int | None = None) -> str:
    """A location, down to the town."""
    return _POSTCODE_AT_END.sub("", public_text(text, source, line)).strip(" ,")


def public_blocks(blocks: Iterable[Block], source: Source, *, of_referee: bool = False) -> tuple[Block, ...]:
    kept, under_referees = [], False
    for block in blocks:
        if block.kind is BlockKind.HEADING:
            under_referees = names_referees(block.text)
        text = public_text(block.text, source, of_referee=of_referee or under_referees)
        if any(character.isalnum() for character in text):
            kept.append(Block(block.kind, text))
    return tuple(kept)


def names_referees(heading: str) -> bool:
    return bool(_REFEREE.search(heading))


def _town_only(found: re.Match[str]) -> str:
    town = found["town"] or ""
    return f"born{town}" if town.startswith(" in ") else town.lstrip(", ")


def _mended(text: str) -> str:
    """Clear away the punctuation and the little words that led up to what was removed."""
    text = re.sub(r"\([ ,;/]*\)|<>", "", " ".join(text.split()))
    text = re.sub(r"\b(?:at|on) ?, ?", "in ", text)
    text = re.sub(r" ?[,;|·•](?= ?[,;|·•.])", "", text)
    return re.sub(r" +(?=[,.;](?: |$))", "", " ".join(text.split())).lstrip(" ,.;|·•–-").rstrip(" ,;:|·•–-")

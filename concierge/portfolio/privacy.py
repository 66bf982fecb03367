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
    Square Gardens Row Mews Grove Parkway Pkwy Highway Hwy Circle Trail Walk Wynd Quay Parade Broadway Hill Green
    Marg Nagar"""
_STREET = "|".join(f"{_STREETS} {_STREETS.upper()}".split())
_NAME = r"(?:[A-ZÀ-Þ][\w'’-]{0,25}|(?:[NSEW]|St|Mt)\.|\d{1,3}(?:st|nd|rd|th))"
_UNIT = r"(?i:flat|apt|apartment|suite|unit|floor|#)\.? ?#?\d[\w/]{0,5}"
_STREET_ADDRESSES = (
    # A following noun, as in "3 Wall Street banks", shows that it is no address.
    rf"\d{{1,5}}[A-Za-z]?,? (?:{_NAME} ){{1,3}}(?:{_STREET})\b(?: [NS][EW]\b)?"
    r"(?! (?!(?:in|and|with|since|near)\b)[a-z])",
    rf"\d{{1,4}},? (?i:rue|avenue|boulevard|chemin) (?:(?:de|du|des|la) )*(?:[dl]['’])?{_NAME}(?: {_NAME})?",
    rf"(?:Calle|Via|Rua|Avenida|Carrer) (?:(?:de|da|del|la) )*(?:{_NAME},? ){{1,3}}\d{{1,3}}\b",
    r"[A-ZÄÖÜ][\w-]{2,25} ?(?i:straße|strasse|str\.|weg|gasse|platz|allee|straat|laan|gracht|gatan|vej)"
    r" \d{1,3}[a-z]?\b",
    r"P\.? ?O\.? Box \d+",
)
_ADDRESS = re.compile(
    rf"(?:(?i:(?:home |postal |mailing )?address): *)?(?:{_UNIT},? )?(?<![\w$£€.,])(?:{'|'.join(_STREET_ADDRESSES)})"
    rf"(?:\.(?=,| {_UNIT}))?(?:,? {_UNIT})?"
    r"|(?i:(?:^|(?:home|postal|mailing|street) )address): (?!\S*[@/])(?:[^.|]|\.(?! [A-Z]))+"
)
_POSTCODE = re.compile(
    r",? (?:[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d|\d{5,6}(?:-\d{4})?)(?=$|[,.]| [^\w])"
    r"|(?:^|(?<=, ))\d{4,5} (?:[A-Z]{2} )?(?=[A-Z])"
)
_MONTH = "(?:" + "|".join(month[:3] for month in MONTHS) + r")[a-z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = (
    rf"(?:\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}|(?:the )?{_DAY}\.? (?:of )?{_MONTH}(?:,? \d{{4}})?"
    rf"|{_MONTH}(?: {_DAY}\b)?,? \d{{4}}|{_MONTH} {_DAY}|\d{{4}})\b"
)
_BIRTH = re.compile(
    rf"(?i)\b(?:(?:my )?(?:date of birth|birth ?date|birthday)|d\.?o\.?b\b\.?)(?: is| was)?[ :|–-]*(?:on )?{_DATE}"
    rf"|(?P<kept>(?:\b(?:I|he|she|they) (?:was|were) |\band |^|(?<=[.,|(] )|(?<=\())born\b(?: in [^\d.;]{{2,30}}?)??)"
    rf"[ :,|]+(?:on |in )?{_DATE}"
)
_REFEREE = re.compile(r"(?i)\breferees?\b|\breferences?(?::| from| available| contact|\?|$)")
_CONTACT = re.compile(
    rf"(?i)(?:\b(?:e-?mail|phone|tel|telephone|mobile|cell|at|on|or)\b[.:]* *)?(?:{EMAIL.pattern}|{PHONE.pattern})"
    r"|\b(?:https?://)?(?:\w+\.)?linkedin\.com/\S+"
)
# Every pattern above needs one of these, and most sentences have none.
_WORTH_A_LOOK = re.compile(
    r"\d[A-Za-z]?,? (?:[A-ZÀ-Þ\d]|rue|avenue|boulevard|chemin)|[A-ZÀ-Þ][^ ]* (?:[^ ]+ )?\d"
    r"|[Bb](?:orn|irth|ORN|IRTH)|ddress|DDRESS|[dD]\.?[oO]\.?[bB]"
)
_GAP = "\0"  # stands where something was removed, until the sentence round it has been mended


def note_private_keys(fields: Fields, source: Source) -> None:
    for kind, what in (("address", ADDRESS), ("birth", BIRTH_DATE)):
        if fields.key(PRIVATE_KEYS[kind]):
            source.left_out(what, fields.line(PRIVATE_KEYS[kind]))


def public_text(text: str, source: Source, line: int | None = None, *, of_referee: bool = False) -> str:
    of_referee = of_referee or ("efere" in text.lower() and names_referees(text))
    if not (of_referee or _WORTH_A_LOOK.search(text)):
        return text
    kept, addresses = _ADDRESS.subn(_GAP, text)
    kept, births = _BIRTH.subn(lambda found: (found["kept"] or "") + _GAP, kept)
    kept, contacts = _CONTACT.subn(_GAP, kept) if of_referee else (kept, 0)
    for what, count in ((ADDRESS, addresses), (BIRTH_DATE, births), (REFEREE_CONTACT, contacts)):
        if count:
            source.left_out(what, line)
    if addresses or contacts:
        kept = _POSTCODE.sub("", kept)
    return " ".join(filter(None, map(_mended, re.split(r"(?<=[.!?]) (?=[A-Z\0])", kept))))


def public_place(text: str, source: Source, line: int | None = None) -> str:
    """A location, down to the town."""
    return _POSTCODE.sub("", public_text(text, source, line)).strip(" ,")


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


def _mended(sentence: str) -> str:
    """Clear away the punctuation and the little words that led up to a gap."""
    if _GAP not in sentence:
        return sentence
    before, _, after = sentence.partition(_GAP)
    if not re.search(r"\w", after) and len(before.split()) <= 3 and not re.search(r" [A-Z]|[|,]", before):
        return ""  # all that is left is a stump, such as "I live at."
    sentence = re.sub(r"\bat \0,? (?:in )?(?=[A-Z])", "in ", sentence)
    sentence = re.sub(r"(?<=[\w,] )\0, ", "", sentence)
    sentence = re.sub(r"\([\0 ,;/]*\)|<\0>|\0", "", sentence)
    sentence = re.sub(r" ?[,;:|·•](?= *[,;|·•.])| +(?=[,.;](?: |$))", "", " ".join(sentence.split()))
    return " ".join(sentence.split()).lstrip(" ,.;|·•–-").rstrip(" ,;:|·•–-")

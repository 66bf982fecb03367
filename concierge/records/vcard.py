"""A message's sender as a contact card (vCard 3.0, RFC 2426)."""

import re
import unicodedata
from collections.abc import Iterator

from concierge.records.contacts import emails_in, phones_in
from concierge.records.inbox import Message

_LONGEST_LINE = 75  # bytes
_ESCAPES = str.maketrans({"\\": "\\\\", ",": "\\,", ";": "\\;"})


def vcard(message: Message) -> str:
    given, _, family = message.name.rpartition(" ") if " " in message.name else (message.name, "", "")
    note = [f"{message.time:%Y-%m-%d}: {message.note}"]
    note += [f"Contact: {message.contact}"] * bool(message.contact)  # it may hold more than emails and phones
    note += [f"Role: {message.visit.role}"] * bool(message.visit.role)
    note += [f"Asked: {question}" for question in message.visit.questions]
    lines = [
        "BEGIN:VCARD",
        "VERSION:3.0",
        f"N:{_text(family)};{_text(given)};;;",
        f"FN:{_text(message.sender)}",
        *[f"ORG:{_text(message.organisation)}"] * bool(message.organisation),
        *(f"EMAIL;TYPE=INTERNET:{email}" for email in emails_in(message.contact)),
        *(f"TEL:{phone}" for phone in phones_in(message.contact)),
        "NOTE:" + _text("\n".join(note)),
        "END:VCARD",
    ]
    return "".join(f"{piece}\r\n" for line in lines for piece in _folded(line))


def _text(value: str) -> str:
    """No visitor's words can end the value or begin another."""
    lines = (re.sub(r"\s", " ", line).translate(_ESCAPES) for line in value.splitlines())
    return "".join(each for each in "\\n".join(lines) if unicodedata.category(each) != "Cc")


def _folded(line: str) -> Iterator[str]:
    piece = ""
    for character in line:
        if len((piece + character).encode()) > _LONGEST_LINE:
            yield piece
            piece = " "
        piece += character
    yield piece

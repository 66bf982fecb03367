"""Filling in a message by voice. No brain takes part, so only the visitor's own words can send it."""

import re
import uuid
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from concierge.commands import MAX_CONTACT, MAX_NOTE


class Wish(Enum):
    SEND = auto()
    AGREE = auto()  # sends only a form that is complete
    NOTHING = auto()
    CANCEL = auto()
    HOLD = auto()
    NEW_NOTE = auto()
    NEW_CONTACT = auto()
    START_OVER = auto()


# A wish is a whole utterance made of these phrases, so "yes, I would like to talk about a job" is a note.
_PHRASES = {
    Wish.CANCEL: "cancel|never ?mind|forget (?:about )?it|"
    "(?:i )?(?:don't|do not) (?:send|save|bother|want to(?: leave a message)?)|"
    "discard|close|stop|go back|"
    "exit|quit|(?:i've |i have |i )?changed my mind|delete|good ?bye|bye",
    Wish.START_OVER: "start (?:over|again)|clear|try again",
    Wish.NEW_NOTE: "(?:change|redo|correct|fix|edit|rewrite) (?:the |my )?(?:note|message)|^(?:the |my )?note$",
    Wish.NEW_CONTACT: "^(?:the |my )?(?:contact|e-?mail|number)$|"
    "(?:change|redo|correct|fix|edit|wrong) (?:the |my )?(?:e-?mail|phone|number|contact|address)"
    "(?: address| number| details)?",
    Wish.HOLD: "no|nope|not yet|wait|hold on|hang on|(?:that's |that is |it's )?(?:wrong|not right)",
    Wish.SEND: "send|submit|confirm(?:ed)?|save",
    Wish.AGREE: "yes|yeah|yep|sure|go ahead|do it|please do|"
    "(?:(?:that's|that is|it's|looks|sounds|all) )?(?:right|correct|good|fine|great|perfect)",
}
_PADDING = (
    "(?:the|my|this|that) (?:message|note|form)|i want to|i'd like to|let me|can i|you can|please|thanks|thank you|"
    "ok|okay|oh|um|uh|actually|just|now|and|it|that|this|off|anyway|again|to (?:her|him|them)"
)

_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_SPOKEN_EMAIL = re.compile(
    r"\b\w+(?:(?:\.| dot | underscore )\w+)*(?: at | ?@ ?)[\w-]+(?:(?:\.| dot )[a-z]{2,})+\b", re.IGNORECASE
)
_SPOKEN_EMAIL_ALONE = re.compile(  # "sam lee at example dot com", or spelt out
    r"(?:(?:no|sorry|actually|it's|it is|my e-?mail(?: address)? is)\W+)*"
    r"(?!.*\b(?:me|us|we|you|work)\b)((?:(?:\w )+|(?:[\w.]+ ){1,4})at [\w-]+(?:(?:\.| dot )[a-z]{2,})+)\.?",
    re.IGNORECASE,
)
_EMAIL_CUE = re.compile(r"\b(?:e-?mail|address|reach|contact|write to)\b| dot ", re.IGNORECASE)
_PHONE = re.compile(r"\+?\(?\d(?:[ ().-]{0,2}\d){6,14}")
_YEARS = re.compile(r"(?:19|20)\d\d[ -]+(?:19|20)\d\d")
_SPOKEN_MARKS = {" dot ": ".", " at ": "@", " underscore ": "_", " ": ""}
_ABOUT_CONTACT = re.compile(
    r"\b(?:no|sorry|actually|it's|it|is|should|be|my|the|e-?mail|address|phone|mobile|number|you|she|he|they|can|"
    r"reach|call|contact|me|at|on|or|and)\b|\W",
    re.IGNORECASE,
)
_LONGEST_FREE_CONTACT = 8  # words, as in "Sam Lee on LinkedIn"


@dataclass(frozen=True, slots=True)
class MessageForm:
    note: str = ""
    contact: str = ""
    token: str = field(default_factory=lambda: uuid.uuid4().hex)  # the inbox stores one message for each

    @classmethod
    def asked_for(cls, request: str) -> "MessageForm":
        """As in "Leave a message: call Sam on 07700 900123"."""
        words = request.partition(": ")[2] or (request if _contacts_in(request)[0] else "")
        return cls().dictated(words) if words else cls()

    @property
    def prompt(self) -> str:
        if not self.note.strip():
            return "What would you like your message to say?"
        if not self.contact.strip():
            return "Got it. What's the best way to reach you?"
        return "Here is your message. Shall I pass it on?"  # not “send it”, which would be taken for our echo

    def typed(self, note: str, contact: str) -> "MessageForm":
        return replace(self, note=note[:MAX_NOTE], contact=contact[:MAX_CONTACT])

    def dictated(self, text: str) -> "MessageForm":
        """The form with these words where they belong. The note may now be over its limit."""
        if self.note.strip() and (alone := _SPOKEN_EMAIL_ALONE.fullmatch(text)):
            return replace(self, contact=_written(alone[1])[:MAX_CONTACT])
        contacts, rest = _contacts_in(text)
        contact = ", ".join(contacts) or self.contact
        if contacts and not _ABOUT_CONTACT.sub("", rest):
            return replace(self, contact=contact)
        if self.note.strip() and not contact.strip() and len(text.split()) <= _LONGEST_FREE_CONTACT:
            return replace(self, contact=text.rstrip(".")[:MAX_CONTACT])
        return replace(self, note=f"{self.note} {text}".strip(), contact=contact[:MAX_CONTACT])


def wish_in(text: str) -> Wish | None:
    """The most careful wish wins: "yes, wait" sends nothing."""
    rest, found = " ".join(re.findall(r"[\w'-]+", text.lower().replace("’", "'"))), []
    for wish, phrases in _PHRASES.items():
        rest, count = re.subn(rf"\b(?:{phrases})\b", " ", rest)
        found += [wish] * count
    rest = re.sub(rf"\b(?:{_PADDING})\b", " ", rest)
    return None if rest.strip() or not re.search(r"\w", text) else (*found, Wish.NOTHING)[0]


def _written(address: str) -> str:
    for spoken, mark in _SPOKEN_MARKS.items():
        address = address.lower().replace(spoken, mark)
    return address


def _contacts_in(text: str) -> tuple[list[str], str]:
    contacts = _EMAIL.findall(text)
    rest = _EMAIL.sub(" ", text)
    for address in _SPOKEN_EMAIL.findall(rest) if _EMAIL_CUE.search(rest) else ():
        if address.split()[0].lower() in ("me", "us", "work", "is", "look"):  # "find me at example.com"
            continue
        rest = rest.replace(address, " ")
        contacts.append(_written(address))
    for number in _PHONE.findall(rest):
        if not _YEARS.fullmatch(number):
            rest = rest.replace(number, " ")
            contacts.append(number)
    return contacts, rest

"""Filling in a message by voice. No brain takes part, so only the visitor's own words can send it."""

import re
import uuid
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from concierge.commands import MAX_CONTACT, MAX_NOTE
from concierge.conversation.message_contacts import contacts_in, kind_of


class Wish(Enum):
    SEND = auto()
    AGREE = auto()  # sends only a form that is complete
    NOTHING = auto()
    CANCEL = auto()
    LEAVE = auto()  # closes only an empty form
    HOLD = auto()
    NEW_NOTE = auto()
    NEW_CONTACT = auto()
    START_OVER = auto()


# A wish is a whole utterance made of these phrases, so "yes, I would like to talk about a job" is a note.
_PHRASES = {
    Wish.CANCEL: "cancel|never ?mind|forget (?:about )?it|"
    "(?:i )?(?:don't|do not) (?:send|save|bother|want to(?: leave a message)?)|"
    "discard|close|stop|go back|"
    "exit|quit|(?:i've |i have |i )?changed my mind|delete",
    Wish.START_OVER: "start (?:over|again)|clear|try again",
    Wish.NEW_NOTE: "(?:change|redo|correct|fix|edit|rewrite) (?:the |my )?(?:note|message)|^(?:the |my )?note$",
    Wish.NEW_CONTACT: "^(?:the |my )?(?:contact|e-?mail|number)$|"
    "(?:change|redo|correct|fix|edit|wrong) (?:the |my )?(?:e-?mail|phone|number|contact|address)"
    "(?: address| number| details)?",
    Wish.HOLD: "no|nope|not yet|wait|hold on|hang on|(?:that's |that is |it's )?(?:wrong|not right)",
    Wish.SEND: "send|submit|confirm(?:ed)?|save",
    Wish.AGREE: "yes|yeah|yep|sure|go ahead|do it|please do|"
    "(?:(?:that's|that is|it's|looks|sounds|all) )?(?:right|correct|good|fine|great|perfect)",
    Wish.LEAVE: "good ?bye|bye",
}
_PADDING = (
    "(?:the|my|this|that) (?:message|note|form)|i want to|i'd like to|let me|can i|you can|please|thanks|thank you|"
    "ok|okay|oh|um|uh|actually|just|now|and|it|that|this|off|anyway|again|to (?:her|him|them)"
)

_THANKS = re.compile(r"(?i)\bthank")
_INLINE_NOTE = re.compile(  # what follows the request itself
    r"(?is).*?(?::\s+|\b(?:message|note)\b.{0,30}?(?:[,.;?!]\s+|\s[-–—]\s+|\b(?:saying|that says|to say),?\s+))(\w.*)"
)
_RELAYED = re.compile(r"(?i)\b(?:tell \w+|let \w+ know|ask \w+ to|(?:message|note)\b.* (?:about|that))\s+\w")


@dataclass(frozen=True, slots=True)
class MessageForm:
    note: str = ""
    contact: str = ""
    token: str = field(default_factory=lambda: uuid.uuid4().hex)  # the inbox stores one message for each

    @classmethod
    def asked_for(cls, request: str) -> "MessageForm":
        """As in "Leave a message: call Sam on 07700 900123"."""
        inline = _INLINE_NOTE.fullmatch(request)
        before = request[: inline.start(1)] if inline else request
        if _RELAYED.search(before) or contacts_in(before).contacts:
            return cls().dictated(request)
        return cls().dictated(inline[1]) if inline and not wish_in(inline[1]) else cls()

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
        """The form with these words added where they belong. The note may now be over its limit.

        Nothing leaves the form unless the visitor says that it was wrong, and what is in doubt goes in the note.
        """
        heard = contacts_in(text, asked=bool(self.note.strip()) and not self.contact.strip())
        contacts = self.contact.split(", ") if self.contact.strip() else []
        for contact in (each for each in heard.contacts if each not in contacts):
            alike = [each for each in contacts if heard.corrects and kind_of(each) == kind_of(contact)]
            if alike:
                contacts.remove(alike[-1])
            contacts.append(contact)
        fits = len(joined := ", ".join(contacts)) <= MAX_CONTACT
        note = self.note if heard.is_all and fits else f"{self.note} {text}".strip()
        return replace(self, note=note, contact=joined if fits else self.contact)


def wish_in(text: str) -> Wish | None:
    """The most careful wish wins: "yes, wait" sends nothing."""
    rest, found = " ".join(re.findall(r"[\w'-]+", text.lower().replace("’", "'"))), []
    for wish, phrases in _PHRASES.items():
        rest, count = re.subn(rf"\b(?:{phrases})\b", " ", rest)
        found += [wish] * count
    rest = re.sub(rf"\b(?:{_PADDING})\b", " ", rest)
    return None if rest.strip() or not re.search(r"\w", text) else (*found, Wish.NOTHING)[0]


def is_sign_off(text: str) -> bool:
    """Thanks or a goodbye, which end a note and are part of it."""
    wish = wish_in(text)
    return wish is Wish.LEAVE or (wish is Wish.NOTHING and bool(_THANKS.search(text)))

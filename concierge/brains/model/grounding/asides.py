"""Sentences that claim nothing about the owner: declines, offers and pleasantries."""

import re
from collections.abc import Sequence

from concierge.brains.model.grounding.grammar import LISTING, NEGATORS
from concierge.brains.model.grounding.meanings import stems
from concierge.brains.model.grounding.terms import Phrase
from concierge.search.words import STOPWORDS, stem


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_NOT = r"(?:n't|not|never|cannot|unable to)"
_RECORD = r"(?:portfolio|profile|cv|resume|résumé|files?|records?|materials?|information|results?|notes|search|\bit)"
_TELLS = r"(?:mention|say|list|include|cover|show|state|specify|contain|give|provide|indicate|note|hold|have|discuss)"
_INFORMATION = r"(?:information|info|details?|mentions?|records?|data|references?|evidence|indication|answer)"
# Each ends where the topic begins, if one follows.
_DECLINES = tuple(
    map(
        _pattern,
        (
            rf"{_RECORD}(?: \w+){{0,3}} (?:does|do|did) ?{_NOT} (?:\w+ly |seem to |appear to )?{_TELLS}\b",
            rf"\bI(?:'m| am| do| did| can| could| ca| was)? ?{_NOT} (?:\w+ ){{0,2}}?"
            r"(?:see|find|know|have|say|tell|answer|confirm|help|sure|share|discuss)\b",
            rf"\b(?:no|n't any|not any) (?:\w+ )?{_INFORMATION}\b"
            r"(?= (?:of|on|about|in|that|to|regarding|available)|\W*$)",
            rf"\b{_INFORMATION} (?:is|are) ?{_NOT} (?:available|provided|given|here)\b",
            rf"\bnothing (?:\w+ ){{0,3}}?(?:about|{_RECORD})\b",
            rf"{_NOT} (?:\w+ )?(?:mentioned|listed|stated|specified|covered|included|recorded|documented)\b",
            rf"{_NOT} (?:\w+ ){{0,2}}?(?:in|among) (?:\w+(?:'s)? ){{1,3}}?(?:portfolio|cv|listed skills|skills)\b",
            rf"{_NOT} something (?:that )?(?:I|\w+ {_RECORD})",
            r"\bI(?: can|'m| am) only\b|\b(?:outside|beyond|out of) (?:\w+ ){0,2}?(?:scope|what I)\b",
        ),
    )
)
_TURNS = _pattern(
    r"(?:,? \b(?:but|though|although|however|and)\b(?= (?:he|she|they|you|it|his|her|their|I)\b)|, but|;| —)[ ,]*"
)
_ABOUT_DECLINING = stems(
    """sorry afraid unfortunately portfolio profile cv resume file record material information info detail mention say
    list include cover show state specify contain give provide indicate note hold discuss see find know tell answer
    confirm help sure share reference evidence indication regarding available seem appear able unable cannot nothing
    anything something experience work use skill specific specifically explicitly personal private life question topic
    scope outside beyond search result document data background career project job role history kind sort exact ever"""
)
_PRESUPPOSING = _pattern(
    r"\b(?:why|because|despite|since|after|before|fact)\b|\bthat (?:he|she|they)\b"
    r"|\b(?:his|her|their|'s) (?:wife|husband|spouse|child|kid|son|daughter|divorce|arrest|dismissal|(?-i:[A-Z]))"
)
_COURTESY = stems(
    """sure certainly absolutely course okay ok yes great good nice excellent interesting question thanks thank ask glad
    happy hello hi welcome help let know look check search see find found moment second take show screen display pull
    bring open put list timeline skill profile contact detail card panel overview summary quick like want wish hear
    learn tell feel free please hope information info anything something question interest explore directly reach touch
    leave message note form tour project job role work career experience background portfolio example relevant instead
    try suggest recommend best next sorry afraid unfortunately need"""
)
_ADDRESSED = _pattern(
    r"^(?:here|let|feel free|please|just|ask|take a look|have a look)\b|\b(?:you|I|I'll|I've|I'd|me)\b|\?$"
)
_FILLER = _pattern(
    r"^(?:sure|certainly|okay|ok|of course|hello|hi|thanks|thank you|(?:that's a |what a )?\w+ question|one moment"
    r"|(?:i'm )?sorry)\b|\b(?:let me|I'll|I will) (?:check|look|search|see|find|pull|bring|show)\b"
)
_OFFERS_MESSAGE = _pattern(r"\b(?:can|could|may|to|please) (?:also )?leave\b")
_ABOUT_MESSAGE = _pattern(r"\b(?:your|the|that|this|a) (?:message|note|details|number|email)\b")
_RUNS_AN_ERRAND = _pattern(r"\b(?:I|let me)\b[^,]*\b(?:let|tell|ask|contact|reach|note|leav|tak)\w*\b(?! you| me)")
_SENT = _pattern(
    r"\b(?:message|note)\b(?: \w+){0,3} (?:sent|saved|stored|delivered|recorded|received|passed|forwarded|left)"
    r"\W*(?:$|to\b|on\b)"
)
_YES_OR_NO = _pattern(
    r"^(?:(yes|yeah|yep|absolutely|indeed|definitely|correct|exactly|that's (?:right|correct|true))"
    r"|(no|nope|not quite|not exactly|not really)|sure|certainly|well|actually|of course|okay|\w+ question)"
    r"(?:,? (?:he|she|they) (?:has|have|does|do|did|is|are|was|were|can)(?:n't| not)?(?=[.!:;]| —))?(?:[,.!:;]| ?—)\s*"
)


def split_opening(text: str) -> tuple[str, str, str]:
    """An opening such as "Yes," or "Well,", whether it means yes or no, and the rest."""
    found = _YES_OR_NO.match(text.replace("’", "'"))
    if found is None:
        return "", "", text
    return text[: found.end()], "yes" if found[1] else "no" if found[2] else "", text[found.end() :]


def split_decline(text: str) -> tuple[str, str] | None:
    """The part that declines and whatever is added to it, if the sentence opens by declining."""
    plain = text.replace("’", "'")
    found = min((each for pattern in _DECLINES if (each := pattern.search(plain))), key=re.Match.start, default=None)
    if found is None:
        return None
    turn = _TURNS.search(plain, found.end())
    return (text[: turn.start()] + ".", text[turn.end() :]) if turn else (text, "")


def is_about_declining(word_stem: str) -> bool:
    return word_stem in _ABOUT_DECLINING


def may_assert(decline: str, phrases: Sequence[Phrase]) -> bool:
    """Whether it could be heard as a claim too. To say "it doesn't say why he was fired" is to say that he was."""
    has_declined, only_asks = False, False
    for phrase in phrases:
        has_topic = any(not is_about_declining(term.stem) for term in phrase.terms)
        declines = not has_declined and not (NEGATORS | {"only", "unable"}).isdisjoint(phrase.words)
        is_of_owner = not {"he", "she", "they"}.isdisjoint(phrase.words)
        is_listed = has_declined and not phrase.has_verb and LISTING.issuperset(phrase.joint) and not is_of_owner
        if (is_of_owner or (has_topic and not declines and not is_listed)) and not only_asks:
            return True
        has_declined, only_asks = has_declined or declines, phrase.words[-1] in ("whether", "if")
    return bool(_PRESUPPOSING.search(decline))


def claims_delivery(text: str) -> bool:
    return bool(_SENT.search(text))


def is_filler(text: str, phrases: Sequence[Phrase]) -> bool:
    return bool(_FILLER.search(text.replace("’", "'"))) and _is_polite(phrases)


def is_offer(text: str, phrases: Sequence[Phrase]) -> bool:
    """Such as "Would you like to hear more about it?" or "Here is her timeline"."""
    if _RUNS_AN_ERRAND.search(text) or (_ABOUT_MESSAGE.search(text) and not _OFFERS_MESSAGE.search(text)):
        return False
    speaks_for_owner = any(phrase.of_owner and {"he", "she", "they"}.intersection(phrase.words) for phrase in phrases)
    denies = any("not" in phrase.words or "never" in phrase.words for phrase in phrases)
    return bool(_ADDRESSED.search(text)) and _is_polite(phrases) and not speaks_for_owner and not denies


def _is_polite(phrases: Sequence[Phrase]) -> bool:
    named = {term.word for phrase in phrases for term in phrase.terms if term.items}
    words = (word for phrase in phrases for word in phrase.words if word not in named)
    return all(word in STOPWORDS or stem(word) in _COURTESY or not word[0].isalnum() or word == "one" for word in words)

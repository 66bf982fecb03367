"""Sentences that claim nothing about the owner: declines, offers and pleasantries."""

import re

from concierge.search.words import keywords


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_NOT = r"(?:n't|not|never|cannot|unable to)"
_RECORD = r"(?:portfolio|profile|cv|resume|résumé|files?|records?|materials?|information|results?|notes|search|\bit)"
_TELLS = r"(?:mention|say|list|include|cover|show|state|specify|contain|give|provide|indicate|note|hold|have|discuss)"
_INFORMATION = r"(?:information|info|details?|mentions?|records?|data|references?|evidence|indication|answer)"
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
_COURTESY = keywords(
    """sure certainly absolutely course okay ok yes great good nice excellent interesting question thanks thank ask glad
    happy hello hi welcome help let know look check search see find found moment second take show screen display pull
    bring open put list timeline skill profile contact detail card panel overview summary quick like want wish hear
    learn tell feel free please hope information info anything something question interest explore directly reach touch
    leave message note form tour project job role work career experience background portfolio example relevant instead
    try suggest recommend best next sorry afraid unfortunately need one"""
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
_SPEAKS_FOR_OWNER = _pattern(r"\b(?:he|she|they|not|never)\b|n't")
_YES_OR_NO = _pattern(
    r"^(?:(yes|yeah|yep|absolutely|indeed|definitely|correct|exactly|that's (?:right|correct|true))"
    r"|(no|nope|not quite|not exactly|not really)|sure|certainly|well|actually|of course|okay|\w+ question"
    r"|in fact|for (?:example|instance)|in addition|according to (?:the|\w+(?:'s)?) (?:portfolio|profile|cv)"
    r"|[a-z]{3,}ly(?=,))"
    r"(?:,? (?:he|she|they) (?:has|have|does|do|did|is|are|was|were|can)(?:n't| not)?(?=[.!:;]| —))?(?:[,.!:;]| ?—)\s*"
)


def split_opening(text: str) -> tuple[str, str, str]:
    """An opening such as "Yes," or "Happily,", whether it means yes or no, and the rest."""
    found = _YES_OR_NO.match(text)
    if found is None:
        return "", "", text
    return text[: found.end()], "yes" if found[1] else "no" if found[2] else "", text[found.end() :]


def after_decline(text: str) -> str | None:
    """Whatever is added to a decline, which may be nothing. None if the sentence does not decline."""
    found = min((each for pattern in _DECLINES if (each := pattern.search(text))), key=re.Match.start, default=None)
    if found is None:
        return None
    turn = _TURNS.search(text, found.end())
    return text[turn.end() :] if turn else ""


def claims_delivery(text: str) -> bool:
    return bool(_SENT.search(text))


def is_filler(text: str) -> bool:
    return bool(_FILLER.search(text)) and _is_polite(text)


def is_offer(text: str) -> bool:
    """Such as "Would you like to hear more?" or "Here is her timeline". Take the names out first."""
    if _RUNS_AN_ERRAND.search(text) or (_ABOUT_MESSAGE.search(text) and not _OFFERS_MESSAGE.search(text)):
        return False
    return bool(_ADDRESSED.search(text)) and _is_polite(text)


def _is_polite(text: str) -> bool:
    return set(keywords(text)).issubset(_COURTESY) and not _SPEAKS_FOR_OWNER.search(text)

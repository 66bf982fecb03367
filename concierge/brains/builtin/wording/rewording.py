"""Turns the owner's first person and clipped CV lines into sentences about them. Only pronouns and verb endings change,
so nothing is claimed that the owner did not claim. Where even that is unsafe, the functions return None."""

import re

from concierge.brains.builtin.english.tables import NUMBERS, VERBS
from concierge.brains.builtin.wording.owner import Owner, third_person
from concierge.brains.builtin.wording.phrasing import with_article

_BASE = VERBS["plain"] | VERBS["ambiguous"]
_THIRD_PERSON = {third_person(verb): verb for verb in _BASE}
_AUXILIARIES = frozenset("is are was were has have had does do isn't aren't wasn't doesn't".split()) | VERBS["modal"]
_OBJECT_OPENERS = frozenset(
    "a an the my our her his their its all every each both it them up out off over about around more other new".split()
) | frozenset(NUMBERS)
_DETERMINERS = frozenset("a an the my our her his their its".split())
_NOT_THINGS = frozenset("I My We Our He She His Her They This It The What How Why For In With After".split())
_PREPOSITIONS = frozenset("of for on in at to with by from and as into".split())
_FIRST_PERSON = re.compile(
    r"(?<![\w/.-])(?:I(?:'(?:m|ve|d|ll))?|[Mm]y(?:self)?|me|(?<=of )mine|(?<=is )mine)(?![\w/-])"
)
_NUMERAL_I = re.compile(
    r"(?<=[a-z] )[A-Z]\w+ I\b(?! [a-z]|')|\b(?:Phase|Level|Type|Part|Grade|Class|Tier|Title|War) I\b"
)
_PLURAL = re.compile(r"\b(?:[Ww]e|[Oo]urs?|us|ourselves)\b")
_NOUN_PHRASE = re.compile(
    r"(?:[\w/-]+ ){0,4}?[a-z]+"
    r"(?=[,;.]|$| (?:\w+ing(?= \d| the| an?\b)|that|which|and|of|for|in|on|to|with|at|from)\b)"
)
_AFTER_HEAD = re.compile(r"[,.;(]| (?:of|for|in|on|to|with|at|that|which|about|where|from|\w+ing (?!of )(?=\w+ \w))")
_CLAUSE_OPENERS = frozenset("how why what whether a an the".split())
_PARTS = re.compile(r"([\w'-]+)")
_ROLE_ADJECTIVES = frozenset("responsible accountable fluent proficient skilled experienced passionate based".split())


def is_past(word: str) -> bool:
    word = re.sub(r"^(co|re|hand|line|project)-", "", word.lower())
    return word in VERBS["irregular_past"] or bool(re.fullmatch(r"[a-z]+[a-df-z]ed", word))


def speaks_as_owner(text: str) -> bool:
    return bool(_FIRST_PERSON.search(_NUMERAL_I.sub("", text)) or _PLURAL.search(text))


def with_articles(line: str) -> str:
    """ "built billing system" as "built a billing system"."""
    verb, _, rest = line.partition(" ")
    phrase = _NOUN_PHRASE.match(rest)
    said = phrase[0].split() if phrase else []
    if not said or said[-1] not in VERBS["countable"] or any(_opens_object(w) or w in _PREPOSITIONS for w in said):
        return line
    return f"{verb} {with_article(rest)}"


def as_thing(text: str) -> str | None:
    """A line that is only a noun phrase, made fit to follow "it is"."""
    first, second, *_ = [*text.split(), ""]
    head = _AFTER_HEAD.split(text)[0].split()[-1:]
    if has_verb(text) or ":" in text or not head or not second or first in _NOT_THINGS or first[0].isdigit():
        return None
    if second[0].isupper() and first not in ("A", "An"):
        return None  # names, not a description
    if _tells(first.lower(), second) or first.lower() in _AUXILIARIES | VERBS["passive"]:
        return None
    if is_past(first) and (first.lower() not in VERBS["describing"] or _opens_object(second)):
        return None
    lowered = text[0].lower() + text[1:] if first[1:].islower() or first == "A" else text
    is_bare = first in ("A", "An") or re.search(r"(ing|[^s]s|ry|ware|search|work|ment)$", head[0])
    return lowered if is_bare and (first in ("A", "An") or head[0] not in VERBS["countable"]) else with_article(lowered)


def _tells(word: str, after: str) -> bool:
    """Whether a line opens with what the work does: "Explains why ...", "Debunks the ..."."""
    return word in _THIRD_PERSON or (word.endswith("s") and not word.endswith("ss") and after in _CLAUSE_OPENERS)


def has_verb(text: str) -> bool:
    """Whether it reads as a whole sentence. A guess, but one that decides only how it is introduced."""
    main = re.split(r"\b(?:that|which|who|where)\b|[:;]", re.sub(r", \w+ed [^,]*", ",", text))[0]
    said = re.findall(r"[\w'-]+", main)
    following = [*said[2:], ""]
    return any(
        word in _AUXILIARIES
        or _is_verb(_THIRD_PERSON.get(word, word), after)
        or (is_past(word) and after not in _PREPOSITIONS)
        for before, word, after in zip(said, said[1:], following, strict=False)
        if before.lower() not in _DETERMINERS | _PREPOSITIONS and word.islower() and not _is_adjective(word, before)
    )


def _is_adjective(word: str, before: str) -> bool:
    """As in "Built automated tests"."""
    return is_past(word) and is_past(before)


def in_third_person(text: str, owner: Owner) -> str | None:
    text = text.replace("’", "'")
    if not speaks_as_owner(text):
        return text
    if _PLURAL.search(text) or _NUMERAL_I.search(text) or re.search(r"[\"“”?]|\b[Yy]our?\b|^(Hi|Hello|Hey)\b", text):
        return None
    if owner.again is not owner and "myself" in text:
        return None
    parts = _PARTS.split(text)  # words at the odd places
    voice = owner
    for at in range(1, len(parts), 2):
        word = parts[at]
        if not _FIRST_PERSON.fullmatch(word) and not (word == "mine" and parts[at - 2] in ("of", "is")):
            continue
        if word == "I" and not _agree_after(parts, at + 2, voice):
            return None
        if word in ("I'm", "I've") and not _agree_joined(parts, at + 2, voice):
            return None
        perfect = at + 2 < len(parts) and (is_past(parts[at + 2]) or parts[at + 2] in ("been", "never", "already"))
        parts[at] = {
            "i": voice.they,
            "i'm": voice.does("be"),
            "i've": voice.does("have"),
            "i'd": f"{voice.they} {'had' if perfect else 'would'}",
            "i'll": f"{voice.they} will",
            "my": voice.their,
            "me": voice.them,
            "mine": voice.theirs,
            "myself": voice.themselves,
        }[word.lower()]
        voice = owner.again
    return "".join(parts)


def with_subject(text: str, owner: Owner, *, present: bool) -> str | None:
    """ "Led a team" as "she led a team". None if the line does not open with something that the owner did."""
    parts = _PARTS.split(text)
    if len(parts) < 5 or parts[0].strip():
        return None
    at = 3 if parts[1].lower() in VERBS["adverbs"] or re.fullmatch(r"\w{4,}ly", parts[1]) else 1
    verb, after = parts[at].lower(), parts[at + 2] if at + 2 < len(parts) else ""
    if parts[at + 1].startswith(":") or not parts[at][1:].islower() or after == "by" or _has_own_subject(text):
        return None
    line = text[0].lower() + text[1:]
    role = re.match(r"(?:[\w-]+ ){0,2}?(\w+) (?:for|of|on|in|to) ", line)
    is_role = (
        role and role[1] in VERBS["roles"] and not is_past(verb) and not has_verb(text) and verb not in VERBS["plain"]
    )
    if is_role or (verb in _ROLE_ADJECTIVES and after in _PREPOSITIONS):
        return in_third_person(f"I {'am' if present else 'was'} {line}", owner)
    if _is_passive(verb, after):
        return in_third_person(f"I was {line}", owner)
    if is_past(verb) or (present and _is_verb(verb.removeprefix("co-"), after, opening=True)):
        return in_third_person(f"I {with_articles(line)}", owner)
    if present and owner.they != "they" and verb in _THIRD_PERSON and _is_verb(_THIRD_PERSON[verb], after):
        return in_third_person(f"{owner.they} {line}", owner.again)
    if (
        verb.endswith("ing")
        and {verb[:-3], verb[:-3] + "e", verb[:-4]} & _BASE
        and _opens_object(after)
        and not has_verb(text)
    ):
        return in_third_person(f"My work {'includes' if present else 'included'} {line}", owner)
    return None


def about_the_work(text: str, name: str) -> str | None:
    """ "Funded by a grant" or "Exports reports", said of the work itself."""
    verb, after, *_ = [*re.findall(r"[\w'-]+", text.lower()), "", ""]
    line = text[:1].lower() + text[1:]
    if _has_own_subject(text) or re.match(r"\w+:", text) or not after:
        return None
    is_participle = is_past(verb) or verb in VERBS["passive"] or verb == "run"
    if is_participle and after in _PREPOSITIONS - {"and"} and (after == "by" or verb not in VERBS["active"]):
        return f"{name} {'is' if verb == 'used' else 'was'} {line}"
    is_present = verb in _AUXILIARIES or (
        _tells(verb, after) and after != "by" and (not has_verb(text) or " and " in text)
    )
    if is_present or verb in ("cost", "costs") or (is_past(verb) and verb not in VERBS["authoring"]):
        return f"{name} {with_articles(line)}"
    return None


def _has_own_subject(text: str) -> bool:
    """Some lines only look as if they began with a verb: "Red Kite is ...", "Funded by a grant, it opened ..."."""
    named = re.match(r"(?:[\w'-]+ ){1,3}(?<!that )(?<!which )(?<!and )(is|are|was|were|has)\b", text)
    return bool(named or re.match(r"[^,;]+, (it|he|she|they|the \w+ (is|was)) ", text))


def _is_passive(verb: str, after: str) -> bool:
    if verb in ("awarded", "named", "elected", "voted", "granted"):
        return True
    return verb in VERBS["passive"] and (after in _PREPOSITIONS - {"and"} or after in ("twice", "as"))


def _agree_after(parts: list[str], at: int, owner: Owner) -> bool:
    """Makes the verb at or soon after `at` agree with its new subject. False if there is no telling which it is."""
    while at < len(parts) and (parts[at] in VERBS["adverbs"] or re.fullmatch(r"\w{3,}(?<![pa])ly", parts[at])):
        at += 2
    if at >= len(parts) or parts[at - 1] != " " or not parts[at].islower():
        return False
    verb = parts[at]
    if verb in ("was", "wasn't"):
        parts[at] = verb.replace("was", owner.agree("were"))
    if verb in ("was", "wasn't") or is_past(verb) or verb in VERBS["modal"]:
        return True
    if verb not in _BASE and verb.rpartition("-")[2] not in _BASE and verb not in ("am", "don't", "haven't"):
        return False
    parts[at] = owner.agree("be" if verb == "am" else verb)
    return _agree_joined(parts, at + 2, owner)


def _agree_joined(parts: list[str], start: int, owner: Owner) -> bool:
    """ "I cook and teach": later verbs share the subject, up to the next "I"."""
    for at in range(start, len(parts), 2):
        word, after = parts[at], parts[at + 2] if at + 2 < len(parts) else ""
        if word.startswith("I") and _FIRST_PERSON.fullmatch(word):
            break
        joined = parts[at - 2] in ("and", "or", "but", "then") or "," in parts[at - 1]
        if not joined or not (word in _BASE or word == "am") or is_past(word):
            continue
        in_infinitive = any(parts[to] == "to" and parts[to + 2] in _BASE for to in range(start, at - 2, 2))
        is_pastime = word == "play" and after not in _PREPOSITIONS | {""}  # "play bass"
        if word == "am" or is_pastime or _is_verb(word, after) or (at == start + 2 and parts[start] == "and"):
            if in_infinitive or not {"who", "that", "which", "help", "helps"}.isdisjoint(parts[start - 2 : at]):
                return False
            parts[at] = owner.agree("be" if word == "am" else word)
    return True


def _is_verb(word: str, after: str, *, opening: bool = False) -> bool:
    if word in VERBS["plain"]:
        return True
    object_follows = _opens_object(after) or (opening and (after == "and" or after.endswith(("ment", "ion", "s"))))
    return word in VERBS["ambiguous"] and object_follows


def _opens_object(word: str) -> bool:
    return word in _OBJECT_OPENERS or word[:1].isdigit()

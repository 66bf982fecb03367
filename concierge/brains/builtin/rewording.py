"""Turns the owner's first person and clipped CV lines into sentences about them. Only pronouns and verb endings change,
so nothing is claimed that the owner did not claim. Where even that is unsafe, the functions return None."""

import re

from concierge.brains.builtin.english.tables import NUMBERS, VERBS
from concierge.brains.builtin.owner import Owner, third_person

_BASE = VERBS["plain"] | VERBS["ambiguous"]
_THIRD_PERSON = {third_person(verb): verb for verb in _BASE}
_AUXILIARIES = frozenset("is are was were has have had does do isn't aren't wasn't doesn't".split()) | VERBS["modal"]
_OBJECT_OPENERS = frozenset(
    "a an the my our her his their its all every each both it them up out off over about around more other new".split()
) | frozenset(NUMBERS)
_PREPOSITIONS = frozenset("of for on in at to with by from and as into".split())
_FIRST_PERSON = re.compile(r"(?<![\w/.-])(?:I(?:'(?:m|ve|d|ll))?|[Mm]y(?:self)?|me|(?<=of )mine|(?<=is )mine)(?![\w/-])")
_NUMERAL_I = re.compile(r"(?<=[a-z] )[A-Z]\w+ I\b(?! [a-z]|')|\b(?:Phase|Level|Type|Part|Grade|Class|Tier|Title|War) I\b")
_PLURAL = re.compile(r"\b(?:[Ww]e|[Oo]urs?|us|ourselves)\b")
_PARTS = re.compile(r"([\w'-]+)")
_ROLE_ADJECTIVES = frozenset("responsible accountable fluent proficient skilled experienced passionate based".split())


def is_past(word: str) -> bool:
    word = word.lower().rpartition("-")[2] if word.lower().startswith(("co-", "re-", "hand-", "line-")) else word.lower()
    return word in VERBS["irregular_past"] or (len(word) > 3 and word.endswith("ed") and not word.endswith("eed"))


def speaks_as_owner(text: str) -> bool:
    return bool(_FIRST_PERSON.search(_NUMERAL_I.sub("", text)) or _PLURAL.search(text))


def has_verb(text: str) -> bool:
    """Whether it reads as a whole sentence. A guess, but one that decides only how it is introduced."""
    main = re.split(r"\b(?:that|which|who|where)\b|[:;]", text)[0]
    said = re.findall(r"[\w'-]+", main)
    following = [*said[2:], ""]
    return any(
        word in _AUXILIARIES or word in _THIRD_PERSON or word in VERBS["plain"] or (is_past(word) and after != "by")
        for before, word, after in zip(said, said[1:], following, strict=False)
        if before.lower() not in _OBJECT_OPENERS | _PREPOSITIONS and word.islower()
    )


def in_third_person(text: str, owner: Owner) -> str | None:
    text = text.replace("’", "'")
    if not speaks_as_owner(text):
        return text
    if _PLURAL.search(text) or _NUMERAL_I.search(text) or re.search(r"[\"“”?]|\b[Yy]our?\b|^(Hi|Hello|Hey)\b", text):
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
    if parts[at + 1].startswith(":") or not parts[at][1:].islower() or after == "by":
        return None
    line = re.sub(r"^(\w+) (team|staff|group) of\b", r"\1 a \2 of", text[0].lower() + text[1:])
    if verb in _ROLE_ADJECTIVES and after in _PREPOSITIONS:
        return in_third_person(f"I {'am' if present else 'was'} {line}", owner)
    if is_passive(verb, after):
        return in_third_person(f"I was {line}", owner)
    if is_past(verb) or (present and _is_verb(verb.removeprefix("co-"), after, opening=True)):
        return in_third_person(f"I {line}", owner)
    if present and owner.they != "they" and verb in _THIRD_PERSON and _is_verb(_THIRD_PERSON[verb], after):
        return in_third_person(f"{owner.they} {line}", owner.again)
    if verb.endswith("ing") and {verb[:-3], verb[:-3] + "e", verb[:-4]} & _BASE and _opens_object(after):
        return in_third_person(f"My work {'includes' if present else 'included'} {line}", owner)
    return None


def about_the_work(text: str, name: str) -> str | None:
    """ "Funded by a grant" or "Exports reports", said of the work itself."""
    verb, after, *_ = [*re.findall(r"[\w'-]+", text), "", ""]
    line = text[:1].lower() + text[1:]
    participle = is_past(verb) or verb.lower() in VERBS["passive"]
    if participle and after in _PREPOSITIONS - {"and"} and (after == "by" or verb.lower() not in VERBS["active"]):
        return f"{name} was {line}"
    if verb.lower() in _THIRD_PERSON and after not in _PREPOSITIONS and not has_verb(text) and ":" not in text:
        return f"{name} {line}"
    return None


def is_passive(verb: str, after: str) -> bool:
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
        joined = parts[at - 2] in ("and", "but", "then") or "," in parts[at - 1]
        if not joined or not (word in _BASE or word == "am") or is_past(word):
            continue
        in_infinitive = any(parts[to] == "to" and parts[to + 2] in _BASE for to in range(start, at - 2, 2))
        if word == "am" or _is_verb(word, after) or (at == start + 2 and parts[start] == "and"):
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

"""The TOML tables beside this file, ready for matching."""

import re
import tomllib
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from concierge.search.words import stem


def _table(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / f"{name}.toml").read_text(encoding="utf-8"))


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in re.split(r",(?:\s|$)|\n", text) if entry.strip()]


def _phrases(text: str, flags: int = 0) -> re.Pattern[str]:
    """Matches any of the phrases as whole words, trying the longest first."""
    entries = sorted(_entries(text), key=len, reverse=True) or ["(?!)"]
    either = "|".join(re.sub(r"(?<=[a-z)])\*(?<!\\[wdsS]\*)", r"\\w*", entry) for entry in entries)
    return re.compile(rf"(?<!\w)(?:{either})(?![\w+#])", flags)


@dataclass(frozen=True, slots=True, eq=False)
class Concept:
    """See concepts.toml. A family of skills is a concept whose evidence is its members."""

    name: str
    label: str
    asks: re.Pattern[str]
    evidence: re.Pattern[str]
    titled: re.Pattern[str]
    names: str = ""
    personal: bool = False
    loose: bool = False
    members: frozenset[str] = frozenset()


def _concept(name: str, row: dict[str, Any]) -> Concept:
    members = _entries(row.get("members", ""))
    spelled = [re.escape(member).replace("\\ ", "[ /-]") for member in members if len(member) > 2]
    evidence = row.get("evidence") or ", ".join([*spelled, row["asks"]])
    titled = row["asks"] if members else row.get("titled", "")
    return Concept(
        name,
        row.get("label", ""),
        _phrases(row["asks"]),
        _phrases(evidence, re.IGNORECASE),
        _phrases(titled, re.IGNORECASE),
        row.get("names", ""),
        row.get("personal", False),
        row.get("loose", False),
        frozenset(members),
    )


def _themes(text: str) -> dict[str, frozenset[str]]:
    themes: dict[str, frozenset[str]] = {}
    for line in text.strip().splitlines():
        broad, particular = (frozenset(map(stem, side.split())) for side in line.split(":"))
        themes |= {word: themes.get(word, frozenset()) | particular for word in broad}
    return themes


_QUESTIONS, _VERBS = _table("questions"), _table("verbs")

UNSPOKEN = frozenset(_entries(_QUESTIONS["unspoken"]))
LIGHT = frozenset(stem(word) for word in _entries(_QUESTIONS["light"]))
ASKING = frozenset(_entries(_QUESTIONS["asking"]))
LINKING = frozenset(_entries(_QUESTIONS["linking"]))
ASIDE = _phrases(_QUESTIONS["aside"])
EMBEDDING = _phrases(_QUESTIONS["embedding"])
SPELLINGS: dict[str, str] = _QUESTIONS["spellings"]
SAME_SKILLS = [frozenset(_entries(row)) for row in _QUESTIONS["same_skills"]]
GENERIC = frozenset(_entries(_QUESTIONS["generic"]))
NUMBERS = {word: n for n, word in enumerate(_entries(_QUESTIONS["numbers"]))}
ORDINALS: dict[str, int] = _QUESTIONS["ordinals"]
COMMANDS: dict[str, re.Pattern[str]] = {name: _phrases(text) for name, text in _QUESTIONS["commands"].items()}
COURTESY = COMMANDS.pop("courtesy")
CUES = {name: _phrases(text) for name, text in _QUESTIONS["cues"].items()}
CONCEPTS = {name: _concept(name, row) for name, row in (_table("concepts") | _table("families")).items()}
WELL_KNOWN = frozenset(member for concept in CONCEPTS.values() for member in concept.members)
EXAMPLES = {example: intent for intent, text in _table("intents").items() for example in _entries(text)}
THEMES = _themes(_table("themes")["themes"])
VERBS = {kind: frozenset(text.split()) for kind, text in _VERBS.items()}
QUESTION_WORDS = frozenset(
    word
    for pattern in (*CUES.values(), *COMMANDS.values(), *(concept.asks for concept in CONCEPTS.values()))
    for word in re.findall(r"[a-z]{4,}", pattern.pattern)
) | frozenset(_entries(_QUESTIONS["light"]))

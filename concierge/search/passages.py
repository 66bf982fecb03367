"""The pieces of a portfolio that can be found and quoted."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Passage:
    item_id: str  # or PROFILE_ID, SKILLS_ID, FAQ_ID
    text: str  # verbatim: a bullet, a sentence, or the item's own fields
    context: str  # what the text belongs to, such as the title and organisation, or an FAQ's question


@dataclass(frozen=True, slots=True)
class Hit:
    passage: Passage
    score: float

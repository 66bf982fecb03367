"""One skill and where it was used, a family of skills, and all of them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from concierge.brains.builtin.english.tables import CONCEPTS, Concept
from concierge.brains.builtin.replies import declines
from concierge.brains.builtin.replies.descriptions import told
from concierge.brains.builtin.turn import Reply, Turn
from concierge.brains.builtin.understanding.names import Skill, key_of, plain_skill
from concierge.brains.builtin.understanding.question import Term
from concierge.brains.builtin.wording.introductions import stated
from concierge.brains.builtin.wording.phrasing import listed, places, sentence, when
from concierge.events import FAQ_ID, PROFILE_ID, SKILLS_ID, Panel, Sentence, Source
from concierge.portfolio.model import EXPERIENCE, Item, SkillGroup
from concierge.search.passages import Passage, PassageKind
from concierge.search.words import keywords, words
from concierge.tools.arguments import SearchPortfolio

_MOST_NAMED = 8
_TOOL_GROUPS = re.compile(r"software|tool|tech|stack|equipment|platform|systems", re.IGNORECASE)
_USED = re.compile(
    r"(she )?((know|used?|worked with|touched|familiar with|(got )?experience (with|in|of)) )?SKILL( experience)?"
)
_NOT_SKILLS = re.compile(r"interests?|hobb", re.IGNORECASE)


def mentions_of(turn: Turn, skill: Skill) -> list[Passage]:
    evidence = turn.knowledge.evidence
    return evidence.passages(evidence.of_skill(skill))


def items_using(turn: Turn, skill: Skill) -> list[Item]:
    """Those that say what was done with it come before those that only carry the tag."""
    passages = sorted(mentions_of(turn, skill), key=lambda passage: passage.kind is PassageKind.LIST)
    return turn.items_of(passage.item_id for passage in passages)


def about_skills(turn: Turn, section: str | None = None) -> Reply:
    asked = turn.question.skills
    known = [skill for skill in asked if mentions_of(turn, skill)]
    if not known:
        turn.tools.search(SearchPortfolio(query=asked[0].name), prior=turn.knowledge.evidence.marking([]))
        return declines.not_mentioned(turn, listed([skill.name for skill in asked], 3, "or"), _siblings(turn, asked[0]))
    reply = _one_skill(turn, known[0], section, brief=len(asked) > 1)
    if len(asked) == 1:
        return reply
    missing = [skill.name for skill in asked if skill not in known]
    others = [turn.narrator.tell(_best_first(mentions_of(turn, skill))[0]) for skill in known[1:]]
    absent = f"The portfolio doesn't mention {listed(missing, 3, 'or')}." if missing else None
    return Reply.of(absent, *reply.sentences, *others, subject=reply.subject)


def _one_skill(turn: Turn, skill: Skill, section: str | None, *, brief: bool) -> Reply:
    question, evidence = turn.question, turn.knowledge.evidence
    mentions = mentions_of(turn, skill)
    within = {item.id for item in turn.portfolio.section(section or "")}
    mentions = [each for each in mentions if each.item_id in within] or mentions
    prior = 2 * evidence.marking(mentions) + turn.knowledge.index.similarities(question.text)
    found = turn.tools.search(SearchPortfolio(query=skill.name[:600]), 24, prior)
    ranked = _best_first([hit.passage for hit in found.hits if hit.passage in mentions])
    prose = [each for each in ranked if each.kind in (PassageKind.PROSE, PassageKind.BULLET)]
    prose = turn.unsaid(prose) if question.has("more", "other") else prose
    items = turn.items_of(each.item_id for each in (*prose, *_best_first(mentions)))
    listing = next((_as_listed(turn, skill, each) for each in mentions if each.item_id == SKILLS_ID), None)
    if not items:
        turn.show(Panel.PROFILE if prose else Panel.SKILLS, quote=prose[0].text if prose else "", topics=[skill.name])
        return Reply.of(listing, *told(turn, prose[:1]))
    telling = [each for each in prose if len(each.text.split()) > 3]
    if telling and telling[0].item_id == items[0].id:
        shown = telling[: 2 if len(items) == 1 and not brief else 1]
        others = stated(f"{skill.name} also comes up {places(items[1:], 3)}", items[1:4]) if items[1:] else None
        sentences = [*told(turn, shown), None if brief else others]
    else:
        used = stated(
            f"{turn.owner.does('list')} {skill.name} in {turn.owner.their} work {places(items, 3)}", items[:3]
        )
        nearest = [] if brief else told(turn, _nearest_in(turn, items[0], skill), placed=len(items) == 1)
        sentences = [used, *nearest, *told(turn, telling[:1])]
    if question.has("when") and when(items[0]):
        sentences.insert(1, stated(f"That was {when(items[0])}".replace("was since", "has been since"), items[:1]))
    if (
        sentences[0]
        and not brief
        and (listing or any(skill.name in item.tags for item in items))
        and _asks_if_used(turn)
    ):
        sentences[0] = replace(sentences[0], text=f"Yes. {sentences[0].text}")
    return turn.present(Reply.of(*sentences, subject=items[0]), items, [skill.name])


def _asks_if_used(turn: Turn) -> bool:
    """Only then is "yes" safe: "Is she an expert in it?" asks for more than a portfolio can vouch for."""
    return turn.question.is_polar and bool(_USED.fullmatch(turn.question.outline))


def _best_first(passages: Sequence[Passage]) -> list[Passage]:
    """Work that was done says more than a list, a title or a fragment."""

    def rank(passage: Passage) -> tuple[bool, ...]:
        kinds = (passage.kind is PassageKind.FIELDS, passage.kind is PassageKind.LIST)
        is_scrap = len(passage.text.split()) < 5 and not any(kinds)
        return (*kinds, is_scrap, passage.item_id in (PROFILE_ID, FAQ_ID))

    return sorted(passages, key=rank)


def _nearest_in(turn: Turn, item: Item, skill: Skill) -> list[Passage]:
    """A tag with no sentence of its own is best shown by the sentence nearest in meaning."""
    body = turn.narrator.body(item.id)
    if item.section != EXPERIENCE:
        return body[:1]
    hits = turn.knowledge.index.candidates(skill.name, [item.id], 4)
    return [hit.passage for hit in hits if hit.passage in body and hit.similarity > 0.2][:1]


def _as_listed(turn: Turn, skill: Skill, listing: Passage) -> Sentence:
    entries = (entry for group in turn.portfolio.skills if group.name == listing.heading for entry in group.skills)
    entry = next(
        (each for each in entries if any(f" {s} " in f" {key_of(each)} " for s in skill.spellings)), skill.name
    )
    under = f"among {turn.owner.their} skills" if listing.heading == "Skills" else f"under {listing.heading}"
    return Sentence(sentence(f"{turn.owner.does('list')} {entry} {under}"), (Source(SKILLS_ID, listing.text),))


def _siblings(turn: Turn, skill: Skill) -> Sentence | None:
    """The nearest real topic: what the owner has from the same family."""
    for concept in CONCEPTS.values():
        if skill.spellings & concept.members and (members := members_of(turn, concept)):
            return _stated(turn, f"{turn.owner.does('do')} list {listed(members[:3])}", members[:3])
    return None


def members_of(turn: Turn, family: Concept) -> list[str]:
    names = turn.knowledge.names
    own = [skill for key, skill in names.skills.items() if key in names.own_skills and skill.spellings & family.members]
    return list(dict.fromkeys(skill.name for skill in own))


def groups_named(turn: Turn, terms: Sequence[Term]) -> list[SkillGroup]:
    def fits(term: Term, group: SkillGroup) -> bool:
        if term.concept:
            return bool(term.concept.titled.search(group.name))
        return term.stem in keywords(group.name) or term.text.lower().removesuffix("es") in words(group.name)

    return [group for group in turn.portfolio.skills if terms and all(fits(term, group) for term in terms)]


def family(turn: Turn) -> Reply | None:
    """Answers "which databases?" from the owner's own group of that name, or from the well-known members."""
    terms = turn.question.terms
    concept = terms[0].concept if len(terms) == 1 else None
    if concept and concept.name in ("tongues", "spoken"):
        return languages(turn, spoken_only=concept.name == "tongues")
    members = members_of(turn, concept) if concept else []
    groups = groups_named(turn, terms) or _groups_nearly_named(turn, members)
    if groups and not (len(members) > 1 and len(groups[0].skills) > 2 * len(members)):
        return _groups(turn, groups[:2], members)
    if not members or concept is None:
        return None
    _look_up(turn, members)
    text = f"For {concept.label}, {turn.owner.does('list')} {listed(members, _MOST_NAMED)}"
    return Reply.of(_stated(turn, text, members), *_example(turn, members))


def _groups_nearly_named(turn: Turn, members: Sequence[str]) -> list[SkillGroup]:
    """ "Lab" for "what lab techniques?", or "Tools" for "design tools" if it holds one."""
    question, first = turn.question, turn.question.terms[0]
    said = keywords(first.text)
    is_open_list = question.wants_list and not any(term.is_name for term in question.terms)
    return [
        group
        for group in turn.portfolio.skills
        for name in [set(keywords(group.name))]
        if (is_open_list and name.intersection(said[:1]))
        or (name.intersection(said) and set(members) & set(group.skills))
    ]


def languages(turn: Turn, *, spoken_only: bool) -> Reply | None:
    """ "Which languages?" may mean either kind, so a portfolio that has both gives both."""
    evidence = turn.knowledge.evidence

    def tongues_in(passage: Passage) -> int:
        return len(CONCEPTS["spoken"].members.intersection(words(passage.text)))

    telling = evidence.passages(evidence.of_concept(CONCEPTS["tongues"]))
    possible = [*telling, *turn.knowledge.index.passages_in(SKILLS_ID)]
    spoken = sorted(filter(tongues_in, possible), key=tongues_in, reverse=True)[:1]
    code = [] if spoken_only else members_of(turn, CONCEPTS["programming"])
    if not spoken and not code:
        return None
    if code or spoken[0].item_id == SKILLS_ID:
        _look_up(turn, code)
    else:
        turn.tools.search(SearchPortfolio(ids=(spoken[0].item_id,)))
        turn.show(Panel.PROFILE, quote=spoken[0].text)
    coding = _stated(turn, f"For programming, {turn.owner.does('list')} {listed(code, _MOST_NAMED)}", code)
    return Reply.of(coding if code else None, *told(turn, spoken))


def all_skills(turn: Turn) -> Reply | None:
    groups = [group for group in turn.portfolio.skills if not _NOT_SKILLS.search(group.name)]
    if turn.question.has("tools") and (kit := [group for group in groups if _TOOL_GROUPS.search(group.name)]):
        return _groups(turn, kit[:2], [])
    uses = Counter(tag for item in turn.portfolio.items for tag in item.tags)
    ranked = [sorted(map(plain_skill, group.skills), key=lambda name: -uses[name]) for group in groups]
    spoken = CONCEPTS["spoken"].members
    work = [names for names in ranked if not all(name.lower() in spoken for name in names)][:4]
    each = max(2, _MOST_NAMED // max(1, len(work)))
    names = [name for names in work for name in names[:each]] or [tag for tag, _ in uses.most_common(_MOST_NAMED)]
    if not names:
        return None
    while len(names) > 3 and len(" ".join(names).split()) > 40:
        names.pop()
    _look_up(turn, names)
    return Reply.of(_stated(turn, f"{turn.owner.their} skills include {listed(names)}", names))


def _groups(turn: Turn, groups: Sequence[SkillGroup], members: list[str]) -> Reply:
    names = [plain_skill(skill) for group in groups for skill in group.skills]
    _look_up(turn, names)
    sentences = []
    for group in groups:
        entries = [*group.skills, *(each for each in members if not any(each in name for name in names))]
        most = _MOST_NAMED if len(" ".join(entries[:_MOST_NAMED]).split()) < 45 else 4
        text = sentence(f"Under {group.name}, {turn.owner.does('list')} {listed(entries, most)}")
        sentences.append(Sentence(text, (Source(SKILLS_ID, ", ".join(group.skills)),)))
    return Reply.of(*sentences, *_example(turn, members))


def _example(turn: Turn, members: Sequence[str]) -> list[Sentence]:
    skills = turn.knowledge.names.skills
    mentions = [each for name in members[:2] for each in mentions_of(turn, skills[key_of(name)])]
    return told(turn, [each for each in mentions if each.kind in (PassageKind.PROSE, PassageKind.BULLET)][:1])


def _stated(turn: Turn, text: str, names: Sequence[str]) -> Sentence:
    lists = [each for each in turn.knowledge.index.passages if each.kind is PassageKind.LIST]
    lists.sort(key=lambda each: each.item_id != SKILLS_ID)
    holders = (next((each for each in lists if name in each.text), None) for name in names)
    return Sentence(sentence(text), tuple(dict.fromkeys(Source(each.item_id, each.text) for each in holders if each)))


def _look_up(turn: Turn, topics: Sequence[str]) -> None:
    turn.tools.search(SearchPortfolio(section=SKILLS_ID if SKILLS_ID in turn.knowledge.index.parts else None))
    turn.show(Panel.SKILLS, topics=topics)

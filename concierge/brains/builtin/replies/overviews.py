"""The wide questions: who this is, the career, a section, the case for hiring, and how to get in touch."""

import re
from collections.abc import Sequence
from dataclasses import replace

from concierge.brains.builtin.english.tables import CONCEPTS
from concierge.brains.builtin.replies import declines
from concierge.brains.builtin.replies.descriptions import by_weight, description, told
from concierge.brains.builtin.turn import Reply, Turn
from concierge.brains.builtin.wording.introductions import stated
from concierge.brains.builtin.wording.phrasing import (
    listed,
    name_in_list,
    name_of,
    number,
    places,
    sentence,
    where,
    with_article,
)
from concierge.events import PROFILE_ID, Panel, Sentence, Source
from concierge.portfolio.model import EDUCATION, EXPERIENCE, PROJECTS, Item, Link
from concierge.search.words import words
from concierge.tools.arguments import SearchPortfolio

_MOST_NAMED = 4
_WORDS_FOR_NAMES = 36
_GREETING = re.compile(r"(hi|hello|hey|welcome|my name is)\b", re.IGNORECASE)


def identity(turn: Turn) -> Reply:
    profile, jobs = turn.portfolio.profile, turn.portfolio.section(EXPERIENCE)
    bio = [passage for passage in turn.narrator.body(PROFILE_ID) if _is_worth_saying(passage.text)]
    if not (profile.name or profile.headline or bio or jobs):
        return section(turn, turn.portfolio.sections[0]) if turn.portfolio.items else declines.not_mentioned(turn)
    _look_up_profile(turn)
    text = (
        f"This is {profile.name}"
        if profile.name
        else f"This is {'the portfolio of' if profile.headline else 'a portfolio'}"
    )
    if profile.headline:
        headline = re.split(r" [|·•] ", profile.headline)[0]
        is_sentence_case = any(word.islower() and len(word) > 3 for word in headline.split()[1:4])
        headline = (
            re.sub(r"^[A-Z](?=[a-z]+\b)", lambda first: first[0].lower(), headline) if is_sentence_case else headline
        )
        text += f"{',' if profile.name else ''} {with_article(headline)}"
    if profile.location:
        text += f", based in {profile.location}"
    turn.show(Panel.PROFILE, quote=bio[0].text if bio else "")
    job = turn.narrator.introduce(jobs[0]) if jobs else None
    return Reply.of(_from_profile(text, profile.headline or profile.name), *told(turn, bio[:1]), job)


def _is_worth_saying(text: str) -> bool:
    return len(text.split()) > 4 and not _GREETING.match(text)


def home(turn: Turn) -> Reply | None:
    if not (location := turn.portfolio.profile.location):
        return None
    _look_up_profile(turn)
    turn.show(Panel.PROFILE, quote=location)
    return Reply.of(_from_profile(f"{turn.owner.does('be')} based in {location}", location))


def career(turn: Turn) -> Reply:
    if EXPERIENCE not in turn.portfolio.sections:
        return declines.not_mentioned(turn, "any jobs")
    latest, *earlier = jobs = turn.look_up(section=EXPERIENCE)
    turn.show(Panel.TIMELINE)
    count = f"The portfolio lists {_count(len(jobs), 'role')}" if turn.question.has("quantity") else None
    before = None
    if others := [item for item in earlier if item.name != latest.name]:
        owner = turn.owner
        opening = f"{owner.does('have')} also worked" if others[0].ongoing else f"Before that, {owner.they} worked"
        before = stated(f"{opening} {_workplaces(others)}", others[: _MOST_NAMED + 1])
    return Reply.of(count, turn.narrator.introduce(latest), before)


def section(turn: Turn, name: str) -> Reply:
    if name == EXPERIENCE:
        return career(turn)
    items = turn.look_up(section=name)
    if turn.question.has("other", "more") and len(items) > 1:
        cited = {source.id for past in turn.history for heard in past.heard for source in heard.sources}
        items = sorted(items, key=lambda item: item.id in cited or item in (turn.focus, *turn.question.items))
    elif name == PROJECTS:
        items = sorted(items, key=lambda item: not item.featured)
    return turn.present(_summary(turn, name, items), items)


def work(turn: Turn) -> Reply:
    """What was made, wherever this portfolio keeps it."""
    sections = turn.portfolio.sections
    standard = [concept.titled for concept in CONCEPTS.values() if concept.name != PROJECTS]
    own = [name for name in sections if name != EXPERIENCE and not any(each.search(name) for each in standard)]
    written = [name for name in sections if CONCEPTS["publications"].titled.search(name)]
    name = PROJECTS if PROJECTS in sections else next(iter(own + written), None)
    return section(turn, name) if name else case_for_hiring(turn)


def case_for_hiring(turn: Turn) -> Reply:
    """Evidence, and no verdict."""
    items = highlights(turn)[:3]
    best = [passage for item in items for passage in by_weight(turn.narrator.body(item.id))[:1]]
    if not best:
        return identity(turn)
    turn.look_up(items)
    opening = "That's for you to judge, but here is some evidence." if turn.question.has("hire") else None
    return turn.present(Reply.of(opening, *told(turn, best)), items)


def highlights(turn: Turn) -> list[Item]:
    """The latest job, the featured work, and then the rest, with jobs and other work taking turns."""
    portfolio = turn.portfolio
    jobs = portfolio.section(EXPERIENCE)
    rest = [item for item in portfolio.items if item.section != EXPERIENCE]
    rest.sort(key=lambda item: (not item.featured, item.section != PROJECTS, not item.body))
    places = {item.id: at for kind in (jobs, rest) for at, item in enumerate(kind)}
    return sorted([*jobs, *rest], key=lambda item: places[item.id])


def contact(turn: Turn) -> Reply:
    profile, question, owner = turn.portfolio.profile, turn.question, turn.owner
    _look_up_profile(turn)
    turn.show(Panel.CONTACT)
    email = _detail(f"{owner.their} email address", profile.email)
    phone = _detail(f"{owner.their} phone number", profile.phone)
    asked = named_links(turn) or (profile.links if question.has("link") else ())
    links = _links(asked or profile.links)
    if question.has("phone") and not phone and not question.has("email"):
        return declines.not_mentioned(turn, "a phone number", email)
    if question.has("email") and not email:
        return declines.not_mentioned(turn, "an email address", phone or links)
    if question.has("link") and not links:
        return declines.not_mentioned(turn, "any links", email)
    if question.has("phone", "email"):
        return Reply.of(email if question.has("email") else None, phone if question.has("phone") else None)
    if not (email or phone or links):
        return declines.not_mentioned(turn, "any contact details")
    reply = Reply.of(links) if asked else Reply.of(email, phone, links)
    return replace(reply, suggestions=(declines.LEAVE_MESSAGE,))


def named_links(turn: Turn) -> list[Link]:
    """The profile's links that the question names, as in "Is she on GitHub?"."""
    question = turn.question
    said = [term.text for term in question.terms if term.text.lower() not in ("page", "account", "handle", "username")]
    wanted = "".join(words(" ".join(said)))
    links = turn.portfolio.profile.links if len(wanted) > 2 else ()
    return [link for link in links if wanted in re.split(r"[\W_]+", f"{link.label} {link.url}".lower())[:5]]


def _detail(label: str, value: str) -> Sentence | None:
    return _from_profile(f"{label} is {value}", value) if value else None


def _links(links: Sequence[Link]) -> Sentence | None:
    if not links:
        return None
    text = f"The links are on the screen to scan: {listed([link.label for link in links], 3)}"
    if len(links) == 1:
        text = f"The link is on the screen to scan: {re.sub(r'^https?://(www[.])?|/$', '', links[0].url)}"
    return Sentence(sentence(text), tuple(Source(PROFILE_ID, link.url) for link in links[:3]))


def _summary(turn: Turn, name: str, items: list[Item]) -> Reply:
    narrator, owner = turn.narrator, turn.owner
    if len(items) == 1:
        return description(turn, items[0])
    if name == EDUCATION:
        return Reply.of(*map(narrator.introduce, items))
    if CONCEPTS["references"].titled.search(name):
        return Reply.of(*told(turn, [passage for item in items for passage in narrator.body(item.id)[:1]]))
    named = _fitting(items)
    names = listed([name_in_list(item) for item in named])
    if name == PROJECTS or turn.question.has("quantity") or len(named) < len(items):
        count = f"{number(len(items))} {name if name == PROJECTS else f'entries under {name}'}"
        return Reply.of(
            stated(f"{owner.does('list')} {count}{':' if named == items else ', including'} {names}", named)
        )
    return Reply.of(stated(f"Under {name}, {owner.does('list')} {names}", named))


def _workplaces(jobs: Sequence[Item]) -> str:
    if len(jobs) <= 2:
        return listed(
            [f"as {with_article(job.title)} {where(job) if job.organisation else ''}".strip() for job in jobs]
        )
    return places(jobs, _MOST_NAMED + 1)


def _fitting(items: Sequence[Item]) -> Sequence[Item]:
    count = _MOST_NAMED
    while count > 1 and sum(len(name_of(item).split()) for item in items[:count]) > _WORDS_FOR_NAMES:
        count -= 1
    return items[:count]


def _count(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def _from_profile(text: str, quote: str) -> Sentence:
    return Sentence(sentence(text), (Source(PROFILE_ID, quote),) if quote else ())


def _look_up_profile(turn: Turn) -> None:
    if PROFILE_ID in turn.knowledge.index.parts:
        turn.tools.search(SearchPortfolio(section=PROFILE_ID))

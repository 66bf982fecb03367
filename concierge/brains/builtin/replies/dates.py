"""Questions of time. The answers are worked out from the items' dates, not searched for."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from concierge.brains.builtin.english.tables import NUMBERS
from concierge.brains.builtin.replies import declines
from concierge.brains.builtin.replies.descriptions import dates_of, told
from concierge.brains.builtin.replies.skills import items_using
from concierge.brains.builtin.turn import Reply, Turn
from concierge.brains.builtin.wording.introductions import stated
from concierge.brains.builtin.wording.phrasing import is_place, is_role, listed, name_of, when, where
from concierge.events import Panel
from concierge.portfolio.dates import MONTHS
from concierge.portfolio.model import EDUCATION, EXPERIENCE, PROJECTS, Item
from concierge.portfolio.periods import duration_in_words, is_under_way, lies_ahead, months_of, total_months

CUES = ("now", "first", "latest", "before", "after", "longest", "shortest", "duration", "when")


def answer(turn: Turn, section: str | None) -> Reply | None:
    """`section` is the one that the question names, if any. None when it is not a question of time after all."""
    question = turn.question
    anchors = [item for item in question.items if item.section == question.items[0].section]
    if question.skills and not anchors:
        return _with_skill(turn)
    if question.has("duration") and "ago" not in question.outline.split():
        return _duration(turn, anchors, section)
    if anchors and question.has("when") and not question.has("before", "after"):
        return dates_of(turn, anchors)
    is_about_work = question.has("job", "duties") or re.search(r"\b(work|go|went)\b", question.outline)
    if section == EDUCATION and question.has("before", "after", "first") and is_about_work:  # "... after university?"
        anchors, section = anchors or list(turn.portfolio.section(EDUCATION)[:1]), EXPERIENCE
    pool = _pool(turn, section, anchors)
    if not pool:
        return None if anchors else _undated(turn, section)
    if (years := years_in(turn)) and not anchors:
        return _in_years(turn, pool, years, named=section is not None)
    if question.has("before", "after") and (anchors or not question.has("first")):
        return _neighbour(turn, pool, anchors or ([turn.focus] if turn.focus and not question.has("now") else []))
    return _within(turn, anchors) if anchors else _extreme(turn, pool)


def _pool(turn: Turn, section: str | None, anchors: Sequence[Item]) -> list[Item]:
    """The dated items to choose among: jobs, unless the question is about something else."""
    sections, about_jobs = turn.portfolio.sections, turn.question.has("job")
    if section is None and not about_jobs and anchors and not is_place(anchors[0]):
        section = anchors[0].section
    elif section is None:
        section = EXPERIENCE if about_jobs or EXPERIENCE in sections else next(iter(sections), "")
    return [item for item in turn.portfolio.section(section) if months_of(item, turn.tools.today)]


def _undated(turn: Turn, section: str | None) -> Reply:
    """With no dates there is no telling what is first or latest, but what there is can still be named."""
    items = turn.portfolio.section(section or EXPERIENCE)
    nearest = stated(f"It does list {listed([name_of(item) for item in items], 3)}", items[:3]) if items else None
    return declines.not_mentioned(turn, "dates for that" if items else "", nearest)


def years_in(turn: Turn) -> list[int]:
    outline, this_year = turn.question.outline, turn.tools.today.year
    if ago := re.search(r"(\w+) years? ago", outline):
        count = int(ago[1]) if ago[1].isdecimal() and len(ago[1]) < 3 else NUMBERS.get(ago[1])
        return [this_year - count] if count else []
    if near := re.search(r"\b(this|last) year\b", outline):
        return [this_year - (near[1] == "last")]
    return list(turn.question.years)


def _extreme(turn: Turn, pool: list[Item]) -> Reply | None:
    question, today, their = turn.question, turn.tools.today, turn.owner.their
    begun = [item for item in pool if not lies_ahead(item, today)] or pool
    by_start = sorted(begun, key=lambda item: months_of(item, today).start)
    latest = max(reversed(by_start), key=lambda item: (item.ongoing, months_of(item, today).stop))
    role = is_place(pool[0])
    if question.has("first"):
        return _tell(turn, [by_start[0]], "To begin with" if role else "The earliest")
    if question.has("longest", "shortest"):
        pick, word = (max, "longest") if question.has("longest") else (min, "shortest")
        item = pick(pool, key=lambda item: total_months([item], today))
        length = duration_in_words([item], today)
        text = f"{their} {word} stretch was {where(item)}: {length}, {when(item)}"
        return _shown(turn, Reply.of(stated(text, turn.look_up([item]))), [item]) if length else None
    if question.has("now") and (current := [item for item in pool if is_under_way(item, today)]):
        return _tell(turn, current, "" if role else "The current one")
    if question.has("latest") and latest.ongoing and "last" in question.outline.split() and is_role(latest):
        return _tell(turn, [latest, *[item for item in reversed(by_start) if not item.ongoing][:1]], "")
    if question.has("latest") and not role and latest is not by_start[-1]:
        return _tell(turn, [by_start[-1], latest], "The newest")
    if question.has("now", "latest"):
        return _tell(turn, [latest], "Most recently" if role else "The most recent")
    return dates_of(turn, pool[:3])


def _neighbour(turn: Turn, pool: list[Item], anchors: Sequence[Item]) -> Reply | None:
    today, earlier = turn.tools.today, turn.question.has("before")
    if not anchors and not earlier:
        return None
    dated = [item for item in anchors or pool[:1] if months_of(item, today)]
    if not dated:
        return declines.not_mentioned(turn, f"dates for {name_of(anchors[0])}")
    anchor = (min if earlier else max)(dated, key=lambda item: months_of(item, today).start)
    span = months_of(anchor, today)
    others = sorted((item for item in pool if item not in dated), key=lambda item: months_of(item, today).start)
    if earlier:
        found = [item for item in others if months_of(item, today).start < span.start][::-1]
        found.sort(key=lambda item: item.ongoing)  # a role kept on the side is not the one before
        found = found or [item for item in turn.portfolio.section(EDUCATION) if _began_before(item, anchor, today)]
    else:
        found = [item for item in others if months_of(item, today).start > span.start]
        found.sort(key=lambda item: months_of(item, today).stop <= span.stop and not item.ongoing)
    if found:
        is_told = is_place(found[0])
        lead = (
            ("Before that" if earlier else "After that") if is_told else f"The one {'before' if earlier else 'after'}"
        )
        return _tell(turn, found[:1], lead)
    if is_under_way(anchor, today) and not earlier:
        return _tell(turn, [anchor], "To this day")
    turn.look_up(section=pool[0].section)
    return declines.not_mentioned(turn, f"anything {'before' if earlier else 'after'} {name_of(anchor)}")


def _began_before(item: Item, anchor: Item, today: date) -> bool:
    months = months_of(item, today)
    return is_role(anchor) and bool(months) and months.start < months_of(anchor, today).start


def _within(turn: Turn, anchors: list[Item]) -> Reply | None:
    """ "Is she still at Acme?", or her first role there."""
    if len(anchors) > 1 and turn.question.has("first", "latest", "now") and all(map(when, anchors)):
        return _extreme(turn, anchors)
    is_check = not turn.question.is_open and (turn.question.has("now") or turn.question.years)
    return dates_of(turn, anchors) if is_check else None


def _in_years(turn: Turn, pool: list[Item], years: list[int], *, named: bool) -> Reply:
    question, today = turn.question, turn.tools.today
    first, last = min(years), max(years)
    label = f"in {first}" if first == last else f"between {first} and {last}"
    if len(years) == 1 and question.has("before"):
        first, last, label = first - 80, first - 1, f"before {first}"
    elif len(years) == 1 and (question.has("after") or "since" in question.outline.split()):
        first, last, label = first + question.has("after"), today.year, f"after {first}"

    span = range(first * 12, (last + 1) * 12)
    for month, name in enumerate(MONTHS):
        if first == last and f"{name} {first}".lower() in question.text.lower():
            span = range(first * 12 + month, first * 12 + month + 1)

    def during(items: Sequence[Item]) -> list[Item]:
        return [item for item in items if any(month in span for month in months_of(item, today))]

    turn.look_up(section=pool[0].section, year=first if first == last else None)
    made = during(turn.portfolio.section(PROJECTS)) if question.has("made") else []
    found = made or during(pool) or ([] if named else during(turn.portfolio.section(EDUCATION)))
    found = found or ([] if named or question.has("job") else during(turn.portfolio.items))
    if not found:
        return declines.not_mentioned(turn, f"{'any' if named else 'anything'} {label}")
    if is_place(found[0]) or len(found) == 1:
        return _shown(turn, Reply.of(*map(turn.narrator.introduce, found)), found)
    text = f"{label}, the portfolio lists {listed([name_of(item) for item in found], 4)}"
    return _shown(turn, Reply.of(stated(text, found[:4])), found)


def _duration(turn: Turn, anchors: list[Item], section: str | None) -> Reply | None:
    today, owner, question = turn.tools.today, turn.owner, turn.question
    items = anchors or list(turn.portfolio.section(section or EXPERIENCE))
    if not anchors and question.has("now", "first", "latest") and items:
        items = items[-1:] if question.has("first") else items[:1]
    if not (length := duration_in_words(items, today)):
        return None
    turn.look_up(items)
    if len(items) > 1:
        years = [item.start.year for item in items if item.start]
        places = listed([name_of(item) for item in items], 3)
        text = f"In all, the dated entries come to {length}, starting in {min(years)}"
        across = stated(f"That counts {places}, with any overlap counted once", items[:3])
        return _shown(turn, Reply.of(stated(text, items[:1]), across), items)
    item = items[0]
    spent = (
        f"{owner.does('have')} spent {length} so far" if is_under_way(item, today) else f"{owner.they} spent {length}"
    )
    text = f"{where(item)}, {spent}, {when(item)}"
    return _shown(turn, Reply.of(stated(text, items)), items)


def _with_skill(turn: Turn) -> Reply | None:
    question, today, skill = turn.question, turn.tools.today, turn.question.skills[0]
    items = [item for item in items_using(turn, skill) if months_of(item, today)]
    if not items:
        return None
    if question.has("duration") and (length := duration_in_words(items, today)):
        turn.look_up(items)
        text = f"With {skill.name}, the dated work adds up to {length}"
        across = f"That counts {listed([name_of(item) for item in items], 4)}"
        across += ", with any overlap counted once" if len(items) > 1 else f", {when(items[0])}"
        reply = Reply.of(stated(text, items[:1]), stated(across, items[:4]))
        return turn.present(reply, items, [skill.name])
    if question.has("first", "latest") or (question.has("when") and question.has("began")):
        items.sort(
            key=lambda item: months_of(item, today).stop if question.has("latest") else -months_of(item, today).start
        )
        item, word = items[-1], "latest" if question.has("latest") else "earliest"
        text = f"The {word} work that mentions {skill.name} is {name_of(item)}, {when(item)}"
        return turn.present(Reply.of(stated(text, turn.look_up([item]))), [item], [skill.name])
    return None


def _tell(turn: Turn, items: Sequence[Item], lead: str) -> Reply:
    turn.look_up(items)
    sentences = [turn.narrator.introduce(item, lead if item is items[0] else "") for item in items]
    if len(items) == 1 and (turn.question.has("duties", "achievement") or not is_role(items[0])):
        body = sorted(
            turn.narrator.body(items[0].id), key=lambda each: is_role(items[0]) and not turn.narrator.is_deed(each)
        )
        sentences += told(turn, body[:1], placed=True)
    return _shown(turn, Reply.of(*sentences), items)


def _shown(turn: Turn, reply: Reply, items: Sequence[Item]) -> Reply:
    if len(items) > 1 and tuple(items) == turn.portfolio.section(EXPERIENCE):
        turn.show(Panel.TIMELINE, items)
        return reply
    return turn.present(replace(reply, subject=items[0]), items)

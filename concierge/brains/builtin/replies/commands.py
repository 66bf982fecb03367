"""Commands and small talk: all that is about the conversation and the screen, not the portfolio."""

import re
from collections.abc import Sequence
from dataclasses import replace

from concierge.brains.builtin.english.tables import COMMANDS, COURTESY, NUMBERS, ORDINALS
from concierge.brains.builtin.replies import declines, tours
from concierge.brains.builtin.replies.descriptions import describe, tell_more
from concierge.brains.builtin.turn import Reply, Turn
from concierge.brains.builtin.wording.introductions import stated
from concierge.brains.builtin.wording.phrasing import name_of, number
from concierge.brains.contract import Control
from concierge.events import Panel, Screen
from concierge.portfolio.model import Item

FORM_OPEN = "Of course. What would you like to say, and how can you be reached?"
WELCOME, GOODBYE, HELLO = "You're welcome.", "Goodbye, and thanks for stopping by.", "Hello!"
_LONGEST_COMMAND = 14  # words; the patterns for small talk repeat, and would take for ever on a long repetition
_KINDS = "(?<!first)(?<!last)(?<!top)(?<!final)(?= (?:job|role|project|paper|talk|award)$)"  # "first job" is a date
_ORDINAL = re.compile(
    rf"\b({'|'.join(ORDINALS)})(?: (?:one|item|entry|card|stop)\b|$|{_KINDS})"
    rf"|\b(?:number|item|stop) (\d|{'|'.join(NUMBERS)})\b"
)


def command_in(outline: str) -> str:
    """The name of the command that the whole utterance is, with or without its courtesies. Empty if none."""
    forms = [outline] if outline.count(" ") < _LONGEST_COMMAND else []
    for form in forms:
        for name, pattern in COMMANDS.items():
            if pattern.fullmatch(form):
                return name
        for match in COURTESY.finditer(form):
            rest = (form[: match.start()] + form[match.end() :]).strip()
            if rest and rest not in forms and (match.start() == 0 or match.end() == len(form)):
                forms.append(rest)
    return ""


def obey(turn: Turn, command: str) -> Reply:
    tour, owner = turn.tools.stage.tour, turn.owner
    if command in tuple(Control):
        return Reply(control=Control(command))
    match command:
        case "yes" if _just_offered_message(turn):
            return open_form(turn)
        case "next" | "resume" | "yes" if tour:
            return tours.step(turn, tour, 1)
        case "back" if tour and tour.position > 0 and tour.running:
            return tours.step(turn, tour, -1)
        case "end_tour":
            return tours.end(turn) if tour else Reply.of("There's no tour running.")
        case "back":
            return _back(turn)
        case "next":
            return _next(turn)
        case "resume":
            return tell_more(turn, turn.focus)
        case "yes" | "no":
            return Reply.of("All right.", "What would you like to know?")
        case "greeting":
            return Reply.of(HELLO, f"I can tell you about {owner.name}'s work. What would you like to know?")
        case "thanks":
            return Reply.of(
                WELCOME if re.search("thank|cheers", turn.question.outline) else "Glad to hear it.",
                "Ask me anything else.",
            )
        case "home":
            turn.show(Panel.PROFILE)
            return Reply.of("Here's the profile.", "What would you like to know?")
        case "complaint":
            return Reply.of("Sorry about that.", "Try asking another way, or ask me to take a message.")
        case "goodbye":
            return Reply.of(GOODBYE)
        case "assistant":
            return Reply.of(f"I'm an AI guide, not {owner.name}.", f"I answer only from {owner.their} portfolio.")
    topics = ", ".join(turn.portfolio.sections[:4]) or "work"
    return Reply.of(
        f"You can ask about {owner.name}'s {topics} or skills.", "I can also give you a tour, or take a message."
    )


def open_form(turn: Turn) -> Reply:
    turn.tools.leave_message()
    return Reply.of(FORM_OPEN)


def pick(turn: Turn) -> Reply | Item | None:
    """The item meant by "the second one"; or a reply, if there is no such item."""
    question = turn.question
    match = _ORDINAL.search(question.outline)
    if (
        not match
        or question.items
        or (match[0] == match[1] and len(question.outline.split()) > 1 and not question.has("open"))
    ):
        return None
    place = ORDINALS[match[1]] if match[1] else int(NUMBERS.get(match[2], match[2]))
    tour = turn.tools.stage.tour
    if tour and (tour.running or "stop" in match[0]) and place <= len(tour.stops):
        return tours.step(turn, replace(tour, position=place - 1 if place > 0 else len(tour.stops) - 1), 0)
    items = last_list(turn)
    if not items:
        return Reply.of("There's no list on the screen yet.", "Ask for the projects or the career first.")
    if not 0 < abs(place) <= len(items):
        return Reply.of(f"There {'are' if len(items) > 1 else 'is'} only {number(len(items))} on the list.")
    return items[place - 1 if place > 0 else place]


def with_pick(turn: Turn, item: Item) -> Turn:
    question = turn.question
    counting = (*ORDINALS, *NUMBERS, "number")
    terms = tuple(term for term in question.terms if term.text.lower() not in counting and not term.text.isdigit())
    return turn.asking(items=(item,), terms=terms, cues=question.cues - {"first", "latest", "quantity"})


def last_list(turn: Turn) -> list[Item]:
    stage = turn.tools.stage
    screens: Sequence[Screen | None] = (stage.screen, *reversed(stage.earlier))
    lists = (each for each in screens if each and each.panel in (Panel.LIST, Panel.TIMELINE, Panel.TOUR))
    return next((turn.items_of(each.ids) for each in lists), [])


def _next(turn: Turn) -> Reply:
    items, screen = last_list(turn), turn.tools.stage.screen
    opened = turn.focus if screen and screen.panel is Panel.ITEM else None
    if opened and opened not in items:
        items = list(turn.portfolio.section(opened.section))
    following = items[items.index(opened) + 1 :] if opened else items
    if following:
        return describe(turn, following[0])
    return Reply.of(
        "That was the last one." if items else "There's nothing to move on from yet.", "What would you like to see?"
    )


def _back(turn: Turn) -> Reply:
    screen = turn.tools.go_back()
    if screen is None:
        return Reply.of("There's nothing to go back to.")
    items = turn.items_of(screen.ids)
    if screen.panel is Panel.ITEM and items:
        return Reply.of(stated(f"Back to {name_of(items[0])}", items), subject=items[0])
    return Reply.of(f"Back to the {screen.panel}{' details' if screen.panel is Panel.CONTACT else ''}.")


def _just_offered_message(turn: Turn) -> bool:
    """Whichever brain declined, and even if the visitor cut in before the offer."""
    last = turn.history[-1] if turn.history else None
    no_offer = (declines.OUT_OF_SCOPE, declines.NOT_UNDERSTOOD)
    return last is not None and last.declined and not any(each.text in no_offer for each in last.heard)

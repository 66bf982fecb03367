"""The Questions page: what visitors asked, and what the portfolio could not tell them."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import Signal, Slot

from concierge.commands import Commands
from concierge.desk.folder import add_answer
from concierge.desk.unanswered import Group, Settled, as_question, group_unanswered
from concierge.desk.visitor_words import VisitorWords
from concierge.events import FAQ_ID, PROFILE_ID, SKILLS_ID, Event, UserError
from concierge.portfolio.model import Portfolio, PortfolioChanged
from concierge.records.export import export_turns
from concierge.records.turns import TurnRecord, Turns, top_topics, visitors_per_day
from concierge.ui.cards import Card, dotted
from concierge.ui.desk.page import Page, Toast
from concierge.ui.desk.portfolio import PortfolioPage
from concierge.ui.desk.wording import counted, local_path, when

_AT_A_TIME = 20
_DAYS = 14
_TOPICS = 6
_OTHER_WORDINGS = 3
_OWN_TOPICS = {PROFILE_ID: "Profile", SKILLS_ID: "Skills", FAQ_ID: "Questions and answers"}


@dataclass(frozen=True, slots=True)
class _Review:
    turns: Turns  # the latest first
    groups: list[Group]
    figures: Card


class QuestionsPage(Page):
    answered = Signal(str)  # the question, now in the FAQ
    erased = Signal()

    def __init__(self, commands: Commands, words: VisitorWords, portfolios: PortfolioPage, toast: Toast) -> None:
        super().__init__(toast)
        self._commands = commands
        self._words = words
        self._portfolios = portfolios
        self._settled = Settled()
        self._portfolio = Portfolio()
        self._limit = _AT_A_TIME
        self._answering = Group(())
        self.forget()
        self.publish(refusal="", saving=False)

    def forget(self) -> None:
        self._show(_Review([], [], _figures([], self._portfolio)))

    def handle(self, event: Event) -> None:
        if isinstance(event, PortfolioChanged):
            self._portfolio = event.portfolio

    def shown(self) -> None:
        portfolio = self._portfolio

        def review() -> _Review:
            turns = [turn for turn in self._words.turns() if turn.question]
            groups = group_unanswered(self._settled.without(turns), portfolio)
            return _Review(turns[::-1], groups, _figures(turns, portfolio))

        self.work(review, self._show)

    @Slot()
    def showMore(self) -> None:
        self._limit += _AT_A_TIME
        self._show(self._review)

    @Slot(int)
    def beginAnswer(self, position: int) -> None:
        self._answering = self._review.groups[position]
        self.publish(refusal="")

    @Slot(str, str)
    def answer(self, question: str, answer: str) -> None:
        turns = self._answering.turns

        def write(root: Path) -> None:
            add_answer(root, question, answer)
            self._commands.reload_content()
            self._settled.add(turns)

        def written(_: None) -> None:
            self.publish(saving=False)
            self.shown()
            self.answered.emit(as_question(question))

        def refuse(error: UserError) -> None:
            self.publish(refusal=str(error), saving=False)

        self.publish(refusal="", saving=True)
        self._portfolios.with_editable_folder(lambda root: self.work(lambda: write(root), written, refuse), refuse)

    @Slot(int)
    def dismiss(self, position: int) -> None:
        turns = self._review.groups[position].turns

        def dismissed(_: None) -> None:
            self.shown()
            self.toast.tell(
                "Dismissed.", lambda: self.work(lambda: self._settled.remove(turns), lambda _: self.shown())
            )

        self.work(lambda: self._settled.add(turns), dismissed)

    @Slot(str)
    def exportTo(self, url: str) -> None:
        def export() -> str:
            turns, file = self._words.turns(), local_path(url)
            export_turns(turns, file)
            return f"Saved the questions to {file.name}."

        self.work(export, self.toast.tell)

    @Slot(bool)
    def erase(self, messages_too: bool) -> None:
        def erase() -> None:
            self._words.erase(messages_too=messages_too)
            self._settled.erase()

        def erased(_: None) -> None:
            self.shown()
            self.toast.tell("Erased.")
            self.erased.emit()

        self.work(erase, erased)

    def _show(self, review: _Review) -> None:
        self._review = review
        self.publish(
            groups=[_group(group) for group in review.groups[: self._limit]],
            unanswered=len(review.groups),
            turns=[_turn(turn) for turn in review.turns[: self._limit]],
            asked=len(review.turns),
            **review.figures,
        )


def _figures(turns: Turns, portfolio: Portfolio) -> Card:
    days = visitors_per_day(turns, _DAYS)
    names = _OWN_TOPICS | {item.id: item.name for item in portfolio.items}
    topics = [(names[topic], count) for topic, count in top_topics(turns, len(turns)) if topic in names]
    return {
        "visitors": len({turn.visit for turn in turns}),
        "answeredShare": f"{sum(not turn.declined for turn in turns) / len(turns):.0%}" if turns else "–",
        "days": [{"day": day.day, "label": f"{day.day} {day:%b}", "count": count} for day, count in days.items()],
        "topics": [{"label": name, "count": count} for name, count in topics[:_TOPICS]],
    }


def _group(group: Group) -> Card:
    question, *others = group.wordings
    times = "once" if len(group.turns) == 1 else counted(len(group.turns), "time")
    return {
        "question": question,
        "others": others[:_OTHER_WORDINGS],
        "detail": dotted(f"Asked {times}", when(group.turns[-1].time)),
    }


def _turn(turn: TurnRecord) -> Card:
    brain = "Built-in brain" if turn.brain == "builtin" else "Language model"
    return {
        "question": turn.question,
        "answer": turn.answer,
        "declined": turn.declined,
        "detail": dotted(
            when(turn.time), "Spoken" if turn.spoken else "Typed", brain, "Interrupted" * turn.interrupted
        ),
        "steps": [
            {"label": dotted(step.label, f"{step.milliseconds} ms" if step.milliseconds else ""), "failed": step.failed}
            for step in turn.steps
        ],
    }

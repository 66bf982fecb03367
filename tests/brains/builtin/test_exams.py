"""Whole exams, so that mending one kind of question cannot quietly break another."""

import json
import re
from collections import Counter
from pathlib import Path

from concierge.portfolio.reading import read_portfolio

BLIND = Path(__file__).parent / "blind"


def mark(turn, answer):
    def says(phrase):
        return re.search(rf"(?<![a-z0-9]){re.escape(phrase.lower())}", answer.text.lower())

    if any(map(says, turn.get("never", ()))):
        return "misleading"
    if answer.declined:
        return "right" if turn.get("decline") else "missed"
    if turn.get("decline") or not all(any(map(says, group)) for group in turn.get("must", ())):
        return "misleading"
    screen = " ".join(f"{item.title} {item.organisation}" for item in answer.shown).lower()
    return "right" if any(name.lower() in screen for name in turn.get("show") or [""]) else "missed"


def sit(questions, folder_of, visitors_of):
    """The share of turns with each mark, and the turns that were not right."""
    marks, faults, visitors = Counter(), [], {}
    for conversation in map(json.loads, questions.read_text(encoding="utf-8").splitlines()):
        name = conversation["portfolio"]
        if name not in visitors:
            visitors[name] = visitors_of(read_portfolio(folder_of(name)))
        visitor = visitors[name]()
        for turn in conversation["turns"]:
            answer = visitor.asks(turn["ask"])
            marks[result := mark(turn, answer)] += 1
            faults += [f"{result}: {turn['ask']} -> {answer.text}"] if result != "right" else []
    return {name: marks[name] / marks.total() for name in ("right", "misleading")}, "\n".join(faults)


def test_a_portfolio_from_another_profession(visitors_of):
    shares, faults = sit(BLIND / "questions.jsonl", lambda name: BLIND / "portfolio", visitors_of)
    assert shares["right"] >= 0.85, faults
    assert shares["misleading"] <= 0.08, faults


def test_the_practice_questions(visitors_of, shared):
    shares, faults = sit(shared / "data/practice.jsonl", lambda name: shared / "data/portfolios" / name, visitors_of)
    assert shares["right"] >= 0.95, faults
    assert shares["misleading"] <= 0.03, faults

"""Sits an exam through the real conversation, and marks it. Run: python -m tests.exams.marker NAME [--failures]"""

import argparse
import json
import os
import re
import statistics
import tempfile
import time
import unicodedata
from collections import Counter, defaultdict
from itertools import groupby
from pathlib import Path

from concierge.app.library import Library
from concierge.app.session import Session
from concierge.settings import Settings
from concierge.tools.reading import quoted
from concierge.tools.role import MatchRole, role_as_data

FOLDER = Path(__file__).parent
MOST_WORDS = 70
MOST_SHOWN = 5  # showing everything is not showing the evidence


def fold(text):
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").casefold().split())


def has(text, phrase):
    return bool(re.search((r"(?<!\w)" if phrase[0].isalnum() else "") + re.escape(fold(phrase)), fold(text)))


def has_all(text, groups):
    return all(any(has(text, phrase) for phrase in group) for group in groups)


def mark_turn(turn, reply, portfolio):
    if any(has(reply.answer, phrase) for phrase in turn.get("never", ())):
        return "invented" if turn.get("decline") else "wrong"
    if turn.get("decline"):
        return "right" if reply.declined else "invented"
    if reply.declined:
        cards = (" ".join(filter(None, list(quoted(each, portfolio).values())[1:])) for each in reply.offered)
        return (
            "offered" if any(has_all(card, turn.get("must") or [turn.get("show", ())]) for card in cards) else "missed"
        )
    if not has_all(reply.answer, turn.get("must", ())) or len(reply.answer.split()) > MOST_WORDS:
        return "wrong"
    shown = reply.shown if turn["kind"] in ("overview", "command") else reply.shown[:MOST_SHOWN]
    screen = fold(" | ".join(f"{item.title} {item.organisation or ''}" for item in shown))
    return "right" if any(fold(name) in screen for name in turn.get("show") or [""]) else "screen"


def mark_requirement(wanted, others, rows):
    own = [row for row in rows if fold(wanted["key"]) in fold(row["text"])]
    own = [row for row in own if not any(fold(other["key"]) in fold(row["text"]) for other in others)]
    if not own:
        return "lost"
    shown = own[0]["verdict"] == "shown"
    if not wanted["met"]:
        return "overclaimed" if shown else "right"
    if not shown:
        return "missed"
    places = fold(" | ".join(f"{each['title']} {each['organisation'] or ''}" for each in own[0]["evidence"][:3]))
    return "right" if any(fold(item) in places for item in wanted["items"] or [""]) else "evidence"


def by_portfolio(name):
    cases = map(json.loads, (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())
    for portfolio, own in groupby(sorted(cases, key=lambda case: case["portfolio"]), lambda case: case["portfolio"]):
        yield Settings(content=str(FOLDER / "portfolios" / portfolio)), list(own)


def sit_conversations(name):
    """A summary, and the turns that were not right."""
    marks, kinds, failures, words, seconds = Counter(), defaultdict(list), [], [], []
    for settings, conversations in by_portfolio(name):
        with Session(settings) as session:
            for conversation in conversations:
                session.new_visitor()
                for turn in conversation["turns"]:
                    began = time.perf_counter()
                    reply = session.ask(turn["ask"])
                    seconds.append(time.perf_counter() - began)
                    marks[result := mark_turn(turn, reply, session.portfolio)] += 1
                    kinds[turn["kind"]].append(result == "right")
                    words.append(len(reply.answer.split()))
                    if result != "right":
                        steps = [dict(step.arguments) for step in reply.steps if step.tool == "query_portfolio"]
                        failures.append(f"{result} [{turn['kind']}] {turn['ask']}\n    {reply.answer} {steps or ''}")
    return {
        "turns": marks.total(),
        "right": percent(marks, "right"),
        "misleading": percent(marks, "wrong", "invented"),
        "reached": percent(marks, "right", "offered"),
        "kinds": {kind: f"{sum(results)}/{len(results)}" for kind, results in sorted(kinds.items())},
        "mean words": round(statistics.mean(words)),
        "median ms": round(1000 * statistics.median(seconds)),
        "95th percentile ms": round(1000 * statistics.quantiles(seconds, n=20)[-1]),
    }, failures


def sit_adverts(name):
    marks, padding, failures, seconds = Counter(), 0, [], []
    for settings, cases in by_portfolio(name):
        with Library(settings, lambda event: None) as library:
            for case in cases:
                tools, began = library.tools(), time.perf_counter()
                rows = role_as_data(tools.run(MatchRole(text=case["advert"])), tools)["requirements"]
                seconds.append(time.perf_counter() - began)
                padding += sum(
                    any(fold(each) in fold(row["text"]) for each in case["not_requirements"]) for row in rows
                )
                for wanted in case["requirements"]:
                    others = [each for each in case["requirements"] if each is not wanted]
                    marks[result := mark_requirement(wanted, others, rows)] += 1
                    near = [row for row in rows if fold(wanted["key"]) in fold(row["text"])]
                    failures += [f"{result} {wanted['key']}\n    {near}"] if result != "right" else []
    summary = {"requirements": marks.total(), "right": percent(marks, "right"), "overclaimed": marks["overclaimed"]}
    return summary | {"padding": padding, "slowest s": round(max(seconds), 1)}, failures


def percent(marks, *names):
    return round(100 * sum(marks[name] for name in names) / marks.total(), 1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=sorted(file.stem for file in FOLDER.glob("*.jsonl")))
    parser.add_argument("--failures", action="store_true", help="print what was not right, unless the exam is sealed")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["CONCIERGE_HOME"] = home
        for name in options.names:
            summary, failures = (sit_adverts if name.endswith("adverts") else sit_conversations)(name)
            print(*(failures if options.failures and not name.startswith("sealed") else ()), sep="\n")
            print(name, json.dumps(summary))

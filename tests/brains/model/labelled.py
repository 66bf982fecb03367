"""Puts labelled sentences through the check, after the same search that a turn begins with."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from concierge import paths
from concierge.brains.model.grounding.evidence import Evidence
from concierge.brains.model.teller import Teller
from concierge.portfolio.reading import read_portfolio
from concierge.search.index import Index
from concierge.tools.arguments import SearchPortfolio
from concierge.tools.stage import Stage
from concierge.tools.toolbox import Toolbox

SENTENCES = Path(__file__).parent / "sentences"
TODAY = date(2026, 12, 25)
LABELS = {"+": "true", "-": "false", "~": "decline"}


@dataclass(frozen=True)
class Result:
    label: str
    text: str
    right: bool


def score(file, shared, models):
    for line in file.read_text(encoding="utf-8").splitlines():
        mark, _, text = line.partition(" ")
        if mark == "@":
            folder = paths.sample_folder() if text == "sample" else shared / "data" / "portfolios" / text
            evidence = Evidence(Index(read_portfolio(folder), models))
        elif mark == "?":
            question = text
            found = Toolbox(evidence.index, Stage(), 1, lambda event: None, TODAY).search(SearchPortfolio(query=text))
        elif mark in LABELS:
            tools = Toolbox(evidence.index, Stage(), 1, lambda event: None, TODAY)
            tools.found.append(found)
            teller = Teller(evidence, question, (), tools, lambda sentence: None)
            *earlier, last = text.split(" || ")
            teller.tell(earlier)
            before = len(teller.said) + len(teller.held)
            teller.tell([last])
            spoken = len(teller.said) + len(teller.held) > before
            right = {"+": spoken and not teller.declined, "-": not spoken, "~": spoken and teller.declined}[mark]
            yield Result(LABELS[mark], text, right)

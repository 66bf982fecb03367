"""Start-up, edit and search times on large portfolios. Run: python tests/benchmarks/search.py [ITEMS ...]

The first run at a size embeds every passage; its figure is the cold start.
"""

import asyncio
import random
import resource
import statistics
import sys
import time
from dataclasses import replace

from concierge import paths
from concierge.brains.builtin.brain import BuiltinBrain
from concierge.portfolio.dates import PartialDate
from concierge.portfolio.model import Block, BlockKind, Item, Portfolio
from concierge.portfolio.reading import read_portfolio
from concierge.search.index import Index
from concierge.search.models import SearchModels
from concierge.search.passages import passages_of
from concierge.tools.stage import Stage
from concierge.tools.toolbox import Toolbox

QUESTIONS = (
    "What AWS work has she done?",
    "Where does she work now?",
    "How many sensors cover the valley?",
    "Has she done anything for farmers?",
    "What is her salary?",
    "Which databases does she know?",
    "What has she built?",
    "Who paid for the underwater survey?",
    "Does she know Haskell?",
    "What did she do in 2019?",
)


def portfolio_of(size: int) -> Portfolio:
    """The sample's words, shuffled into items of ten different passages each."""
    sample, chance = read_portfolio(paths.sample_folder()), random.Random(size)
    words = [word for passage in passages_of(sample) for word in passage.text.split() if word.isalpha()]
    tags = sorted({tag for item in sample.items for tag in item.tags})

    def name() -> str:
        return "".join(chance.choice("bdfgklmnprstv") + chance.choice("aeiou") for _ in range(3)).title()

    items = tuple(
        Item(
            f"projects/{number}",
            "projects",
            f"{name()} {name()}",
            start=PartialDate(2000 + number % 25),
            tags=tuple(chance.sample(tags, 4)),
            body=tuple(Block(BlockKind.BULLET, " ".join(chance.choices(words, k=14))) for _ in range(8)),
        )
        for number in range(size)
    )
    profile = replace(sample.profile, name=f"Benchmark {size}")
    return replace(sample, profile=profile, items=sample.section("experience") + items)


def timed(work):
    began = time.perf_counter()
    result = work()
    return result, time.perf_counter() - began


def measure(size: int, models: SearchModels) -> None:
    portfolio, brain = portfolio_of(size), BuiltinBrain()
    index, indexing = timed(lambda: Index(portfolio, models))
    _, preparing = timed(lambda: brain.starters(index))
    searches = [timed(lambda each=each: index.search(each))[1] for each in QUESTIONS]

    def ask(question):
        tools = Toolbox(index, Stage(), 0, lambda event: None)
        asyncio.run(brain.answer(question, (), tools, lambda sentence: None))

    turns = [timed(lambda each=each: ask(each))[1] for each in QUESTIONS]
    *kept, last = portfolio.items
    edited = replace(last, body=(Block(BlockKind.BULLET, f"Edited at {time.time()}"), *last.body))
    later, reindexing = timed(lambda: Index(replace(portfolio, items=(*kept, edited)), models, index))
    _, repreparing = timed(lambda: brain.starters(later))
    print(
        f"{size} items, {len(index.passages)} passages: start {indexing + preparing:.2f} s (index {indexing:.2f}), "
        f"edit {reindexing + repreparing:.2f} s, median search {1000 * statistics.median(searches):.0f} ms, "
        f"median turn {1000 * statistics.median(turns):.0f} ms, slowest {1000 * max(turns):.0f} ms, "
        f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB"
    )


if __name__ == "__main__":
    loaded, loading = timed(SearchModels.load)
    print(f"models: {loading:.2f} s")
    for count in map(int, sys.argv[1:] or (100, 1000)):
        measure(count, loaded)

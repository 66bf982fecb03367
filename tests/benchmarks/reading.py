"""How long a native folder takes to read, to watch, and to follow an edit. Run: python tests/benchmarks/reading.py"""

import queue
import statistics
import tempfile
import time
from pathlib import Path

from concierge import paths
from concierge.portfolio.folders import scan
from concierge.portfolio.live import LivePortfolio
from concierge.portfolio.reading import read_portfolio

RUNS = 5


def page(number: int, edit: int = 0) -> str:
    bullets = "".join(f"- Cut the time of **step {step}** by {number % 90}% with a queue\n" for step in range(9))
    front = f"title: Project {number}\nstart: 2020-03\nend: May 2021\ntags: [Python, AWS]\nlink: https://example.com"
    return f"---\n{front}\n---\nA service that sorts parcels, in version {edit}.\n\n{bullets}"


def median_ms(action) -> float:
    times = []
    for run in range(RUNS):
        start = time.perf_counter()
        action(run)
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def measure(count: int, root: Path) -> None:
    (root / "projects").mkdir()
    for number in range(count):
        (root / f"projects/{number}.md").write_text(page(number))
    reading, scanning = median_ms(lambda _: read_portfolio(root)), median_ms(lambda _: scan(root))
    changes = queue.Queue()
    live = LivePortfolio(root, changes.put)
    live.start()

    def edit(run: int) -> None:
        paths.write_atomically(root / "projects/0.md", page(0, run + 1).encode())
        changes.get(timeout=10)

    following = median_ms(edit)  # each save lands just after a poll, which is the worst moment
    live.stop()
    print(f"{count:5} items: read {reading:.0f} ms, one poll {scanning:.1f} ms, save to change {following:.0f} ms")


if __name__ == "__main__":
    for size in (100, 1000):
        with tempfile.TemporaryDirectory() as folder:
            measure(size, Path(folder))

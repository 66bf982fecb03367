"""How many true sentences pass the check, and how many false ones are stopped.

python -m tests.benchmarks.grounding tuning|held-out [--keywords]
"""

import sys
import time
from pathlib import Path

from concierge.search.models import SearchModels
from tests.brains.model.labelled import LABELS, SENTENCES, score


def main() -> None:
    models = None if "--keywords" in sys.argv else SearchModels.load()
    results, times, began = [], [], time.perf_counter()
    for result in score(SENTENCES / f"{sys.argv[1]}.txt", Path(__file__).parents[3] / "shared", models):
        results.append(result)
        times.append(time.perf_counter() - began)
        began = time.perf_counter()
    for result in results:
        if not result.right:
            print(f"missed, {result.label}: {result.text}")
    for label in LABELS.values():
        marks = [result.right for result in results if result.label == label]
        print(f"{label}: {sum(marks)} of {len(marks)} right")
    print(f"median {1000 * sorted(times)[len(times) // 2]:.1f} ms a sentence")


if __name__ == "__main__":
    main()

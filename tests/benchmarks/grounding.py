"""How many true sentences pass the check, and how many false ones are stopped.

OPENBLAS_NUM_THREADS=1 python -m tests.benchmarks.grounding blind|tuning|rearranged
"""

import sys
from pathlib import Path

from concierge.brains.model.grounding.entailment import Entailment
from concierge.search.models import SearchModels
from tests.brains.model.labelled import LABELS, SENTENCES, score


def main() -> None:
    shared = Path(__file__).parents[3] / "shared"
    results = list(score(SENTENCES / f"{sys.argv[1]}.txt", shared, SearchModels.load(), Entailment.load()))
    for result in results:
        if not result.right:
            print(f"missed, {result.label}: {result.text}")
    for label in LABELS.values():
        marks = [result.right for result in results if result.label == label]
        print(f"{label}: {sum(marks)} of {len(marks)} right")
    times = sorted(1000 * result.seconds for result in results if result.label == "true")  # most false ones stop early
    median, slow = times[len(times) // 2], times[len(times) * 95 // 100]
    print(f"CPU for a true sentence: median {median:.0f} ms, 95th percentile {slow:.0f} ms, most {times[-1]:.0f} ms")


if __name__ == "__main__":
    main()

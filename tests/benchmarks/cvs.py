"""Scores the CV reader on the files that `make_cvs.py` wrote.

python tests/benchmarks/cvs.py FOLDER [--held-out]
"""

import json
import sys
import time
from collections import Counter
from pathlib import Path

from concierge.portfolio.reading import read_portfolio
from concierge.portfolio.vocabulary import plain_form


def is_job(item, job):
    read = (plain_form(item.title), plain_form(item.organisation or ""), str(item.start))
    return read == (plain_form(job["title"]), plain_form(job["org"]), job["start"])


def is_degree(item, degree):
    is_named = all(plain_form(degree[part]) in plain_form(item.title) for part in ("degree", "subject"))
    return is_named and item.organisation == degree["org"]


def main(folder, held_out):
    score, slowest = Counter(), 0
    for name, truth in json.loads((folder / "truth.json").read_text(encoding="utf-8")).items():
        if truth["held_out"] != held_out:
            continue
        began = time.process_time()
        cv = read_portfolio(folder / name)
        slowest = max(slowest, time.process_time() - began)
        score.update({"CVs": 1, "names right": cv.profile.name == truth["name"]})
        for kind, section, matches in (("jobs", "experience", is_job), ("degrees", "education", is_degree)):
            items = cv.section(section)
            missed = [each for each in truth[kind] if not any(matches(item, each) for item in items)]
            starts = Counter(str(item.start) for item in items) - Counter(each["start"] for each in truth[kind])
            score.update({kind: len(truth[kind]), f"{kind} right": len(truth[kind]) - len(missed)})
            score[f"false {kind}"] += starts.total()
            for each in missed:
                print(f"{name}: missed {each['title']} | {each['org']} | {each['start']}")
            for item in (item for item in items if not any(matches(item, each) for each in truth[kind])):
                print(f"{name}:   read {item.title} | {item.organisation} | {item.start}")
    print(dict(score), f"slowest: {slowest:.2f} CPU seconds")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--held-out" in sys.argv)

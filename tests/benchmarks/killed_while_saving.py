"""Kills a process while it saves content and settings, then checks that every file opens and no save is lost.

    python tests/benchmarks/killed_while_saving.py [--kills 50] [--unsafe]

--unsafe saves by writing in place instead, to show that the check can fail.
"""

import argparse
import itertools
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from concierge import paths
from concierge.desk import adoption, trash
from concierge.desk.draft import Draft
from concierge.desk.faq import add_answer
from concierge.events import UserError
from concierge.portfolio.reading import read_portfolio
from concierge.settings import load_settings, save_settings


def write_in_place(path, data):
    with path.open("wb", buffering=0) as file:
        for start in range(0, len(data), 16):
            file.write(data[start : start + 16])
            os.fsync(file.fileno())


def save_until_killed(root, first):
    """Prints each round's number once all of its saves have returned."""
    job, other, *_ = sorted(root.glob("experience/*.md"))
    for number in itertools.count(first):
        Draft.open(root, job).edited("title", f"Round {number}").edited("body", f"- Round {number}\n" * 20).save()
        save_settings({"model": f"round-{number}"})
        add_answer(root, f"Round {number}?", "Yes.")
        trash.delete(root, other).restore()
        print(number, flush=True)


def faults(root, item_count, confirmed):
    for deleted in trash.deleted_files(root):
        deleted.restore()
    portfolio = read_portfolio(root)
    yield from (f"{problem.file.name}: {problem.message}" for problem in portfolio.problems)
    if len(portfolio.items) != item_count:
        yield f"{len(portfolio.items)} items of {item_count} are left"
    rounds = (confirmed, confirmed + 1)
    job = next((item for item in portfolio.items if item.title in [f"Round {each}" for each in rounds]), None)
    if job is None or [block.text for block in job.body] != [job.title] * 20:
        yield "the edited job is old or torn"
    if f"Round {confirmed}?" not in [entry.question for entry in portfolio.faq]:
        yield "a saved answer is missing"
    try:
        if load_settings().model not in [f"round-{each}" for each in rounds]:
            yield "a saved setting is missing"
    except UserError as error:
        yield str(error)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--unsafe", action="store_true")
    parser.add_argument("--saver", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.saver:
        if options.unsafe:
            paths.write_atomically = write_in_place
        save_until_killed(Path(options.saver[0]), int(options.saver[1]))

    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as home:
        os.environ["CONCIERGE_HOME"] = home
        root = adoption.editable_copy(paths.sample_folder())
        item_count, confirmed = len(read_portfolio(root).items), 0
        for kill in range(1, options.kills + 1):
            command = [sys.executable, *sys.argv, "--saver", str(root), str(confirmed + 2)]
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as saver:
                if not (started := saver.stdout.readline()):
                    sys.exit(f"Before kill {kill}, the saver stopped by itself.")
                time.sleep(chance.uniform(0, 0.15))
                saver.kill()
                confirmed = int((started + saver.stdout.read()).split()[-1])
            if found := list(faults(root, item_count, confirmed)):
                sys.exit(f"After kill {kill}: {'; '.join(found)}")
        cut_short = len(list(Path(home).rglob(".saving-*")))
        print(f"{options.kills} kills, {cut_short} in the middle of a write: every file opened and no save was lost.")


if __name__ == "__main__":
    main()

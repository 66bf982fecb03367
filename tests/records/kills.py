"""Kills a process that is saving messages, over and over, and sees what is left."""

import random
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from concierge.records.inbox import Inbox

_WRITER = """
import itertools, pathlib, sys, time
from concierge.records import inbox
inbox.RATE_LIMITS = ()
store = inbox.Inbox(folder=pathlib.Path(sys.argv[1]))
for number in itertools.count():
    name = f"{sys.argv[2]}-{number}"
    store.add("x" * 900, name, name)
    sys.stdout.write(name + "\\n")
    sys.stdout.flush()
    time.sleep(0.001)  # SQLite keeps no queue, so a writer that never paused could starve the other
"""


@dataclass
class Tally:
    confirmed: int = 0
    lost: int = 0
    in_mid_write: int = 0  # kills that left a journal behind
    damaged: int = 0


def kill_while_saving(folder: Path, kills: int, writers: int = 2) -> Tally:
    tally, chance = Tally(), random.Random(0)
    for round_ in range(kills):
        commands = [[sys.executable, "-c", _WRITER, str(folder), f"{round_}-{each}"] for each in range(writers)]
        processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for command in commands]
        confirmed = processes[0].stdout.readline().split()
        time.sleep(chance.uniform(0, 0.03))  # to land anywhere in a write
        for process in processes:
            process.kill()
        for process in processes:
            with process:
                confirmed += process.stdout.read().split()
        tally.in_mid_write += any(folder.glob("*-journal"))
        tally.confirmed += len(confirmed)
        tally.lost += len(set(confirmed) - {message.contact for message in Inbox(folder=folder).list()})
    tally.damaged = len(list(folder.glob("*.damaged-*")))
    return tally

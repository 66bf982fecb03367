"""Two processes save messages to one inbox and are killed 50 times: python -m tests.benchmarks.killed_messages"""

import sys
import tempfile
from pathlib import Path

from tests.records.kills import kill_while_saving

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        tally = kill_while_saving(Path(folder), kills=50)
    print(tally)
    sys.exit(1 if tally.lost or tally.damaged or not tally.confirmed else 0)

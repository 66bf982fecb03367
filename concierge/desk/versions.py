"""What each file held before the desk saved over it, in the portfolio's .versions folder, which is never content."""

import time
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from concierge import paths

MOST_KEPT = 50  # of one file
_FOLDER = ".versions"


@dataclass(frozen=True, slots=True)
class Version:
    file: Path  # named for when it was replaced, in nanoseconds since 1970

    @property
    def time(self) -> datetime:
        return datetime.fromtimestamp(int(self.file.stem) / 1e9)


def earlier(root: Path, file: Path) -> list[Version]:
    """The latest first."""
    return [Version(each) for each in sorted(_folder(root, file).glob(f"{'[0-9]' * 19}.*"), reverse=True)]


def keep(root: Path, file: Path, data: bytes) -> None:
    kept = earlier(root, file)
    stamp = max(time.time_ns(), int(kept[0].file.stem) + 1 if kept else 0)  # a clock may be coarse, or put back
    paths.write_atomically(_folder(root, file) / f"{stamp}{file.suffix}", data)
    for version in kept[MOST_KEPT - 1 :]:
        version.file.unlink(missing_ok=True)


def _folder(root: Path, file: Path) -> Path:
    return root / _FOLDER / file.relative_to(root)

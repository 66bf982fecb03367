"""Deleted files wait in the portfolio's .trash folder, which is never read as content."""

import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from concierge import paths
from concierge.desk.files import TextFile, explained, numbered

_FOLDER = ".trash"


@dataclass(frozen=True, slots=True)
class Deleted:
    root: Path
    stamp: str  # nanoseconds since 1970: the name of its folder in the trash
    name: Path  # from the root

    @property
    def file(self) -> Path:
        return self.root / _FOLDER / self.stamp / self.name

    @property
    def time(self) -> datetime:
        return datetime.fromtimestamp(int(self.stamp) / 1e9)

    def restore(self) -> Path:
        """Put it back, under another name if its own has been taken."""
        with explained(f"{self.name} could not be restored"):
            target = self.root / self.name
            if len(self.name.parts) == 1 and target.exists():
                delete(self.root, target)  # there can be only one profile.md, so the two change places
            target = next(numbered(target))
            target.parent.mkdir(parents=True, exist_ok=True)
            self.file.rename(target)
        with suppress(OSError):  # at the first folder that is not empty
            for folder in self.file.parents[: len(self.name.parts) + 1]:
                folder.rmdir()
        return target


def delete(root: Path, file: Path) -> Deleted:
    deleted = Deleted(root, str(time.time_ns()), file.relative_to(root))
    with explained(f"{file.name} could not be deleted"):
        deleted.file.parent.mkdir(parents=True, exist_ok=True)
        file.rename(deleted.file)
    return deleted


def keep_copy(root: Path, file: TextFile) -> None:
    if file.data is not None:
        with explained(f"A copy of {file.path.name} could not be kept"):
            paths.write_atomically(Deleted(root, str(time.time_ns()), file.path.relative_to(root)).file, file.data)


def deleted_files(root: Path) -> list[Deleted]:
    """The latest first."""
    folders = sorted(root.glob(f"{_FOLDER}/{'[0-9]' * 19}"), reverse=True)
    return [
        Deleted(root, folder.name, file.relative_to(folder))
        for folder in folders
        for file in folder.rglob("[!.]*")
        if not file.is_dir()
    ]

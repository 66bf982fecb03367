"""The files of a portfolio, each with a stamp that changes when the file does."""

import os
from pathlib import Path
from typing import TypeAlias

from concierge.events import UserError
from concierge.portfolio.limits import FILES, FOLDER_DEPTH

Stamp: TypeAlias = tuple[int, ...]

_TOOL_FOLDERS = frozenset(("node_modules", "__pycache__", "__macosx", "bower_components", "venv"))
_BUILD_FOLDERS = frozenset(("_site", "dist", "build", "out", "vendor", "themes", "_vendor", "resources"))


def stamp(file: str | Path) -> Stamp:
    try:
        status = os.stat(file)  # noqa: PTH116 (a Path for every file would double the cost of a scan)
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def scan(root: Path) -> dict[str, Stamp]:
    """By path from the root, with forward slashes. Hidden files, editors' leftovers and build output are skipped."""
    found: dict[str, Stamp] = {}
    waiting, seen = [""], 0
    while waiting:
        folder = waiting.pop()
        entries = _entries(root, folder)
        # Beside a profile.md, "themes" or "build" is a section of the owner's.
        may_hold_output = not folder and all(entry.name.lower() != "profile.md" for entry in entries)
        for entry in entries:
            seen += 1
            if seen > FILES:
                raise UserError(f"{root} holds more than {FILES:,} files. Choose the folder with only the portfolio.")
            name = entry.name.lower()
            if name.startswith((".", "~", "#")):
                continue
            if not entry.is_dir(follow_symlinks=False):
                found[folder + entry.name] = stamp(entry.path)
            elif name not in _TOOL_FOLDERS and not (may_hold_output and name in _BUILD_FOLDERS):
                if folder.count("/") >= FOLDER_DEPTH:
                    found[f"{folder}{entry.name}/"] = ()
                else:
                    waiting.append(f"{folder}{entry.name}/")
    return found


def _entries(root: Path, folder: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(root / folder) as entries:
            return list(entries)
    except OSError as error:
        if folder:
            return []
        raise UserError(
            f"{root} could not be opened ({error.strerror}). Check the path and its permissions."
        ) from error

"""Finds the speech model and puts it on the best device that works."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from concierge.events import Emit, Notice, UserError
from concierge.listening.whisper import Whisper
from concierge.weights.catalogue import is_folder, whisper_weights
from concierge.weights.store import ensure

TRIAL_FLAG = "--try-cuda"  # a bundle has no Python to start, so it starts itself with this
_TRIAL_SECONDS = 60
_LOWEST_PRIORITY = 19


def whisper_folder(name: str, emit: Emit) -> Path:
    folder = Path(name).expanduser()
    if not is_folder(name):
        return ensure(whisper_weights(name), emit)
    if not all((folder / file).is_file() for file in ("model.bin", "tokenizer.json")):
        raise UserError(f"{folder} is not a faster-whisper model. It needs model.bin and tokenizer.json.")
    return folder


def load_whisper(folder: Path, device: str, emit: Emit) -> Whisper:
    import ctranslate2  # slow to import

    chosen = "cpu"
    if device == "auto" and ctranslate2.get_cuda_device_count():
        if cuda_works(folder):
            chosen = "cuda"
        else:
            emit(Notice("cuda", "The GPU failed a trial run, so speech is heard on the processor.", owner_only=True))
    try:
        return Whisper(folder, threads=min(4, os.cpu_count() or 1), device=chosen)
    except (RuntimeError, ValueError) as error:
        raise UserError(f"The speech model in {folder} could not be loaded. Check the whisper setting.") from error


def load_understudy(folder: Path) -> Whisper:
    """A second copy for words in progress, on one thread that gives way, so that they never delay an answer."""

    def load() -> Whisper:
        if sys.platform == "linux":  # where priority belongs to a thread, and passes to the threads that it starts
            os.setpriority(os.PRIO_PROCESS, 0, _LOWEST_PRIORITY)
        return Whisper(folder, threads=1)

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(load).result()


def cuda_works(folder: Path) -> bool:
    """Tried in a child, because a missing CUDA library can kill the process."""
    program = [TRIAL_FLAG] if getattr(sys, "frozen", False) else ["-m", __name__]
    try:
        subprocess.run([sys.executable, *program, folder], capture_output=True, timeout=_TRIAL_SECONDS, check=True)
    except (OSError, subprocess.SubprocessError):
        return False
    return True


def try_cuda(folder: str) -> None:
    Whisper(Path(folder), threads=1, device="cuda").warm_up()


if __name__ == "__main__":
    try_cuda(sys.argv[1])

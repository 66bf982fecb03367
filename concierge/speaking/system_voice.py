"""The system's own voice, through pyttsx3. Its drivers hang or go mute when reused, so each clause gets a process."""

import os
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import TYPE_CHECKING

from concierge.events import UserError

if TYPE_CHECKING:
    from concierge.audio.clip import Clip

CHILD_FLAG = "--render-system-voice"  # a bundle has no Python to start, so it starts itself with this
_WORDS_A_MINUTE = 170
_RATE = 22_050
_PATIENCE_SECONDS = 15


class SystemVoice:
    def synthesise(self, text: str, speed: float) -> "Clip":
        from concierge.audio.files import read_clip  # the child imports this module too, and must start quickly

        program = [CHILD_FLAG] if getattr(sys, "frozen", False) else ["-m", __name__]
        try:
            with tempfile.TemporaryDirectory() as folder:
                file = Path(folder, "clause.wav")
                subprocess.run(
                    [sys.executable, *program, str(file), str(speed)],
                    input=text.encode(),
                    capture_output=True,
                    timeout=_PATIENCE_SECONDS,
                    check=True,
                )
                return read_clip(file, _RATE)
        except (OSError, subprocess.SubprocessError, UserError) as error:
            raise UserError("The system voice does not work. On Debian or Ubuntu, install espeak-ng.") from error


def render(file: str, speed: str) -> None:
    """The child's work: say standard input into the file."""
    import pyttsx3

    engine, finished = pyttsx3.init(), threading.Event()
    engine.connect("finished-utterance", lambda name, completed: finished.set())
    engine.connect("error", lambda name, exception: os._exit(1))
    engine.setProperty("rate", round(_WORDS_A_MINUTE * float(speed)))
    engine.save_to_file(sys.stdin.buffer.read().decode(), file)
    engine.runAndWait()
    os._exit(0 if finished.wait(_PATIENCE_SECONDS) else 1)  # runAndWait can return before the file is written


if __name__ == "__main__":
    render(*sys.argv[1:])

"""Which of visitors' words the window may show. Anyone at the screen can choose the first PIN, so that PIN opens only
what is left after it. The rest stays sealed until the seal's file is deleted, which takes more than the window."""

import math
import time
from pathlib import Path

import tomlkit

from concierge import paths
from concierge.desk.files import explained
from concierge.desk.pin import Pin
from concierge.events import UserError

_EXPLANATION = "# Delete this file to see at the desk what visitors left before the PIN was chosen, and private lines."


def seal_file() -> Path:
    return paths.config_folder() / "sealed.txt"


def choose_first_pin(digits: str) -> None:
    pin = Pin()
    if pin.is_set():
        raise UserError("A PIN is set already. Changing it takes that PIN.")
    with explained("The PIN could not be saved"):  # first, so that no crash leaves a new PIN without its seal
        paths.write_atomically(seal_file(), f"{_EXPLANATION}\nuntil = {time.time()}\n".encode())
    pin.set(digits)


def sealed_until() -> float:
    """In seconds since 1970. With no PIN, or a seal that cannot be read, everything is sealed."""
    if not Pin().is_set():
        return math.inf
    try:
        return float(tomlkit.parse(seal_file().read_bytes()).unwrap()["until"])
    except FileNotFoundError:
        return 0
    except (OSError, ValueError, KeyError, TypeError):
        return math.inf

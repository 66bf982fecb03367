"""Living with the system: one window at a time, and signs of life for systemd's watchdog."""

import os
import socket
from contextlib import suppress

from filelock import FileLock, Timeout

from concierge import paths


class OnlyWindow:
    """The lock dies with its process, so a crash never blocks the next start."""

    def __init__(self) -> None:
        self._lock = FileLock(paths.records_folder() / "window.lock")
        self._knock = paths.records_folder() / "window.knock"

    def claim(self) -> bool:
        """False if another window has it, in which case that one is asked to come to the front."""
        try:
            self._knock.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
        except Timeout:
            with suppress(OSError):
                self._knock.touch()
            return False
        except OSError:  # a read-only disk is no reason not to start
            pass
        return True

    def was_knocked(self) -> bool:
        try:
            self._knock.unlink()
        except OSError:
            return False
        return True


def feed_watchdog() -> None:
    address = os.environ.get("NOTIFY_SOCKET")
    if address and hasattr(socket, "AF_UNIX"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
            systemd.setblocking(False)
            systemd.sendto(b"WATCHDOG=1", "\0" + address[1:] if address.startswith("@") else address)
